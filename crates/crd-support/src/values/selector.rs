//! Label selectors.

use std::collections::BTreeMap;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use kube_core::{Selector, SelectorExt};

/// Whether the labels match. An empty selector matches all; one that does not parse gives `None`.
pub fn matches(
    selector: &LabelSelector,
    labels: Option<&BTreeMap<String, String>>,
) -> Option<bool> {
    // kube takes `In` with no values and `Exists` with some, which Kubernetes refuses.
    let mut expressions = selector.match_expressions.iter().flatten();
    if expressions
        .any(|it| takes_values(&it.operator) == it.values.as_ref().is_none_or(Vec::is_empty))
    {
        return None;
    }
    let selector = Selector::try_from(selector.clone()).ok()?;
    Some(selector.matches(labels.unwrap_or(&BTreeMap::new())))
}

/// Whether it has neither a label nor an expression.
pub fn is_empty(selector: &LabelSelector) -> bool {
    selector
        .match_labels
        .as_ref()
        .is_none_or(BTreeMap::is_empty)
        && selector
            .match_expressions
            .as_ref()
            .is_none_or(Vec::is_empty)
}

pub(crate) fn takes_values(operator: &str) -> bool {
    matches!(operator, "In" | "NotIn")
}
