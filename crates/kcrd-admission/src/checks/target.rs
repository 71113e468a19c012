//! References to a workload by `apiVersion`, `kind` and `name`.

use crate::{Check, Path, Rule};

/// The group of an `apiVersion`, which is empty without a `/`. More than one `/` gives `None`.
pub fn api_group(api_version: &str) -> Option<&str> {
    let (group, version) = api_version.split_once('/').unwrap_or(("", api_version));
    (!version.contains('/')).then_some(group)
}

/// The `apiVersion` at `at` has at most one `/`.
pub fn api_version(text: &str, rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    if api_group(text).is_none() {
        let message = format!("{text:?} has more than one '/'; use a form such as apps/v1");
        check.fail(rule, at, message);
    }
}

/// None of a reference's `apiVersion`, `kind` and `name`, given in that order, is empty.
pub fn complete_target(values: [&str; 3], rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    let fields = ["apiVersion", "kind", "name"].into_iter().zip(values);
    for (field, _) in fields.filter(|(_, value)| value.is_empty()) {
        let message = format!("it is missing or empty; give the workload's {field}");
        check.fail(rule, at.field(field), message);
    }
}
