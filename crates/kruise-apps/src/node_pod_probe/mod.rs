//! NodePodProbe: the probes that Kruise's daemon runs on one node.

pub(crate) mod v1alpha1;

use kcrd_core::internal::{WebhookDefaults, kind};

kind! {
    name: KIND,
    versions: [v1alpha1::NodePodProbe],
    rules: &[],
}

// No mutating webhook handles this kind, so the CRD's defaults are all there is.
impl WebhookDefaults for v1alpha1::NodePodProbe {}

// No validating webhook handles it either.
#[cfg(feature = "validate")]
impl kcrd_admission::Rules for v1alpha1::NodePodProbe {
    const HAS_WEBHOOK: bool = false;
}
