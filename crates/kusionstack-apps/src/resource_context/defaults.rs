use crd_support::internal::WebhookDefaults;

use super::v1alpha1::ResourceContext;

impl WebhookDefaults for ResourceContext {}
