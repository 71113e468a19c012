//! The defaults and the CEL rules of a structural schema.

use serde_json::Value;

use super::written::{choose, is_set, items, text};
use crate::structural::cel::{self, Purpose, REQUEST_BYTES, Ty, least_bytes};
use crate::structural::expression::{CelRule, path_names};
use crate::structural::finding::{Finding, Verdict};
use crate::structural::options::Options;
use crate::structural::place::{Place, RESOURCE_FIELDS};
use crate::structural::prune::Pruner;
use crate::structural::rule::Rule;
use crate::structural::validate::validate;

/// The most that the server lets one rule cost on one object, and all rules of a schema.
const RULE_COST: u64 = 10_000_000;
const SCHEMA_COST: u64 = 100_000_000;
const COST_ADVICE: &str = "set maxItems, maxProperties and maxLength on what it reads, and on the \
                           lists and maps around it";

/// `at` has the node that was read from `schema`.
pub(super) fn check(schema: &Value, at: &Place<'_>, verdict: &mut Verdict) {
    let mut walk = Walk { cost: 0, verdict };
    let top = Context {
        is_resource: true,
        checks_defaults: true,
        has_old_self: true,
        occurrences: Some(1),
    };
    walk.node(schema, at, top);
    if walk.cost > SCHEMA_COST {
        let message = format!("the rules may cost too much together; for each, {COST_ADVICE}");
        verdict.add(Rule::CrdCel, at, message);
    }
}

#[derive(Clone, Copy)]
struct Context {
    is_resource: bool,
    /// The server passes over those in a map's values, and has other rules for those in metadata.
    checks_defaults: bool,
    /// Whether the value that an update replaces can be told.
    has_old_self: bool,
    /// How many such values one object may hold. `None` if a list or a map above has no bound.
    occurrences: Option<u64>,
}

struct Walk<'a> {
    /// Of the rules that are not too costly by themselves.
    cost: u64,
    verdict: &'a mut Verdict,
}

impl Walk<'_> {
    fn node(&mut self, schema: &Value, at: &Place<'_>, context: Context) {
        let node = at.node;
        if let Some(default) = node.default.as_ref().filter(|_| context.checks_defaults) {
            default_fits(default, &at.field("default", node), self.verdict);
        }
        let keyword = "x-kubernetes-validations";
        for ((index, written), rule) in items(&schema[keyword]).zip(node.rules()) {
            let list = at.key(keyword);
            let at = list.item(index, node);
            wording_is_plain(written, rule, &at, self.verdict);
            self.rule_compiles(written, rule, &at, context);
        }
        let properties = at.key("properties");
        for (name, property) in &node.properties {
            let is_implied = context.is_resource && RESOURCE_FIELDS.contains(&name.as_str());
            let inner = Context {
                is_resource: property.embedded,
                checks_defaults: context.checks_defaults && !is_implied,
                ..context
            };
            self.node(
                &schema["properties"][name],
                &properties.field(name, property),
                inner,
            );
        }
        let limits = node.constraints.as_deref();
        let times = |most: Option<u64>| Some(context.occurrences?.saturating_mul(most?));
        if let Some(item) = &node.items {
            let inner = Context {
                is_resource: item.embedded,
                has_old_self: context.has_old_self && !node.map_keys().is_empty(),
                occurrences: times(limits.and_then(|it| it.items.most)),
                ..context
            };
            self.node(&schema["items"], &at.field("items", item), inner);
        }
        if let Some(entry) = &node.additional {
            let inner = Context {
                is_resource: entry.embedded,
                checks_defaults: false,
                occurrences: times(limits.and_then(|it| it.fields.most)),
                ..context
            };
            let keyword = "additionalProperties";
            self.node(&schema[keyword], &at.field(keyword, entry), inner);
        }
    }

    /// `at` is the rule's place, with the node that it stands on.
    fn rule_compiles(&mut self, written: &Value, rule: &CelRule, at: &Place<'_>, context: Context) {
        let mut refuse = |key, message: &str| self.verdict.add(Rule::CrdCel, &at.key(key), message);
        let Some(own) = Ty::of(at.node, context.is_resource) else {
            return refuse("rule", "needs a value that has a type");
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
            let cost = program.map(|it| cel::check(it, &own, rule.optional_old_self, &wanted));
            match cost.unwrap_or(Ok(0)).map(|cost| cost.saturating_mul(times)) {
                Ok(cost @ ..=RULE_COST) => self.cost = self.cost.saturating_add(cost),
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
    }
}

fn wording_is_plain(written: &Value, rule: &CelRule, at: &Place<'_>, verdict: &mut Verdict) {
    let reasons = [
        "FieldValueInvalid",
        "FieldValueForbidden",
        "FieldValueRequired",
        "FieldValueDuplicate",
    ];
    choose(written, "reason", &reasons, at, verdict);
    let has_lines = |text: &str| text.contains(['\n', '\r']);
    let needs_message = is_set(&written["message"]) || has_lines(&rule.condition.source);
    if has_lines(&rule.message) || needs_message && rule.message.is_empty() {
        let message = "must be one line of text, which a rule of several lines cannot do without";
        verdict.add(Rule::CrdCel, &at.key("message"), message);
    }
    let names = path_names(text(&written["fieldPath"]));
    let field = names.and_then(|names| {
        names
            .iter()
            .try_fold(at.node, |node, name| node.field(name))
    });
    if field.is_none() {
        let message = "must lead from the rule's value to a field, as .size or ['a.b'] do";
        verdict.add(Rule::CrdCel, &at.key("fieldPath"), message);
    }
}

/// The server judges a default as it is written, without the defaults of its own fields.
fn default_fits(default: &Value, at: &Place<'_>, verdict: &mut Verdict) {
    let mut trial = Verdict::default();
    let mut pruner = Pruner {
        options: Options::default(),
        drops_status: false,
        verdict: &mut trial,
    };
    pruner.value(&mut default.clone(), at, false);
    validate(default, None, at, &mut trial);
    trial.findings.retain(|it| it.rule != Rule::Duplicate);
    for old in [Some(default), None] {
        if trial.findings.is_empty() {
            cel::judge(default, old, at, Purpose::Default, &mut trial);
        }
    }
    for finding in trial.findings {
        verdict.push(Finding {
            rule: Rule::CrdDefault,
            message: format!("the default does not fit its schema: {}", finding.message),
            ..finding
        });
    }
}
