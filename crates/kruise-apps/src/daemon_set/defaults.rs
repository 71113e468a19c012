use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString::{self, Int};
use kcrd_core::OperatorConfig;
use kcrd_core::internal::{WebhookDefaults, default_if_unset};

use super::common::DaemonSetUpdateStrategyType::RollingUpdate;
use super::common::RollingUpdateType::{Standard, Surging};
use super::common::{DaemonSetUpdateStrategy, RollingUpdateDaemonSet};
use super::{v1alpha1, v1beta1};

impl WebhookDefaults for v1alpha1::DaemonSet {
    fn set_defaults(&mut self, _: &OperatorConfig) {
        let spec = &mut self.spec;
        limits(&mut spec.burst_replicas, &mut spec.revision_history_limit);
        if let Some(rolling) = rolling_update(&mut spec.update_strategy) {
            spell_out_surging(rolling);
            pace(rolling);
        }
    }
}

impl WebhookDefaults for v1beta1::DaemonSet {
    fn set_defaults(&mut self, _: &OperatorConfig) {
        let spec = &mut self.spec;
        limits(&mut spec.burst_replicas, &mut spec.revision_history_limit);
        if let Some(rolling) = rolling_update(&mut spec.update_strategy) {
            pace(rolling);
        }
    }
}

fn limits(burst: &mut Option<IntOrString>, history: &mut Option<i32>) {
    burst.get_or_insert(Int(250));
    history.get_or_insert(10);
}

fn rolling_update(
    strategy: &mut Option<DaemonSetUpdateStrategy>,
) -> Option<&mut RollingUpdateDaemonSet> {
    let strategy = strategy.get_or_insert_default();
    default_if_unset(&mut strategy.type_, RollingUpdate);
    (strategy.type_ == Some(RollingUpdate)).then(|| strategy.rolling_update.get_or_insert_default())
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
