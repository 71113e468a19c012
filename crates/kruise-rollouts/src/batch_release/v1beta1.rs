use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::internal::{api, resource};

use super::common::{BatchReleaseCanaryStatus, FinalizingPolicyType};
use crate::shared::types::{
    PatchPodTemplateMetadata, RollingStyleType, RolloutCondition, RolloutPhase,
};
use crate::shared::v1beta1::ObjectRef;

/// Updates a workload's pods batch by batch, with no regard to traffic.
///
/// A Rollout makes one for each release, with a batch for each step, and raises `batchPartition` as
/// it goes. Kruise Rollouts has served this version since 0.5, and stores it.
///
/// ```
/// use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
/// use kruise_rollouts::v1beta1::{BatchRelease, BatchReleaseSpec, ObjectRef, ReleaseBatch, ReleasePlan};
///
/// let batch = |pods| ReleaseBatch { canary_replicas: IntOrString::Int(pods), ..Default::default() };
/// let release = BatchRelease::new("web", BatchReleaseSpec {
///     workload_ref: Some(ObjectRef {
///         api_version: "apps.kruise.io/v1alpha1".into(),
///         kind: "CloneSet".into(),
///         name: "web".into(),
///         ..Default::default()
///     }),
///     release_plan: ReleasePlan {
///         batches: Some(vec![batch(1), batch(5)]),
///         batch_partition: Some(0),
///         ..Default::default()
///     },
///     ..Default::default()
/// });
///
/// let json = serde_json::to_value(&release)?;
/// assert_eq!(json["spec"]["releasePlan"]["batches"][1]["canaryReplicas"], 5);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("rollouts.kruise.io/v1beta1", since = RolloutsV0_5_5)]
#[kube(plural = "batchreleases", namespaced)]
#[column("KIND": string = ".spec.targetReference.workloadRef.kind", "The workload's kind; shown in v1alpha1 only.")]
#[column("PHASE": string = ".status.phase", "Where it is in its life.")]
#[column("BATCH": integer = ".status.canaryStatus.currentBatch", "The running batch, counted from 0.")]
#[column("BATCH-STATE": string = ".status.canaryStatus.batchState", "How far that batch has come.")]
#[column("AGE": date = ".metadata.creationTimestamp", "Time since it was created.")]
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
    /// The workload. Kruise cannot do without it, although the CRD can.
    #[api(always_written)]
    pub workload_ref: Option<ObjectRef>,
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
    #[api(rename = "rolloutID")]
    pub rollout_id: Option<String>,
    /// New pods that may be unready in a ready batch: a count, or a percentage of the new pods
    /// rounded up. Kruise assumes 0.
    pub failure_threshold: Option<IntOrString>,
    /// Whether the end waits for the remaining pods. Kruise assumes `Immediate`.
    pub finalizing_policy: Option<FinalizingPolicyType>,
    /// Labels and annotations for the pods of the extra Deployment.
    pub patch_pod_template_metadata: Option<PatchPodTemplateMetadata>,
    /// Kruise assumes `Canary` with `enableExtraWorkloadForCanary`, else `Partition`.
    #[api(since = RolloutsV0_6_2)]
    pub rolling_style: Option<RollingStyleType>,
    /// Runs the new pods in an extra Deployment, unless `rollingStyle` is set.
    pub enable_extra_workload_for_canary: bool,
}

/// One batch.
#[api]
pub struct ReleaseBatch {
    /// How many new pods there are after it, earlier batches included: a count, or a percentage of
    /// the workload rounded up.
    pub canary_replicas: IntOrString,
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
    #[api(rename = "observedRolloutID")]
    pub observed_rollout_id: Option<String>,
    /// The size of the workload, of which percentages are taken.
    pub observed_workload_replicas: Option<i32>,
    /// How often the name of an extra Deployment was taken. It salts the next name.
    pub collision_count: Option<i32>,
    /// A digest of `releasePlan`, by which the controller notices a change.
    pub observed_release_plan_hash: Option<String>,
    /// `Preparing`, `Progressing`, `Finalizing`, then `Completed`.
    pub phase: Option<RolloutPhase>,
    /// What it is doing, for a person to read.
    #[api(since = RolloutsV0_6_2)]
    pub message: Option<String>,
}
