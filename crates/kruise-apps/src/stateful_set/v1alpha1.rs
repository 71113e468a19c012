use k8s_openapi::api::apps::v1::StatefulSetCondition;
use k8s_openapi::api::core::v1::{PersistentVolumeClaim, PodTemplateSpec};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{LabelSelector, ObjectMeta};
use kcrd_core::Lossless;
use kcrd_core::internal::{api, resource};

use super::common::{PodManagementPolicyType, StatefulSetUpdateStrategy};

/// Kruise's Advanced StatefulSet: pods with stable names and storage, which it can update in place
/// and several at a time.
///
/// This version is for files and for conversion, and an `Api` of it does not compile. Any write
/// through it would erase the spec fields that only v1beta1 has, which can delete pods. Every supported
/// release serves [v1beta1](crate::v1beta1::StatefulSet).
///
/// ```
/// use kruise_apps::v1alpha1::{PodManagementPolicyType, StatefulSet, StatefulSetSpec};
///
/// let set = StatefulSet::new("store", StatefulSetSpec {
///     replicas: Some(3),
///     pod_management_policy: Some(PodManagementPolicyType::Parallel),
///     ..Default::default()
/// });
///
/// assert_eq!(serde_json::to_value(&set)?["spec"]["podManagementPolicy"], "Parallel");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("apps.kruise.io/v1alpha1", like = super::v1beta1::StatefulSet, no_api)]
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
}
