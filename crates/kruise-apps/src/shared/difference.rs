//! Where two JSON values differ.

use std::collections::BTreeSet;

use k8s_rules::{FieldPath, Path};
use serde_json::Value;

pub(crate) struct Difference {
    pub(crate) path: FieldPath,
    /// Both sides have a value there.
    pub(crate) is_replacement: bool,
}

/// The innermost places, by key and then by index. `null` counts as absent.
pub(crate) fn differences(new: &Value, old: &Value, at: Path<'_>) -> Vec<Difference> {
    let mut found = Vec::new();
    collect(new, old, at, &mut found);
    found
}

fn collect(new: &Value, old: &Value, at: Path<'_>, found: &mut Vec<Difference>) {
    match (new, old) {
        _ if new == old => {}
        (Value::Object(ours), Value::Object(theirs)) => {
            for key in BTreeSet::from_iter(ours.keys().chain(theirs.keys())) {
                let is_field = key.bytes().all(|it| it.is_ascii_alphanumeric());
                let at = if is_field {
                    at.member(key)
                } else {
                    at.key(key)
                };
                collect(&new[key], &old[key], at, found);
            }
        }
        (Value::Array(ours), Value::Array(theirs)) => {
            for index in 0..ours.len().max(theirs.len()) {
                collect(&new[index], &old[index], at.index(index), found);
            }
        }
        _ => found.push(Difference {
            path: at.to_owned_path(),
            is_replacement: !new.is_null() && !old.is_null(),
        }),
    }
}
