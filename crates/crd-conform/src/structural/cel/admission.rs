//! The server's verdict on a rule of a new CRD.

use serde_json::Value;

use super::checker::{Scope, compile};
use super::cost::estimate;
use super::declared::{Declared, REQUEST_BYTES};
use super::expression::CompileError;
use super::types::Ty;
use crate::structural::finding::Verdict;
use crate::structural::place::Place;
use crate::structural::rule::SchemaRule;
use crate::structural::validation_rule::{CelRule, Setting};

/// The most that the server lets the estimate for one expression be.
const MOST_COST: u64 = 10_000_000;

/// Gives the rule's estimated cost. `at` is its place, with the node that it stands on.
pub(in crate::structural) fn admit(
    written: &Value,
    rule: &CelRule,
    at: &Place<'_>,
    setting: Setting,
    verdict: &mut Verdict,
) -> u64 {
    let Some(own) = Declared::new(at.node, setting.is_resource) else {
        verdict.add(
            SchemaRule::CrdCel,
            &at.key("rule"),
            "needs a value that has a type",
        );
        return 0;
    };
    let scope = Scope {
        own,
        old_is_optional: rule.optional_old_self,
        version: Some(setting.version),
    };
    let times = (setting.occurrences).unwrap_or_else(|| REQUEST_BYTES / (own.least_bytes() + 1));
    let message = rule.message_expression.iter();
    let message = message.map(|it| ("messageExpression", it, Ty::STRING, 1));
    let mut total = 0;
    for (key, program, wanted, times) in [("rule", &rule.condition, Ty::BOOL, times)]
        .into_iter()
        .chain(message)
    {
        let at = at.key(key);
        let compiled = program.tree().and_then(|it| compile(it, scope, &wanted));
        match compiled.map(|(code, types)| estimate(&code, own, &types)) {
            Ok(cost) if cost.saturating_mul(times) <= MOST_COST => total += cost * times,
            Ok(cost) => verdict.add(SchemaRule::CrdCel, &at, too_costly(cost, times)),
            Err(CompileError::Invalid(why)) => {
                verdict.add(SchemaRule::CrdCel, &at, format!("does not compile: {why}"));
            }
            Err(CompileError::Unsupported(what)) => {
                verdict.skip(&at, &program.source, &format!("{what} is not supported"));
            }
        }
    }
    let mut refuse = |key, message: &str| verdict.add(SchemaRule::CrdCel, &at.key(key), message);
    match rule.condition.uses_old_self() {
        true if !setting.has_old_self => refuse(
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

fn too_costly(cost: u64, times: u64) -> String {
    // Only a size that the server does not know makes it so high.
    if cost >= u64::MAX / 100 {
        return "may cost more than the server allows, since that knows no bound for a value in it, \
                such as the result of string(), format() or orValue(); use such a value only in a \
                comparison with a field or a literal, and build a message with format() alone"
            .to_owned();
    }
    let repeats = match times {
        1 => String::new(),
        _ => format!(" for each of {times} values"),
    };
    format!(
        "may cost {cost}{repeats}, and the server allows {MOST_COST} in all; set maxItems, \
         maxProperties and maxLength on what it reads, and on the lists and maps around it"
    )
}
