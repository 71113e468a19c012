mod defaults;
mod rules;
mod wire;

const V1ALPHA1: &str = include_str!("../../fixtures/container_recreate_request.yaml");
