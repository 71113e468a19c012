//! The Secret or ConfigMap to copy. No message quotes its data.

use crd_support::internal::checks::{self, Name};
use crd_support::internal::{Check, Path};
use serde_json::Value;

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
    let (text_field, bytes_field) = match text(resource, "kind") {
        "ConfigMap" => ("data", "binaryData"),
        "Secret" => ("stringData", "data"),
        "" => {
            let message = "it is missing or empty; use Secret or ConfigMap";
            return check.fail(RESOURCE_REQUIRED, RESOURCE.field("kind"), message);
        }
        kind => {
            let message = format!("Kruise cannot copy a {kind:?}; use Secret or ConfigMap");
            return check.fail(RESOURCE_KIND, RESOURCE.field("kind"), message);
        }
    };
    group_is_core(text(resource, "apiVersion"), check);
    has_name(resource, check);
    values_are_strings(resource, text_field, check);
    values_are_strings(resource, bytes_field, check);
    for (key, value) in entries(resource, bytes_field) {
        if value.as_str().is_some_and(|it| !is_base64(it)) {
            let message = format!("it is not base64; encode it, or move it to {text_field}");
            check.fail(
                RESOURCE_CONTENT,
                RESOURCE.field(bytes_field).key(key),
                message,
            );
        }
    }
}

fn group_is_core(api_version: &str, check: &mut Check<'_>) {
    let at = RESOURCE.field("apiVersion");
    if api_version.is_empty() {
        check.fail(RESOURCE_REQUIRED, at, "it is missing or empty; use v1");
    } else if checks::api_group(api_version) != Some("") {
        let message = format!("{api_version:?} is not of the core group; use v1");
        check.fail(RESOURCE_KIND, at, message);
    }
}

fn has_name(resource: &Value, check: &mut Check<'_>) {
    let name = text(resource, "metadata.name");
    if !name.is_empty() || text(resource, "metadata.generateName").is_empty() {
        let at = RESOURCE.field("metadata.name");
        checks::name(name, Name::DnsSubdomain, RESOURCE_CONTENT, at, check);
    }
}

fn entries<'a>(resource: &'a Value, field: &str) -> impl Iterator<Item = (&'a String, &'a Value)> {
    resource
        .get(field)
        .and_then(Value::as_object)
        .into_iter()
        .flatten()
}

/// Go also takes `null`, and a list of numbers for bytes.
fn values_are_strings(resource: &Value, field: &str, check: &mut Check<'_>) {
    for (key, value) in entries(resource, field) {
        if matches!(value, Value::Bool(_) | Value::Number(_) | Value::Object(_)) {
            let message = "it is not a string; put it in quotes";
            check.fail(RESOURCE_CONTENT, RESOURCE.field(field).key(key), message);
        }
    }
}

/// As Go reads it: line breaks are skipped, and the spare bits of the last digit may be anything.
fn is_base64(text: &str) -> bool {
    let text = text.replace(['\r', '\n'], "");
    let digits = text.trim_end_matches('=');
    let is_digit = |it: char| it.is_ascii_alphanumeric() || it == '+' || it == '/';
    text.len().is_multiple_of(4) && text.len() - digits.len() <= 2 && digits.chars().all(is_digit)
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
