//! WorkloadSpread: shares a workload's pods among groups of nodes.

pub(crate) mod v1alpha1;
#[cfg(feature = "validate")]
mod validation;

use kcrd_core::internal::{WebhookDefaults, kind};
#[cfg(feature = "schema")]
use kcrd_core::{Release::KruiseV1_8_4, internal::Change};

kind! {
    name: KIND,
    versions: [v1alpha1::WorkloadSpread],
    history: &[Change::field_added(KruiseV1_8_4, "spec.targetFilter")],
    rules: validation::RULES,
}

// No mutating webhook handles this kind, so the CRD's defaults are all there is.
impl WebhookDefaults for v1alpha1::WorkloadSpread {}
