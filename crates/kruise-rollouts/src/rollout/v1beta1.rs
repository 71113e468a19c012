use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::internal::{api, resource};

use super::common::{CanaryStepState, CommonStatus, RolloutPause};
use crate::shared::types::{PatchPodTemplateMetadata, RolloutCondition, RolloutPhase};
use crate::shared::v1beta1::{ObjectRef, TrafficRoutingRef, TrafficRoutingStrategy};

/// Releases each new revision of a workload in steps, and moves traffic to match.
///
/// A change to the workload's pod template starts a release; creating the Rollout does not. Kruise
/// Rollouts has served this version since 0.5, and stores it.
///
/// ```
/// use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
/// use kruise_rollouts::v1beta1::{
///     CanaryStep, CanaryStrategy, ObjectRef, Rollout, RolloutSpec, RolloutStrategy,
/// };
///
/// let step = |share: &str| CanaryStep {
///     replicas: Some(IntOrString::String(share.into())),
///     ..Default::default()
/// };
/// let rollout = Rollout::new("web", RolloutSpec {
///     workload_ref: ObjectRef {
///         api_version: "apps/v1".into(),
///         kind: "Deployment".into(),
///         name: "web".into(),
///         ..Default::default()
///     },
///     strategy: RolloutStrategy {
///         canary: Some(CanaryStrategy {
///             steps: Some(vec![step("25%"), step("100%")]),
///             ..Default::default()
///         }),
///         ..Default::default()
///     },
///     ..Default::default()
/// });
///
/// assert_eq!(rollout.plan(10)?.steps[0].new_pods, 3);
/// # Ok::<(), kruise_rollouts::steps::PlanError>(())
/// ```
#[resource("rollouts.kruise.io/v1beta1", since = RolloutsV0_5_5)]
#[kube(plural = "rollouts", namespaced)]
#[column("STATUS": string = ".status.phase", "Where it is in its life.")]
#[column("CANARY_STEP": integer = ".status.canaryStatus.currentStepIndex", "The running step, counted from 1.", until = RolloutsV0_5_5)]
#[column("CANARY_STEP": integer = ".status.currentStepIndex", "The running step, counted from 1.", since = RolloutsV0_6_2)]
#[column("CANARY_STATE": string = ".status.canaryStatus.currentStepState", "How far that step has come.", until = RolloutsV0_5_5)]
#[column("CANARY_STATE": string = ".status.currentStepState", "How far that step has come.", since = RolloutsV0_6_2)]
#[column("MESSAGE": string = ".status.message", "What it is doing.")]
#[column("AGE": date = ".metadata.creationTimestamp", "Time since it was created.")]
pub struct Rollout {
    /// The annotation `rollouts.kruise.io/trafficrouting` names a TrafficRouting to use.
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
    pub workload_ref: ObjectRef,
    /// The steps.
    pub strategy: RolloutStrategy,
    /// Ends any release and hands the workload back, as deleting the Rollout would.
    #[api(always_written, default = false)]
    pub disabled: Option<bool>,
}

/// The steps of a release. It needs exactly one of `canary` and `blueGreen`.
#[api]
pub struct RolloutStrategy {
    /// Holds the release where it is. Clearing it is no approval.
    pub paused: Option<bool>,
    /// Moves pods and traffic to the new revision, a share at a time.
    pub canary: Option<CanaryStrategy>,
    /// Keeps all old pods until the end, so that a rollback only has to move traffic. It is for a
    /// Deployment or a CloneSet.
    #[api(since = RolloutsV0_6_2)]
    pub blue_green: Option<Box<BlueGreenStrategy>>,
}

