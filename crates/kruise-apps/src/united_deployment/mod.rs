//! UnitedDeployment: one workload for each group of nodes, scaled as a whole.

mod defaults;
#[cfg(feature = "schema")]
mod history;
pub(crate) mod keys;
pub(crate) mod status;
pub(crate) mod v1alpha1;
#[cfg(feature = "validate")]
mod validation;

crd_support::internal::kind!(UnitedDeployment: v1alpha1);
