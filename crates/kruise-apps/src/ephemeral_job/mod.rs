//! EphemeralJob: ephemeral containers, added to many running pods.

mod actions;
mod defaults;
#[cfg(feature = "schema")]
mod history;
pub(crate) mod keys;
mod progress;
pub(crate) mod v1alpha1;
#[cfg(feature = "validate")]
mod validation;

crd_support::internal::kind!(EphemeralJob: v1alpha1);
