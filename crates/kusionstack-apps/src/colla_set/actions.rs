use crd_support::internal::action;
use crd_support::{ActionError, DeletePod, Pause, Restart, SetImage};
use k8s_openapi::jiff::Timestamp;
use kube_core::params::Patch;
use serde_json::Value;

use super::v1alpha1::CollaSet;

/// Sets `spec.paused`, which Kuperator 0.7 may not read. A partition is the sure way to hold an update.
impl Pause for CollaSet {
    fn set_paused(&self, paused: bool) -> Result<Patch<Value>, ActionError> {
        Ok(action::merge("spec.paused", paused))
    }
}

impl Restart for CollaSet {
    fn restart(&self, at: Timestamp) -> Result<Patch<Value>, ActionError> {
        action::restart(&self.metadata, "spec.template", &self.spec.template, at)
    }
}

impl SetImage for CollaSet {
    fn set_image(&self, container: &str, image: &str) -> Result<Patch<Value>, ActionError> {
        action::set_image(
            &self.metadata,
            "spec.template",
            &self.spec.template,
            container,
            image,
        )
    }
}

/// Adds to `podToDelete`, where the name stays: with `PersistentSequence` naming, remove it once the
/// pod is gone. A pod in `podToExclude` or `podToInclude` is an error, as it is to Kuperator.
impl DeletePod for CollaSet {
    fn delete_pod(&self, name: &str) -> Result<Patch<Value>, ActionError> {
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
