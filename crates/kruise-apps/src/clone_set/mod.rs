//! CloneSet: stateless pods that can be updated in place.

mod actions;
mod defaults;
#[cfg(feature = "schema")]
mod history;
pub(crate) mod keys;
mod progress;
pub(crate) mod v1alpha1;
#[cfg(feature = "validate")]
mod validation;

crd_support::internal::kind!(CloneSet: v1alpha1);
