//! Kubernetes' own workloads.

use k8s_openapi::api::apps::v1::{
    DaemonSet, DaemonSetSpec, Deployment, DeploymentSpec, StatefulSet, StatefulSetSpec,
};
use k8s_openapi::api::core::v1::{Pod, PodTemplateSpec};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use k8s_openapi::jiff::Timestamp;
use kube_core::params::Patch;
use serde_json::Value;

use super::Workload;
use crate::action::{ActionError, Restart, SetImage, SetPartition, build as action};
use crate::progress::build::{REVISION_LABEL, fresh_status, is_on_revision, present};

const TEMPLATE: &str = "spec.template";

impl Workload for Deployment {
    fn replicas(&self) -> Option<i32> {
        Some(
            present::<DeploymentSpec>(&self.spec)
                .and_then(|it| it.replicas)
                .unwrap_or(1),
        )
    }

    fn selector(&self) -> Option<&LabelSelector> {
        Some(&present::<DeploymentSpec>(&self.spec)?.selector)
    }

    fn template(&self) -> Option<&PodTemplateSpec> {
        Some(&present::<DeploymentSpec>(&self.spec)?.template)
    }

    fn partition(&self) -> Option<IntOrString> {
        None
    }

    fn scale(&self, replicas: i32) -> Result<Patch<Value>, ActionError> {
        action::scale(replicas)
    }

    fn is_pod_updated(&self, _: &Pod) -> Option<bool> {
        None
    }
}

/// Always an error: it has no partition.
impl SetPartition for Deployment {
    fn set_partition(&self, _: IntOrString) -> Result<Patch<Value>, ActionError> {
        Err(action::not_applicable(
            "a Deployment has no partition; release it through a Rollout",
        ))
    }
}

impl Restart for Deployment {
    fn restart(&self, at: Timestamp) -> Result<Patch<Value>, ActionError> {
        action::restart(&self.metadata, TEMPLATE, self.template(), at)
    }
}

impl SetImage for Deployment {
    fn set_image(&self, container: &str, image: &str) -> Result<Patch<Value>, ActionError> {
        action::set_image(&self.metadata, TEMPLATE, self.template(), container, image)
    }
}

impl Workload for StatefulSet {
    fn replicas(&self) -> Option<i32> {
        Some(
            present::<StatefulSetSpec>(&self.spec)
                .and_then(|it| it.replicas)
                .unwrap_or(1),
        )
    }

    fn selector(&self) -> Option<&LabelSelector> {
        Some(&present::<StatefulSetSpec>(&self.spec)?.selector)
    }

    fn template(&self) -> Option<&PodTemplateSpec> {
        Some(&present::<StatefulSetSpec>(&self.spec)?.template)
    }

    fn partition(&self) -> Option<IntOrString> {
        let strategy = present::<StatefulSetSpec>(&self.spec)?
            .update_strategy
            .as_ref()?;
        let partition = strategy.rolling_update.as_ref()?.partition?;
        (!is_on_delete(self)).then_some(IntOrString::Int(partition))
    }

    fn scale(&self, replicas: i32) -> Result<Patch<Value>, ActionError> {
        action::scale(replicas)
    }

    fn is_pod_updated(&self, pod: &Pod) -> Option<bool> {
        let status = fresh_status(&self.metadata, self.status.as_ref(), |it| {
            it.observed_generation
        })?;
        is_on_revision(pod, REVISION_LABEL, status.update_revision.as_deref())
    }
}

/// The pods with the lowest ordinals are held back. An error under `OnDelete`.
impl SetPartition for StatefulSet {
    fn set_partition(&self, partition: IntOrString) -> Result<Patch<Value>, ActionError> {
        action::require_rolling_update(is_on_delete(self))?;
        let count = action::partition_count(&partition, self.replicas().unwrap_or(1))?;
        action::set_partition(
            &self.metadata,
            "spec.updateStrategy.rollingUpdate.partition",
            &IntOrString::Int(count),
        )
    }
}

impl Restart for StatefulSet {
    fn restart(&self, at: Timestamp) -> Result<Patch<Value>, ActionError> {
        action::restart(&self.metadata, TEMPLATE, self.template(), at)
    }
}

impl SetImage for StatefulSet {
    fn set_image(&self, container: &str, image: &str) -> Result<Patch<Value>, ActionError> {
        action::set_image(&self.metadata, TEMPLATE, self.template(), container, image)
    }
}

fn is_on_delete(set: &StatefulSet) -> bool {
    let strategy = present::<StatefulSetSpec>(&set.spec).and_then(|it| it.update_strategy.as_ref());
    strategy.is_some_and(|it| it.type_.as_deref() == Some("OnDelete"))
}

impl Workload for DaemonSet {
    fn replicas(&self) -> Option<i32> {
        None
    }

    fn selector(&self) -> Option<&LabelSelector> {
        Some(&present::<DaemonSetSpec>(&self.spec)?.selector)
    }

    fn template(&self) -> Option<&PodTemplateSpec> {
        Some(&present::<DaemonSetSpec>(&self.spec)?.template)
    }

    fn partition(&self) -> Option<IntOrString> {
        None
    }

    fn scale(&self, _: i32) -> Result<Patch<Value>, ActionError> {
        Err(action::follows_nodes())
    }

    fn is_pod_updated(&self, _: &Pod) -> Option<bool> {
        None
    }
}

/// Always an error: it has no partition.
impl SetPartition for DaemonSet {
    fn set_partition(&self, _: IntOrString) -> Result<Patch<Value>, ActionError> {
        Err(action::not_applicable(
            "Kubernetes' own DaemonSet has no partition; Kruise's has one",
        ))
    }
}

impl Restart for DaemonSet {
    fn restart(&self, at: Timestamp) -> Result<Patch<Value>, ActionError> {
        action::restart(&self.metadata, TEMPLATE, self.template(), at)
    }
}

impl SetImage for DaemonSet {
    fn set_image(&self, container: &str, image: &str) -> Result<Patch<Value>, ActionError> {
        action::set_image(&self.metadata, TEMPLATE, self.template(), container, image)
    }
}
