//! PodUnavailableBudget: limits how many pods are down at once by choice.

mod constructors;
#[cfg(feature = "unreleased")]
mod conversion;
pub(crate) mod keys;
mod operations;
#[cfg(feature = "validate")]
mod overlap;
pub(crate) mod v1alpha1;
#[cfg(feature = "unreleased")]
pub(crate) mod v1beta1;
#[cfg(feature = "validate")]
mod validation;

use kcrd_core::internal::{WebhookDefaults, each_version, kind};

kind! {
    name: KIND,
    versions: [v1alpha1::PodUnavailableBudget],
    unreleased: [v1beta1::PodUnavailableBudget],
    rules: validation::RULES,
}

// No mutating webhook handles this kind, so the CRD's defaults are all there is.
#[each_version(unreleased)]
impl WebhookDefaults for version::PodUnavailableBudget {}
