//! Types that both versions share.

use std::collections::BTreeMap;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::Time;
use kcrd_core::ConditionStatus;
use kcrd_core::internal::api;

/// How new pods come to stand beside the old ones.
#[api]
pub enum RollingStyleType {
    /// They run in an extra Deployment, and the old pods stay until the end. It acts as `Partition`
    /// on anything but an `apps/v1` Deployment.
    Canary,
    /// They replace old pods of the same workload, a batch at a time.
    Partition,
    /// They are added to the same workload, and the old pods stay until the end. Since 0.6.
    BlueGreen,
}

/// Metadata for the pods of the extra Deployment in the canary style. The stable pods never get it.
#[api]
pub struct PatchPodTemplateMetadata {
    /// Annotations to add or overwrite.
    pub annotations: Option<BTreeMap<String, String>>,
    /// Labels to add or overwrite.
    pub labels: Option<BTreeMap<String, String>>,
}

/// Routing through a copy of an Ingress, named `<name>-canary`.
#[api]
pub struct IngressTrafficRouting {
    /// The ingress controller whose annotations the copy gets. Kruise assumes `nginx`.
    #[api(since = RolloutsV0_5_5)]
    pub class_type: Option<IngressClassType>,
    /// The Ingress in front of the stable Service, in the same namespace.
    pub name: String,
}

/// An ingress controller that Kruise can configure. An installation may add others.
#[api(extensible)]
pub enum IngressClassType {
    /// ingress-nginx.
    #[api(rename = "nginx")]
    Nginx,
    /// Alibaba Cloud's Application Load Balancer.
    #[api(rename = "aliyun-alb")]
    AliyunAlb,
    /// Higress.
    #[api(rename = "higress")]
    Higress,
    /// Alibaba Cloud's Microservices Engine.
    #[api(rename = "mse")]
    Mse,
}

/// Routing through the Gateway API.
#[api]
pub struct GatewayTrafficRouting {
    /// The HTTPRoute in front of the stable Service, which Kruise edits. A Rollout must name one.
    #[api(pointer)]
    pub http_route_name: Option<String>,
}

/// Where a Rollout or a BatchRelease is in its life. No phase stands for a failure.
#[api]
pub enum RolloutPhase {
    /// The Rollout is new, or its workload does not exist.
    Initial,
    /// No release is under way. The last one may have been rolled back.
    Healthy,
    /// A release is under way, paused or not.
    Progressing,
    /// The Rollout is being deleted.
    Terminating,
    /// The Rollout has let go of its workload, as `spec.disabled` asks.
    Disabled,
    /// The Rollout is cleaning up before `Disabled`.
    Disabling,
    /// The BatchRelease is taking control of its workload.
    Preparing,
    /// The BatchRelease is handing its workload back.
    Finalizing,
    /// The BatchRelease has ended.
    Completed,
}

/// One fact about a release. Unlike Kubernetes' own condition it has `lastUpdateTime`, and its
/// reason may be empty.
#[api]
pub struct RolloutCondition {
    /// Which fact.
    pub type_: RolloutConditionType,
    /// Whether it holds.
    pub status: ConditionStatus,
    /// When the controller last wrote it.
    pub last_update_time: Option<Time>,
    /// When `status` last changed.
    pub last_transition_time: Option<Time>,
    /// The stage of `Progressing` or `Terminating`. It is empty for `Succeeded`.
    pub reason: RolloutConditionReason,
    /// The same for a person to read.
    pub message: String,
}

/// What a condition is about.
#[api]
pub enum RolloutConditionType {
    /// True while a release is under way. The reason gives its stage.
    Progressing,
    /// True if the last release finished, and false if it was rolled back. A new release removes it.
    Succeeded,
    /// True while a deleted Rollout cleans up.
    Terminating,
}

/// The stage that a `Progressing` or a `Terminating` condition reports.
#[api]
pub enum RolloutConditionReason {
    /// A release is starting. The step in the status may still be that of the last one.
    Initializing,
    /// The steps are running. Only now do they advance or jump.
    InRolling,
    /// `spec.strategy.paused` holds the release.
    Paused,
    /// The steps are done, and the canary's objects are being removed.
    Finalising,
    /// The release is being rolled back.
    Cancelling,
    /// The release, or the clean-up after a deletion, has ended.
    Completed,
    /// A deleted Rollout is cleaning up.
    InTerminating,
    /// What release 0.1 wrote after a finished release.
    Succeeded,
    /// What release 0.1 wrote after a rollback.
    Canceled,
}
