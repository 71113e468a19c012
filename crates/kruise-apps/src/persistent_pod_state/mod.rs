//! PersistentPodState: brings a recreated pod back to where it ran before.

pub(crate) mod keys;
pub(crate) mod v1alpha1;
#[cfg(feature = "validate")]
mod validation;

use kcrd_core::internal::{WebhookDefaults, kind};

kind! {
    name: KIND,
    versions: [v1alpha1::PersistentPodState],
    rules: validation::RULES,
}

// No mutating webhook handles this kind, so the CRD's defaults are all there is.
impl WebhookDefaults for v1alpha1::PersistentPodState {}
