//! Reads a decoded CRD as Go does, where what is absent is empty.

use serde_json::Value;

use crate::structural::finding::Verdict;
use crate::structural::place::Place;
use crate::structural::rule::SchemaRule;
use crate::structural::wording::{did_you_mean, quoted};

pub(super) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub(super) fn items(value: &Value) -> impl Iterator<Item = (usize, &Value)> + Clone {
    value.as_array().into_iter().flatten().enumerate()
}

pub(super) fn entries(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

/// Whether it is more than Go's zero value.
pub(super) fn is_set(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
        Value::Bool(true) | Value::Number(_) => true,
    }
}

/// Reports each of `keys` that `map`, which is at `at`, does not set.
pub(super) fn require(map: &Value, keys: &[&str], at: &Place<'_>, verdict: &mut Verdict) {
    for key in keys.iter().filter(|key| !is_set(&map[**key])) {
        verdict.add(
            SchemaRule::Required,
            &at.key(key),
            "required field is missing",
        );
    }
}

/// Reports the text under `key` if it is set and is not one of `choices`.
pub(super) fn choose(
    map: &Value,
    key: &str,
    choices: &[&str],
    at: &Place<'_>,
    verdict: &mut Verdict,
) {
    let chosen = text(&map[key]);
    if !chosen.is_empty() && !choices.contains(&chosen) {
        let hint = did_you_mean(chosen, choices.iter().copied());
        let message = format!(
            "must be one of {}, not {}{hint}",
            choices.join(", "),
            quoted(chosen)
        );
        verdict.add(SchemaRule::Enum, &at.key(key), message);
    }
}
