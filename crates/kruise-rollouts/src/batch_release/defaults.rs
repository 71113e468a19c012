//! No mutating webhook handles a BatchRelease, so the CRD's defaults are all there is.

use crd_support::internal::WebhookDefaults;

impl WebhookDefaults for super::v1alpha1::BatchRelease {}
impl WebhookDefaults for super::v1beta1::BatchRelease {}
