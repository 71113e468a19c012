use k8s_openapi::api::core::v1::{Pod, PodTemplateSpec};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use k8s_openapi::jiff::Timestamp;
use kcrd_core::internal::progress::{REVISION_LABEL, is_on_revision};
use kcrd_core::internal::{action, each_version};
use kcrd_core::{ActionError, Pause, Restart, SetImage, SetPartition, Workload};
use kube_core::params::Patch;
use serde_json::Value;

use crate::shared::template::Template;

const STRATEGY_TYPE: &str = "spec.updateStrategy.type";

#[each_version]
impl Workload for version::DaemonSet {
    fn replicas(&self) -> Option<i32> {
        None
    }

    fn selector(&self) -> Option<&LabelSelector> {
        Some(&self.spec.selector)
    }

    fn template(&self) -> Option<&PodTemplateSpec> {
        Some(&self.spec.template)
    }

    fn partition(&self) -> Option<IntOrString> {
        self.spec.rolling_update()?.partition.clone()
    }

    fn scale(&self, _: i32) -> Result<Patch<Value>, ActionError> {
        Err(action::follows_nodes())
    }

    fn is_pod_updated(&self, pod: &Pod) -> Option<bool> {
        is_on_revision(pod, REVISION_LABEL, self.fresh_status()?.revision())
    }
}

/// An error under `OnDelete`, where there is no update to stop.
#[each_version]
impl Pause for version::DaemonSet {
    fn set_paused(&self, paused: bool) -> Result<Patch<Value>, ActionError> {
        action::require_readable(self, &[STRATEGY_TYPE])?;
        action::require_rolling_update(self.spec.is_on_delete())?;
        Ok(action::merge(
            "spec.updateStrategy.rollingUpdate.paused",
            paused,
        ))
    }
}

#[each_version]
impl Restart for version::DaemonSet {
    fn restart(&self, at: Timestamp) -> Result<Patch<Value>, ActionError> {
        Template::of_spec(&self.spec.template, false).restart(self, at)
    }
}

#[each_version]
impl SetImage for version::DaemonSet {
    fn set_image(&self, container: &str, image: &str) -> Result<Patch<Value>, ActionError> {
        Template::of_spec(&self.spec.template, false).set_image(self, container, image)
    }
}

/// It counts nodes. A percentage needs Kruise 1.9, and is rounded down. An error under `OnDelete`.
#[each_version]
impl SetPartition for version::DaemonSet {
    fn set_partition(&self, partition: IntOrString) -> Result<Patch<Value>, ActionError> {
        action::require_readable(self, &[STRATEGY_TYPE])?;
        action::require_rolling_update(self.spec.is_on_delete())?;
        let path = "spec.updateStrategy.rollingUpdate.partition";
        action::set_partition(&self.metadata, path, &partition)
    }
}
