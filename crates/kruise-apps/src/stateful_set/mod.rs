//! StatefulSet: pods with stable names and storage, which can be updated in place.

mod actions;
pub(crate) mod common;
mod conversion;
mod defaults;
#[cfg(feature = "schema")]
mod history;
pub(crate) mod keys;
mod ordinals;
pub(crate) mod pace;
mod progress;
pub(crate) mod v1alpha1;
pub(crate) mod v1beta1;
#[cfg(feature = "validate")]
mod validation;

crd_support::internal::kind!(StatefulSet: v1alpha1, v1beta1);
