use crd_support::internal::WebhookDefaults;

/// Kruise has no mutating webhook for this kind.
impl WebhookDefaults for super::v1alpha1::EphemeralJob {}
