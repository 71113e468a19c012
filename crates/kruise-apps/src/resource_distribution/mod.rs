//! ResourceDistribution: copies a Secret or a ConfigMap into many namespaces.

pub(crate) mod v1alpha1;
#[cfg(feature = "validate")]
mod validation;

use kcrd_core::internal::{WebhookDefaults, kind};

kind! {
    name: KIND,
    versions: [v1alpha1::ResourceDistribution],
    rules: validation::RULES,
}

// No mutating webhook handles this kind, so the CRD's defaults are all there is.
impl WebhookDefaults for v1alpha1::ResourceDistribution {}
