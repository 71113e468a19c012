//! The paths at which two JSON values differ.

use std::fmt;

use k8s_rules::Path;
use serde_json::{Value, json};

/// A scalar, an empty list or an empty object that two values do not share.
#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    /// Such as `spec.containers[0].image` or `metadata.labels[example.com/tier]`.
    pub path: String,
    /// What the first value has there.
    pub before: Option<Value>,
    /// What the second has.
    pub after: Option<Value>,
}

impl Difference {
    /// Whether its path is `pattern` or lies below it. `*` is any one step, and `.a` is `[a]`.
    pub fn is_under(&self, pattern: &str) -> bool {
        let mut path = steps(&self.path);
        steps(pattern).all(|step| path.next().is_some_and(|it| step == "*" || step == it))
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = |it: &Option<Value>| it.as_ref().map_or("absent".into(), Value::to_string);
        let (before, after) = (shown(&self.before), shown(&self.after));
        write!(f, "{}: {before} became {after}", self.path)
    }
}

/// Every difference, down to the leaves. Lists are compared by index; `null` is not absent.
pub fn differences(before: &Value, after: &Value) -> Vec<Difference> {
    let mut found = Vec::new();
    leaves(before, after, Path::TOP, &mut found);
    found
}

/// Fails with the first differences, where `assert_eq!` would print two huge objects.
#[track_caller]
pub fn assert_same(before: &Value, after: &Value, context: impl fmt::Display) {
    assert_none(&differences(before, after), context);
}

/// Fails with the first of these differences, if there are any.
#[track_caller]
pub fn assert_none(found: &[Difference], context: impl fmt::Display) {
    let lines: Vec<String> = found.iter().take(12).map(ToString::to_string).collect();
    let (count, lines) = (found.len(), lines.join("\n"));
    assert!(count == 0, "{context}: {count} differences\n{lines}");
}

/// The value at a path as [`Difference`] writes it.
pub fn value_at<'a>(value: &'a Value, path: &str) -> Option<&'a Value> {
    steps(path).try_fold(value, |value, step| match value {
        Value::Array(items) => items.get(step.parse::<usize>().ok()?),
        _ => value.get(step),
    })
}

/// The names, keys and indexes of a path.
fn steps(mut path: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        path = path.strip_prefix('.').unwrap_or(path);
        let step;
        (step, path) = match path.strip_prefix('[') {
            Some(bracketed) => bracketed.split_once(']').unwrap_or((bracketed, "")),
            None if path.is_empty() => return None,
            None => path.split_at(path.find(['.', '[']).unwrap_or(path.len())),
        };
        Some(step)
    })
}

/// A map or a list that only one side has is compared with an empty one.
fn leaves(before: &Value, after: &Value, at: Path<'_>, found: &mut Vec<Difference>) {
    let empty = |like: &Value| match like {
        Value::Object(fields) if !fields.is_empty() => Some(json!({})),
        Value::Array(items) if !items.is_empty() => Some(json!([])),
        _ => None,
    };
    for it in k8s_rules::differences(before, after, at) {
        let (at, values) = (it.path.as_path(), it.values);
        match (values, values.map(|it| empty(it?))) {
            ([Some(only), None], [Some(empty), _]) => leaves(only, &empty, at, found),
            ([None, Some(only)], [_, Some(empty)]) => leaves(&empty, only, at, found),
            ([before, after], _) => found.push(Difference {
                path: it.path.to_string(),
                before: before.cloned(),
                after: after.cloned(),
            }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::yaml;

    #[test]
    fn names_each_leaf_that_differs() {
        let before = yaml("{a: [1, {b: 2}], labels: {x.io/y: z}, nil: null, same: 1}");
        let found = differences(&before, &yaml("{a: [1, {b: 3}, []], same: 1}"));
        assert_eq!(
            found.iter().map(ToString::to_string).collect::<Vec<_>>(),
            [
                "a[1].b: 2 became 3",
                "a[2]: absent became []",
                "labels[x.io/y]: \"z\" became absent",
                "nil: null became absent",
            ]
        );
        assert!(found[0].is_under("a[*][b]") && found[0].is_under("a"));
        assert!(!found[0].is_under("a[2]") && !found[0].is_under("a[1].b.c"));
        assert_eq!(value_at(&before, &found[2].path).unwrap(), "z");
    }
}
