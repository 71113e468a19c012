use kcrd_core::OperatorConfig;
use kcrd_core::internal::WebhookDefaults;

use super::v1alpha1::OperationJob;

pub(super) const DEFAULT_TTL: i32 = 1_800;

impl WebhookDefaults for OperationJob {
    const ALWAYS_REWRITES: bool = true;

    fn set_defaults(&mut self, _: &OperatorConfig) {
        self.spec.active_deadline_seconds.get_or_insert(10_800);
        self.spec
            .ttl_seconds_after_finished
            .get_or_insert(DEFAULT_TTL);
    }
}
