use k8s_openapi::apimachinery::pkg::apis::meta::v1::{ObjectMeta, Time};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::internal::{api, resource};

use super::common::{CommonStatus, FinalisingStepType, RolloutPause};
use crate::shared::types::{PatchPodTemplateMetadata, RolloutCondition, RolloutPhase};
use crate::shared::v1alpha1::{ObjectRef, TrafficRoutingRef, TrafficRoutingStrategy};

/// Releases each new revision of a workload in steps, and moves traffic to match.
///
/// Every release serves this version. Since 0.5 it is stored as v1beta1, and a blue-green Rollout
/// reads back here with an empty spec.
///
/// ```
/// use kruise_rollouts::v1alpha1::{
///     CanaryStep, CanaryStrategy, Rollout, RolloutSpec, TrafficRoutingStrategy, WorkloadRef,
/// };
///
/// let step = |weight| CanaryStep {
///     routing: TrafficRoutingStrategy { weight: Some(weight), ..Default::default() },
///     ..Default::default()
/// };
/// let mut spec = RolloutSpec::default();
/// spec.object_ref.workload_ref = Some(WorkloadRef {
///     api_version: "apps/v1".into(),
///     kind: "Deployment".into(),
///     name: "web".into(),
///     ..Default::default()
/// });
/// spec.strategy.canary = Some(CanaryStrategy {
///     steps: Some(vec![step(20), step(100)]),
///     ..Default::default()
/// });
///
/// let json = serde_json::to_value(Rollout::new("web", spec))?;
/// assert_eq!(json["spec"]["strategy"]["canary"]["steps"][0]["weight"], 20);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("rollouts.kruise.io/v1alpha1")]
#[kube(plural = "rollouts", namespaced)]
#[column("STATUS": string = ".status.phase", "Where it is in its life.")]
#[column("CANARY_STEP": integer = ".status.canaryStatus.currentStepIndex", "The running step, counted from 1.")]
#[column("CANARY_STATE": string = ".status.canaryStatus.currentStepState", "How far that step has come.")]
#[column("MESSAGE": string = ".status.message", "What it is doing.")]
#[column("AGE": date = ".metadata.creationTimestamp", "Time since it was created.")]
pub struct Rollout {
    /// The annotation `rollouts.kruise.io/rolling-style` chooses `canary`, which is the default for
    /// a Deployment, or `partition`.
    pub metadata: ObjectMeta,
    /// What to release, and in which steps.
    pub spec: RolloutSpec,
    /// Where the release stands.
    pub status: Option<RolloutStatus>,
}

/// What a Rollout releases, and in which steps.
#[api]
pub struct RolloutSpec {
    /// A Deployment, StatefulSet or ReplicaSet, or Kruise's CloneSet, StatefulSet or DaemonSet. It
    /// can have only one Rollout, and cannot change during a release.
    pub object_ref: ObjectRef,
    /// The steps.
    pub strategy: RolloutStrategy,
    /// No longer read or stored: put the label `rollouts.kruise.io/rollout-id` on the workload.
    #[api(rename = "rolloutID", since = RolloutsV0_5_5)]
    pub rollout_id: Option<String>,
    /// Ends any release and hands the workload back, as deleting the Rollout would.
    #[api(always_written, default = false, since = RolloutsV0_5_5)]
    pub disabled: Option<bool>,
}

/// The steps of a release.
#[api]
pub struct RolloutStrategy {
    /// Holds the release where it is. Clearing it is no approval.
    pub paused: Option<bool>,
    /// Moves pods and traffic to the new revision, a share at a time. Kruise requires it.
    pub canary: Option<CanaryStrategy>,
}

/// A release in the canary or the partition style.
#[api]
pub struct CanaryStrategy {
    /// At least one.
    pub steps: Option<Vec<CanaryStep>>,
    /// At most one. Without it no traffic is routed, and `weight` only counts pods.
    pub traffic_routings: Option<Vec<TrafficRoutingRef>>,
    /// New pods that may be unready when a step goes on: a count, or a percentage of the new pods
    /// rounded up. Kruise assumes 0.
    #[api(since = RolloutsV0_5_5)]
    pub failure_threshold: Option<IntOrString>,
    /// Labels and annotations for the pods of the extra Deployment.
    #[api(since = RolloutsV0_5_5)]
    pub patch_pod_template_metadata: Option<PatchPodTemplateMetadata>,
    /// Meant to route through the stable Service, but lost when Kruise stores the Rollout. Use
    /// v1beta1 for it.
    #[api(since = RolloutsV0_6_2)]
    pub disable_generate_canary_service: Option<bool>,
}

/// One step: update pods, route traffic, then wait. It needs `weight` or `replicas`.
#[api]
pub struct CanaryStep {
    /// Which requests go to the new pods.
    #[api(inline)]
    pub routing: TrafficRoutingStrategy,
    /// How many new pods there are after this step, earlier steps included: a count, or a percentage
    /// of the workload rounded up. Kruise assumes `weight` percent. In the partition style a step
    /// with `weight` or `matches` may ask for at most `50%`.
    pub replicas: Option<IntOrString>,
    /// The wait before the next step; for an approval when absent. A last step of `100%` never waits.
    #[api(always_written)]
    pub pause: Option<RolloutPause>,
}

/// Where a Rollout's release stands. Kruise updates it only once the workload has caught up.
#[api]
pub struct RolloutStatus {
    /// The `metadata.generation` that this is for.
    pub observed_generation: Option<i64>,
    /// The step and its pods.
    pub canary_status: Option<CanaryStatus>,
    /// `Progressing`, `Succeeded` and `Terminating`.
    pub conditions: Option<Vec<RolloutCondition>>,
    /// Where the Rollout is in its life.
    pub phase: Option<RolloutPhase>,
    /// What it is doing, for a person to read.
    pub message: Option<String>,
    /// The revision that the old pods run. Release 0.3 moved it to `canaryStatus.stableRevision`.
    #[api(until = RolloutsV0_1_1)]
    pub stable_revision: Option<String>,
}

/// The step and the pods of a release.
#[api]
pub struct CanaryStatus {
    /// The step.
    #[api(inline)]
    pub common: CommonStatus,
    /// The revision that is being released. It may be absent before 0.3.
    #[api(required)]
    #[api(keywords(until = RolloutsV0_1_1, "required": false))]
    pub canary_revision: Option<String>,
    /// Pods on that revision.
    pub canary_replicas: i32,
    /// Those of them that are ready.
    pub canary_ready_replicas: i32,
    /// The Service of the new pods, always `<service>-canary`. Release 0.3 removed it.
    #[api(required, until = RolloutsV0_1_1)]
    pub canary_service: Option<String>,
    /// When the step last changed its state. Release 0.2 renamed it to `lastUpdateTime`.
    #[api(until = RolloutsV0_1_1)]
    pub last_ready_time: Option<Time>,
}

/// This version's name for [`FinalisingStepType`].
pub type FinalizeStateType = FinalisingStepType;
