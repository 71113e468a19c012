use k8s_openapi::api::core::v1::{Pod, PodTemplateSpec};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use k8s_openapi::jiff::Timestamp;
use kcrd_core::internal::action;
use kcrd_core::internal::each_version;
use kcrd_core::internal::progress::{REVISION_LABEL, is_on_revision};
use kcrd_core::{ActionError, DeletePod, Pause, Restart, SetImage, SetPartition, Workload};
use kube_core::params::Patch;
use serde_json::Value;

use crate::shared::template::Template;

const STRATEGY_TYPE: &str = "spec.updateStrategy.type";
const PODS_TO_DELETE: &str = "spec.scaleStrategy.podsToDelete";

#[each_version(unreleased)]
impl Workload for version::CloneSet {
    fn replicas(&self) -> Option<i32> {
        Some(self.spec.desired())
    }

    fn selector(&self) -> Option<&LabelSelector> {
        Some(&self.spec.selector)
    }

    fn template(&self) -> Option<&PodTemplateSpec> {
        Some(&self.spec.template)
    }

    fn partition(&self) -> Option<IntOrString> {
        self.spec.partition().cloned()
    }

    fn scale(&self, replicas: i32) -> Result<Patch<Value>, ActionError> {
        action::check_write(self)?;
        action::scale(replicas)
    }

    fn is_pod_updated(&self, pod: &Pod) -> Option<bool> {
        is_on_revision(
            pod,
            REVISION_LABEL,
            self.fresh_status()?.update_revision.as_deref(),
        )
    }
}

#[each_version(unreleased)]
impl Restart for version::CloneSet {
    fn restart(&self, at: Timestamp) -> Result<Patch<Value>, ActionError> {
        action::check_write(self)?;
        let template = Template::of_spec(&self.spec.template, self.spec.is_in_place_only());
        template.restart(self, at)
    }
}

#[each_version(unreleased)]
impl SetImage for version::CloneSet {
    fn set_image(&self, container: &str, image: &str) -> Result<Patch<Value>, ActionError> {
        action::check_write(self)?;
        let template = Template::of_spec(&self.spec.template, self.spec.is_in_place_only());
        template.set_image(self, container, image)
    }
}

#[each_version(unreleased)]
impl SetPartition for version::CloneSet {
    fn set_partition(&self, partition: IntOrString) -> Result<Patch<Value>, ActionError> {
        action::check_write(self)?;
        action::require_readable(self, &[STRATEGY_TYPE])?;
        action::require_rolling_update(self.spec.is_on_delete())?;
        let path = format!("{}.partition", version::CloneSetSpec::ROLLING_UPDATE);
        action::set_partition(&self.metadata, &path, &partition)
    }
}

#[each_version(unreleased)]
impl Pause for version::CloneSet {
    fn set_paused(&self, paused: bool) -> Result<Patch<Value>, ActionError> {
        action::check_write(self)?;
        action::require_readable(self, &[STRATEGY_TYPE])?;
        action::require_rolling_update(self.spec.is_on_delete())?;
        let path = format!("{}.paused", version::CloneSetSpec::ROLLING_UPDATE);
        Ok(action::merge(&path, paused))
    }
}

/// A pause does not hold it back, but `maxUnavailable` does if the pod is ready. Kruise refuses a
/// name that is not one of this CloneSet's pods.
#[each_version(unreleased)]
impl DeletePod for version::CloneSet {
    fn delete_pod(&self, name: &str) -> Result<Patch<Value>, ActionError> {
        action::check_write(self)?;
        action::require_readable(self, &[PODS_TO_DELETE])?;
        let listed = Some(self.spec.pods_to_delete());
        action::delete_pod(&self.metadata, PODS_TO_DELETE, listed, name)
    }
}
