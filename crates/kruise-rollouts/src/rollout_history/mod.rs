//! RolloutHistory: the record of one release.

pub(crate) mod v1alpha1;

use kcrd_core::internal::{WebhookDefaults, kind};
#[cfg(feature = "schema")]
use kcrd_core::{Release::RolloutsV0_5_5, internal::Change};

kind! {
    name: KIND,
    versions: [v1alpha1::RolloutHistory],
    history: &[Change::version_added(RolloutsV0_5_5, "v1alpha1")],
    rules: &[],
}

// No mutating webhook handles this kind, so the CRD's defaults are all there is.
impl WebhookDefaults for v1alpha1::RolloutHistory {}

// No validating webhook handles it either.
#[cfg(feature = "validate")]
impl kcrd_core::internal::Rules for v1alpha1::RolloutHistory {
    const HAS_WEBHOOK: bool = false;
}
