use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::OperatorConfig;
use kcrd_core::Release::KruiseV1_8_4;
use kcrd_core::internal::{WebhookDefaults, default_if_unset};

use super::common::StatefulSetUpdateStrategyType::RollingUpdate;
use super::common::{PodManagementPolicyType, PodUpdateStrategyType, StatefulSetUpdateStrategy};
use super::v1beta1::PersistentVolumeClaimRetentionPolicyType::Retain;
use super::v1beta1::VolumeClaimUpdateStrategyType;
use super::{v1alpha1, v1beta1};
#[cfg(feature = "validate")]
use crate::shared::pod_defaults;

impl WebhookDefaults for v1alpha1::StatefulSet {
    fn set_defaults(&mut self, _: &OperatorConfig) {
        let spec = &mut self.spec;
        counts(&mut spec.replicas, &mut spec.revision_history_limit);
        order(&mut spec.pod_management_policy, &mut spec.update_strategy);
    }

    #[cfg(feature = "validate")]
    fn complete(&mut self, old: Option<&Self>, config: &OperatorConfig) {
        let (spec, old) = (&mut self.spec, old.map(|it| &it.spec.template));
        let claims = spec.volume_claim_templates.as_deref_mut();
        pod_defaults::complete(&mut spec.template, claims, old, config);
    }
}

impl WebhookDefaults for v1beta1::StatefulSet {
    fn set_defaults(&mut self, config: &OperatorConfig) {
        let spec = &mut self.spec;
        counts(&mut spec.replicas, &mut spec.revision_history_limit);
        order(&mut spec.pod_management_policy, &mut spec.update_strategy);
        if config.stateful_set_auto_delete_pvc_gate {
            let policy = spec
                .persistent_volume_claim_retention_policy
                .get_or_insert_default();
            default_if_unset(&mut policy.when_deleted, Retain);
            default_if_unset(&mut policy.when_scaled, Retain);
        }
        if config.stateful_set_auto_resize_pvc_gate && config.is_at_least(KruiseV1_8_4) {
            let strategy = spec.volume_claim_update_strategy.get_or_insert_default();
            default_if_unset(&mut strategy.type_, VolumeClaimUpdateStrategyType::OnDelete);
        }
    }

    #[cfg(feature = "validate")]
    fn complete(&mut self, old: Option<&Self>, config: &OperatorConfig) {
        let (spec, old) = (&mut self.spec, old.map(|it| &it.spec.template));
        let claims = spec.volume_claim_templates.as_deref_mut();
        pod_defaults::complete(&mut spec.template, claims, old, config);
    }
}

fn counts(replicas: &mut Option<i32>, history: &mut Option<i32>) {
    replicas.get_or_insert(1);
    history.get_or_insert(10);
}

fn order(
    policy: &mut Option<PodManagementPolicyType>,
    strategy: &mut Option<StatefulSetUpdateStrategy>,
) {
    default_if_unset(policy, PodManagementPolicyType::OrderedReady);
    let strategy = strategy.get_or_insert_default();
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
