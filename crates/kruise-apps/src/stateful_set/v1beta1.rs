use k8s_openapi::api::apps::v1::StatefulSetCondition;
use k8s_openapi::api::core::v1::{PersistentVolumeClaim, PodTemplateSpec};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{LabelSelector, ObjectMeta};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::Lossless;
use kcrd_core::internal::{api, resource};

use super::common::{PodManagementPolicyType, StatefulSetUpdateStrategy};
use crate::shared::types::Lifecycle;

/// Kruise's Advanced StatefulSet: pods with stable names and storage, which it can update in place
/// and several at a time.
///
/// Every supported Kruise release serves this version, and stores it.
///
/// ```
/// use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
/// use kruise_apps::v1beta1::{StatefulSet, StatefulSetSpec};
///
/// // The pods are store-0, store-2 and store-6.
/// let set = StatefulSet::new("store", StatefulSetSpec {
///     replicas: Some(3),
///     reserve_ordinals: Some(vec![IntOrString::Int(1), IntOrString::String("3-5".into())]),
///     ..Default::default()
/// });
///
/// assert_eq!(serde_json::to_value(&set)?["spec"]["reserveOrdinals"][1], "3-5");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("apps.kruise.io/v1beta1")]
#[kube(
    namespaced,
    plural = "statefulsets",
    shortname = "sts",
    shortname = "asts"
)]
#[kube(scale(
    spec_replicas_path = ".spec.replicas",
    status_replicas_path = ".status.replicas",
    label_selector_path = ".status.labelSelector"
))]
#[column("DESIRED": integer = ".spec.replicas", "Pods asked for.")]
#[column("CURRENT": integer = ".status.replicas", "Pods that exist.")]
#[column("UPDATED": integer = ".status.updatedReplicas", "Pods on the newest revision.")]
#[column("READY": integer = ".status.readyReplicas", "Ready pods, on any revision.")]
#[column("AGE": date = ".metadata.creationTimestamp", "Time since it was created.")]
#[column("CONTAINERS": string = ".spec.template.spec.containers[*].name", "The template's containers.", wide)]
#[column("IMAGES": string = ".spec.template.spec.containers[*].image", "The template's images.", wide)]
pub struct StatefulSet {
    /// The name must be a DNS label. Each pod is named after it, with its ordinal.
    pub metadata: ObjectMeta,
    /// The pods to run, and how to change them.
    pub spec: StatefulSetSpec,
    /// What Kruise last saw of the pods.
    pub status: Option<StatefulSetStatus>,
}

/// The pods of a StatefulSet, and how they are scaled and updated.
#[api]
pub struct StatefulSetSpec {
    /// How many pods to run. Kruise assumes 1.
    pub replicas: Option<i32>,
    /// The pods that it owns. It must match the template's labels, and cannot be changed.
    #[api(pointer)]
    pub selector: LabelSelector,
    /// What each pod is made from. For in-place updates it needs the readiness gate
    /// `InPlaceUpdateReady`.
    #[api(schemaless)]
    pub template: Lossless<PodTemplateSpec>,
    /// Claims that each ordinal gets a copy of, mounted by their names.
    #[api(schemaless)]
    pub volume_claim_templates: Option<Vec<Lossless<PersistentVolumeClaim>>>,
    /// The headless Service that gives the pods their DNS names. It cannot be changed.
    pub service_name: Option<String>,
    /// Whether pods wait for each other. Kruise assumes `OrderedReady`. It cannot be changed.
    pub pod_management_policy: Option<PodManagementPolicyType>,
    /// How pods move to a new revision.
    #[api(always_written)]
    pub update_strategy: Option<StatefulSetUpdateStrategy>,
    /// How many old revisions to keep. Kruise assumes 10.
    pub revision_history_limit: Option<i32>,
    /// Whether existing claims follow a change to their templates.
    #[api(always_written, since = KruiseV1_8_4)]
    pub volume_claim_update_strategy: Option<VolumeClaimUpdateStrategy>,
    /// Ordinals to skip: integers or, since Kruise 1.8, inclusive ranges such as `3-5`. A pod that
    /// has one is deleted, and a higher ordinal takes its place unless `replicas` is lowered too.
    #[api(keywords(until = KruiseV1_7_3, "items": { "type": "integer" }))]
    pub reserve_ordinals: Option<Vec<IntOrString>>,
    /// Points at which a pod waits for another controller.
    pub lifecycle: Option<Box<Lifecycle>>,
    /// How fast pods are added.
    pub scale_strategy: Option<StatefulSetScaleStrategy>,
    /// Whether claims outlive their pods. It needs the feature gate `StatefulSetAutoDeletePVC`.
    pub persistent_volume_claim_retention_policy:
        Option<StatefulSetPersistentVolumeClaimRetentionPolicy>,
    /// Where the numbering of pods begins.
    pub ordinals: Option<StatefulSetOrdinals>,
}

