//! RolloutHistory: the record of one release.

mod defaults;
#[cfg(feature = "schema")]
mod history;
pub(crate) mod keys;
pub(crate) mod v1alpha1;
#[cfg(feature = "validate")]
mod validation;

crd_support::internal::kind!(RolloutHistory: v1alpha1);
