use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString::Int;
use kcrd_core::OperatorConfig;
use kcrd_core::internal::{Root, WebhookDefaults, default_if_unset, each_version};

use super::common::DaemonSetUpdateStrategyType::RollingUpdate;
use super::common::RollingUpdateDaemonSet;
use super::common::RollingUpdateType::{Standard, Surging};

#[each_version]
impl WebhookDefaults for version::DaemonSet {
    fn set_defaults(&mut self, _: &OperatorConfig) {
        self.spec.burst_replicas.get_or_insert(Int(250));
        self.spec.revision_history_limit.get_or_insert(10);
        let strategy = self.spec.update_strategy.get_or_insert_default();
        default_if_unset(&mut strategy.type_, RollingUpdate);
        if strategy.type_ == Some(RollingUpdate) {
            let rolling = strategy.rolling_update.get_or_insert_default();
            if Self::VERSION == "v1alpha1" {
                spell_out_surging(rolling);
            }
            pace(rolling);
        }
    }
}

fn spell_out_surging(rolling: &mut RollingUpdateDaemonSet) {
    if rolling.rolling_update_type == Some(Surging) {
        rolling.rolling_update_type = Some(Standard);
        rolling.max_surge.get_or_insert(Int(1));
        rolling.max_unavailable.get_or_insert(Int(0));
    }
}

fn pace(rolling: &mut RollingUpdateDaemonSet) {
    default_if_unset(&mut rolling.rolling_update_type, Standard);
    if rolling.max_unavailable.is_none() && rolling.max_surge.is_none() {
        rolling.max_unavailable = Some(Int(1));
        rolling.max_surge = Some(Int(0));
    }
}