/// Whether a StatefulSet's claims follow their templates. It needs the feature gate
/// `StatefulSetAutoResizePVCGate`.
#[api]
pub struct VolumeClaimUpdateStrategy {
    /// Kruise assumes `OnDelete`.
    pub type_: Option<VolumeClaimUpdateStrategyType>,
}

/// When a claim gets the size that its template asks for.
#[api]
pub enum VolumeClaimUpdateStrategyType {
    /// It is expanded when its pod is updated.
    OnPodRollingUpdate,
    /// Only when it is deleted and made again.
    OnDelete,
}

/// How fast a StatefulSet adds pods.
#[api]
pub struct StatefulSetScaleStrategy {
    /// Holds back new pods while this many are unavailable: a count or a percentage, not zero.
    /// Anything but 1 needs the `Parallel` policy.
    pub max_unavailable: Option<IntOrString>,
}

/// What becomes of the claims of pods that a StatefulSet no longer needs.
#[api]
pub struct StatefulSetPersistentVolumeClaimRetentionPolicy {
    /// When the StatefulSet is deleted. Kruise assumes `Retain`.
    pub when_deleted: Option<PersistentVolumeClaimRetentionPolicyType>,
    /// When it is scaled down. Kruise assumes `Retain`.
    pub when_scaled: Option<PersistentVolumeClaimRetentionPolicyType>,
}

/// Whether a claim outlives its pod.
#[api]
pub enum PersistentVolumeClaimRetentionPolicyType {
    /// It stays, and a later pod of the same ordinal gets it.
    Retain,
    /// It is deleted after the pod.
    Delete,
}

/// How a StatefulSet numbers its pods.
#[api]
pub struct StatefulSetOrdinals {
    /// The first ordinal. Kruise assumes 0.
    #[api(always_written)]
    pub start: Option<i32>,
}

/// What Kruise last saw of a StatefulSet's pods.
#[api]
pub struct StatefulSetStatus {
    /// The `metadata.generation` that the rest is for.
    pub observed_generation: Option<i64>,
    /// Pods on any revision, terminating ones included.
    pub replicas: i32,
    /// Ready pods, on any revision.
    pub ready_replicas: i32,
    /// Ready pods that are past `minReadySeconds`.
    pub available_replicas: i32,
    /// Pods on `currentRevision`.
    pub current_replicas: i32,
    /// Pods on `updateRevision`, without terminating ones.
    pub updated_replicas: i32,
    /// Updated pods that are ready. It can lag, since a change to it alone is not written.
    pub updated_ready_replicas: Option<i32>,
    /// Updated pods that are available. It can lag in the same way.
    pub updated_available_replicas: Option<i32>,
    /// The revision before the update. It becomes `updateRevision` once all pods are updated and
    /// ready, and never under `OnDelete`.
    pub current_revision: Option<String>,
    /// The name of the newest ControllerRevision.
    pub update_revision: Option<String>,
    /// How often two revisions hashed to the same name. It salts the next name.
    pub collision_count: Option<i32>,
    /// `FailedCreatePod` and `FailedUpdatePod`, as of the last time that a count changed.
    pub conditions: Option<Vec<StatefulSetCondition>>,
    /// The selector as a string, for autoscalers.
    pub label_selector: Option<String>,
    /// One item for each claim template.
    #[api(since = KruiseV1_8_4)]
    pub volume_claims: Option<Vec<VolumeClaimStatus>>,
}

/// How many claims fit one of a StatefulSet's templates.
#[api]
pub struct VolumeClaimStatus {
    /// The template's name.
    pub volume_claim_name: String,
    /// Claims that ask for at least the template's size.
    pub compatible_replicas: i32,
    /// Those of them whose volumes have reached that size.
    pub compatible_ready_replicas: i32,
}
