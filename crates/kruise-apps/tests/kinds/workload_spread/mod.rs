mod rules;
mod wire;

const V1ALPHA1: &str = include_str!("../../fixtures/workload_spread.yaml");
