use k8s_openapi::api::batch::v1::JobTemplateSpec;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use kcrd_core::Lossless;
use kcrd_core::internal::{api, resource};

use super::common::{AdvancedCronJobStatus, BroadcastJobTemplateSpec, ConcurrencyPolicy};
use crate::image_list_pull_job::common::ImageListPullJobSpec;

/// Starts a Job, a BroadcastJob or an ImageListPullJob on a cron schedule.
///
/// Kruise has served this version since 1.9, and stores it.
///
/// ```
/// use kruise_apps::v1beta1::{
///     AdvancedCronJob, AdvancedCronJobSpec, CronJobTemplate, ImageListPullJobSpec,
///     ImageListPullJobTemplateSpec,
/// };
///
/// let pull = ImageListPullJobTemplateSpec {
///     spec: Some(ImageListPullJobSpec {
///         images: vec!["example.com/base:nightly".into()],
///         ..Default::default()
///     }),
///     ..Default::default()
/// };
/// let cron = AdvancedCronJob::new("warm-nodes", AdvancedCronJobSpec {
///     schedule: "30 2 * * mon-fri".into(),
///     time_zone: Some("Europe/Lisbon".into()),
///     template: CronJobTemplate {
///         image_list_pull_job_template: Some(Box::new(pull)),
///         ..Default::default()
///     },
///     ..Default::default()
/// });
///
/// assert_eq!(serde_json::to_value(&cron)?["spec"]["timeZone"], "Europe/Lisbon");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("apps.kruise.io/v1beta1", since = KruiseV1_9_0)]
#[kube(plural = "advancedcronjobs", shortname = "acj", namespaced)]
#[column("Schedule": string = ".spec.schedule", "When jobs start.")]
#[column("Type": string = ".status.type", "The kind of the jobs.")]
#[column("LastScheduleTime": date = ".status.lastScheduleTime", "Time since the newest job was due.")]
#[column("AGE": date = ".metadata.creationTimestamp", "Time since it was created.")]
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
    /// What to do when a start is due while an earlier job still runs. Kruise assumes `Allow`,
    /// but `Replace` with an `imageListPullJobTemplate`, which rules `Allow` out.
    pub concurrency_policy: Option<ConcurrencyPolicy>,
    /// Starts no more jobs. Those that are running go on.
    #[api(pointer)]
    pub paused: Option<bool>,
    /// How many jobs that ended well to keep. Kruise assumes 3. With 0 it forgets that a slot has run,
    /// and runs it again.
    pub successful_jobs_history_limit: Option<i32>,
    /// How many failed jobs to keep. Kruise assumes 1. With 0 it runs a failed slot again.
    pub failed_jobs_history_limit: Option<i32>,
    /// The job to start. Only an `imageListPullJobTemplate` can be changed later.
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
    /// An ImageListPullJob. An object that has one cannot be converted to v1alpha1.
    pub image_list_pull_job_template: Option<Box<ImageListPullJobTemplateSpec>>,
}

/// An ImageListPullJob to start on a schedule.
#[api]
pub struct ImageListPullJobTemplateSpec {
    /// The CRD lists no fields here, so the API server drops all that it holds.
    #[api(always_written)]
    pub metadata: Option<ObjectMeta>,
    /// The job's spec. Its completion policy must be `Always`, with a deadline of at most a day if
    /// it has one, and no `ttlSecondsAfterFinished`.
    #[api(always_written)]
    pub spec: Option<ImageListPullJobSpec>,
}
