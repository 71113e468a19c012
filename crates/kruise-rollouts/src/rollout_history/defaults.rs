//! No mutating webhook handles a RolloutHistory, so the CRD's defaults are all there is.

use crd_support::internal::WebhookDefaults;

impl WebhookDefaults for super::v1alpha1::RolloutHistory {}
