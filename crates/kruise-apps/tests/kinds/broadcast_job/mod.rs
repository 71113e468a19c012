mod defaults;
mod progress;
mod rules;

const V1BETA1: &str = include_str!("../../fixtures/broadcast_job.yaml");
