//! EphemeralJob: ephemeral containers, added to many running pods.

mod progress;
pub(crate) mod v1alpha1;
#[cfg(feature = "validate")]
mod validation;

use kcrd_core::internal::{WebhookDefaults, kind};

kind! {
    name: KIND,
    versions: [v1alpha1::EphemeralJob],
    rules: validation::RULES,
}

// No mutating webhook handles this kind, so the CRD's defaults are all there is.
impl WebhookDefaults for v1alpha1::EphemeralJob {}
