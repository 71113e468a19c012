use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::OperatorConfig;
use kcrd_core::internal::{WebhookDefaults, default_if_unset, each_version};

use super::v1alpha1;
#[cfg(feature = "unreleased")]
use super::v1beta1;
#[cfg(feature = "validate")]
use crate::shared::pod_defaults;

#[each_version(unreleased)]
impl WebhookDefaults for version::CloneSet {
    fn set_defaults(&mut self, _: &OperatorConfig) {
        let spec = &mut self.spec;
        spec.replicas.get_or_insert(1);
        spec.revision_history_limit.get_or_insert(10);

        let is_in_place = matches!(
            spec.pod_update_policy(),
            Some("InPlaceIfPossible" | "InPlaceOnly")
        );
        let Some(rolling) = spec.update_strategy.get_or_insert_default().with_types() else {
            return;
        };
        if is_in_place {
            rolling.in_place_update_strategy.get_or_insert_default();
        }
        rolling.partition.get_or_insert(IntOrString::Int(0));
        rolling
            .max_unavailable
            .get_or_insert_with(|| IntOrString::String("20%".into()));
        rolling.max_surge.get_or_insert(IntOrString::Int(0));
    }

    #[cfg(feature = "validate")]
    fn complete(&mut self, old: Option<&Self>, config: &OperatorConfig) {
        let (spec, old) = (&mut self.spec, old.map(|it| &it.spec.template));
        let claims = spec.volume_claim_templates.as_deref_mut();
        pod_defaults::complete(&mut spec.template, claims, old, config);
    }
}

impl v1alpha1::CloneSetUpdateStrategy {
    /// Defaults the types, and gives the settings of the update if they get defaults too.
    fn with_types(&mut self) -> Option<&mut Self> {
        default_if_unset(&mut self.type_, "ReCreate");
        Some(self)
    }
}

#[cfg(feature = "unreleased")]
impl v1beta1::CloneSetUpdateStrategy {
    fn with_types(&mut self) -> Option<&mut v1beta1::RollingUpdateCloneSetStrategy> {
        default_if_unset(&mut self.type_, "RollingUpdate");
        self.type_
            .as_ref()
            .filter(|it| it.as_str() == "RollingUpdate")?;
        let rolling = self.rolling_update.get_or_insert_default();
        default_if_unset(&mut rolling.pod_update_policy, "ReCreate");
        Some(rolling)
    }
}
