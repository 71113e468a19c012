//! Small demands that several kinds make.

use std::collections::HashSet;

use crd_support::Rule;
use crd_support::internal::{Check, Path};

/// Kruise refuses a whole kind while its gate is off.
pub(crate) fn gate_is_on(is_on: bool, gate: &str, rule: Rule, check: &mut Check<'_>) {
    if !is_on {
        let message = format!("Kruise refuses this kind; turn on its feature gate {gate}");
        check.fail(rule, Path::root("kind"), message);
    }
}

pub(crate) fn nonnegative(
    value: Option<impl Into<i64>>,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    if let Some(number @ ..0) = value.map(Into::into) {
        check.fail(rule, at, format!("{number} is negative; use 0 or more"));
    }
}

/// The items that equal an earlier one, with their indexes.
pub(crate) fn repeats<'a>(
    items: impl IntoIterator<Item = &'a String>,
) -> impl Iterator<Item = (usize, &'a String)> {
    let mut seen = HashSet::new();
    items
        .into_iter()
        .enumerate()
        .filter(move |(_, it)| !seen.insert(*it))
}
