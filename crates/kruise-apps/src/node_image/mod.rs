//! NodeImage: the images that one node should pull, and how far it has come.

pub(crate) mod common;
mod conversion;
mod defaults;
#[cfg(feature = "schema")]
mod history;
pub(crate) mod v1alpha1;
pub(crate) mod v1beta1;
#[cfg(feature = "validate")]
mod validation;

crd_support::internal::kind!(NodeImage: v1alpha1, v1beta1);
