//! Labels, annotations and label selectors.

use std::collections::BTreeMap;

use k8s_openapi::api::core::v1::PodTemplateSpec;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;

use super::{Name, items, name};
use crate::validation::{Check, Path, Rule};
use crate::values::selector::{is_empty, matches, takes_values};

type Strings = BTreeMap<String, String>;

/// Keys are qualified names and values are label values.
pub fn labels(labels: Option<&Strings>, rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    for (key, value) in labels.into_iter().flatten() {
        name(key, Name::Qualified, rule, at.key(key), check);
        name(value, Name::LabelValue, rule, at.key(key), check);
    }
}

/// Keys are qualified names in any case, and all of it fits in 256 KiB.
pub fn annotations(annotations: Option<&Strings>, rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    let mut size = 0;
    for (key, value) in annotations.into_iter().flatten() {
        name(
            &key.to_lowercase(),
            Name::Qualified,
            rule,
            at.key(key),
            check,
        );
        size += key.len() + value.len();
    }
    if size > 256 * 1024 {
        check.fail(
            rule,
            at,
            format!("the annotations take {size} bytes; keep them within 256 KiB"),
        );
    }
}

/// Its keys, values and operators are valid. It may be empty.
pub fn selector(selector: &LabelSelector, rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    labels(
        selector.match_labels.as_ref(),
        rule,
        at.field("matchLabels"),
        check,
    );
    for (index, expression) in items(&selector.match_expressions) {
        let at = at.item("matchExpressions", index);
        name(
            &expression.key,
            Name::Qualified,
            rule,
            at.field("key"),
            check,
        );
        let values = expression.values.as_deref().unwrap_or_default();
        operator_fits_values(&expression.operator, values, rule, at, check);
        for (index, value) in values.iter().enumerate() {
            name(
                value,
                Name::LabelValue,
                rule,
                at.item("values", index),
                check,
            );
        }
    }
}

pub(super) fn operator_fits_values(
    operator: &str,
    values: &[String],
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    if !["In", "NotIn", "Exists", "DoesNotExist"].contains(&operator) {
        let message =
            format!("{operator:?} is not an operator; use In, NotIn, Exists or DoesNotExist");
        check.fail(rule, at.field("operator"), message);
    } else if takes_values(operator) == values.is_empty() {
        let needs = if values.is_empty() {
            "needs at least one value"
        } else {
            "takes no values"
        };
        check.fail(
            rule,
            at.field("values"),
            format!("the operator {operator} {needs}"),
        );
    }
}

/// Like [`selector`], and it has a label or an expression.
pub fn nonempty_selector(value: &LabelSelector, rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    if is_empty(value) {
        check.fail(
            rule,
            at,
            "the selector is empty; add matchLabels or matchExpressions",
        );
    }
    selector(value, rule, at, check);
}

/// The selector matches the labels of the template at `at`. One that does not parse is passed over.
pub fn selects_template(
    selector: &LabelSelector,
    template: &PodTemplateSpec,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let labels = template.metadata.as_ref().and_then(|it| it.labels.as_ref());
    if matches(selector, labels) == Some(false) {
        let message = "the selector does not match these labels; give the template the labels that it asks for";
        check.fail(rule, at.field("metadata.labels"), message);
    }
}
