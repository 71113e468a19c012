//! What an update does to the pods that are running.

use k8s_rules::pod::{Part, PodDefaults, PodRules};
use k8s_rules::{Kubernetes, Path};
use kcrd_core::OperatorConfig;
use kruise_apps::impact::{self, Effect};
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::finding::Subject;

/// The effect of one object's update, and where that object is.
#[derive(Clone, Serialize)]
pub(crate) struct Change {
    pub file: String,
    pub line: usize,
    pub object: Subject,
    #[serde(flatten)]
    pub impact: Impact,
    /// The overlay or the chart whose output changes.
    #[serde(rename = "producedBy", skip_serializing_if = "Option::is_none")]
    pub produced_by: Option<String>,
}

#[derive(Clone, Serialize)]
pub(crate) struct Impact {
    #[serde(serialize_with = "effect_name")]
    effect: Effect,
    /// The changed field that decides it.
    pub path: String,
    message: String,
}

impl Change {
    pub(super) fn sentence(&self) -> String {
        let Impact { path, message, .. } = &self.impact;
        let object = match &self.produced_by {
            Some(unit) => format!("{} of {unit}", self.object),
            None => self.object.to_string(),
        };
        match path.as_str() {
            "" => format!("{object}: {message}"),
            path => format!("{object} at {path}: {message}"),
        }
    }
}

fn effect_name<S: Serializer>(effect: &Effect, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(match effect {
        Effect::Nothing => "nothing",
        Effect::NewPodsOnly => "newPodsOnly",
        Effect::InPlace => "inPlace",
        _ => "recreate",
    })
}

/// `None` for a kind that has no pods.
pub(super) fn impact(new: &Value, old: &Value, config: &OperatorConfig) -> Option<Impact> {
    of_native(new, old).or_else(|| {
        let impact::Impact {
            effect,
            path,
            message,
            ..
        } = impact::of_json(new, old, config)?;
        Some(Impact {
            effect,
            path,
            message,
        })
    })
}

fn of_native(new: &Value, old: &Value) -> Option<Impact> {
    let spec = &new["spec"];
    let (effect, message) = match (new["apiVersion"].as_str()?, new["kind"].as_str()?) {
        ("apps/v1", "Deployment") if spec["paused"] == true => (
            Effect::Recreate,
            "running pods are recreated once the Deployment is resumed",
        ),
        ("apps/v1", "StatefulSet" | "DaemonSet")
            if spec["updateStrategy"]["type"] == "OnDelete" =>
        {
            (
                Effect::NewPodsOnly,
                "running pods stay as they are until they are deleted",
            )
        }
        ("apps/v1", "StatefulSet")
            if spec["updateStrategy"]["rollingUpdate"]["partition"].as_i64() > Some(0) =>
        {
            (
                Effect::Recreate,
                "running pods from the partition up are recreated",
            )
        }
        ("apps/v1", "Deployment" | "StatefulSet" | "DaemonSet") => {
            (Effect::Recreate, "running pods are recreated")
        }
        ("apps/v1", "ReplicaSet") | ("v1", "ReplicationController") | ("batch/v1", "CronJob") => (
            Effect::NewPodsOnly,
            "running pods stay as they are, and only new ones get the change",
        ),
        _ => return None,
    };
    let fields = match new["kind"].as_str()? {
        "CronJob" => "spec.jobTemplate.spec.template",
        _ => "spec.template",
    };
    let version = Kubernetes::RECORDED;
    let [new, old] = [new, old].map(|object| {
        let mut template = fields
            .split('.')
            .fold(object, |value, key| &value[key])
            .clone();
        if let Some(spec) = template.get_mut("spec").filter(|it| it.is_object()) {
            PodDefaults::server(version).spec(spec);
        }
        template
    });
    let changed =
        PodRules::server(version).differences(&new, &old, Part::Template, Path::root(fields));
    let (effect, path, message) = match changed.first() {
        Some(path) => (effect, path.to_string(), message),
        None => (
            Effect::Nothing,
            String::new(),
            "running pods stay as they are",
        ),
    };
    let message = message.to_owned();
    Some(Impact {
        effect,
        path,
        message,
    })
}
