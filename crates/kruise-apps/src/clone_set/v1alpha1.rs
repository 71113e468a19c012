use k8s_openapi::api::core::v1::{PersistentVolumeClaim, PodTemplateSpec};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{LabelSelector, ObjectMeta, Time};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::ConditionStatus;
use kcrd_core::Lossless;
use kcrd_core::internal::{api, resource};

use crate::shared::types::{
    InPlaceUpdateStrategy, Lifecycle, UpdatePriorityStrategy, UpdateScatterStrategy,
};

/// Stateless pods, like a Deployment's, with in-place updates, partitions and a claim for each pod.
///
/// ```
/// use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
/// use kruise_apps::v1alpha1::{
///     CloneSet, CloneSetSpec, CloneSetUpdateStrategy, CloneSetUpdateStrategyType,
/// };
///
/// let set = CloneSet::new("web", CloneSetSpec {
///     replicas: Some(10),
///     update_strategy: Some(CloneSetUpdateStrategy {
///         type_: Some(CloneSetUpdateStrategyType::InPlaceIfPossible),
///         partition: Some(IntOrString::String("80%".into())),
///         ..Default::default()
///     }),
///     ..Default::default()
/// });
///
/// let json = serde_json::to_value(&set)?;
/// assert_eq!(json["spec"]["updateStrategy"]["type"], "InPlaceIfPossible");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("apps.kruise.io/v1alpha1")]
#[kube(namespaced, plural = "clonesets", shortname = "clone")]
#[kube(scale(
    spec_replicas_path = ".spec.replicas",
    status_replicas_path = ".status.replicas",
    label_selector_path = ".status.labelSelector"
))]
#[column("DESIRED": integer = ".spec.replicas", "Pods asked for.")]
#[column("UPDATED": integer = ".status.updatedReplicas", "Pods on the newest revision.")]
#[column("UPDATED_READY": integer = ".status.updatedReadyReplicas", "Updated pods that are ready.")]
#[column("UPDATED_AVAILABLE": integer = ".status.updatedAvailableReplicas", "Updated pods that are available.", since = KruiseV1_8_4)]
#[column("READY": integer = ".status.readyReplicas", "Ready pods, on any revision.")]
#[column("TOTAL": integer = ".status.replicas", "Pods that exist.")]
#[column("AGE": date = ".metadata.creationTimestamp", "Time since it was created.")]
#[column("CONTAINERS": string = ".spec.template.spec.containers[*].name", "The template's containers.", wide)]
#[column("IMAGES": string = ".spec.template.spec.containers[*].image", "The template's images.", wide)]
#[column("SELECTOR": string = ".status.labelSelector", "The labels of its pods.", wide)]
pub struct CloneSet {
    /// Each pod is named after it, with a random suffix.
    pub metadata: ObjectMeta,
    /// The pods to run, and how to change them.
    pub spec: CloneSetSpec,
    /// What Kruise last saw of the pods.
    pub status: Option<CloneSetStatus>,
}

/// The pods of a CloneSet, and how they are scaled and updated.
#[api]
pub struct CloneSetSpec {
    /// How many pods to run. Kruise assumes 1.
    pub replicas: Option<i32>,
    /// The pods that it owns. It must match the template's labels, and cannot be changed.
    #[api(pointer)]
    pub selector: LabelSelector,
    /// What each pod is made from. Any change to it starts an update.
    #[api(schemaless)]
    pub template: Lossless<PodTemplateSpec>,
    /// Claims that each pod gets a copy of, mounted by their names. They go when Kruise deletes the
    /// pod. A change here alone starts no update.
    #[api(schemaless)]
    pub volume_claim_templates: Option<Vec<Lossless<PersistentVolumeClaim>>>,
    /// How pods are added and removed.
    #[api(always_written)]
    pub scale_strategy: Option<CloneSetScaleStrategy>,
    /// How pods move to a new revision.
    #[api(always_written)]
    pub update_strategy: Option<CloneSetUpdateStrategy>,
    /// How many old revisions to keep. Kruise assumes 10.
    pub revision_history_limit: Option<i32>,
    /// How long a pod must have been ready to count as available. Kruise assumes 0.
    #[api(by_value)]
    pub min_ready_seconds: Option<i32>,
    /// How long an update may take before the `Progressing` condition reports a failure; more than
    /// `minReadySeconds`. Without it, or at 2147483647, there is no such condition.
    #[api(since = KruiseV1_9_0)]
    pub progress_deadline_seconds: Option<i32>,
    /// Points at which a pod waits for another controller.
    pub lifecycle: Option<Box<Lifecycle>>,
}

