use std::collections::BTreeMap;

use kcrd_core::AnnotationError;
use kcrd_core::internal::{api, json_annotation};
use kube_core::ObjectMeta;

use super::keys::COLLA_SET_LAST_POD_STATUS_ANNOTATION;

/// What a CollaSet notes on a pod before it changes images in place, to tell when that is done.
#[api(whole)]
pub struct LastPodStatus {
    /// The containers whose image changes, by name.
    pub container_states: Option<BTreeMap<String, LastContainerStatus>>,
}

impl LastPodStatus {
    /// Reads it from a pod; `None` if the pod lacks the annotation.
    pub fn from_metadata(pod: &ObjectMeta) -> Result<Option<Self>, AnnotationError> {
        json_annotation(pod, &[COLLA_SET_LAST_POD_STATUS_ANNOTATION])
    }
}

/// A container whose image changes in place.
#[api(whole)]
pub struct LastContainerStatus {
    /// The image that it is to run.
    pub latest_image: Option<String>,
    /// The `imageID` that it ran. It is updated once the pod's status shows another.
    #[api(rename = "lastImageID")]
    pub last_image_id: Option<String>,
}
