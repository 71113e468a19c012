mod defaults;
mod rules;

const V1BETA1: &str = include_str!("../../fixtures/image_list_pull_job.yaml");
