mod actions;
mod progress;
mod rules;
mod wire;

const FIXTURE: &str = include_str!("../../fixtures/colla_set.yaml");
