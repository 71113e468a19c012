//! NodeImage: the images that one node should pull, and how far it has come.

mod actions;
pub(crate) mod common;
mod conversion;
mod defaults;
pub(crate) mod v1alpha1;
pub(crate) mod v1beta1;
#[cfg(feature = "validate")]
mod validation;

use kcrd_core::internal::kind;

kind! {
    name: KIND,
    versions: [v1alpha1::NodeImage, v1beta1::NodeImage],
    rules: validation::RULES,
}
