//! What all kinds that run pods from a template have in common.

mod native;
mod undo;

use k8s_openapi::api::core::v1::{Pod, PodTemplateSpec};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kube_core::params::Patch;
use serde_json::Value;

pub use self::undo::{Revision, Undo};
use crate::action::{ActionError, Restart, SetImage, SetPartition};
use crate::progress::Progress;

/// A kind that runs pods from a template, so that one function can serve them all.
///
/// Kruise's CloneSet, StatefulSet, DaemonSet and UnitedDeployment have it, and so do KusionStack's
/// CollaSet and Kubernetes' own Deployment, StatefulSet and DaemonSet. It also works as
/// `&dyn Workload`.
pub trait Workload: Progress + Restart + SetImage + SetPartition {
    /// How many pods the spec asks for, with the kind's default. `None` for a DaemonSet, whose
    /// count follows the nodes.
    fn replicas(&self) -> Option<i32>;

    /// The pods that it owns. `None` only for an object that a cluster would refuse.
    fn selector(&self) -> Option<&LabelSelector>;

    /// What its pods are made from. `None` only for an object that a cluster would refuse.
    fn template(&self) -> Option<&PodTemplateSpec>;

    /// How many pods an update leaves on the old revision, as the spec says it. `None` if it has
    /// no partition, or its strategy ignores it.
    ///
    /// The `held` of its [`progress`](Progress::progress) is the same as a count.
    fn partition(&self) -> Option<IntOrString>;

    /// The patch that sets the number of pods. It is an error for a DaemonSet.
    ///
    /// Send it with `Api::patch`, not to the scale subresource, which a CollaSet lacks. It holds
    /// however the object has changed since it was read.
    fn scale(&self, replicas: i32) -> Result<Patch<Value>, ActionError>;

    /// Whether one of its pods is on the newest revision.
    ///
    /// An in-place update counts from its start, when the old image may still run. It is `None`
    /// while the status is stale, and for Kubernetes' own Deployment and DaemonSet, whose status
    /// names no revision.
    fn is_pod_updated(&self, pod: &Pod) -> Option<bool>;
}
