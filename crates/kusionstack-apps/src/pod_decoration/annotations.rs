use kcrd_core::AnnotationError;
use kcrd_core::internal::{api, json_annotation};
use kube_core::ObjectMeta;

use crate::keys::POD_DECORATION_REVISIONS_ANNOTATION;

/// A PodDecoration that a pod carries.
#[api(whole)]
pub struct PodDecorationRevision {
    /// The PodDecoration's name.
    pub name: String,
    /// The revision of it that the pod has.
    pub revision: String,
}

impl PodDecorationRevision {
    /// Reads all that a pod carries; `None` if the pod lacks the annotation.
    pub fn from_metadata(pod: &ObjectMeta) -> Result<Option<Vec<Self>>, AnnotationError> {
        json_annotation(pod, &[POD_DECORATION_REVISIONS_ANNOTATION])
    }
}
