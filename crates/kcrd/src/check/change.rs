//! What an update does to the pods that are running.

use crd_support::OperatorConfig;
use serde::Serialize;
use serde_json::Value;

use super::finding::Subject;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Effect {
    Nothing,
    Recreate,
    NewPodsOnly,
}

/// The effect of one object's update.
#[derive(Clone, Serialize)]
pub(super) struct Change {
    pub file: String,
    pub line: usize,
    pub object: Subject,
    pub effect: Effect,
    pub path: String,
    pub message: String,
}

pub(super) struct Impact {
    pub effect: Effect,
    /// The field that decides it.
    pub path: String,
    pub message: String,
}

/// `None` for a kind that has no pods.
pub(super) fn impact(new: &Value, old: &Value, _config: &OperatorConfig) -> Option<Impact> {
    of_native(new, old)
}

fn of_native(new: &Value, old: &Value) -> Option<Impact> {
    let spec = &new["spec"];
    let (path, effect, message) = match (new["apiVersion"].as_str()?, new["kind"].as_str()?) {
        ("apps/v1", "Deployment") if spec["paused"] == true => (
            "spec.template",
            Effect::Recreate,
            "running pods are recreated once the Deployment is resumed",
        ),
        ("apps/v1", "StatefulSet" | "DaemonSet")
            if spec["updateStrategy"]["type"] == "OnDelete" =>
        {
            (
                "spec.template",
                Effect::NewPodsOnly,
                "running pods stay as they are until they are deleted",
            )
        }
        ("apps/v1", "Deployment" | "StatefulSet" | "DaemonSet") => (
            "spec.template",
            Effect::Recreate,
            "running pods are recreated, because the pod template changes",
        ),
        ("apps/v1", "ReplicaSet") | ("v1", "ReplicationController") => (
            "spec.template",
            Effect::NewPodsOnly,
            "running pods stay as they are, and only new ones get the change",
        ),
        ("batch/v1", "CronJob") => (
            "spec.jobTemplate.spec.template",
            Effect::NewPodsOnly,
            "running pods stay as they are, and the next job gets the change",
        ),
        _ => return None,
    };
    let template = |object: &Value| {
        path.split('.')
            .fold(object, |value, key| &value[key])
            .clone()
    };
    let (effect, path, message) = if template(new) == template(old) {
        (
            Effect::Nothing,
            "",
            "running pods are not updated, because the pod template is the same",
        )
    } else {
        (effect, path, message)
    };
    Some(Impact {
        effect,
        path: path.into(),
        message: message.into(),
    })
}
