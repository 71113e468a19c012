use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::OperatorConfig;
use kcrd_core::internal::{WebhookDefaults, default_if_unset};

use super::v1alpha1::UpdateStrategyType::Manual;
use super::v1alpha1::{Subset, UnitedDeployment};
#[cfg(feature = "validate")]
use crate::shared::pod_defaults;

impl WebhookDefaults for UnitedDeployment {
    fn set_defaults(&mut self, _: &OperatorConfig) {
        let spec = &mut self.spec;
        spec.revision_history_limit.get_or_insert(10);

        let strategy = spec.update_strategy.get_or_insert_default();
        default_if_unset(&mut strategy.type_, Manual);
        if strategy.type_ == Some(Manual) {
            strategy.manual_update.get_or_insert_default();
        }

        if let Some(subsets) = spec.topology.as_mut().and_then(|it| it.subsets.as_mut())
            && subsets.iter().any(Subset::has_bounds)
            && subsets.iter().all(|it| it.replicas.is_none())
        {
            for subset in subsets {
                subset.min_replicas.get_or_insert(IntOrString::Int(0));
            }
        }
    }

    #[cfg(feature = "validate")]
    fn complete(&mut self, old: Option<&Self>, config: &OperatorConfig) {
        let workloads = &mut self.spec.template;
        // The other three kinds of workload are stored as they are written.
        if pod_defaults::are_due(workloads, old.map(|it| &it.spec.template), config)
            && let Some(set) = workloads
                .as_mut()
                .and_then(|it| it.stateful_set_template.as_mut())
        {
            pod_defaults::complete_native(&mut set.spec, config);
        }
    }
}

impl Subset {
    pub(super) fn has_bounds(&self) -> bool {
        self.min_replicas.is_some() || self.max_replicas.is_some()
    }
}
