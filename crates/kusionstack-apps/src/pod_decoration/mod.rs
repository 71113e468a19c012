//! PodDecoration: additions to the pods of CollaSets, rolled out by revision.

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

crd_support::internal::kind!(PodDecoration: v1alpha1);
