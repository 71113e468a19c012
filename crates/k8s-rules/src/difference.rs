//! Where two JSON values differ.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::path::{FieldPath, Path};

/// A place where two values differ, and are not both maps or both lists.
#[derive(Clone, Debug, PartialEq)]
pub struct Difference<'v> {
    /// The place.
    pub path: FieldPath,
    /// What each of the two has there. `null` is not the same as nothing.
    pub values: [Option<&'v Value>; 2],
}

/// Each place below `at` where two values differ, in the order of keys and indexes.
pub fn differences<'v>(first: &'v Value, second: &'v Value, at: Path<'_>) -> Vec<Difference<'v>> {
    let mut found = Vec::new();
    collect([Some(first), Some(second)], at, &mut found);
    found
}

fn collect<'v>(values: [Option<&'v Value>; 2], at: Path<'_>, found: &mut Vec<Difference<'v>>) {
    match values {
        [first, second] if first == second => {}
        [Some(Value::Object(first)), Some(Value::Object(second))] => {
            for key in BTreeSet::from_iter(first.keys().chain(second.keys())) {
                let is_field = !key.is_empty() && key.bytes().all(|it| it.is_ascii_alphanumeric());
                let at = match is_field {
                    true => at.member(key),
                    false => at.key(key),
                };
                collect([first.get(key), second.get(key)], at, found);
            }
        }
        [Some(Value::Array(first)), Some(Value::Array(second))] => {
            for index in 0..first.len().max(second.len()) {
                let items = [first.get(index), second.get(index)];
                collect(items, at.index(index), found);
            }
        }
        _ => found.push(Difference {
            path: at.to_owned_path(),
            values,
        }),
    }
}
