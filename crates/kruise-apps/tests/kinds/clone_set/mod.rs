mod rules;
mod runtime;
mod wire;

const WEB: &str = include_str!("../../fixtures/clone_set.yaml");
