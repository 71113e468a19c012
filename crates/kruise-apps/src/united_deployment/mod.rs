//! UnitedDeployment: one workload for each group of nodes, scaled as a whole.

mod actions;
mod defaults;
#[cfg(feature = "schema")]
mod history;
pub(crate) mod keys;
mod progress;
pub(crate) mod status;
pub(crate) mod v1alpha1;
#[cfg(feature = "validate")]
mod validation;
mod workload;

crd_support::internal::kind!(UnitedDeployment: v1alpha1);
