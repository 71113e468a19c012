//! Runs each rule of a schema on the value that it stands on.

use std::collections::HashSet;

use k8s_rules::Segment;
use serde_json::Value;

use super::budget::{Budget, Stop, unsupported};
use super::eval::Evaluator;
use super::expression::{ParseError, Program};
use super::value::Val;
use crate::structural::finding::{Finding, Verdict, ancestors};
use crate::structural::place::Place;
use crate::structural::rule::Rule;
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
    let misshapes = |it: &&Finding| matches!(it.rule, Rule::Type | Rule::Required | Rule::Format);
    let misshapen = verdict.findings.iter().filter(misshapes);
    let misshapen = misshapen.flat_map(|it| ancestors(&it.field).map(<[_]>::to_vec));
    let mut walk = Walk {
        misshapen: misshapen.collect(),
        purpose,
        budget: Budget::for_object(),
        verdict,
    };
    walk.value(value, old, at, false);
}

struct Walk<'a> {
    /// The values that are not, or do not hold, what their rules expect.
    misshapen: HashSet<Vec<Segment>>,
    purpose: Purpose,
    budget: Budget,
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
        if is_transition && old.is_none() && !rule.optional_old_self {
            return;
        }
        if !self.misshapen.is_empty() && self.misshapen.contains(at.path().segments()) {
            return self
                .verdict
                .skip(at, source, "the value has another fault; mend that first");
        }
        let mut run = |program, is_optional| {
            self.budget.start_rule();
            evaluate(program, value, old, is_optional, at, &mut self.budget)
        };
        let message = match run(&rule.condition, rule.optional_old_self).and_then(|it| it.truth()) {
            Ok(true) => return,
            Ok(false) if is_excused && !is_transition => return,
            Ok(false) => match rule.message_expression.as_ref().map(|it| run(it, false)) {
                Some(Ok(Val::Text(text))) if is_fit_message(&text) => text.trim().to_owned(),
                _ if rule.message.is_empty() => format!("must satisfy `{source}`"),
                _ => rule.message.clone(),
            },
            Err(stop) => return self.stopped(stop, rule, old, at),
        };
        let mut field = at.path();
        let names = path_names(&rule.field_path).into_iter().flatten();
        names.for_each(|name| field.push(Segment::Field(name)));
        self.verdict.push(Finding::new(Rule::Cel, field, message));
    }

    fn stopped(&mut self, stop: Stop, rule: &CelRule, old: Option<&Value>, at: &Place<'_>) {
        let source = &rule.condition.source;
        let lacks_status = at.parent().is_none() && old.is_some_and(|it| it["status"].is_null());
        let reason = match stop {
            // An earlier manifest lacks the status that the stored object has.
            Stop::Error(_) if lacks_status && source.contains(".status") => {
                "it reads the status, which the old object lacks".to_owned()
            }
            Stop::Error(why) => {
                let wanted = if rule.message.is_empty() {
                    source
                } else {
                    &rule.message
                };
                let message = format!("the rule `{wanted}` ends in an error: {why}");
                return self.verdict.add(Rule::Cel, at, message);
            }
            Stop::Unsupported(what) => format!("{what} is not supported"),
            Stop::TooCostly => {
                "it takes too many steps, and the server may refuse it for that".into()
            }
        };
        self.verdict.skip(at, source, &reason);
    }
}

fn evaluate<'a>(
    program: &'a Program,
    value: &'a Value,
    old: Option<&'a Value>,
    old_is_optional: bool,
    at: &Place<'a>,
    budget: &mut Budget,
) -> Result<Val<'a>, Stop> {
    let tree = program.tree().or_else(|error| match error {
        ParseError::Invalid(why) => unsupported(format!("a rule that does not compile ({why})")),
        ParseError::Unsupported(what) => unsupported(*what),
    })?;
    let old = old.filter(|_| program.uses_old_self());
    let old = old.map(|old| Val::of(old, at.node)).transpose()?;
    let old = if old_is_optional {
        Some(Val::optional(old))
    } else {
        old
    };
    let mut variables = vec![("self", Val::of(value, at.node)?)];
    variables.extend(old.map(|old| ("oldSelf", old)));
    Evaluator { variables, budget }.value(tree)
}

fn is_fit_message(text: &str) -> bool {
    let text = text.trim();
    (1..=MESSAGE_BYTES).contains(&text.len()) && !text.contains('\n')
}
