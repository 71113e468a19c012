//! One patch of a kustomization: which objects it is for, and roughly what it does to them.

use std::path::PathBuf;

use k8s_rules::FieldPath;
use regex::Regex;
use serde::Deserialize;
use serde_json::Value;

/// The fields that tell the items of Kubernetes' lists apart, the more particular first.
const MERGE_KEYS: [&str; 7] = [
    "mountPath",
    "devicePath",
    "containerPort",
    "port",
    "ip",
    "topologyKey",
    "name",
];

const DIRECTIVE: &str = "$patch";

pub(crate) struct Patch {
    pub file: PathBuf,
    /// Where its text is in the file, if the file is a kustomization.
    pub inline: Option<FieldPath>,
    /// Which document of that text it is.
    pub position: usize,
    /// A partial object, or a list of JSON Patch operations.
    pub body: Value,
    /// `null` if the body names its object.
    pub(super) target: Value,
}

impl Patch {
    /// Errs towards yes, for a pattern or a label selector.
    pub(crate) fn is_for(&self, kind: &Value, is_name: impl Fn(&str) -> bool) -> bool {
        match &self.target {
            Value::Null => {
                let name = self.body["metadata"]["name"].as_str();
                self.body["kind"] == *kind && name.is_some_and(is_name)
            }
            target => selects(target, kind, is_name),
        }
    }

    /// Leaves `null` if the patch deletes the object.
    pub(super) fn apply(&self, object: &mut Value) {
        let Value::Array(operations) = &self.body else {
            // These only say which object is meant.
            let mut body = self.body.clone();
            if let Value::Object(fields) = &mut body {
                fields.retain(|key, _| key != "apiVersion" && key != "kind");
            }
            if let Some(Value::Object(metadata)) = body.get_mut("metadata") {
                metadata.retain(|key, _| key != "name" && key != "namespace");
            }
            return merge(object, &body);
        };
        for operation in operations {
            // If kustomize fails on it too, `--render` says so.
            if let Ok(operation) = json_patch::PatchOperation::deserialize(operation) {
                // A copy can double the object with each line of a patch.
                if !matches!(operation, json_patch::PatchOperation::Copy(_)) {
                    json_patch::patch(object, &[operation]).ok();
                }
            }
        }
    }
}

/// Whether a `target` or a `select` may mean an object.
pub(super) fn selects(target: &Value, kind: &Value, is_name: impl Fn(&str) -> bool) -> bool {
    let [wanted_kind, name] = ["kind", "name"].map(|it| target[it].as_str().unwrap_or_default());
    (Pattern::is_open(wanted_kind) || *kind == wanted_kind)
        && (Pattern::is_open(name) || is_name(name))
}

/// A field of a `target`, which kustomize reads as a regular expression. An empty one takes all.
pub(crate) struct Pattern {
    pub text: String,
    regex: Option<Regex>,
}

impl Pattern {
    pub(crate) fn new(text: &str) -> Self {
        let regex = (!text.is_empty() && Self::is_open(text)).then(|| format!("^(?:{text})$"));
        Self {
            text: text.to_owned(),
            regex: regex.and_then(|it| Regex::new(&it).ok()),
        }
    }

    fn is_open(text: &str) -> bool {
        text.is_empty() || text.contains(['*', '+', '?', '|', '[', '(', '^', '$', '\\'])
    }

    /// Whether it matches its own text alone.
    pub(crate) fn is_exact(&self) -> bool {
        !self.text.is_empty() && self.regex.is_none()
    }

    pub(crate) fn matches(&self, text: &str) -> bool {
        self.text.is_empty() || self.text == text || self.regex.iter().any(|it| it.is_match(text))
    }
}

/// The index in `list` of the item that `item` would be merged with.
pub(crate) fn same_item(list: &[Value], item: &Value) -> Option<usize> {
    let key = MERGE_KEYS.into_iter().find(|key| item.get(key).is_some())?;
    list.iter().position(|it| it[key] == item[key])
}

/// Applies a strategic merge patch.
pub(crate) fn merge(value: &mut Value, patch: &Value) {
    let has_key = |item: &Value| MERGE_KEYS.iter().any(|key| item.get(key).is_some());
    match (&mut *value, patch) {
        _ if patch[DIRECTIVE] == "delete" => *value = Value::Null,
        (Value::Object(fields), Value::Object(changes)) => {
            if patch[DIRECTIVE] == "replace" {
                fields.retain(|key, _| matches!(key.as_str(), "apiVersion" | "kind" | "metadata"));
            }
            for (key, change) in changes.iter().filter(|it| !it.0.starts_with('$')) {
                merge(fields.entry(key).or_insert(Value::Null), change);
                if fields.get(key).is_some_and(Value::is_null) {
                    fields.remove(key);
                }
            }
        }
        (Value::Array(items), Value::Array(changes)) if changes.iter().any(has_key) => {
            for change in changes {
                match same_item(items, change).and_then(|it| items.get_mut(it)) {
                    Some(item) => merge(item, change),
                    None => items.extend(change.get(DIRECTIVE).is_none().then(|| change.clone())),
                }
            }
            items.retain(|it| !it.is_null());
        }
        _ => value.clone_from(patch),
    }
}
