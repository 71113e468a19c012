use k8s_openapi::api::batch::v1::JobTemplateSpec;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use kcrd_core::Lossless;
use kcrd_core::internal::{api, resource};

use super::common::{AdvancedCronJobStatus, BroadcastJobTemplateSpec, ConcurrencyPolicy};

/// Starts a Job or a BroadcastJob on a cron schedule.
///
/// Every supported Kruise release serves this version.
///
/// ```
/// use kruise_apps::v1alpha1::AdvancedCronJob;
///
/// let cron: AdvancedCronJob = serde_json::from_value(serde_json::json!({
///     "metadata": { "name": "trim-disks" },
///     "spec": {
///         "schedule": "30 2 * * *",
///         "template": { "broadcastJobTemplate": { "spec": { "template": { "spec": {
///             "restartPolicy": "Never",
///             "containers": [{ "name": "trim", "image": "example.com/trim:1.4" }],
///         } } } } },
///     },
/// }))?;
///
/// assert!(cron.spec.template.broadcast_job_template.is_some());
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("apps.kruise.io/v1alpha1", like = super::v1beta1::AdvancedCronJob)]
pub struct AdvancedCronJob {
    /// The name may have at most 63 letters, digits and hyphens, and no dot.
    pub metadata: ObjectMeta,
    /// What to start, and when.
    pub spec: AdvancedCronJobSpec,
    /// The jobs that are running, and the last start.
    pub status: Option<AdvancedCronJobStatus>,
}

/// What an AdvancedCronJob starts, and when.
#[api]
pub struct AdvancedCronJobSpec {
    /// Five cron fields from minute to weekday, such as `30 2 * * mon-fri`; or a name such as
    /// `@daily`; or `@every` and a duration such as `1h30m`. Sunday is 0, and 7 is refused.
    #[api(keywords("minLength": 0))]
    pub schedule: String,
    /// The IANA name of the zone in which to read `schedule`. When it is absent, the zone of
    /// Kruise's controller applies.
    #[api(pointer)]
    pub time_zone: Option<String>,
    /// Seconds by which a start may be late. A later one is skipped.
    pub starting_deadline_seconds: Option<i64>,
    /// What to do when a start is due while an earlier job still runs. Kruise assumes `Allow`.
    pub concurrency_policy: Option<ConcurrencyPolicy>,
    /// Starts no more jobs. Those that are running go on.
    #[api(pointer)]
    pub paused: Option<bool>,
    /// How many jobs that ended well to keep. Kruise assumes 3.
    pub successful_jobs_history_limit: Option<i32>,
    /// How many failed jobs to keep. Kruise assumes 1.
    pub failed_jobs_history_limit: Option<i32>,
    /// The job to start. It cannot be changed later.
    pub template: CronJobTemplate,
}

/// The job that an AdvancedCronJob starts. Set exactly one field.
#[api]
pub struct CronJobTemplate {
    /// A Kubernetes Job.
    #[api(schemaless)]
    pub job_template: Option<Lossless<JobTemplateSpec>>,
    /// A BroadcastJob.
    pub broadcast_job_template: Option<Box<BroadcastJobTemplateSpec>>,
}
