//! ImageListPullJob: several images, pulled onto many nodes ahead of need.

pub(crate) mod common;
mod defaults;
mod progress;
pub(crate) mod v1alpha1;
pub(crate) mod v1beta1;
#[cfg(feature = "validate")]
pub(crate) mod validation;

use kcrd_core::internal::kind;

kind! {
    name: KIND,
    versions: [v1alpha1::ImageListPullJob, v1beta1::ImageListPullJob],
    rules: validation::RULES,
}
