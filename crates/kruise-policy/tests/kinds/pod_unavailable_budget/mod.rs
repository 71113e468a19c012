mod rules;
mod unreleased;
mod wire;

const V1ALPHA1: &str = include_str!("../../fixtures/pod_unavailable_budget.yaml");
