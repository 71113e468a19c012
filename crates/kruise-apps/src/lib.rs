//! Typed Kubernetes API for OpenKruise (`apps.kruise.io`).

pub mod keys;
pub mod v1alpha1;
pub mod v1beta1;

mod node_pod_probe;
mod persistent_pod_state;
mod pod_probe_marker;
mod resource_distribution;
mod shared;
mod sidecar_set;
mod workload_spread;

#[doc(inline)]
pub use crd_support::exports::*;

crd_support::internal::kinds! {
    node_pod_probe,
    persistent_pod_state,
    pod_probe_marker,
    resource_distribution,
    sidecar_set,
    workload_spread,
}
