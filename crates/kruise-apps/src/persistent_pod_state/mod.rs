//! PersistentPodState: brings a recreated pod back to where it ran before.

mod defaults;
#[cfg(feature = "schema")]
mod history;
pub(crate) mod keys;
pub(crate) mod v1alpha1;
#[cfg(feature = "validate")]
mod validation;

crd_support::internal::kind!(PersistentPodState: v1alpha1);
