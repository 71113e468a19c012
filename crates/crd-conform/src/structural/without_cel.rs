//! Stands in for the interpreter when the feature `cel` is off. No rule passes.

use serde_json::Value;

use super::finding::Verdict;
use super::place::Place;
use super::rule::SchemaRule;
use super::validation_rule::{CelRule, Purpose, Setting};

const ADVICE: &str = "turn on the feature `cel` of crd-conform";

#[derive(Debug)]
pub(super) struct Program {
    pub source: String,
}

impl Program {
    pub(super) fn new(source: &str) -> Self {
        let source = source.trim().to_owned();
        Self { source }
    }
}

pub(super) fn admit(
    _: &Value,
    _: &CelRule,
    at: &Place<'_>,
    _: Setting,
    verdict: &mut Verdict,
) -> u64 {
    let message = format!("cannot be compiled; {ADVICE}");
    verdict.add(SchemaRule::CrdCel, &at.key("rule"), message);
    0
}

pub(super) fn judge(
    value: &Value,
    _: Option<&Value>,
    at: &Place<'_>,
    purpose: Purpose,
    verdict: &mut Verdict,
) {
    // The rules on a default have their finding from `admit`.
    if !at.node.has_rules || value.is_null() || purpose == Purpose::Default {
        return;
    }
    for rule in at.node.rules() {
        let source = &rule.condition.source;
        let message = format!("the rule `{source}` cannot be evaluated; {ADVICE}");
        verdict.add(SchemaRule::Cel, at, message);
    }
    for (key, value) in value.as_object().into_iter().flatten() {
        if let Some(node) = at.node.field(key) {
            judge(value, None, &at.field(key, node), purpose, verdict);
        }
    }
    if let (Value::Array(items), Some(node)) = (value, &at.node.items) {
        for (index, item) in items.iter().enumerate() {
            judge(item, None, &at.item(index, node), purpose, verdict);
        }
    }
}

/// With no interpreter, no rule is proven harmless.
pub(crate) fn always_holds(_rule: &Value, _old: &Value, _new: &Value) -> bool {
    false
}

pub(crate) fn field_of(_holder: &str, _name: &str) -> Option<String> {
    None
}
