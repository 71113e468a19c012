//! Checks of the update strategies' shared parts.

use std::collections::HashSet;

use kcrd_admission::checks::{items, nonempty_selector, within};
use kcrd_admission::{Check, Rule};
use kcrd_core::internal::Path;

use super::types::{UpdatePriorityStrategy, UpdateScatterTerm};

/// It has one kind of term, and each term is complete.
pub(crate) fn priority_strategy(
    strategy: &UpdatePriorityStrategy,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let (orders, weights) = (
        items(&strategy.order_priority),
        items(&strategy.weight_priority),
    );
    if orders.clone().zip(weights.clone()).next().is_some() {
        let message = "orderPriority and weightPriority cannot go together; keep one";
        check.fail(rule, at, message);
    }
    for (index, _) in orders.filter(|(_, term)| term.ordered_key.is_empty()) {
        let at = at.item("orderPriority", index);
        let message = "it is missing or empty; give the key of a pod label";
        check.fail(rule, at.field("orderedKey"), message);
    }
    for (index, term) in weights {
        let at = at.item("weightPriority", index);
        within(Some(term.weight), 0..=100, rule, at.field("weight"), check);
        nonempty_selector(&term.match_selector, rule, at.field("matchSelector"), check);
    }
}

/// Each term has a key, and no two are equal.
pub(crate) fn scatter_strategy(
    terms: &[UpdateScatterTerm],
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let mut seen = HashSet::new();
    for (index, term) in terms.iter().enumerate() {
        let at = at.index(index);
        if term.key.is_empty() {
            let message = "it is missing or empty; give the key of a pod label";
            check.fail(rule, at.field("key"), message);
        } else if !seen.insert(format!("{}:{}", term.key, term.value)) {
            let message = "an earlier term has this key and value; remove one";
            check.fail(rule, at, message);
        }
    }
}

/// The number in a string as an older helper of Kubernetes reads it: every `%` is dropped, wherever
/// it stands, and what is left is a percentage.
pub(crate) fn loose_percent(text: &str) -> Option<i64> {
    text.replace('%', "").parse().ok()
}
