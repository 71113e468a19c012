use std::collections::BTreeMap;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::{ObjectMeta, Time};
use kcrd_core::internal::{api, resource};

/// One operation, such as a replacement, that Kuperator carries out on each pod of a list.
///
/// ```
/// use kusionstack_apps::v1alpha1::{OperationJob, OperationJobSpec, OpsAction, PodOpsTarget};
///
/// let target = PodOpsTarget { name: Some("checkout-x7k2p".into()), ..Default::default() };
/// let job = OperationJob::new("replace-checkout", OperationJobSpec {
///     action: Some(OpsAction::Replace),
///     targets: Some(vec![target]),
///     ttl_seconds_after_finished: Some(600),
///     ..Default::default()
/// });
///
/// let json = serde_json::to_value(&job)?;
/// assert_eq!(json["spec"]["TTLSecondsAfterFinished"], 600);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("apps.kusionstack.io/v1alpha1")]
#[kube(plural = "operationjobs", shortname = "opj", namespaced)]
#[column("PROGRESS": string = ".status.progress")]
#[column("AGE": date = ".metadata.creationTimestamp")]
pub struct OperationJob {
    /// The targets are pods of this namespace.
    pub metadata: ObjectMeta,
    /// The operation and its pods.
    pub spec: OperationJobSpec,
    /// How far it has come. It stays absent if the operator has no handler for the action.
    pub status: Option<OperationJobStatus>,
}

/// An operation and the pods to carry it out on.
#[api]
pub struct OperationJobSpec {
    /// What to do. Kuperator demands it, and it cannot be changed later.
    pub action: Option<OpsAction>,
    /// The pods. Kuperator demands at least one, and the list cannot be changed later.
    pub targets: Option<Vec<PodOpsTarget>>,
    /// How many targets to operate on, in their order; all when absent. It can only be raised, and
    /// once set it cannot be removed unless it is 0.
    pub partition: Option<i32>,
    /// Seconds to wait between taking a pod out of service and operating on it. Kuperator does not
    /// read it for `Replace`, the only action of a stock build.
    pub operation_delay_seconds: Option<i32>,
    /// Seconds that each target may take, from its own start. Kuperator stores 10800 when it is
    /// absent.
    pub active_deadline_seconds: Option<i32>,
    /// Seconds after which a finished job is deleted, but never before each target's
    /// `activeDeadlineSeconds` have passed. Kuperator stores 1800 when it is absent.
    #[api(rename = "TTLSecondsAfterFinished")]
    pub ttl_seconds_after_finished: Option<i32>,
}

/// What an OperationJob does to a pod. A build of Kuperator may add actions of its own.
#[api(extensible)]
pub enum OpsAction {
    /// Has the pod's CollaSet make a new pod, and delete the old one when the new one is available.
    /// On a pod of any other owner, nothing happens until the deadline.
    Replace,
    /// Restarts containers. Stock Kuperator 0.7 has no handler for it.
    Restart,
}

/// A pod to operate on.
#[api]
pub struct PodOpsTarget {
    /// The pod's name. No two targets may have the same.
    pub name: Option<String>,
    /// The containers to operate on, for an action on containers. `Replace` does not read it.
    pub containers: Option<Vec<String>>,
}

/// How far an OperationJob has come.
#[api]
pub struct OperationJobStatus {
    /// The `metadata.generation` that this status is for.
    pub observed_generation: Option<i64>,
    /// The last target to end makes it `Succeeded` or `Failed`, for good.
    pub progress: Option<OperationProgress>,
    /// When the job began.
    pub start_time: Option<Time>,
    /// When the last target ended.
    pub end_time: Option<Time>,
    /// All targets, those beyond the partition included.
    pub total_pod_count: Option<i32>,
    /// Targets that have succeeded.
    pub succeeded_pod_count: Option<i32>,
    /// Targets that have failed.
    pub failed_pod_count: Option<i32>,
    /// The state of each target.
    pub target_details: Option<Vec<OpsStatus>>,
}

/// The state of an OperationJob, or of one of its targets.
#[api]
pub enum OperationProgress {
    /// It has not begun.
    Pending,
    /// It has begun and not ended.
    Processing,
    /// It has ended in failure. One failed target fails the job.
    Failed,
    /// It has ended well.
    Succeeded,
}

/// The state of one target.
#[api]
pub struct OpsStatus {
    /// The pod's name.
    pub name: Option<String>,
    /// How far the operation on this pod has come.
    pub progress: Option<OperationProgress>,
    /// When it began. `activeDeadlineSeconds` counts from here.
    pub start_time: Option<Time>,
    /// When it ended.
    pub end_time: Option<Time>,
    /// What the action has to tell. A replacement puts the new pod's name under `NewPod`.
    pub extra_info: Option<BTreeMap<String, String>>,
    /// What went wrong.
    pub error: Option<ErrorReasonMessage>,
}

/// What went wrong with a target.
#[api]
pub struct ErrorReasonMessage {
    /// One word for programs.
    pub reason: Option<OpsErrorReason>,
    /// A sentence for people.
    pub message: Option<String>,
}

/// The cause of a target's error. An action may have causes of its own.
#[api(extensible)]
pub enum OpsErrorReason {
    /// There is no pod of that name.
    PodNotFound,
    /// The pod lacks one of the named containers.
    ContainerNotFound,
    /// A write to the API server failed.
    UpdateObjectFailed,
    /// A read from the API server failed.
    GetObjectFailed,
}
