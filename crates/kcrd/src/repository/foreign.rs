//! Tells a manifest from other YAML and JSON by its text.

use crd_conform::manifest::Source;
use crd_conform::structural::closest;
use serde_json::Value;

/// Whether a text was evidently not meant for Kubernetes. A manifest with a slip was.
pub(crate) fn is_foreign(source: &Source) -> bool {
    let text = source.text();
    let has_line = |start: &str| text.lines().any(|line| line.starts_with(start));
    if has_line("apiVersion:") && has_line("kind:") && has_line("metadata:") {
        return false;
    }
    // A broken scrap of one line shows nothing either way, and so is reported.
    let may_be_broken_manifest =
        || text.contains("apiVersion") || has_line("kind:") || !text.trim().contains('\n');
    let mut documents = source.documents().peekable();
    documents.peek().is_some()
        && documents.all(|document| match document {
            // kubectl refuses an array of objects, so that is a slip too.
            Ok(document) => match &document.value {
                Value::Array(items) => !items.iter().any(is_typed),
                other => !resembles_an_object(other),
            },
            Err(_) => !may_be_broken_manifest(),
        })
}

/// Whether a document has enough of the usual keys, spelt more or less rightly.
pub(crate) fn resembles_an_object(document: &Value) -> bool {
    let Value::Object(fields) = document else {
        return false;
    };
    let has = |key: &&str| closest(key, fields.keys().map(String::as_str)).is_some();
    let usual = ["apiVersion", "kind", "metadata", "spec"];
    usual.into_iter().filter(has).count() >= 2
}

/// Whether a value says what kind of object it is.
pub(crate) fn is_typed(value: &Value) -> bool {
    value["apiVersion"].is_string() && value["kind"].is_string()
}
