//! ImageListPullJob: several images, pulled onto many nodes ahead of need.

pub(crate) mod common;
mod conversion;
mod defaults;
pub(crate) mod v1alpha1;
pub(crate) mod v1beta1;
#[cfg(feature = "validate")]
pub(crate) mod validation;

use kcrd_core::internal::kind;
#[cfg(feature = "schema")]
use kcrd_core::{Release::KruiseV1_9_0, internal::Change};

kind! {
    name: KIND,
    versions: [v1alpha1::ImageListPullJob, v1beta1::ImageListPullJob],
    history: &[Change::version_added(KruiseV1_9_0, "v1beta1")],
    rules: validation::RULES,
}
