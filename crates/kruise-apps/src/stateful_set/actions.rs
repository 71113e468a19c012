use k8s_openapi::api::core::v1::{Pod, PodTemplateSpec};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use k8s_openapi::jiff::Timestamp;
use kcrd_core::internal::action;
use kcrd_core::internal::progress::{REVISION_LABEL, is_on_revision};
use kcrd_core::{ActionError, Pause, Restart, SetImage, SetPartition, Workload};
use kube_core::params::Patch;
use serde_json::Value;

use super::v1beta1;
use crate::shared::template::Template;

impl v1beta1::StatefulSet {
    fn pod_template(&self) -> Template<'_> {
        Template::of_spec(&self.spec.template, self.spec.pace().in_place_only)
    }

    fn require_rolling_update(&self) -> Result<(), ActionError> {
        action::require_readable(self, &["spec.updateStrategy.type"])?;
        action::require_rolling_update(self.spec.pace().on_delete)
    }
}

impl Workload for v1beta1::StatefulSet {
    fn replicas(&self) -> Option<i32> {
        Some(self.spec.replicas.unwrap_or(1))
    }

    fn selector(&self) -> Option<&LabelSelector> {
        Some(&self.spec.selector)
    }

    fn template(&self) -> Option<&PodTemplateSpec> {
        Some(&self.spec.template)
    }

    fn partition(&self) -> Option<IntOrString> {
        let strategy = self.spec.update_strategy.as_ref()?;
        let partition = strategy.rolling_update.as_ref()?.partition?;
        (!self.spec.pace().on_delete).then_some(IntOrString::Int(partition))
    }

    fn scale(&self, replicas: i32) -> Result<Patch<Value>, ActionError> {
        action::scale(replicas)
    }

    fn is_pod_updated(&self, pod: &Pod) -> Option<bool> {
        let revision = self.fresh_status()?.update_revision.as_deref();
        is_on_revision(pod, REVISION_LABEL, revision)
    }
}

/// An error under `OnDelete`, where Kruise refuses the flag.
impl Pause for v1beta1::StatefulSet {
    fn set_paused(&self, paused: bool) -> Result<Patch<Value>, ActionError> {
        self.require_rolling_update()?;
        Ok(action::merge(
            "spec.updateStrategy.rollingUpdate.paused",
            paused,
        ))
    }
}

impl Restart for v1beta1::StatefulSet {
    fn restart(&self, at: Timestamp) -> Result<Patch<Value>, ActionError> {
        self.pod_template().restart(self, at)
    }
}

impl SetImage for v1beta1::StatefulSet {
    fn set_image(&self, container: &str, image: &str) -> Result<Patch<Value>, ActionError> {
        self.pod_template().set_image(self, container, image)
    }
}

/// It holds back the lowest ordinals in use, or any with `unorderedUpdate`. An error under
/// `OnDelete`.
impl SetPartition for v1beta1::StatefulSet {
    fn set_partition(&self, partition: IntOrString) -> Result<Patch<Value>, ActionError> {
        self.require_rolling_update()?;
        action::require_readable(self, &["spec.replicas"])?;
        let count = action::partition_count(&partition, self.spec.replicas.unwrap_or(1))?;
        let path = "spec.updateStrategy.rollingUpdate.partition";
        action::set_partition(&self.metadata, path, &IntOrString::Int(count))
    }
}
