use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::OperatorConfig;
use kcrd_core::Release::KruiseNext;
use kcrd_core::internal::{WebhookDefaults, default_if_unset, each_version};

use super::v1alpha1::Subset;
use super::v1alpha1::UpdateStrategyType::Manual;
#[cfg(feature = "validate")]
use crate::shared::pod_defaults;

#[each_version(unreleased)]
impl WebhookDefaults for version::UnitedDeployment {
    fn set_defaults(&mut self, config: &OperatorConfig) {
        self.spec.set_defaults(config);
    }

    #[cfg(feature = "validate")]
    fn complete(&mut self, old: Option<&Self>, config: &OperatorConfig) {
        self.spec.complete(old.map(|it| &it.spec), config);
    }
}

#[each_version(unreleased)]
impl version::UnitedDeploymentSpec {
    pub(super) fn set_defaults(&mut self, config: &OperatorConfig) {
        if config.is_at_least(KruiseNext) {
            self.replicas.get_or_insert(1);
        }
        self.revision_history_limit.get_or_insert(10);

        let strategy = self.update_strategy.get_or_insert_default();
        default_if_unset(&mut strategy.type_, Manual);
        if strategy.type_ == Some(Manual) {
            strategy.manual_update.get_or_insert_default();
        }

        if let Some(subsets) = self.topology.as_mut().and_then(|it| it.subsets.as_mut())
            && subsets.iter().any(Subset::has_bounds)
            && subsets.iter().all(|it| it.replicas.is_none())
        {
            for subset in subsets {
                subset.min_replicas.get_or_insert(IntOrString::Int(0));
            }
        }
    }

    #[cfg(feature = "validate")]
    pub(super) fn complete(&mut self, old: Option<&Self>, config: &OperatorConfig) {
        let workloads = &mut self.template;
        // The other three kinds of workload are stored as they are written.
        if pod_defaults::are_due(workloads, old.map(|it| &it.template), config)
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
