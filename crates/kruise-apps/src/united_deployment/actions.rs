use k8s_openapi::api::core::v1::{Pod, PodTemplateSpec};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use k8s_openapi::jiff::Timestamp;
use kcrd_core::internal::action::{self, not_applicable};
use kcrd_core::internal::each_version;
use kcrd_core::internal::progress::is_on_revision;
use kcrd_core::{ActionError, Restart, SetImage, SetPartition};
use kube_core::params::Patch;
use serde_json::Value;

use super::progress::{desired, ignores_partition, total};
use super::v1alpha1::{Subset, UnitedDeploymentSpec, UpdateStrategyType};
use super::workload::Workload;
use crate::keys::UNITED_DEPLOYMENT_REVISION_HASH_LABEL;
use crate::shared::template::Template;

/// Its partition is the sum of its subsets'. It cannot be scaled without `spec.replicas`, where each
/// subset has a count of its own. A change to a subset's `patch` is no new revision.
#[each_version(unreleased)]
impl kcrd_core::Workload for version::UnitedDeployment {
    fn replicas(&self) -> Option<i32> {
        Some(desired(&self.spec.view()))
    }

    fn selector(&self) -> Option<&LabelSelector> {
        Some(&self.spec.selector)
    }

    fn template(&self) -> Option<&PodTemplateSpec> {
        self.spec.pod()
    }

    fn partition(&self) -> Option<IntOrString> {
        let manual = self.spec.update_strategy.as_ref()?.manual_update.as_ref()?;
        let held = total(manual.partitions.as_ref()?.values().copied());
        has_partitions(&self.spec.view()).then_some(IntOrString::Int(held))
    }

    fn scale(&self, replicas: i32) -> Result<Patch<Value>, ActionError> {
        action::require_readable(self, &["spec.replicas"])?;
        if self.spec.replicas.is_none() {
            return Err(not_applicable(
                "without spec.replicas each subset has its own count; change those",
            ));
        }
        action::scale(replicas)
    }

    fn is_pod_updated(&self, pod: &Pod) -> Option<bool> {
        let revision = self.fresh_status()?.newest_revision();
        is_on_revision(pod, UNITED_DEPLOYMENT_REVISION_HASH_LABEL, revision)
    }
}

/// It sets the partition of each subset. The last subsets are held back first, so the update begins
/// in the first. Any partition but 0 needs a fresh status, which has the subsets' shares. An error
/// for subsets that ignore partitions: Deployments, and StatefulSets under `OnDelete`.
#[each_version(unreleased)]
impl SetPartition for version::UnitedDeployment {
    fn set_partition(&self, partition: IntOrString) -> Result<Patch<Value>, ActionError> {
        let read = [
            "spec.replicas",
            "spec.topology",
            "spec.updateStrategy.type",
            "status",
        ];
        action::require_readable(self, &read)?;
        if !has_partitions(&self.spec.view()) {
            return Err(not_applicable(
                "its update strategy or its subsets' workloads ignore partitions",
            ));
        }
        let mut left = action::partition_count(&partition, desired(&self.spec.view()))?;
        let shares = self.fresh_status().and_then(|it| it.shares());
        if left > 0 && shares.is_none() {
            return Err(not_applicable(
                "Kruise has not yet divided the pods among the subsets; wait for its status",
            ));
        }
        let spec = self.spec.view();
        let partitions = spec.subsets().iter().rev().map(|subset| {
            let share = shares.as_ref().and_then(|it| it.get(&subset.name)).copied();
            let held = share.unwrap_or(0).clamp(0, left);
            left -= held;
            (&*subset.name, held)
        });
        let path = "spec.updateStrategy.manualUpdate.partitions";
        action::guarded_merge(&self.metadata, path, Value::from_iter(partitions))
    }
}

fn has_partitions(spec: &UnitedDeploymentSpec) -> bool {
    let type_ = spec
        .update_strategy
        .as_ref()
        .and_then(|it| it.type_.as_ref());
    type_.is_none_or(|it| *it == UpdateStrategyType::Manual)
        && !spec.workloads().any(ignores_partition)
}

#[each_version(unreleased)]
impl Restart for version::UnitedDeployment {
    fn restart(&self, at: Timestamp) -> Result<Patch<Value>, ActionError> {
        template(&self.spec.view())?.restart(self, at)
    }
}

/// An error if a subset's patch sets that container's image, since the subset would keep it.
#[each_version(unreleased)]
impl SetImage for version::UnitedDeployment {
    fn set_image(&self, container: &str, image: &str) -> Result<Patch<Value>, ActionError> {
        action::require_readable(self, &["spec.topology.subsets.patch"])?;
        if let Some(subset) = self
            .spec
            .view()
            .subsets()
            .iter()
            .find(|it| overrides_image(it, container))
        {
            return Err(not_applicable(format!(
                "the patch of subset {:?} sets the image of {container:?}; change it there",
                subset.name
            )));
        }
        template(&self.spec.view())?.set_image(self, container, image)
    }
}

fn overrides_image(subset: &Subset, container: &str) -> bool {
    let list = |pointer| subset.patch.as_ref()?.pointer(pointer)?.as_array();
    let lists = ["/spec/containers", "/spec/initContainers"]
        .into_iter()
        .filter_map(list);
    lists
        .flatten()
        .any(|it| it["name"] == container && it["image"].is_string())
}

fn template(spec: &UnitedDeploymentSpec) -> Result<Template<'_>, ActionError> {
    let mut workloads = spec.workloads();
    let (Some(workload), None) = (workloads.next(), workloads.next()) else {
        return Err(not_applicable(
            "spec.template must hold exactly one workload",
        ));
    };
    Ok(Template {
        path: format!("{}.spec.template", workload.path()),
        pod: workload.pod(),
        in_place_only: match workload {
            Workload::AdvancedStatefulSet(it) => it.spec.pace().in_place_only,
            Workload::CloneSet(it) => it.spec.is_in_place_only(),
            Workload::StatefulSet(_) | Workload::Deployment(_) => false,
        },
    })
}
