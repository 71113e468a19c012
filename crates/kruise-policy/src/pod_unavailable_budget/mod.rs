//! PodUnavailableBudget: limits how many pods are down at once by choice.

mod constructors;
pub(crate) mod keys;
mod operations;
#[cfg(feature = "validate")]
mod overlap;
pub(crate) mod v1alpha1;
#[cfg(feature = "validate")]
mod validation;

use kcrd_core::internal::{WebhookDefaults, kind};

kind! {
    name: KIND,
    versions: [v1alpha1::PodUnavailableBudget],
    rules: validation::RULES,
}

// No mutating webhook handles this kind, so the CRD's defaults are all there is.
impl WebhookDefaults for v1alpha1::PodUnavailableBudget {}
