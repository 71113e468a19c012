use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::OperatorConfig;
use kcrd_core::internal::{WebhookDefaults, default_if_unset};

use super::v1alpha1::CloneSet;
use super::v1alpha1::CloneSetUpdateStrategyType::{InPlaceIfPossible, InPlaceOnly, ReCreate};
#[cfg(feature = "validate")]
use crate::shared::pod_defaults;

impl WebhookDefaults for CloneSet {
    fn set_defaults(&mut self, _: &OperatorConfig) {
        let spec = &mut self.spec;
        spec.replicas.get_or_insert(1);
        spec.revision_history_limit.get_or_insert(10);

        let strategy = spec.update_strategy.get_or_insert_default();
        default_if_unset(&mut strategy.type_, ReCreate);
        if matches!(strategy.type_, Some(InPlaceIfPossible | InPlaceOnly)) {
            strategy.in_place_update_strategy.get_or_insert_default();
        }
        strategy.partition.get_or_insert(IntOrString::Int(0));
        strategy
            .max_unavailable
            .get_or_insert_with(|| IntOrString::String("20%".into()));
        strategy.max_surge.get_or_insert(IntOrString::Int(0));
    }

    #[cfg(feature = "validate")]
    fn complete(&mut self, old: Option<&Self>, config: &OperatorConfig) {
        let (spec, old) = (&mut self.spec, old.map(|it| &it.spec.template));
        let claims = spec.volume_claim_templates.as_deref_mut();
        pod_defaults::complete(&mut spec.template, claims, old, config);
    }
}
