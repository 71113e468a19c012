use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use kcrd_core::internal::{api, resource};
use serde_json::Value;

/// The record of one release: the specs that took part, and the pods of each step.
///
/// Kruise writes it only with the feature gate `RolloutHistory`. Release 0.1 lacks it.
///
/// ```
/// use kruise_rollouts::v1alpha1::{RolloutHistory, RolloutSpec};
///
/// let history: RolloutHistory = serde_json::from_str(
///     r#"{"spec": {"rollout": {"name": "web", "rolloutID": "7", "data": {"disabled": false}}}}"#,
/// )?;
/// let data = history.spec.rollout.and_then(|it| it.object.data).unwrap_or_default();
/// let spec: RolloutSpec = serde_json::from_value(data)?;
/// assert_eq!(spec.disabled, Some(false));
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("rollouts.kruise.io/v1alpha1", since = RolloutsV0_5_5)]
#[kube(plural = "rollouthistories", namespaced)]
pub struct RolloutHistory {
    /// The name is the Rollout's with a random suffix. Labels give the Rollout and the release's id.
    pub metadata: ObjectMeta,
    /// The specs that took part.
    pub spec: RolloutHistorySpec,
    /// The pods of each step.
    pub status: Option<RolloutHistoryStatus>,
}

/// The specs that took part in a release. In a new record all names are still empty.
#[api]
pub struct RolloutHistorySpec {
    /// The Rollout. Its `data` is a v1alpha1 spec.
    #[api(always_written)]
    pub rollout: Option<RolloutInfo>,
    /// The workload.
    #[api(always_written)]
    pub workload: Option<WorkloadInfo>,
    /// The stable Service.
    #[api(always_written)]
    pub service: Option<ServiceInfo>,
    /// What routed the traffic.
    #[api(always_written)]
    pub traffic_routing: Option<TrafficRoutingInfo>,
}

/// An object's name, and its spec at the time.
#[api]
pub struct NameAndSpecData {
    /// The name, in the record's namespace.
    pub name: String,
    /// The object's `spec` alone, as free-form JSON.
    #[api(schemaless)]
    pub data: Option<Value>,
}

/// The Rollout of a release.
#[api]
pub struct RolloutInfo {
    /// The id of the release.
    #[api(rename = "rolloutID")]
    pub rollout_id: String,
    /// The name and the v1alpha1 spec.
    #[api(inline)]
    pub object: NameAndSpecData,
}

/// The workload of a release: a Deployment or a StatefulSet, or Kruise's CloneSet or StatefulSet.
#[api]
pub struct WorkloadInfo {
    /// Its group and version.
    pub api_version: Option<String>,
    /// Its kind, which tells what `data` holds.
    pub kind: Option<String>,
    /// Its name and spec.
    #[api(inline)]
    pub object: NameAndSpecData,
}

/// The name and the spec of a Service.
pub type ServiceInfo = NameAndSpecData;

/// The name and the spec of an Ingress.
pub type IngressInfo = NameAndSpecData;

/// The name and the spec of an HTTPRoute.
pub type HTTPRouteInfo = NameAndSpecData;

/// What routed the traffic of a release.
#[api]
pub struct TrafficRoutingInfo {
    /// The stable Ingress.
    pub ingress: Option<IngressInfo>,
    /// The HTTPRoute.
    pub http_route: Option<HTTPRouteInfo>,
}

/// The pods of each step of a release.
#[api]
pub struct RolloutHistoryStatus {
    /// Empty until the record is whole.
    pub phase: Option<RolloutHistoryPhase>,
    /// One item for each step.
    pub canary_steps: Option<Vec<CanaryStepInfo>>,
}

/// Whether a record is whole.
#[api]
pub enum RolloutHistoryPhase {
    /// The release has ended, and the record will not change.
    #[api(rename = "completed")]
    Completed,
}

/// The pods that one step released.
#[api]
pub struct CanaryStepInfo {
    /// The step, counted from 1.
    pub canary_step_index: Option<i32>,
    /// Its pods.
    pub pods: Option<Vec<Pod>>,
}

/// A released pod, as it was then. This is not Kubernetes' Pod.
#[api]
pub struct Pod {
    /// Its name.
    pub name: Option<String>,
    /// Its address.
    pub ip: Option<String>,
    /// The node that it ran on.
    pub node_name: Option<String>,
}
