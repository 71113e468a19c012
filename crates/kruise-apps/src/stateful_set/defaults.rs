use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::OperatorConfig;
use kcrd_core::Release::KruiseV1_8_4;
use kcrd_core::internal::{WebhookDefaults, default_if_unset, each_version};

use super::common::StatefulSetUpdateStrategyType::RollingUpdate;
use super::common::{PodManagementPolicyType, PodUpdateStrategyType, StatefulSetUpdateStrategy};
use super::v1beta1::PersistentVolumeClaimRetentionPolicyType::Retain;
use super::v1beta1::VolumeClaimUpdateStrategyType;
use super::{v1alpha1, v1beta1};
#[cfg(feature = "validate")]
use crate::shared::pod_defaults;

#[each_version]
impl WebhookDefaults for version::StatefulSet {
    fn set_defaults(&mut self, config: &OperatorConfig) {
        let spec = &mut self.spec;
        spec.replicas.get_or_insert(1);
        spec.revision_history_limit.get_or_insert(10);
        default_if_unset(
            &mut spec.pod_management_policy,
            PodManagementPolicyType::OrderedReady,
        );
        pace(spec.update_strategy.get_or_insert_default());
        spec.set_claim_policies(config);
    }

    #[cfg(feature = "validate")]
    fn complete(&mut self, old: Option<&Self>, config: &OperatorConfig) {
        let (spec, old) = (&mut self.spec, old.map(|it| &it.spec.template));
        let claims = spec.volume_claim_templates.as_deref_mut();
        pod_defaults::complete(&mut spec.template, claims, old, config);
    }
}

impl v1alpha1::StatefulSetSpec {
    /// This version has none.
    fn set_claim_policies(&mut self, _: &OperatorConfig) {}
}

impl v1beta1::StatefulSetSpec {
    fn set_claim_policies(&mut self, config: &OperatorConfig) {
        if config.stateful_set_auto_delete_pvc_gate {
            let policy = &mut self.persistent_volume_claim_retention_policy;
            let policy = policy.get_or_insert_default();
            default_if_unset(&mut policy.when_deleted, Retain);
            default_if_unset(&mut policy.when_scaled, Retain);
        }
        if config.stateful_set_auto_resize_pvc_gate && config.is_at_least(KruiseV1_8_4) {
            let strategy = self.volume_claim_update_strategy.get_or_insert_default();
            default_if_unset(&mut strategy.type_, VolumeClaimUpdateStrategyType::OnDelete);
        }
    }
}

fn pace(strategy: &mut StatefulSetUpdateStrategy) {
    default_if_unset(&mut strategy.type_, RollingUpdate);
    if strategy.type_ == Some(RollingUpdate) {
        let rolling = strategy.rolling_update.get_or_insert_default();
        rolling.partition.get_or_insert(0);
        rolling.max_unavailable.get_or_insert(IntOrString::Int(1));
        default_if_unset(
            &mut rolling.pod_update_policy,
            PodUpdateStrategyType::ReCreate,
        );
        rolling.min_ready_seconds.get_or_insert(0);
    }
}
