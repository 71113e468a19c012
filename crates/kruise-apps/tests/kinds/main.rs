//! Tests of each kind, in one binary so that the types link once.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod advanced_cron_job;
mod alike;
mod as_json;
mod broadcast_job;
mod clone_set;
mod container_recreate_request;
mod daemon_set;
mod ephemeral_job;
mod generic;
mod image_list_pull_job;
mod image_pull_job;
mod impact;
mod job_progress;
mod job_support;
mod migration;
mod node_image;
mod node_pod_probe;
mod observed;
mod persistent_pod_state;
mod plain;
mod pod_annotations;
mod pod_probe_marker;
mod pods;
mod resource_distribution;
mod sidecar_set;
mod stateful_set;
mod stored;
mod united_deployment;
mod unreleased;
mod workload;
mod workload_spread;
