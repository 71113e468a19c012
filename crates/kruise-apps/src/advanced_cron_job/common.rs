use k8s_openapi::api::core::v1::ObjectReference;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{ObjectMeta, Time};
use kcrd_core::internal::api;

use crate::broadcast_job::common::BroadcastJobSpec;

/// A BroadcastJob to start on a schedule.
#[api]
pub struct BroadcastJobTemplateSpec {
    /// The CRD lists no fields here, so the API server drops all that it holds.
    #[api(always_written)]
    pub metadata: Option<ObjectMeta>,
    /// The job's spec. A BroadcastJob's defaults and rules apply only when each job is created.
    #[api(always_written)]
    pub spec: Option<BroadcastJobSpec>,
}

/// What an AdvancedCronJob does when a start is due while an earlier job still runs.
#[api(closed)]
pub enum ConcurrencyPolicy {
    /// Both run.
    Allow,
    /// The new one does not start.
    Forbid,
    /// The earlier one is deleted.
    Replace,
}

/// The running jobs of an AdvancedCronJob, and its last start.
#[api]
pub struct AdvancedCronJobStatus {
    /// The kind of job that the template holds.
    pub type_: Option<TemplateKind>,
    /// The jobs that have not ended.
    pub active: Option<Vec<ObjectReference>>,
    /// When the newest job was due, which may be earlier than when it started.
    pub last_schedule_time: Option<Time>,
}

/// The kind of job that an AdvancedCronJob starts.
#[api]
pub enum TemplateKind {
    /// From `jobTemplate`.
    Job,
    /// From `broadcastJobTemplate`.
    BroadcastJob,
    /// From `imageListPullJobTemplate`, which only v1beta1 has.
    ImageListPullJob,
}
