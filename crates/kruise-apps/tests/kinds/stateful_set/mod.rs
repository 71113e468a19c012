mod rules;
mod runtime;
mod wire;

const STORE: &str = include_str!("../../fixtures/stateful_set.yaml");
const ROLLING: &str = "spec.updateStrategy.rollingUpdate";
