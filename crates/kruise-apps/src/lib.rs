//! Typed Kubernetes API for OpenKruise (`apps.kruise.io`).

pub mod keys;
pub mod v1alpha1;
pub mod v1beta1;

mod advanced_cron_job;
mod broadcast_job;
mod clone_set;
mod container_recreate_request;
mod daemon_set;
mod ephemeral_job;
mod image_list_pull_job;
mod image_pull_job;
mod node_image;
mod node_pod_probe;
mod persistent_pod_state;
mod pod_probe_marker;
mod resource_distribution;
mod shared;
mod sidecar_set;
mod stateful_set;
mod united_deployment;
mod workload_spread;

#[doc(inline)]
pub use crd_support::exports::*;
#[cfg(feature = "inject")]
pub use sidecar_set::inject;

crd_support::internal::kinds! {
    advanced_cron_job,
    broadcast_job,
    clone_set,
    container_recreate_request,
    daemon_set,
    ephemeral_job,
    image_list_pull_job,
    image_pull_job,
    node_image,
    node_pod_probe,
    persistent_pod_state,
    pod_probe_marker,
    resource_distribution,
    sidecar_set,
    stateful_set,
    united_deployment,
    workload_spread,
}
