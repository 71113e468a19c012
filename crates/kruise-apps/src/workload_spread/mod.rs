//! WorkloadSpread: shares a workload's pods among groups of nodes.

mod defaults;
#[cfg(feature = "schema")]
mod history;
pub(crate) mod keys;
pub(crate) mod v1alpha1;
#[cfg(feature = "validate")]
mod validation;

crd_support::internal::kind!(WorkloadSpread: v1alpha1);
