//! Kruise's guess at whether two label selectors can match the same object.
//!
//! It is rough both ways. Selectors on different keys count as overlapping, but one that demands
//! that a key exists counts as apart from every selector that does not demand that key too.
//! The selectors are JSON, so that a set can be compared with many others without decoding them.

use std::collections::BTreeSet;

use serde_json::Value;

/// Kruise's mark for "any value", which a real label value of this spelling also sets.
pub(super) const ANY: &str = "ALL";

pub(super) fn overlap(one: &Value, other: &Value) -> bool {
    !rules_out(one, other) && !rules_out(other, one)
}

/// Whether a term of `judge` is against what `subject` demands.
fn rules_out(judge: &Value, subject: &Value) -> bool {
    let misses = |demanded: &[&str], is_wanted: &dyn Fn(&str) -> bool| {
        !demanded.is_empty() && !demanded.iter().any(|it| *it == ANY || is_wanted(it))
    };
    let mut labels = judge["matchLabels"].as_object().into_iter().flatten();
    labels.any(|(key, value)| misses(&demanded(subject, key), &|it| it == text(value)))
        || items(&judge["matchExpressions"]).any(|term| {
            let demanded = demanded(subject, text(&term["key"]));
            let is_listed = |value: &str| items(&term["values"]).any(|it| text(it) == value);
            match text(&term["operator"]) {
                "In" => misses(&demanded, &is_listed),
                "NotIn" => !demanded.is_empty() && demanded.iter().all(|it| is_listed(it)),
                "Exists" => demanded.is_empty(),
                "DoesNotExist" => !demanded.is_empty(),
                _ => false,
            }
        })
}

/// Each label for which a selector takes only some values, with those values.
pub(super) fn listed_values(selector: &Value) -> impl Iterator<Item = (&str, Vec<&str>)> {
    let labels = selector["matchLabels"].as_object().into_iter().flatten();
    let terms = items(&selector["matchExpressions"]).map(|it| text(&it["key"]));
    let keys = BTreeSet::from_iter(labels.map(|(key, _)| key.as_str()).chain(terms));
    let demands = keys.into_iter().map(|key| (key, demanded(selector, key)));
    demands.filter(|(_, values)| !values.is_empty() && !values.contains(&ANY))
}

/// The values that a selector asks of a label; none if the label may be absent.
fn demanded<'a>(selector: &'a Value, key: &str) -> Vec<&'a str> {
    let mut values = Vec::from_iter(selector["matchLabels"].get(key).map(text));
    for term in items(&selector["matchExpressions"]).filter(|it| it["key"] == key) {
        match text(&term["operator"]) {
            "In" => values.extend(items(&term["values"]).map(text)),
            "Exists" => values = vec![ANY],
            _ => {}
        }
    }
    values
}

pub(super) fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

pub(super) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
