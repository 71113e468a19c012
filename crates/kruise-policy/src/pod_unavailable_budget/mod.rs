//! PodUnavailableBudget: limits how many pods are down at once by choice.

mod defaults;
#[cfg(feature = "schema")]
mod history;
pub(crate) mod keys;
mod operations;
pub(crate) mod v1alpha1;
#[cfg(feature = "validate")]
mod validation;

crd_support::internal::kind!(PodUnavailableBudget: v1alpha1);
