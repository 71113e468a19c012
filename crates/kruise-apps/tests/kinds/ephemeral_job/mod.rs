mod rules;
mod wire;

const V1ALPHA1: &str = include_str!("../../fixtures/ephemeral_job.yaml");
