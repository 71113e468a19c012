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
#[cfg(feature = "schema")]
use kcrd_core::{Release::KruiseV1_9_0, internal::Change};

kind! {
    name: KIND,
    versions: [v1alpha1::NodeImage, v1beta1::NodeImage],
    history: &[
        Change::version_added(KruiseV1_9_0, "v1beta1"),
        Change::field_added(KruiseV1_9_0, "status.waiting"),
    ],
    rules: validation::RULES,
}
