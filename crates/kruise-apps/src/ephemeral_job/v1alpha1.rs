use k8s_openapi::api::core::v1::EphemeralContainer;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{LabelSelector, ObjectMeta, Time};
use kcrd_core::ConditionStatus;
use kcrd_core::Lossless;
use kcrd_core::internal::{api, resource};

/// Adds ephemeral containers to the running pods that match a selector.
///
/// Every supported Kruise release serves this version.
///
/// ```
/// use kruise_apps::v1alpha1::EphemeralJob;
///
/// let job: EphemeralJob = serde_json::from_value(serde_json::json!({
///     "metadata": { "name": "probe-shop" },
///     "spec": {
///         "selector": { "matchLabels": { "app": "shop" } },
///         "template": { "ephemeralContainers": [{
///             "name": "probe",
///             "image": "example.com/net-probe:3",
///             "imagePullPolicy": "IfNotPresent",
///             "terminationMessagePolicy": "File",
///         }] },
///     },
/// }))?;
///
/// assert_eq!(job.spec.template.ephemeral_containers[0].name, "probe");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("apps.kruise.io/v1alpha1")]
#[kube(plural = "ephemeraljobs", shortname = "ejob", namespaced)]
#[column("STATUS": string = ".status.phase", "Where the job stands.")]
#[column("MATCH": integer = ".status.match", "Pods that the job covers.")]
#[column("SUCCEED": integer = ".status.succeeded", "Pods in which the containers ended well.")]
#[column("FAILED": integer = ".status.failed", "Pods in which a container failed.")]
#[column("RUNNING": integer = ".status.running", "Pods in which the containers run.")]
#[column("WAITING": integer = ".status.waiting", "Pods in which the containers have yet to start.")]
#[column("AGE": date = ".metadata.creationTimestamp", "Time since it was created.")]
pub struct EphemeralJob {
    /// The job reaches only pods of its own namespace.
    pub metadata: ObjectMeta,
    /// The containers, and the pods that get them.
    pub spec: EphemeralJobSpec,
    /// How the containers have fared.
    pub status: Option<EphemeralJobStatus>,
}

/// The containers that an EphemeralJob adds, and the pods that get them.
#[api]
pub struct EphemeralJobSpec {
    /// The pods, by their labels.
    #[api(pointer)]
    pub selector: LabelSelector,
    /// The most pods to cover, oldest first; all that match when absent.
    pub replicas: Option<i32>,
    /// The most pods in which the containers run at once. Kruise assumes 1.
    pub parallelism: Option<i32>,
    /// The containers to add.
    pub template: EphemeralContainerTemplateSpec,
    /// Adds the containers to no more pods.
    pub paused: Option<bool>,
    /// Seconds from the job's start after which it fails.
    pub active_deadline_seconds: Option<i64>,
    /// Seconds from the job's end after which it is deleted. Kruise assumes 1800.
    pub ttl_seconds_after_finished: Option<i32>,
}

/// The containers of an EphemeralJob.
#[api]
pub struct EphemeralContainerTemplateSpec {
    /// Kruise fills in no defaults here, so each must state its `imagePullPolicy` and its
    /// `terminationMessagePolicy`.
    #[api(schemaless)]
    pub ephemeral_containers: Vec<Lossless<EphemeralContainer>>,
}

/// How the containers of an EphemeralJob have fared, counted in pods.
#[api]
pub struct EphemeralJobStatus {
    /// What has happened to the job.
    pub conditions: Option<Vec<EphemeralJobCondition>>,
    /// When the controller first saw the job.
    pub start_time: Option<Time>,
    /// When the job ended, well or not.
    pub completion_time: Option<Time>,
    /// Where the job stands. It is absent or empty until the controller has seen the job.
    pub phase: Option<EphemeralJobPhase>,
    /// Pods that the job covers.
    #[api(rename = "match")]
    pub matches: Option<i32>,
    /// Pods in which the containers run.
    pub running: Option<i32>,
    /// Pods in which the containers ended well.
    pub succeeded: Option<i32>,
    /// Pods in which the containers have yet to start.
    pub waiting: Option<i32>,
    /// Pods in which a container failed.
    pub failed: Option<i32>,
}

/// Where an EphemeralJob stands.
#[api]
pub enum EphemeralJobPhase {
    /// The containers ended well in every pod.
    Succeeded,
    /// The containers failed in every pod, or the deadline has passed.
    Failed,
    /// No pod matches, or no container has started yet.
    Waiting,
    /// Containers are running.
    Running,
    /// Held by `spec.paused`.
    Paused,
    /// The controller could not carry the job out.
    Error,
    /// Nothing runs, and the pods differ: some may have succeeded and others failed.
    Unknown,
}

/// Something that has happened to an EphemeralJob.
#[api]
pub struct EphemeralJobCondition {
    /// What the condition is about.
    pub type_: EphemeralJobConditionType,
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

/// The conditions of an EphemeralJob.
#[api]
pub enum EphemeralJobConditionType {
    /// It ended well.
    JobSucceeded,
    /// It ended with a failure, or a container has failed while it goes on.
    JobFailed,
    /// The controller could not carry it out.
    JobError,
    /// The controller has taken it up.
    Initialized,
    /// Its selector matches no pod.
    MatchedEmpty,
}
