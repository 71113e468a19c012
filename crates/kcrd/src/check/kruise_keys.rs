//! Kruise's labels, annotations and variables, where no kind's own rules look for them.

use k8s_openapi::api::core::v1::PodTemplateSpec;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use k8s_rules::{FieldPath, Path};
use kruise_apps::keys::{
    CONTAINER_LAUNCH_PRIORITY_ENV, SIDECAR_SET_CUSTOM_VERSION_LABEL,
    WORKLOAD_SPREAD_IGNORE_PATCH_EXISTING_PODS_METADATA_ANNOTATION as KEEP_METADATA,
};
use kruise_policy::keys::{
    POD_UNAVAILABLE_BUDGET_PROTECT_OPERATIONS_ANNOTATION as OPERATIONS,
    POD_UNAVAILABLE_BUDGET_PROTECT_TOTAL_REPLICAS_ANNOTATION as TOTAL_REPLICAS,
};
use kruise_rollouts::keys::{
    ROLLOUT_ROLLBACK_IN_BATCH_ANNOTATION, ROLLOUT_STYLE_ANNOTATION,
    ROLLOUT_TRAFFIC_ROUTING_ANNOTATION,
};
use serde::Deserialize;
use serde_json::Value;

use super::finding::Problem;

/// A kind, a key that people write on it, and the map in which its operator reads that.
const SETTINGS: [[&str; 3]; 7] = [
    ["PodUnavailableBudget", OPERATIONS, "annotations"],
    ["PodUnavailableBudget", TOTAL_REPLICAS, "annotations"],
    [
        "Rollout",
        ROLLOUT_ROLLBACK_IN_BATCH_ANNOTATION,
        "annotations",
    ],
    ["Rollout", ROLLOUT_STYLE_ANNOTATION, "annotations"],
    ["Rollout", ROLLOUT_TRAFFIC_ROUTING_ANNOTATION, "annotations"],
    ["SidecarSet", SIDECAR_SET_CUSTOM_VERSION_LABEL, "labels"],
    ["WorkloadSpread", KEEP_METADATA, "annotations"],
];

/// A warning for each that does nothing where it is.
pub(super) fn ignored(object: &Value) -> impl Iterator<Item = Problem> {
    let all = on_workload(object).into_iter().chain(in_wrong_map(object));
    all.map(|(at, message)| Problem::at("kruise.key-ignored", at, message).into_warning())
}

fn in_wrong_map(object: &Value) -> impl Iterator<Item = (FieldPath, String)> {
    let (kind, metadata) = (&object["kind"], &object["metadata"]);
    let own = SETTINGS.into_iter().filter(move |[it, ..]| kind == it);
    own.filter_map(|[_, key, right]| {
        let wrong = if right == "labels" {
            "annotations"
        } else {
            "labels"
        };
        (metadata[wrong].get(key)).filter(|_| metadata[right].get(key).is_none())?;
        let message = format!(
            "Kruise does not read this key here, so it does nothing; move it to metadata.{right}"
        );
        Some((Path::root("metadata").field(wrong).key(key).into(), message))
    })
}

/// Kruise's own workloads have a rule for this.
fn on_workload(object: &Value) -> Vec<(FieldPath, String)> {
    let [api_version, kind] =
        ["apiVersion", "kind"].map(|it| object[it].as_str().unwrap_or_default());
    let at = match (api_version, kind) {
        ("v1", "Pod") => "",
        ("batch/v1", "CronJob") => "spec.jobTemplate.spec.template",
        ("apps/v1", _)
        | ("batch/v1", "Job")
        | ("v1", "ReplicationController")
        | ("apps.kusionstack.io/v1alpha1", "CollaSet") => "spec.template",
        _ => return Vec::new(),
    };
    let (metadata, pod, at) = match at {
        "" => (&Value::Null, object, Path::TOP),
        _ => {
            let pod = at.split('.').fold(object, |value, key| &value[key]);
            (&object["metadata"], pod, Path::root(at))
        }
    };
    // Few objects have any, and decoding them all would take long.
    if !has_key(metadata) && !has_key(&pod["metadata"]) && !has_variable(pod) {
        return Vec::new();
    }
    let metadata = ObjectMeta::deserialize(metadata).unwrap_or_default();
    let pod = PodTemplateSpec::deserialize(pod).unwrap_or_default();
    let kind = format!("{api_version}/{kind}");
    kruise_apps::ignored_keys(&kind, &metadata, &pod, at)
}

fn has_key(metadata: &Value) -> bool {
    let maps = ["labels", "annotations"].map(|it| metadata[it].as_object());
    let mut entries = maps.into_iter().flatten().flatten();
    entries.any(|(key, _)| key.contains("kruise.io/"))
}

fn has_variable(pod: &Value) -> bool {
    let containers = pod["spec"]["containers"].as_array().into_iter().flatten();
    let mut variables = containers.filter_map(|it| it["env"].as_array()).flatten();
    variables.any(|it| it["name"] == CONTAINER_LAUNCH_PRIORITY_ENV)
}
