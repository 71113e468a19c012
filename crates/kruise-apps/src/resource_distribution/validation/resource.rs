//! The Secret or ConfigMap to copy. No message quotes its data.

use k8s_rules::{FieldPath, Kubernetes, native};
use kcrd_admission::Check;
use kcrd_core::internal::Path;
use serde_json::Value;

use super::rules::{RESOURCE_CONTENT, RESOURCE_KIND, RESOURCE_REQUIRED, UPDATE_RESOURCE_IDENTITY};

const RESOURCE: Path<'static> = Path::root("spec.resource");

fn lookup<'a>(resource: &'a Value, path: &str) -> &'a Value {
    path.split('.').fold(resource, |value, key| &value[key])
}

/// The string at a dotted path; empty if there is none.
fn text<'a>(resource: &'a Value, path: &str) -> &'a str {
    lookup(resource, path).as_str().unwrap_or_default()
}

pub(super) fn is_valid(resource: &Value, check: &mut Check<'_>) {
    if !resource.is_object() {
        let message = "it is missing or not an object; give a whole Secret or ConfigMap";
        return check.fail(RESOURCE_REQUIRED, RESOURCE, message);
    }
    let [text_field, bytes_field] = match text(resource, "kind") {
        "ConfigMap" => ["data", "binaryData"],
        "Secret" => ["stringData", "data"],
        "" => {
            let message = "it is missing or empty; use Secret or ConfigMap";
            return check.fail(RESOURCE_REQUIRED, RESOURCE.field("kind"), message);
        }
        kind => {
            let message = format!("Kruise cannot copy a {kind:?}; use Secret or ConfigMap");
            return check.fail(RESOURCE_KIND, RESOURCE.field("kind"), message);
        }
    };
    version_is_v1(text(resource, "apiVersion"), check);
    for field in [
        "metadata.labels",
        "metadata.annotations",
        text_field,
        bytes_field,
    ] {
        holds_strings(resource, field, field == bytes_field, check);
    }
    if !matches!(resource["immutable"], Value::Null | Value::Bool(_)) {
        let message = "it is not a boolean; use true or false, with no quotes";
        check.fail(RESOURCE_CONTENT, RESOURCE.field("immutable"), message);
    }
    if resource["kind"] == "Secret" && !matches!(resource["type"], Value::Null | Value::String(_)) {
        let message = "it is not a string; use a type such as Opaque";
        check.fail(RESOURCE_CONTENT, RESOURCE.field("type"), message);
    }
    let start = RESOURCE.to_owned_path();
    for problem in native::check(resource, None, Kubernetes::RECORDED) {
        let segments = start.segments().iter().chain(problem.path.segments());
        let at: FieldPath = segments.cloned().collect();
        check.fail_if_first(RESOURCE_CONTENT, at.as_path(), problem.message);
    }
}

fn version_is_v1(api_version: &str, check: &mut Check<'_>) {
    let at = RESOURCE.field("apiVersion");
    if api_version.is_empty() {
        check.fail(RESOURCE_REQUIRED, at, "it is missing or empty; use v1");
    } else if !matches!(api_version, "v1" | "/v1") {
        let message = format!("{api_version:?} has no such kind; use v1");
        check.fail(RESOURCE_KIND, at, message);
    }
}

/// Go also takes `null` for a string, and a list of numbers for bytes.
fn holds_strings(resource: &Value, field: &str, are_bytes: bool, check: &mut Check<'_>) {
    let (map, at) = (lookup(resource, field), RESOURCE.field(field));
    if !map.is_null() && !map.is_object() {
        let message = "it is not a map; give each value a key";
        check.fail(RESOURCE_CONTENT, at, message);
    }
    for (key, value) in map.as_object().into_iter().flatten() {
        if !(value.is_string() || value.is_null() || are_bytes && value.is_array()) {
            let message = "it is not a string; put it in quotes";
            check.fail(RESOURCE_CONTENT, at.key(key), message);
        }
    }
}

pub(super) fn keeps_identity(new: &Value, old: &Value, check: &mut Check<'_>) {
    for path in ["apiVersion", "kind", "metadata.name"] {
        let before = text(old, path);
        if text(new, path) != before {
            let message =
                format!("it cannot change; keep {before:?}, or make a new ResourceDistribution");
            check.fail(UPDATE_RESOURCE_IDENTITY, RESOURCE.field(path), message);
        }
    }
}
