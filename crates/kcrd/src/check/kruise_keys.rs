//! Kruise's labels, annotations and variables on the workloads of others.

use k8s_openapi::api::core::v1::PodTemplateSpec;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use k8s_rules::Path;
use kruise_apps::keys::CONTAINER_LAUNCH_PRIORITY_ENV;
use serde::Deserialize;
use serde_json::Value;

use super::finding::Problem;

/// A warning for each that does nothing where it is. Kruise's own kinds have a rule for that.
pub(super) fn ignored(object: &Value) -> Vec<Problem> {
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
    let found = kruise_apps::ignored_keys(&kind, &metadata, &pod, at).into_iter();
    let warning = |(at, message)| Problem::at("workload.key-ignored", at, message).into_warning();
    found.map(warning).collect()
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
