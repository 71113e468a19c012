use k8s_openapi::api::core::v1::{Pod, PodTemplateSpec};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use k8s_openapi::jiff::Timestamp;
use kcrd_core::internal::action;
use kcrd_core::internal::progress::{REVISION_LABEL, is_on_revision};
use kcrd_core::{ActionError, DeletePod, Pause, Restart, SetImage, SetPartition, Workload};
use kube_core::params::Patch;
use serde_json::Value;

use super::v1alpha1::CollaSet;

impl Workload for CollaSet {
    fn replicas(&self) -> Option<i32> {
        Some(self.spec.replicas.unwrap_or(0))
    }

    fn selector(&self) -> Option<&LabelSelector> {
        self.spec.selector.as_ref()
    }

    fn template(&self) -> Option<&PodTemplateSpec> {
        self.spec.template.as_deref()
    }

    fn partition(&self) -> Option<IntOrString> {
        self.held().map(IntOrString::Int)
    }

    fn scale(&self, replicas: i32) -> Result<Patch<Value>, ActionError> {
        action::scale(replicas)
    }

    fn is_pod_updated(&self, pod: &Pod) -> Option<bool> {
        is_on_revision(
            pod,
            REVISION_LABEL,
            self.fresh_status()?.updated_revision.as_deref(),
        )
    }
}

/// Pausing is an error: Kuperator 0.7 stores `spec.paused` and never acts on it. Hold an update with
/// [`SetPartition`]. Resuming clears the flag.
impl Pause for CollaSet {
    fn set_paused(&self, paused: bool) -> Result<Patch<Value>, ActionError> {
        if paused {
            return Err(action::not_applicable(
                "Kuperator ignores spec.paused; set a partition to hold the update",
            ));
        }
        Ok(action::merge("spec.paused", false))
    }
}

/// An error with `byLabel`, which overrides the partition.
impl SetPartition for CollaSet {
    fn set_partition(&self, partition: IntOrString) -> Result<Patch<Value>, ActionError> {
        let read = ["spec.replicas", "spec.updateStrategy.rollingUpdate.byLabel"];
        action::require_readable(self, &read)?;
        if self.is_by_label() {
            return Err(action::not_applicable(
                "spec.updateStrategy.rollingUpdate.byLabel overrides a partition; remove it first",
            ));
        }
        let count = action::partition_count(&partition, self.spec.replicas.unwrap_or(0))?;
        let path = "spec.updateStrategy.rollingUpdate.byPartition.partition";
        action::guarded_merge(&self.metadata, path, count)
    }
}

impl Restart for CollaSet {
    fn restart(&self, at: Timestamp) -> Result<Patch<Value>, ActionError> {
        action::require_readable(self, &action::read_by_restart("spec.template.spec"))?;
        action::restart(
            &self.metadata,
            "spec.template",
            self.spec.template.as_deref(),
            at,
        )
    }
}

impl SetImage for CollaSet {
    fn set_image(&self, container: &str, image: &str) -> Result<Patch<Value>, ActionError> {
        action::require_readable(self, &action::read_by_set_image("spec.template.spec"))?;
        action::set_image(
            &self.metadata,
            "spec.template",
            self.spec.template.as_deref(),
            container,
            image,
        )
    }
}

/// Adds to `podToDelete`, where the name stays. Remove it once the pod is gone: until then the set's
/// progress is not complete, and with `PersistentSequence` naming the pod's successor is deleted too.
/// A pod in `podToExclude` or `podToInclude` is an error, as it is to Kuperator.
impl DeletePod for CollaSet {
    fn delete_pod(&self, name: &str) -> Result<Patch<Value>, ActionError> {
        action::require_readable(self, &["spec.scaleStrategy"])?;
        let scale = self.spec.scale_strategy.as_ref();
        for (field, pods) in scale.iter().flat_map(|it| it.membership_lists()) {
            if pods.iter().any(|it| it == name) {
                return Err(action::not_applicable(format!(
                    "the pod {name:?} is in spec.scaleStrategy.{field}; remove it there first"
                )));
            }
        }
        let listed = scale.and_then(|it| it.pod_to_delete.as_deref());
        action::delete_pod(
            &self.metadata,
            "spec.scaleStrategy.podToDelete",
            listed,
            name,
        )
    }
}
