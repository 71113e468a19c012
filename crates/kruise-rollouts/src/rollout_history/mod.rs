//! RolloutHistory: the record of one release.

pub(crate) mod v1alpha1;

use kcrd_core::internal::{WebhookDefaults, kind};

kind! {
    name: KIND,
    versions: [v1alpha1::RolloutHistory],
    rules: &[],
}

// No mutating webhook handles this kind, so the CRD's defaults are all there is.
impl WebhookDefaults for v1alpha1::RolloutHistory {}

// No validating webhook handles it either.
#[cfg(feature = "validate")]
impl kcrd_admission::Rules for v1alpha1::RolloutHistory {
    const HAS_WEBHOOK: bool = false;
}
