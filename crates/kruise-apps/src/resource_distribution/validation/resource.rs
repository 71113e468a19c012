//! The Secret or ConfigMap to copy.

use crd_support::internal::checks::{self, Name};
use crd_support::internal::{Check, Path};
use k8s_rules::Metadata;
use serde_json::Value;

use super::data;
use super::rules::{RESOURCE_CONTENT, RESOURCE_KIND, RESOURCE_REQUIRED, UPDATE_RESOURCE_IDENTITY};

const RESOURCE: Path<'static> = Path::root("spec.resource");

/// The string at a dotted path; empty if there is none.
fn text<'a>(resource: &'a Value, path: &str) -> &'a str {
    let value = path
        .split('.')
        .try_fold(resource, |value, key| value.get(key));
    value.and_then(Value::as_str).unwrap_or_default()
}

pub(super) fn is_valid(resource: &Value, check: &mut Check<'_>) {
    if !resource.is_object() {
        let message = "it is missing or not an object; give a whole Secret or ConfigMap";
        return check.fail(RESOURCE_REQUIRED, RESOURCE, message);
    }
    match text(resource, "kind") {
        "ConfigMap" => data::config_map_is_valid(resource, RESOURCE, check),
        "Secret" => data::secret_is_valid(resource, RESOURCE, check),
        "" => {
            let message = "it is missing or empty; use Secret or ConfigMap";
            return check.fail(RESOURCE_REQUIRED, RESOURCE.field("kind"), message);
        }
        kind => {
            let message = format!("Kruise cannot copy a {kind:?}; use Secret or ConfigMap");
            return check.fail(RESOURCE_KIND, RESOURCE.field("kind"), message);
        }
    }
    version_is_v1(text(resource, "apiVersion"), check);
    metadata_is_valid(&resource["metadata"], check);
    if !matches!(resource["immutable"], Value::Null | Value::Bool(_)) {
        let message = "it is not a boolean; use true or false, with no quotes";
        check.fail(RESOURCE_CONTENT, RESOURCE.field("immutable"), message);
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

fn metadata_is_valid(metadata: &Value, check: &mut Check<'_>) {
    let at = RESOURCE.field("metadata");
    for field in ["labels", "annotations"] {
        data::texts(&metadata[field], at.field(field), check);
    }
    checks::report(RESOURCE_CONTENT, check, |problems| {
        let metadata = Metadata::from_json(metadata);
        metadata.check(Name::DnsSubdomain, at, problems);
        metadata.check_finalizer_domains(at, problems);
    });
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
