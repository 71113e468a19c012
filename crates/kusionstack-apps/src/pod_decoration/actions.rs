use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::internal::action;
use kcrd_core::{ActionError, SetImage, SetPartition};
use kube_core::params::Patch;
use serde_json::Value;

use super::v1alpha1::PodDecoration;

/// For the containers and init containers that it adds, not for `primaryContainers`.
impl SetImage for PodDecoration {
    fn set_image(&self, container: &str, image: &str) -> Result<Patch<Value>, ActionError> {
        action::require_readable(self, &action::read_by_set_image("spec.template"))?;
        let template = &self.spec.template;
        let sidecars = template.iter().flat_map(|it| &it.containers).flatten();
        let init = template.iter().flat_map(|it| &it.init_containers).flatten();
        let lists = [
            (
                "spec.template.containers",
                sidecars.map(|it| &it.container).collect(),
            ),
            ("spec.template.initContainers", init.collect()),
        ];
        action::set_image_in(&self.metadata, &lists, container, image)
    }
}

/// A percentage is of the pods that the status counts as matched. An error with
/// `rollingUpdate.selector`, which overrides the partition.
impl SetPartition for PodDecoration {
    fn set_partition(&self, partition: IntOrString) -> Result<Patch<Value>, ActionError> {
        let read = [
            "spec.updateStrategy.rollingUpdate.selector",
            "status.matchedPods",
        ];
        action::require_readable(self, &read)?;
        let strategy = self.spec.update_strategy.iter();
        if strategy
            .flat_map(|it| &it.rolling_update)
            .any(|it| it.selector.is_some())
        {
            return Err(action::not_applicable(
                "spec.updateStrategy.rollingUpdate.selector overrides a partition; remove it first",
            ));
        }
        let matched = self.status.as_ref().and_then(|it| it.matched_pods);
        if matched.is_none() && matches!(partition, IntOrString::String(_)) {
            return Err(action::not_applicable(
                "the status counts no matched pods to take a percentage of; give a count",
            ));
        }
        let count = action::partition_count(&partition, matched.unwrap_or(0))?;
        action::guarded_merge(
            &self.metadata,
            "spec.updateStrategy.rollingUpdate.partition",
            count,
        )
    }
}
