//! WorkloadSpread: shares a workload's pods among groups of nodes.

#[cfg(feature = "unreleased")]
mod conversion;
pub(crate) mod v1alpha1;
#[cfg(feature = "unreleased")]
pub(crate) mod v1beta1;
#[cfg(feature = "validate")]
mod validation;
#[cfg(feature = "validate")]
mod view;

use kcrd_core::internal::{WebhookDefaults, each_version, kind};

kind! {
    name: KIND,
    versions: [v1alpha1::WorkloadSpread],
    unreleased: [v1beta1::WorkloadSpread],
    rules: validation::RULES,
}

// No mutating webhook handles this kind, so the CRD's defaults are all there is.
#[each_version(unreleased)]
impl WebhookDefaults for version::WorkloadSpread {}
