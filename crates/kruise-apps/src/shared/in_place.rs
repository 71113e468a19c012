//! What Kruise keeps as JSON in a pod's annotations.

use std::collections::BTreeMap;

use k8s_openapi::ByteString;
use k8s_openapi::api::core::v1::{PodTemplateSpec, Probe, ResourceRequirements};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{ObjectMeta, Time};
use kcrd_core::AnnotationError;
use kcrd_core::internal::{api, json_annotation};

use super::keys;

/// A pod's last in-place update, and what is left of it. Each map's keys are containers' names.
///
/// ```
/// use k8s_openapi::api::core::v1::Pod;
/// use kruise_apps::keys::IN_PLACE_UPDATE_STATE_ANNOTATION;
/// use kruise_apps::v1alpha1::InPlaceUpdateState;
///
/// let mut pod = Pod::default();
/// assert_eq!(InPlaceUpdateState::from_metadata(&pod.metadata)?, None);
///
/// let state = r#"{"revision":"web-6d4f","updateImages":true}"#;
/// pod.metadata.annotations = Some([(IN_PLACE_UPDATE_STATE_ANNOTATION.into(), state.into())].into());
/// let state = InPlaceUpdateState::from_metadata(&pod.metadata)?;
/// assert_eq!(state.unwrap().revision, "web-6d4f");
/// # Ok::<(), kruise_apps::AnnotationError>(())
/// ```
#[api(whole)]
pub struct InPlaceUpdateState {
    /// The revision that the pod is moving to.
    pub revision: String,
    /// When the update began.
    pub update_timestamp: Option<Time>,
    /// The changed containers as they were before. One is done when its image ID differs.
    pub last_container_statuses: Option<BTreeMap<String, InPlaceUpdateContainerStatus>>,
    /// Containers restart because a label or an annotation that their environment reads changed.
    pub update_env_from_metadata: Option<bool>,
    /// The update resizes containers.
    pub update_resources: Option<bool>,
    /// The update changes images.
    pub update_images: Option<bool>,
    /// Images for the containers that wait for a later batch.
    pub next_container_images: Option<BTreeMap<String, String>>,
    /// Labels and annotations for the containers that wait for a later batch.
    pub next_container_ref_metadata: Option<BTreeMap<String, ObjectMeta>>,
    /// Resources for the containers that wait for a later batch.
    pub next_container_resources: Option<BTreeMap<String, ResourceRequirements>>,
    /// What must hold before the next batch starts.
    pub pre_check_before_next: Option<InPlaceUpdatePreCheckBeforeNext>,
    /// The batches so far. Containers with different launch priorities go in different ones.
    pub container_batches_record: Option<Vec<InPlaceUpdateContainerBatch>>,
}

impl InPlaceUpdateState {
    /// Reads it from a pod, under its present key or else its legacy one. `None` if it has neither.
    pub fn from_metadata(pod: &ObjectMeta) -> Result<Option<Self>, AnnotationError> {
        let keys = [
            keys::IN_PLACE_UPDATE_STATE_ANNOTATION,
            keys::IN_PLACE_UPDATE_STATE_LEGACY_ANNOTATION,
        ];
        json_annotation(pod, &keys)
    }
}

/// A container before an in-place update.
#[api]
pub struct InPlaceUpdateContainerStatus {
    /// The image that it ran, as the pod's status gave it.
    #[api(rename = "imageID")]
    pub image_id: Option<String>,
}

/// What the next batch of an in-place update waits for.
#[api(whole)]
pub struct InPlaceUpdatePreCheckBeforeNext {
    /// Names of the containers that must be ready.
    pub containers_required_ready: Option<Vec<String>>,
}

/// Containers that were updated together.
#[api(whole)]
pub struct InPlaceUpdateContainerBatch {
    /// When their change was written.
    pub timestamp: Option<Time>,
    /// Their names.
    pub containers: Vec<String>,
}

/// An in-place update that waits for its grace period. Each map's keys are containers' names.
///
/// In Go it is `inplaceupdate.UpdateSpec`.
#[api(whole)]
#[doc(alias = "UpdateSpec")]
pub struct InPlaceUpdateSpec {
    /// The revision that the pod will move to.
    pub revision: String,
    /// The new images.
    pub container_images: Option<BTreeMap<String, String>>,
    /// The new labels and annotations that each container's environment reads.
    pub container_ref_metadata: Option<BTreeMap<String, ObjectMeta>>,
    /// The new requests and limits.
    pub container_resources: Option<BTreeMap<String, ResourceRequirements>>,
    /// The change to the pod's other labels and annotations, as a strategic merge patch. JSON holds
    /// it in Base64.
    #[api(schema_of = String)]
    pub meta_data_patch: Option<ByteString>,
    /// Containers will restart because of `containerRefMetadata`.
    pub update_env_from_metadata: Option<bool>,
    /// The wait, counted from the state's `updateTimestamp`.
    pub grace_seconds: Option<i32>,
    /// The template of the pod's present revision.
    pub old_template: Option<Box<PodTemplateSpec>>,
    /// The template of `revision`.
    pub new_template: Option<Box<PodTemplateSpec>>,
}

impl InPlaceUpdateSpec {
    /// Reads it from a pod, under its present key or else its legacy one. `None` if no update
    /// waits.
    pub fn from_metadata(pod: &ObjectMeta) -> Result<Option<Self>, AnnotationError> {
        let keys = [
            keys::IN_PLACE_UPDATE_GRACE_ANNOTATION,
            keys::IN_PLACE_UPDATE_GRACE_LEGACY_ANNOTATION,
        ];
        json_annotation(pod, &keys)
    }
}

/// The containers that a node really runs for a pod, as Kruise's daemon reports them.
#[api(whole)]
pub struct RuntimeContainerMetaSet {
    /// One item for each container that has started.
    pub containers: Vec<RuntimeContainerMeta>,
}

impl RuntimeContainerMetaSet {
    /// Reads it from a pod. `None` until the daemon has reported.
    pub fn from_metadata(pod: &ObjectMeta) -> Result<Option<Self>, AnnotationError> {
        json_annotation(pod, &[keys::RUNTIME_CONTAINER_META_ANNOTATION])
    }
}

/// One run of a container.
#[api(whole)]
pub struct RuntimeContainerMeta {
    /// Its name in the pod.
    pub name: String,
    /// The runtime's ID. The item is out of date if the pod's status has another.
    #[api(rename = "containerID")]
    pub container_id: String,
    /// How often it had restarted before this run.
    pub restart_count: i32,
    /// What it was started from.
    pub hashes: RuntimeContainerHashes,
}

/// Hashes by which Kruise tells whether a container runs what the pod's spec says.
#[api(whole)]
pub struct RuntimeContainerHashes {
    /// The kubelet's hash of the container's spec.
    pub plain_hash: u64,
    /// A hash of the variables that come from the pod's labels and annotations.
    pub extracted_env_from_metadata_hash: Option<u64>,
}

/// A liveness probe that Kruise took out of a container, so that the kubelet does not act on it.
#[api(whole)]
pub struct ContainerLivenessProbe {
    /// The container's name.
    pub name: String,
    /// The probe as the container had it.
    pub liveness_probe: Probe,
}

impl ContainerLivenessProbe {
    /// Reads those of all containers from a pod. `None` if it does not use enhanced liveness.
    pub fn from_metadata(pod: &ObjectMeta) -> Result<Option<Vec<Self>>, AnnotationError> {
        json_annotation(pod, &[keys::CONTAINER_PROBE_CONTEXT_ANNOTATION])
    }
}
