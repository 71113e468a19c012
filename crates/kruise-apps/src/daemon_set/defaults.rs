use crd_support::OperatorConfig;
use crd_support::internal::{WebhookDefaults, default_if_unset};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString::Int;

use super::common::DaemonSetUpdateStrategyType::RollingUpdate;
use super::common::RollingUpdateType::{Standard, Surging};
use super::common::{DaemonSetUpdateStrategy, RollingUpdateDaemonSet};
use super::{v1alpha1, v1beta1};

/// The two specs are different types, and only one of them knows `Surging`.
macro_rules! defaults {
    ($set:ty $(, $first:ident)?) => {
        impl WebhookDefaults for $set {
            fn set_defaults(&mut self, _: &OperatorConfig) {
                let spec = &mut self.spec;
                spec.burst_replicas.get_or_insert(Int(250));
                spec.revision_history_limit.get_or_insert(10);
                if let Some(rolling) = rolling_update(spec.update_strategy.get_or_insert_default()) {
                    $($first(rolling);)?
                    pace(rolling);
                }
            }
        }
    };
}

defaults!(v1alpha1::DaemonSet, spell_out_surging);
defaults!(v1beta1::DaemonSet);

fn rolling_update(strategy: &mut DaemonSetUpdateStrategy) -> Option<&mut RollingUpdateDaemonSet> {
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
