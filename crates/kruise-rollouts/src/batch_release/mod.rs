//! BatchRelease: updates a workload's pods batch by batch, on a Rollout's behalf.

pub(crate) mod common;
mod conversion;
pub(crate) mod v1alpha1;
pub(crate) mod v1beta1;
#[cfg(feature = "validate")]
mod validation;

use kcrd_core::internal::{WebhookDefaults, each_version, kind};

kind! {
    name: KIND,
    versions: [v1alpha1::BatchRelease, v1beta1::BatchRelease],
    rules: validation::RULES,
}

// No mutating webhook handles this kind, so the CRD's defaults are all there is.
#[each_version]
impl WebhookDefaults for version::BatchRelease {}
