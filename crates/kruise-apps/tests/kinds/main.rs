//! Tests of each kind, in one binary so that the types link once.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod node_pod_probe;
mod persistent_pod_state;
mod pod_probe_marker;
mod resource_distribution;
mod sidecar_set;
mod workload_spread;