/// A release in the partition style, or with `enableExtraWorkloadForCanary` in the canary style.
#[api]
pub struct CanaryStrategy {
    /// At least one. Their number cannot change during a release.
    #[api(keywords(since = RolloutsNext, "maxItems": 50))]
    pub steps: Option<Vec<CanaryStep>>,
    /// At most one. Without it a step's `traffic` and `matches` do nothing.
    pub traffic_routings: Option<Vec<TrafficRoutingRef>>,
    /// New pods that may be unready when a step goes on: a count, or a percentage of the new pods
    /// rounded up. Kruise assumes 0.
    pub failure_threshold: Option<IntOrString>,
    /// Labels and annotations for the pods of the extra Deployment.
    pub patch_pod_template_metadata: Option<PatchPodTemplateMetadata>,
    /// Runs the new pods in an extra Deployment instead of replacing old ones. It only has an effect
    /// on an `apps/v1` Deployment.
    pub enable_extra_workload_for_canary: Option<bool>,
    /// A TrafficRouting to use. Alone it does nothing: put the same name in the annotation
    /// `rollouts.kruise.io/trafficrouting`.
    pub traffic_routing_ref: Option<String>,
    /// Routes through the stable Service, and makes no `<service>-canary`.
    #[api(since = RolloutsV0_6_2)]
    pub disable_generate_canary_service: Option<bool>,
}

/// A release that adds the new pods and keeps all old ones until the end.
#[api]
pub struct BlueGreenStrategy {
    /// At least one. Their number cannot change during a release.
    #[api(keywords(since = RolloutsNext, "maxItems": 50))]
    pub steps: Option<Vec<CanaryStep>>,
    /// At most one. Without it a step's `traffic` and `matches` do nothing.
    pub traffic_routings: Option<Vec<TrafficRoutingRef>>,
    /// The controller ignores it under this strategy.
    pub failure_threshold: Option<IntOrString>,
    /// A TrafficRouting to use. Alone it does nothing: put the same name in the annotation
    /// `rollouts.kruise.io/trafficrouting`.
    pub traffic_routing_ref: Option<String>,
    /// Routes through the stable Service, and makes no `<service>-canary`.
    pub disable_generate_canary_service: Option<bool>,
}

/// One step: update pods, route traffic, then wait.
#[api]
pub struct CanaryStep {
    /// Which requests go to the new pods.
    #[api(inline)]
    pub routing: TrafficRoutingStrategy,
    /// How many new pods there are after this step, earlier steps included: a count, or a percentage
    /// of the workload rounded up. Kruise requires it. In the partition style a step that routes
    /// traffic may ask for at most `50%`.
    pub replicas: Option<IntOrString>,
    /// The wait before the next step; for an approval when absent. Under `canary`, a last step of
    /// `100%` never waits.
    #[api(always_written)]
    pub pause: Option<RolloutPause>,
}

/// Where a Rollout's release stands. Kruise updates it only once the workload has caught up.
#[api]
pub struct RolloutStatus {
    /// The `metadata.generation` that this is for.
    pub observed_generation: Option<i64>,
    /// The step and its pods, under the strategy `canary`.
    pub canary_status: Option<CanaryStatus>,
    /// The step and its pods, under the strategy `blueGreen`.
    #[api(since = RolloutsV0_6_2)]
    pub blue_green_status: Option<Box<BlueGreenStatus>>,
    /// `Progressing`, `Succeeded` and `Terminating`.
    pub conditions: Option<Vec<RolloutCondition>>,
    /// Where the Rollout is in its life.
    pub phase: Option<RolloutPhase>,
    /// What it is doing, for a person to read.
    pub message: Option<String>,
    /// A copy of the strategy's own field, for `kubectl get`. Writing it does nothing.
    #[api(required, since = RolloutsV0_6_2)]
    pub current_step_index: Option<i32>,
    /// A copy of the strategy's own field, for `kubectl get`. Writing it does nothing.
    #[api(required, since = RolloutsV0_6_2)]
    pub current_step_state: Option<CanaryStepState>,
}

/// The step and the pods of a release under the strategy `canary`.
#[api]
pub struct CanaryStatus {
    /// The step.
    #[api(inline)]
    pub common: CommonStatus,
    /// The revision that is being released.
    pub canary_revision: String,
    /// Pods on that revision.
    pub canary_replicas: i32,
    /// Those of them that are ready.
    pub canary_ready_replicas: i32,
}

/// The step and the pods of a release under the strategy `blueGreen`.
#[api]
pub struct BlueGreenStatus {
    /// The step.
    #[api(inline)]
    pub common: CommonStatus,
    /// The revision that is being released.
    pub updated_revision: String,
    /// Pods on that revision.
    pub updated_replicas: i32,
    /// Those of them that are ready.
    pub updated_ready_replicas: i32,
}
