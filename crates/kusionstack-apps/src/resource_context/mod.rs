//! ResourceContext: the pool of instance ids behind a CollaSet.

mod defaults;
#[cfg(feature = "schema")]
mod history;
pub(crate) mod keys;
pub(crate) mod v1alpha1;
#[cfg(feature = "validate")]
mod validation;

crd_support::internal::kind!(ResourceContext: v1alpha1);
