//! Labels, annotations and label selectors.

use std::collections::BTreeMap;

use k8s_openapi::api::core::v1::PodTemplateSpec;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use k8s_rules::labels::{check_annotations, check_labels};
use kcrd_core::internal::selector::{is_empty, matches, pairs, view};

use super::report;
use crate::{Check, Path, Rule};

type Strings = BTreeMap<String, String>;

/// Keys are qualified names and values are label values.
pub fn labels(labels: Option<&Strings>, rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    report(rule, check, |problems| {
        check_labels(pairs(labels), at, problems)
    });
}

/// Keys are qualified names in any case, and all of it fits in 256 KiB.
pub fn annotations(annotations: Option<&Strings>, rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    report(rule, check, |problems| {
        check_annotations(pairs(annotations), at, problems)
    });
}

/// Its keys, values and operators are valid. It may be empty.
pub fn selector(selector: &LabelSelector, rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    report(rule, check, |problems| view(selector).check(at, problems));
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
