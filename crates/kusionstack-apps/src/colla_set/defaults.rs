use kcrd_core::OperatorConfig;
use kcrd_core::internal::{WebhookDefaults, default_if_unset};

use super::v1alpha1::{CollaSet, PodNamingSuffixPolicy, PodUpdateStrategyType};

impl WebhookDefaults for CollaSet {
    const ALWAYS_REWRITES: bool = true;

    fn set_defaults(&mut self, _: &OperatorConfig) {
        let update = self.spec.update_strategy.get_or_insert_default();
        default_if_unset(
            &mut update.pod_upgrade_policy,
            PodUpdateStrategyType::InPlaceIfPossible,
        );
        let rolling = update.rolling_update.get_or_insert_default();
        if rolling.by_label.is_none() {
            rolling.by_partition.get_or_insert_default();
        }
        if let Some(naming) = &mut self.spec.naming_strategy {
            default_if_unset(
                &mut naming.pod_naming_suffix_policy,
                PodNamingSuffixPolicy::Random,
            );
        }
    }
}
