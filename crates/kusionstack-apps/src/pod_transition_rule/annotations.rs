use kcrd_core::AnnotationError;
use kcrd_core::internal::{api, json_annotation};
use kube_core::ObjectMeta;

use super::status::PodTransitionDetail;
use crate::keys::{
    POD_TRANSITION_RULE_DETAIL_ANNOTATION_PREFIX, POD_TRANSITION_RULE_SKIP_ANNOTATION,
};

/// The rules that are to skip a pod. You write it, as JSON, into the pod's
/// [`POD_TRANSITION_RULE_SKIP_ANNOTATION`].
#[api(whole)]
pub struct SkipRuleConditions {
    /// Names of rules, in any PodTransitionRule that selects the pod.
    pub skip_rules: Option<Vec<String>>,
}

impl SkipRuleConditions {
    /// Reads it from a pod; `None` if the pod lacks the annotation. Where this gives an error,
    /// Kuperator skips no rule.
    pub fn from_metadata(pod: &ObjectMeta) -> Result<Option<Self>, AnnotationError> {
        json_annotation(pod, &[POD_TRANSITION_RULE_SKIP_ANNOTATION])
    }
}

impl PodTransitionDetail {
    /// Reads from a pod the verdict of the PodTransitionRule of this name; `None` if it has left none.
    ///
    /// A pod that is in no stage has `passed` set and the stage `Unknown`, so look at both.
    pub fn from_metadata(pod: &ObjectMeta, name: &str) -> Result<Option<Self>, AnnotationError> {
        let key = format!("{POD_TRANSITION_RULE_DETAIL_ANNOTATION_PREFIX}{name}");
        json_annotation(pod, &[&key])
    }
}
