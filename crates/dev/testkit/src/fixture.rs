//! Objects from YAML text and one-line edits.

use kcrd_admission::Kind;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// The kind of this name.
#[track_caller]
pub fn kind_named(kinds: &[&'static Kind], name: &str) -> &'static Kind {
    let found = kinds.iter().find(|kind| kind.name() == name);
    found.unwrap_or_else(|| panic!("{name} is not a listed kind"))
}

/// YAML or JSON text as a value.
#[track_caller]
pub fn yaml(text: &str) -> Value {
    serde_saphyr::from_str(text).unwrap_or_else(|error| panic!("{error}\nin: {text}"))
}

/// YAML or JSON text as a value, after [`edit`].
#[track_caller]
pub fn edited(text: &str, edits: &str) -> Value {
    let mut value = yaml(text);
    edit(&mut value, edits);
    value
}

/// YAML or JSON text as a typed object, after [`edit`].
#[track_caller]
pub fn object<K: DeserializeOwned>(text: &str, edits: &str) -> K {
    K::deserialize(&edited(text, edits)).unwrap()
}

/// Applies edits such as `spec.replicas=3; spec.containers[0].env=[]; metadata.labels[a.io/b]=null`.
///
/// Values are YAML. `null` removes a field. Missing parents are made, and an index just past the
/// end of a list appends.
#[track_caller]
pub fn edit(value: &mut Value, edits: &str) {
    for edit in edits.split("; ").map(str::trim).filter(|it| !it.is_empty()) {
        let (path, text) = edit.split_once('=').expect("an edit is PATH=YAML");
        set(value, path, yaml(text));
    }
}

fn set(parent: &mut Value, path: &str, value: Value) {
    let (step, rest) = match path.strip_prefix('[') {
        Some(bracketed) => bracketed.split_once(']').expect("a closing bracket"),
        None => path.split_at(path.find(['.', '[']).unwrap_or(path.len())),
    };
    let slot = match step.parse::<usize>() {
        Ok(index) if !parent.is_object() => {
            let mut items = parent.as_array().cloned().unwrap_or_default();
            items.resize(items.len().max(index + 1), Value::Null);
            *parent = items.into();
            &mut parent[index]
        }
        _ if rest.is_empty() && value.is_null() => {
            parent.as_object_mut().map(|fields| fields.remove(step));
            return;
        }
        _ => &mut parent[step],
    };
    match rest.strip_prefix('.').unwrap_or(rest) {
        "" => *slot = value,
        rest => set(slot, rest, value),
    }
}
