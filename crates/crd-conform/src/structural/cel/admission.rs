//! The server's verdict on a rule of a new CRD.

use serde_json::Value;

use super::checker::check;
use super::types::{REQUEST_BYTES, Ty, least_bytes};
use crate::structural::finding::Verdict;
use crate::structural::place::Place;
use crate::structural::rule::Rule;
use crate::structural::validation_rule::{CelRule, Setting};

const RULE_COST: u64 = 10_000_000;
const COST_ADVICE: &str = "set maxItems, maxProperties and maxLength on what it reads, and on the \
                           lists and maps around it";

/// `at` is the rule's place, with the node that it stands on.
pub(in crate::structural) fn admit(
    written: &Value,
    rule: &CelRule,
    at: &Place<'_>,
    context: Setting,
    verdict: &mut Verdict,
) -> u64 {
    let mut total = 0_u64;
    let mut refuse = |key, message: &str| verdict.add(Rule::CrdCel, &at.key(key), message);
    let Some(own) = Ty::of(at.node, context.is_resource) else {
        refuse("rule", "needs a value that has a type");
        return 0;
    };
    let unbounded = || REQUEST_BYTES / (least_bytes(at.node) + 1);
    let times = context.occurrences.unwrap_or_else(unbounded);
    for (key, program, wanted, times) in [
        ("rule", Some(&rule.condition), Ty::BOOL, times),
        (
            "messageExpression",
            rule.message_expression.as_ref(),
            Ty::TEXT,
            1,
        ),
    ] {
        let cost = program.map(|it| check(it, &own, rule.optional_old_self, &wanted));
        match cost.unwrap_or(Ok(0)).map(|cost| cost.saturating_mul(times)) {
            Ok(cost @ ..=RULE_COST) => total = total.saturating_add(cost),
            Ok(_) => refuse(
                key,
                &format!("may cost more than the server allows; {COST_ADVICE}"),
            ),
            Err(why) => refuse(key, &format!("does not compile: {why}")),
        }
    }
    match rule.condition.uses_old_self() {
        true if !context.has_old_self => refuse(
            "rule",
            "cannot use oldSelf in a list without keys; set `x-kubernetes-list-type: map`",
        ),
        false if !written["optionalOldSelf"].is_null() => {
            refuse(
                "optionalOldSelf",
                "needs a rule that uses oldSelf; remove it",
            );
        }
        _ => {}
    }
    total
}
