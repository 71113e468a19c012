use k8s_openapi::apimachinery::pkg::apis::meta::v1::Time;
use kcrd_core::internal::api;

/// The wait at the end of a step.
#[api]
pub struct RolloutPause {
    /// Seconds to wait. Without it the step waits for an approval.
    pub duration: Option<i32>,
}

/// Where a release stands, under either strategy.
#[api]
pub struct CommonStatus {
    /// The workload's `metadata.generation` that this is for.
    pub observed_workload_generation: Option<i64>,
    /// The id of the release: the workload's label `rollouts.kruise.io/rollout-id`, else its new
    /// revision.
    #[api(rename = "observedRolloutID", since = RolloutsV0_5_5)]
    pub observed_rollout_id: Option<String>,
    /// A digest of the strategy, by which the controller notices a changed plan.
    pub rollout_hash: Option<String>,
    /// The revision that the old pods run.
    #[api(since = RolloutsV0_5_5)]
    pub stable_revision: Option<String>,
    /// The revision label of the new pods, which the canary Service selects.
    pub pod_template_hash: String,
    /// The step that is running, counted from 1. Before the first release it is the last step.
    pub current_step_index: Option<i32>,
    /// The step that comes next, or -1 after the last. Writing another step here jumps to it.
    #[api(required, since = RolloutsV0_6_2)]
    pub next_step_index: Option<i32>,
    /// How far the clean-up after the last step has come; empty before it.
    #[api(required, since = RolloutsV0_6_2)]
    pub finalising_step: Option<FinalisingStepType>,
    /// How far the step has come. Changing `StepPaused` to `StepReady` approves it.
    pub current_step_state: CanaryStepState,
    /// What the step is doing, for a person to read.
    pub message: Option<String>,
    /// When the step last changed its state. A timed pause counts from here.
    #[api(since = RolloutsV0_5_5)]
    pub last_update_time: Option<Time>,
}

/// How far a step has come. The variants are in the order in which they occur.
#[api]
pub enum CanaryStepState {
    /// Traffic is being prepared for the step.
    #[api(rename = "BeforeStepUpgrade")]
    Init,
    /// Pods are being updated, or are not ready yet. A stuck step stays here with no deadline.
    #[api(rename = "StepUpgrade")]
    Upgrade,
    /// The step's traffic is being routed.
    #[api(rename = "StepTrafficRouting")]
    TrafficRouting,
    /// Passed at once: Kruise analyses no metrics.
    #[api(rename = "StepMetricsAnalysis")]
    MetricsAnalysis,
    /// The step waits for its `pause.duration`, or for an approval.
    #[api(rename = "StepPaused")]
    Paused,
    /// The step is done, and the next one may start.
    #[api(rename = "StepReady")]
    Ready,
    /// The last step is done. A Rollout that has never released shows this too.
    Completed,
}

/// A task of the clean-up that ends a release. Their order depends on the strategy, and on whether
/// the release is rolled back.
#[api]
pub enum FinalisingStepType {
    /// All requests are sent to the new pods.
    #[api(rename = "FinalisingStepRouteTrafficToNew")]
    RouteTrafficToNew,
    /// All requests are sent to the stable Service.
    #[api(rename = "FinalisingStepRouteTrafficToStable")]
    RouteTrafficToStable,
    /// The stable Service selects the pods of every revision again.
    RestoreStableService,
    /// The canary Service is deleted.
    RemoveCanaryService,
    /// The workload updates its remaining pods.
    ResumeWorkload,
    /// The workload is handed back to its own controller.
    ReleaseWorkloadControl,
    /// Nothing is left to do.
    #[api(rename = "END")]
    End,
    /// The clean-up stands still, for debugging.
    WaitEndless,
}
