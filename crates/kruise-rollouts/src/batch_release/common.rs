use k8s_openapi::apimachinery::pkg::apis::meta::v1::Time;
use kcrd_core::internal::api;

/// When a BatchRelease that hands its workload back counts as completed.
#[api]
pub enum FinalizingPolicyType {
    /// Once the workload has updated its remaining pods.
    WaitResume,
    /// At once.
    Immediate,
}

/// The batch that is running, and its pods.
#[api]
pub struct BatchReleaseCanaryStatus {
    /// How far the batch has come.
    pub batch_state: Option<BatchReleaseBatchStateType>,
    /// Its index, counted from 0, unlike a Rollout's step.
    pub current_batch: i32,
    /// When it became ready.
    pub batch_ready_time: Option<Time>,
    /// Pods on the new revision.
    pub updated_replicas: Option<i32>,
    /// Those of them that are ready.
    pub updated_ready_replicas: Option<i32>,
    /// In a rollback: pods that never left the old revision.
    #[api(since = RolloutsV0_5_5)]
    pub no_need_update_replicas: Option<i32>,
}

/// How far a batch has come.
#[api]
pub enum BatchReleaseBatchStateType {
    /// The workload is being told to update its pods.
    Upgrading,
    /// Too few of them are ready so far.
    Verifying,
    /// Enough are ready. The next batch starts if `batchPartition` allows it.
    Ready,
}
