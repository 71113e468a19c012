//! Typed Kubernetes API for KusionStack Kuperator (`apps.kusionstack.io`).

pub mod keys;
pub mod v1alpha1;

mod colla_set;
mod operation_job;
mod pod_decoration;
mod pod_ops_lifecycle;
mod pod_transition_rule;
mod resource_context;

#[doc(inline)]
pub use crd_support::exports::*;

crd_support::internal::kinds! {
    colla_set,
    operation_job,
    pod_decoration,
    pod_transition_rule,
    resource_context,
}