/// How a CloneSet adds and removes pods.
#[api]
pub struct CloneSetScaleStrategy {
    /// Names of pods to delete. Each is replaced unless `replicas` is lowered too. Kruise takes a
    /// name off the list once its pod is going.
    pub pods_to_delete: Option<Vec<String>>,
    /// Holds back new pods while this many are unavailable: a count or a percentage. There is no
    /// limit when it is absent.
    pub max_unavailable: Option<IntOrString>,
    /// Gives new claims to the successor of a pod that something else deleted or evicted. Otherwise
    /// it inherits the old ones.
    #[api(rename = "disablePVCReuse")]
    pub disable_pvc_reuse: Option<bool>,
}

/// How a CloneSet's pods move to a new revision.
#[api]
pub struct CloneSetUpdateStrategy {
    /// Kruise assumes `ReCreate`.
    pub type_: Option<CloneSetUpdateStrategyType>,
    /// How many pods an update leaves alone. A percentage is rounded up, but one below 100 lets at
    /// least one of several pods update. Kruise assumes 0.
    pub partition: Option<IntOrString>,
    /// Pods that may be unavailable at once: a count or a percentage. Kruise assumes 20%.
    pub max_unavailable: Option<IntOrString>,
    /// Pods that may exist beyond `replicas` during an update. A percentage is rounded up. Kruise
    /// assumes 0, which `InPlaceOnly` demands.
    pub max_surge: Option<IntOrString>,
    /// Stops updating pods. Scaling goes on.
    pub paused: Option<bool>,
    /// Which pods go first.
    pub priority_strategy: Option<UpdatePriorityStrategy>,
    /// Labels whose pods are spread evenly over the update.
    pub scatter_strategy: Option<UpdateScatterStrategy>,
    /// Timing of in-place updates.
    pub in_place_update_strategy: Option<InPlaceUpdateStrategy>,
}

/// Whether a CloneSet's pods survive an update.
#[api]
pub enum CloneSetUpdateStrategyType {
    /// Each pod is deleted with its claims, and a new one is made. Note the capital C.
    ReCreate,
    /// A pod is kept if the change allows it, as one of images or metadata does, and else
    /// recreated.
    InPlaceIfPossible,
    /// Pods are always kept. Kruise refuses any change to the pod spec but its containers' images.
    InPlaceOnly,
    /// Upstream declares this value, but its webhook refuses it.
    OnDelete,
}

/// What Kruise last saw of a CloneSet's pods. A pod drops out of the counts once it is being
/// deleted or has ended.
#[api]
pub struct CloneSetStatus {
    /// The `metadata.generation` that the rest is for. While it is behind, "updated" means on the
    /// previous template.
    pub observed_generation: Option<i64>,
    /// Pods on any revision.
    pub replicas: i32,
    /// Ready pods, on any revision.
    pub ready_replicas: i32,
    /// Ready pods that are past `minReadySeconds` and wait for no lifecycle hook.
    pub available_replicas: i32,
    /// Pods on `updateRevision`.
    pub updated_replicas: i32,
    /// Updated pods that are ready.
    pub updated_ready_replicas: i32,
    /// Updated pods that are available.
    pub updated_available_replicas: Option<i32>,
    /// How many pods the partition lets update.
    pub expected_updated_replicas: Option<i32>,
    /// The name of the newest ControllerRevision.
    pub update_revision: Option<String>,
    /// The revision before the update. It becomes `updateRevision` once all pods are updated, ready
    /// or not.
    pub current_revision: Option<String>,
    /// How often two revisions hashed to the same name. It salts the next name.
    pub collision_count: Option<i32>,
    /// Progress, and past failures.
    pub conditions: Option<Vec<CloneSetCondition>>,
    /// The selector as a string, for autoscalers.
    pub label_selector: Option<String>,
}

/// One thing that Kruise reports about a CloneSet.
#[api]
pub struct CloneSetCondition {
    /// What it is about.
    pub type_: CloneSetConditionType,
    /// Whether it holds.
    pub status: ConditionStatus,
    /// When `reason` last changed. The progress deadline counts from here.
    #[api(since = KruiseV1_9_0)]
    pub last_update_time: Option<Time>,
    /// When `status` last changed.
    pub last_transition_time: Option<Time>,
    /// The cause, for programs.
    pub reason: Option<CloneSetConditionReason>,
    /// The cause, for people.
    pub message: Option<String>,
}

/// What a CloneSet's condition is about.
#[api]
pub enum CloneSetConditionType {
    /// Adding or removing a pod failed at some time. Kruise never removes this condition.
    FailedScale,
    /// Updating a pod failed at some time. Kruise never removes this condition.
    FailedUpdate,
    /// Where the update stands. It exists only with a `progressDeadlineSeconds`.
    Progressing,
}

/// Why a CloneSet's `Progressing` condition is as it is.
#[api(extensible)]
pub enum CloneSetConditionReason {
    /// All pods are updated and available.
    CloneSetAvailable,
    /// The update is paused.
    CloneSetPaused,
    /// The pods that the partition lets update are updated and available.
    ProgressPartitionAvailable,
    /// The update took too long. It is the only reason with the status `False`.
    ProgressDeadlineExceeded,
    /// The update is under way.
    CloneSetUpdated,
}
