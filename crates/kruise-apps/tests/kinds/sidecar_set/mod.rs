mod rules;
mod wire;

const V1BETA1: &str = include_str!("../../fixtures/sidecar_set.yaml");
