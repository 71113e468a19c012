//! Tolerations and node selector terms.

use k8s_openapi::api::core::v1::{NodeSelectorTerm, PreferredSchedulingTerm, Toleration};

use super::labels::operator_fits_values;
use super::{Name, items, name, one_of, within};
use crate::validation::{Check, Path, Rule};

/// Each toleration's key, operator, value and effect fit together.
pub fn tolerations(tolerations: &[Toleration], rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    for (index, toleration) in tolerations.iter().enumerate() {
        let at = at.index(index);
        let Toleration {
            key,
            operator,
            value,
            effect,
            ..
        } = toleration;
        let [key, operator, value, effect] =
            [key, operator, value, effect].map(|it| it.as_deref().unwrap_or_default());
        if !key.is_empty() {
            name(key, Name::Qualified, rule, at.field("key"), check);
        } else if operator != "Exists" {
            check.fail(
                rule,
                at.field("operator"),
                "a toleration without a key needs the operator Exists",
            );
        }
        match operator {
            "" | "Equal" => name(value, Name::LabelValue, rule, at.field("value"), check),
            "Exists" if !value.is_empty() => check.fail(
                rule,
                at.field("value"),
                "the operator Exists takes no value",
            ),
            _ => one_of(
                Some(operator),
                &["Equal", "Exists"],
                rule,
                at.field("operator"),
                check,
            ),
        }
        one_of(
            Some(effect),
            &["NoSchedule", "PreferNoSchedule", "NoExecute"],
            rule,
            at.field("effect"),
            check,
        );
        if toleration.toleration_seconds.is_some() && effect != "NoExecute" {
            check.fail(
                rule,
                at.field("effect"),
                "tolerationSeconds needs the effect NoExecute",
            );
        }
    }
}

/// Its keys are valid and its operators fit their values, which are judged if `label_values` is
/// set.
pub fn node_selector_term(
    term: &NodeSelectorTerm,
    label_values: bool,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    for (index, expression) in items(&term.match_expressions) {
        let at = at.item("matchExpressions", index);
        name(
            &expression.key,
            Name::Qualified,
            rule,
            at.field("key"),
            check,
        );
        let values = expression.values.as_deref().unwrap_or_default();
        match (expression.operator.as_str(), values) {
            ("Gt" | "Lt", [_]) => {}
            ("Gt" | "Lt", _) => {
                check.fail(rule, at.field("values"), "Gt and Lt take exactly one value")
            }
            (operator, _) => operator_fits_values(operator, values, rule, at, check),
        }
        for (index, value) in values.iter().enumerate().filter(|_| label_values) {
            name(
                value,
                Name::LabelValue,
                rule,
                at.item("values", index),
                check,
            );
        }
    }
    for (index, field) in items(&term.match_fields) {
        let at = at.item("matchFields", index);
        if field.key != "metadata.name" {
            check.fail(
                rule,
                at.field("key"),
                "the only field that can be matched is metadata.name",
            );
        }
        if !matches!(field.operator.as_str(), "In" | "NotIn") {
            check.fail(
                rule,
                at.field("operator"),
                "a field is matched with In or NotIn",
            );
        }
        match field.values.as_deref() {
            Some([node]) => name(node, Name::DnsSubdomain, rule, at.item("values", 0), check),
            _ => check.fail(rule, at.field("values"), "give exactly one node name"),
        }
    }
}

/// Each term is valid and has a weight from 1 to 100.
pub fn preferred_terms(
    terms: &[PreferredSchedulingTerm],
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    for (index, term) in terms.iter().enumerate() {
        let at = at.index(index);
        within(Some(term.weight), 1..=100, rule, at.field("weight"), check);
        node_selector_term(&term.preference, false, rule, at.field("preference"), check);
    }
}
