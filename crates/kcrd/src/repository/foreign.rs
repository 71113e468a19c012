//! Tells a manifest from other YAML and JSON by its text.

use std::io::Read;
use std::path::Path;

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
    let usual = ["apiVersion", "kind", "metadata", "spec"].into_iter();
    usual.filter(|it| has_key_like(document, it)).count() >= 2
}

fn has_key_like(document: &Value, key: &str) -> bool {
    let keys = document.as_object().into_iter().flat_map(|it| it.keys());
    closest(key, keys.map(String::as_str)).is_some()
}

/// Whether a file or its folder is called after Helm's values.
pub(super) fn is_called_values(file: &Path) -> bool {
    let mut names = file.iter().rev().take(2);
    names.any(|it| it.to_string_lossy().contains("values"))
}

/// Whether a text that may be a chart's values is less than an object. Values often have a `kind`.
pub(super) fn has_no_whole_object(source: &Source) -> bool {
    let is_whole = |document: &Value| {
        let has = |key: &&str| has_key_like(document, key);
        // A ConfigMap or a Secret that holds values is called after them too.
        ["apiVersion", "kind", "metadata"].iter().all(has)
            || ["data", "stringData"].iter().any(has)
            || document["items"].is_array()
    };
    let mut documents = source.documents();
    documents.all(|it| it.is_ok_and(|it| it.value.is_object() && !is_whole(&it.value)))
}

/// Whether git-crypt has encrypted a file, as it is in a clone without the key.
pub(crate) fn is_locked(file: &Path) -> bool {
    let mut start = [0; 10];
    let read = || std::fs::File::open(file)?.read_exact(&mut start);
    file.is_file().then(read).is_some_and(|it| it.is_ok()) && start == *b"\0GITCRYPT\0"
}

/// Whether an object is only an input of kustomize or kpt, which leave it out of what they apply.
pub(crate) fn is_local_config(object: &Value) -> bool {
    let mark = object["metadata"]["annotations"].get("config.kubernetes.io/local-config");
    mark.is_some_and(|it| *it != "false" && *it != false)
}

/// Whether a value says what kind of object it is.
pub(crate) fn is_typed(value: &Value) -> bool {
    value["apiVersion"].is_string() && value["kind"].is_string()
}
