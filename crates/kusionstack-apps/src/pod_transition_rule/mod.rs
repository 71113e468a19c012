//! PodTransitionRule: checks that a pod must pass before and after an operation.

pub(crate) mod annotations;
pub(crate) mod availability;
mod defaults;
#[cfg(feature = "schema")]
mod history;
pub(crate) mod keys;
pub(crate) mod messages;
pub(crate) mod selection;
pub(crate) mod status;
pub(crate) mod v1alpha1;
#[cfg(feature = "validate")]
mod validation;

crd_support::internal::kind!(PodTransitionRule: v1alpha1);
