use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::internal::{api, resource};

use super::common::{BatchReleaseCanaryStatus, FinalizingPolicyType};
use crate::shared::types::{
    PatchPodTemplateMetadata, RollingStyleType, RolloutCondition, RolloutPhase,
};
use crate::shared::v1alpha1::ObjectRef;

/// Updates a workload's pods batch by batch, with no regard to traffic.
///
/// Every release serves this version. Since 0.5 it is stored as v1beta1.
///
/// ```
/// use kruise_rollouts::v1alpha1::{BatchRelease, BatchReleaseBatchStateType};
///
/// let release: BatchRelease = serde_json::from_str(
///     r#"{"status": {"canaryStatus": {"currentBatch": 1, "batchState": "Ready"}}}"#,
/// )?;
/// let state = release.status.and_then(|it| it.canary_status?.batch_state);
/// assert_eq!(state, Some(BatchReleaseBatchStateType::Ready));
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("rollouts.kruise.io/v1alpha1", like = super::v1beta1::BatchRelease)]
pub struct BatchRelease {
    /// One that a Rollout owns has the name of that Rollout.
    pub metadata: ObjectMeta,
    /// What to update, and in which batches.
    pub spec: BatchReleaseSpec,
    /// Where the release stands.
    pub status: Option<BatchReleaseStatus>,
}

/// What a BatchRelease updates, and in which batches.
#[api]
pub struct BatchReleaseSpec {
    /// The workload.
    pub target_reference: ObjectRef,
    /// The batches, and how far they may run.
    pub release_plan: ReleasePlan,
}

/// The batches of a release, and how far they may run.
#[api]
pub struct ReleasePlan {
    /// The batches in order. Nothing checks that they grow.
    pub batches: Option<Vec<ReleaseBatch>>,
    /// The last batch that may run, counted from 0. Without it the release ends and hands the
    /// workload back.
    pub batch_partition: Option<i32>,
    /// An id for the release, which the updated pods get as a label.
    #[api(rename = "rolloutID", since = RolloutsV0_5_5)]
    pub rollout_id: Option<String>,
    /// New pods that may be unready in a ready batch: a count, or a percentage of the new pods
    /// rounded up. Kruise assumes 0.
    #[api(since = RolloutsV0_5_5)]
    pub failure_threshold: Option<IntOrString>,
    /// Whether the end waits for the remaining pods. Kruise assumes `Immediate`.
    #[api(since = RolloutsV0_5_5)]
    pub finalizing_policy: Option<FinalizingPolicyType>,
    /// Labels and annotations for the pods of the extra Deployment.
    #[api(since = RolloutsV0_5_5)]
    pub patch_pod_template_metadata: Option<PatchPodTemplateMetadata>,
    /// Shows the style, but is ignored when written: set the annotation
    /// `rollouts.kruise.io/rolling-style`.
    #[api(since = RolloutsV0_6_2)]
    pub rolling_style: Option<RollingStyleType>,
    /// Runs the new pods in an extra Deployment, unless a style is set. The CRD requires it.
    #[api(always_written, required, since = RolloutsV0_6_2)]
    pub enable_extra_workload_for_canary: Option<bool>,
    /// Holds the release.
    #[api(until = RolloutsV0_1_1)]
    pub paused: Option<bool>,
}

/// One batch.
#[api]
pub struct ReleaseBatch {
    /// How many new pods there are after it, earlier batches included: a count, or a percentage of
    /// the workload rounded up.
    pub canary_replicas: IntOrString,
    /// Seconds to wait after it.
    #[api(until = RolloutsV0_1_1)]
    pub pause_seconds: Option<i64>,
}

/// Where a BatchRelease stands.
#[api]
pub struct BatchReleaseStatus {
    /// The controller writes none.
    pub conditions: Option<Vec<RolloutCondition>>,
    /// The batch that is running, and its pods.
    pub canary_status: Option<BatchReleaseCanaryStatus>,
    /// The revision that the old pods run.
    pub stable_revision: Option<String>,
    /// The revision that is being released.
    pub update_revision: Option<String>,
    /// The `metadata.generation` that this is for.
    pub observed_generation: Option<i64>,
    /// The `rolloutID` that this is for.
    #[api(rename = "observedRolloutID", since = RolloutsV0_5_5)]
    pub observed_rollout_id: Option<String>,
    /// The size of the workload, of which percentages are taken.
    pub observed_workload_replicas: Option<i32>,
    /// How often the name of an extra Deployment was taken. It salts the next name.
    pub collision_count: Option<i32>,
    /// A digest of `releasePlan`, by which the controller notices a change.
    pub observed_release_plan_hash: Option<String>,
    /// `Preparing`, `Progressing`, `Finalizing`, then `Completed`.
    pub phase: Option<RolloutPhase>,
}
