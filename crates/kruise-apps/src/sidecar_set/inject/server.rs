//! What the API server does with a new pod, before and after Kruise's webhook.

use k8s_openapi::api::core::v1::Pod;
use k8s_rules::FieldProblem;
use kcrd_core::internal::pods::{self, Kubernetes, Part, PodRules};

use super::outcome::InvalidField;
use crate::sidecar_set::go_json::value_of;
use crate::sidecar_set::stored::edit_as_json;

const SERVER: Kubernetes = Kubernetes::RECORDED;

/// Applies a pod's defaults, and clears what a client cannot set in a new one.
pub(super) fn default(pod: &mut Pod) {
    pod.metadata.deletion_timestamp = None;
    pod.metadata.deletion_grace_period_seconds = None;
    pod.status = None;
    edit_as_json(pod, |pod| {
        pods::default_pod(pod, SERVER);
        if let Some(spec) = pod.get_mut("spec") {
            PodRules::server(SERVER).reencode(spec, Part::Spec);
        }
    });
}

pub(super) fn verdict(pod: &Pod) -> Vec<InvalidField> {
    let field = |FieldProblem { path, message, .. }| InvalidField {
        path: path.to_string(),
        message,
    };
    pods::check_pod(value_of(pod), SERVER)
        .into_iter()
        .map(field)
        .collect()
}
