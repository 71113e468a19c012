//! No mutating webhook handles a Rollout, so the CRD's defaults are all there is.

use crd_support::internal::WebhookDefaults;

impl WebhookDefaults for super::v1alpha1::Rollout {}
impl WebhookDefaults for super::v1beta1::Rollout {}
