mod rules;
mod wire;

const V1ALPHA1: &str = include_str!("../../fixtures/resource_distribution.yaml");
