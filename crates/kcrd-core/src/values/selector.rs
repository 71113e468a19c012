//! Label selectors.

use std::collections::BTreeMap;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use k8s_rules::{Expression, Selector};

/// Whether the labels match. An empty selector matches all; one that does not parse gives `None`.
pub fn matches(
    selector: &LabelSelector,
    labels: Option<&BTreeMap<String, String>>,
) -> Option<bool> {
    view(selector).matches(|key| labels?.get(key).map(String::as_str))
}

/// Whether it has neither a label nor an expression.
pub fn is_empty(selector: &LabelSelector) -> bool {
    view(selector).is_empty()
}

/// A selector as `k8s-rules` takes it.
pub fn view(selector: &LabelSelector) -> Selector<'_> {
    let expressions = selector.match_expressions.iter().flatten();
    let expressions = expressions.map(|it| Expression {
        key: &it.key,
        operator: &it.operator,
        values: it.values.iter().flatten().map(String::as_str).collect(),
    });
    Selector {
        labels: pairs(selector.match_labels.as_ref()).collect(),
        expressions: expressions.collect(),
    }
}

/// The entries of a map that may be absent.
pub fn pairs(map: Option<&BTreeMap<String, String>>) -> impl Iterator<Item = (&str, &str)> {
    let entries = map.into_iter().flatten();
    entries.map(|(key, value)| (key.as_str(), value.as_str()))
}
