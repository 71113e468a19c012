use std::collections::BTreeMap;

use kcrd_core::AnnotationError;
use kcrd_core::internal::{api, json_annotation};
use kube_core::ObjectMeta;

use super::keys::POD_AVAILABLE_CONDITIONS_ANNOTATION;

/// What a pod needs, besides being ready, before Kuperator marks it as available.
#[api(whole)]
pub struct PodAvailableConditions {
    /// Finalizers that the pod must have. Each key names who will add its finalizer, such as the
    /// controller of a load balancer.
    pub expected_finalizers: Option<BTreeMap<String, String>>,
}

impl PodAvailableConditions {
    /// Reads it from a pod; `None` if the pod lacks the annotation.
    pub fn from_metadata(pod: &ObjectMeta) -> Result<Option<Self>, AnnotationError> {
        json_annotation(pod, &[POD_AVAILABLE_CONDITIONS_ANNOTATION])
    }
}
