mod conversion;
mod defaults;
mod rules;
mod wire;

const V1BETA1: &str = include_str!("../../fixtures/node_image.yaml");
