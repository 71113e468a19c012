mod defaults;
mod image_reference;
mod progress;
mod rules;

const V1BETA1: &str = include_str!("../../fixtures/image_pull_job.yaml");
