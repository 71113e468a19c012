use kcrd_core::OperatorConfig;
use kcrd_core::internal::WebhookDefaults;

use super::v1alpha1::{FailurePolicyType, PodTransitionRule};

/// Only absent fields are set: an empty policy and a zero stay.
impl WebhookDefaults for PodTransitionRule {
    const ALWAYS_REWRITES: bool = true;

    fn set_defaults(&mut self, _: &OperatorConfig) {
        let rules = self.spec.rules.iter_mut().flatten();
        for webhook in rules.flat_map(|rule| &mut rule.webhook) {
            webhook
                .failure_policy
                .get_or_insert(FailurePolicyType::Ignore);
            for poll in webhook.client_config.iter_mut().flat_map(|it| &mut it.poll) {
                poll.interval_seconds.get_or_insert(5);
                poll.timeout_seconds.get_or_insert(60);
            }
        }
    }
}
