use k8s_openapi::api::core::v1::PodTemplateSpec;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::Time;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::ConditionStatus;
use kcrd_core::Lossless;
use kcrd_core::internal::api;

/// The pod that a BroadcastJob runs on each node, and when the job ends.
#[api]
pub struct BroadcastJobSpec {
    /// The most pods that run at once: a count, or a percentage of the nodes that fit. Kruise
    /// assumes no limit, written as 2147483647.
    pub parallelism: Option<IntOrString>,
    /// The pod. Its node selector, affinity and tolerations choose the nodes. A BroadcastJob needs
    /// the `restartPolicy` `OnFailure` or `Never`, and neither is the default.
    #[api(schemaless)]
    pub template: Lossless<PodTemplateSpec>,
    /// Whether the job ends, or goes on serving nodes that join later.
    #[api(always_written)]
    pub completion_policy: Option<CompletionPolicy>,
    /// Starts no more pods. While it is set the job cannot end, not even at its deadline.
    pub paused: Option<bool>,
    /// What a failed pod does to the job.
    #[api(always_written)]
    pub failure_policy: Option<FailurePolicy>,
}

/// Whether and when a BroadcastJob, an ImagePullJob or an ImageListPullJob ends.
#[api]
pub struct CompletionPolicy {
    /// Kruise assumes `Always`. With `Never` the other two fields must be absent.
    pub type_: Option<CompletionPolicyType>,
    /// Seconds from the job's start after which it is ended, with the unfinished work failed.
    pub active_deadline_seconds: Option<i64>,
    /// Seconds from the job's end after which it is deleted. It is kept when this is absent.
    pub ttl_seconds_after_finished: Option<i32>,
}

/// Whether a job ends once every node is done.
#[api]
pub enum CompletionPolicyType {
    /// It ends, whether the nodes succeeded or failed.
    Always,
    /// It stays, and also serves nodes that join later.
    Never,
}

/// What a failed pod does to a BroadcastJob.
#[api]
pub struct FailurePolicy {
    /// Kruise assumes `FailFast`.
    pub type_: Option<FailurePolicyType>,
    /// A pod with `restartPolicy: OnFailure` counts as failed once it has restarted more often than
    /// this. Kruise assumes 0.
    #[api(by_value)]
    pub restart_limit: Option<i32>,
}

/// How a BroadcastJob goes on after a pod has failed.
#[api]
pub enum FailurePolicyType {
    /// It runs on the other nodes, and ends as `completed` even if every pod failed.
    Continue,
    /// It ends as `failed`, even with the completion policy `Never`.
    FailFast,
    /// Its phase is `paused` for as long as a failed pod exists. `spec.paused` does not show this.
    Pause,
}

/// How the pods of a BroadcastJob have fared. It does not say which generation it describes.
#[api]
pub struct BroadcastJobStatus {
    /// How the job ended. There are none before that.
    pub conditions: Option<Vec<JobCondition>>,
    /// When the controller first saw the job. The deadline counts from here.
    pub start_time: Option<Time>,
    /// When the job ended, well or not.
    pub completion_time: Option<Time>,
    /// Pods that have not ended.
    pub active: Option<i32>,
    /// Pods that ended well.
    pub succeeded: Option<i32>,
    /// Pods that failed, or restarted more often than `failurePolicy.restartLimit`.
    pub failed: Option<i32>,
    /// Nodes that should run the pod.
    pub desired: Option<i32>,
    /// Where the job stands. It is absent or empty until the controller has seen the job.
    pub phase: Option<BroadcastJobPhase>,
}

/// Where a BroadcastJob stands. The values are in lower case.
#[api]
pub enum BroadcastJobPhase {
    /// Every pod has ended. With the failure policy `Continue`, some or all may have failed.
    #[api(rename = "completed")]
    Completed,
    /// Pods are running, or no node fits yet.
    #[api(rename = "running")]
    Running,
    /// Held by `spec.paused`, or by a failed pod under the failure policy `Pause`.
    #[api(rename = "paused")]
    Paused,
    /// Ended by its deadline, or by a failed pod under the failure policy `FailFast`.
    #[api(rename = "failed")]
    Failed,
}

/// A way in which a BroadcastJob has ended.
#[api]
pub struct JobCondition {
    /// What the condition is about.
    pub type_: JobConditionType,
    /// Whether it holds.
    pub status: ConditionStatus,
    /// When the controller last looked.
    pub last_probe_time: Option<Time>,
    /// When `status` last changed.
    pub last_transition_time: Option<Time>,
    /// The cause, in one word for programs.
    pub reason: Option<String>,
    /// The cause, for people.
    pub message: Option<String>,
}

/// The conditions of a BroadcastJob.
#[api]
pub enum JobConditionType {
    /// It ended in the phase `completed`.
    Complete,
    /// It ended in the phase `failed`.
    Failed,
}
