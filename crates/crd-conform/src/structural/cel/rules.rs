//! Runs each rule of a schema on the value that it stands on.

use std::collections::HashSet;

use k8s_rules::Segment;
use serde_json::Value;

use super::budget::{Budget, OBJECT_COST, RULE_COST, Stop, error};
use super::checker::Scope;
use super::code::Code;
use super::declared::Declared;
use super::eval::{Evaluator, Outcome};
use super::expression::CompileError;
use super::types::Ty;
use super::value::Val;
use crate::structural::finding::{SchemaFinding, Verdict, ancestors};
use crate::structural::place::Place;
use crate::structural::rule::SchemaRule;
use crate::structural::update::{OldItems, is_unchanged};
use crate::structural::validation_rule::{CelRule, Purpose, path_names};

/// The longest message that an expression may give.
const MESSAGE_BYTES: usize = 5 * 1024;

/// Adds the rules that `value` breaks to a verdict that already has the schema's findings.
pub(in crate::structural) fn judge(
    value: &Value,
    old: Option<&Value>,
    at: &Place<'_>,
    purpose: Purpose,
    verdict: &mut Verdict,
) {
    if !at.node.has_rules {
        return;
    }
    let misshapes = |it: &&SchemaFinding| {
        matches!(
            it.rule,
            SchemaRule::Type | SchemaRule::Required | SchemaRule::Format
        )
    };
    let misshapen = verdict.findings.iter().filter(misshapes);
    let misshapen = misshapen.flat_map(|it| ancestors(&it.field).map(<[_]>::to_vec));
    let mut walk = Walk {
        misshapen: misshapen.collect(),
        purpose,
        budget: Budget::default(),
        is_stopped: false,
        verdict,
    };
    walk.value(value, old, at, false);
}

struct Walk<'a> {
    /// The values that are not, or do not hold, what their rules expect.
    misshapen: HashSet<Vec<Segment>>,
    purpose: Purpose,
    budget: Budget,
    /// The server runs no further rule after one that costs too much.
    is_stopped: bool,
    verdict: &'a mut Verdict,
}

impl Walk<'_> {
    fn value(&mut self, value: &Value, old: Option<&Value>, at: &Place<'_>, is_excused: bool) {
        if !at.node.has_rules || value.is_null() {
            return;
        }
        let old = old.filter(|old| !old.is_null());
        let is_excused =
            is_excused || self.purpose == Purpose::Object && is_unchanged(value, old, at);
        for rule in at.node.rules() {
            self.rule(rule, value, old, at, is_excused);
        }
        match (value, &at.node.items) {
            (Value::Object(fields), _) => {
                for (key, value) in fields {
                    if let Some(node) = at.node.field(key) {
                        let old = old.and_then(|old| old.get(key));
                        self.value(value, old, &at.field(key, node), is_excused);
                    }
                }
            }
            (Value::Array(items), Some(node)) => {
                let old = OldItems::new(old, at.node);
                for (index, item) in items.iter().enumerate() {
                    self.value(item, old.of(item), &at.item(index, node), is_excused);
                }
            }
            _ => {}
        }
    }

    fn rule(
        &mut self,
        rule: &CelRule,
        value: &Value,
        old: Option<&Value>,
        at: &Place<'_>,
        is_excused: bool,
    ) {
        let source = &rule.condition.source;
        let is_transition = rule.condition.uses_old_self();
        if self.is_stopped || is_transition && old.is_none() && !rule.optional_old_self {
            return;
        }
        if !self.misshapen.is_empty() && self.misshapen.contains(at.path().segments()) {
            return self
                .verdict
                .skip(at, source, "the value has another fault; mend that first");
        }
        let Some(own) = Declared::new(at.node, at.is_resource()) else {
            return self.verdict.skip(at, source, "its value has no type");
        };
        let scope = Scope {
            own,
            old_is_optional: rule.optional_old_self,
            version: None,
        };
        let condition = match rule.condition.code(scope, &Ty::BOOL) {
            Ok(code) => code,
            Err(CompileError::Invalid(why)) => {
                return (self.verdict).skip(at, source, &format!("it does not compile: {why}"));
            }
            Err(CompileError::Unsupported(what)) => {
                return self.stopped(Stop::Unsupported(what), rule, old, at);
            }
        };
        // A message sees the old value only if a rule beside it does.
        let mut beside = at.node.rules().iter();
        let seen = old.filter(|_| is_transition || beside.any(|it| it.condition.uses_old_self()));
        let mut run =
            |code, is_optional| evaluate(code, value, seen, is_optional, own, &mut self.budget);
        let message = match run(condition, rule.optional_old_self).and_then(|it| it.truth()) {
            Ok(true) => return,
            Ok(false) if is_excused && !is_transition => return,
            Ok(false) => {
                let expression = rule.message_expression.as_ref();
                let code = expression.and_then(|it| it.code(scope, &Ty::STRING).ok());
                // The server gives a message the old value itself, even if it is optional.
                match code.map(|it| run(it, false)) {
                    Some(Ok(Val::Text(text))) if is_fit_message(&text) => text.trim().to_owned(),
                    _ if rule.message.is_empty() => format!("must satisfy `{source}`"),
                    _ => rule.message.clone(),
                }
            }
            Err(stop) => return self.stopped(stop, rule, old, at),
        };
        let mut field = at.path();
        let names = path_names(&rule.field_path).into_iter().flatten();
        names.for_each(|name| field.push(Segment::Field(name)));
        self.verdict
            .push(SchemaFinding::new(SchemaRule::Cel, field, message));
    }

    fn stopped(&mut self, stop: Stop, rule: &CelRule, old: Option<&Value>, at: &Place<'_>) {
        let source = &rule.condition.source;
        let lacks_status = at.parent().is_none() && old.is_some_and(|it| it["status"].is_null());
        let name = if rule.message.is_empty() {
            source
        } else {
            &rule.message
        };
        let message = match stop {
            // An earlier manifest lacks the status that the stored object has.
            Stop::Error(_) if lacks_status && source.contains(".status") => {
                let reason = "it reads the status, which the old object lacks";
                return self.verdict.skip(at, source, reason);
            }
            Stop::Unsupported(what) => {
                return (self.verdict).skip(at, source, &format!("{what} is not supported"));
            }
            Stop::Error(why) | Stop::Crash(why) => {
                format!("the rule `{name}` ends in an error: {why}")
            }
            Stop::TooCostly => {
                self.is_stopped = true;
                let limit = match self.budget.cost[0] > RULE_COST {
                    true => format!("{RULE_COST} for one rule"),
                    false => format!("{OBJECT_COST} for all rules of an object"),
                };
                format!(
                    "the server gives up on the rule `{name}`, at its cost limit of {limit}; \
                     make the value smaller, or the rule cheaper"
                )
            }
        };
        self.verdict.add(SchemaRule::Cel, at, message);
    }
}

fn evaluate<'a>(
    code: &'a Code,
    value: &'a Value,
    old: Option<&'a Value>,
    old_is_optional: bool,
    own: Declared<'a>,
    budget: &mut Budget,
) -> Outcome<'a> {
    let old = match old.map(|old| Val::of_rule(old, own)) {
        old if old_is_optional => old.transpose().map(Val::optional),
        old => old.unwrap_or_else(|| error("there is no old value")),
    };
    budget.start_rule();
    let variables = vec![Val::of_rule(value, own), old];
    Evaluator { variables, budget }.value(code)
}

fn is_fit_message(text: &str) -> bool {
    let text = text.trim();
    (1..=MESSAGE_BYTES).contains(&text.len()) && !text.contains('\n')
}
