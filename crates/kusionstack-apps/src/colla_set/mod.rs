//! CollaSet: a set of pods whose every change goes through the PodOpsLifecycle.

mod actions;
pub(crate) mod annotations;
mod defaults;
#[cfg(feature = "schema")]
mod history;
pub(crate) mod keys;
mod progress;
pub(crate) mod v1alpha1;
#[cfg(feature = "validate")]
mod validation;

crd_support::internal::kind!(CollaSet: v1alpha1);
