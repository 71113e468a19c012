mod actions;
mod conversion;
mod defaults;
mod rules;
mod schedule;

const V1BETA1: &str = include_str!("../../fixtures/advanced_cron_job.yaml");

/// Edits that put another kind of job in place of the fixture's.
const BROADCAST: &str = "spec.template={broadcastJobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: trim, image: trim}]}}}}}";
const PULL: &str =
    "spec.template={imageListPullJobTemplate: {spec: {images: [redis], completionPolicy: {}}}}";
