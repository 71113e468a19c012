//! The defaults and the CEL rules of a structural schema.

use k8s_rules::Kubernetes;
use serde_json::Value;

use super::written::{choose, is_set, items, text};
use crate::structural::cel;
use crate::structural::finding::{SchemaFinding, Verdict};
use crate::structural::options::Options;
use crate::structural::place::{Place, RESOURCE_FIELDS};
use crate::structural::prune::Pruner;
use crate::structural::rule::SchemaRule;
use crate::structural::validate::validate;
use crate::structural::validation_rule::{CelRule, Purpose, Setting, path_names};

/// The most that the server lets all rules of a schema cost.
const SCHEMA_COST: u64 = 100_000_000;

/// `at` has the node that was read from `schema`.
pub(super) fn check(schema: &Value, at: &Place<'_>, version: Kubernetes, verdict: &mut Verdict) {
    let mut walk = Walk { cost: 0, verdict };
    let top = Setting {
        version,
        is_resource: true,
        has_old_self: true,
        occurrences: Some(1),
    };
    walk.node(schema, at, top, true);
    if walk.cost > SCHEMA_COST {
        let message = format!(
            "the rules may cost {} together, and the server allows {SCHEMA_COST}; set maxItems, \
             maxProperties and maxLength on what they read",
            walk.cost
        );
        verdict.add(SchemaRule::CrdCel, at, message);
    }
}

struct Walk<'a> {
    /// Of the rules that are not too costly by themselves.
    cost: u64,
    verdict: &'a mut Verdict,
}

impl Walk<'_> {
    /// The server passes over the defaults in a map's values, and has other rules for those in metadata.
    fn node(&mut self, schema: &Value, at: &Place<'_>, setting: Setting, checks_defaults: bool) {
        let node = at.node;
        if let Some(default) = node.default.as_ref().filter(|_| checks_defaults) {
            default_fits(default, &at.field("default", node), self.verdict);
        }
        let keyword = "x-kubernetes-validations";
        for ((index, written), rule) in items(&schema[keyword]).zip(node.rules()) {
            let list = at.key(keyword);
            let at = list.item(index, node);
            wording_is_plain(written, rule, &at, self.verdict);
            let cost = cel::admit(written, rule, &at, setting, self.verdict);
            self.cost = self.cost.saturating_add(cost);
        }
        let properties = at.key("properties");
        for (name, property) in &node.properties {
            let is_implied = setting.is_resource && RESOURCE_FIELDS.contains(&name.as_str());
            let inner = Setting {
                is_resource: property.embedded,
                ..setting
            };
            self.node(
                &schema["properties"][name],
                &properties.field(name, property),
                inner,
                checks_defaults && !is_implied,
            );
        }
        let limits = node.constraints.as_deref();
        let times = |most: Option<u64>| Some(setting.occurrences?.saturating_mul(most?));
        if let Some(item) = &node.items {
            let inner = Setting {
                is_resource: item.embedded,
                has_old_self: setting.has_old_self && !node.map_keys().is_empty(),
                occurrences: times(limits.and_then(|it| it.items.most)),
                ..setting
            };
            self.node(
                &schema["items"],
                &at.field("items", item),
                inner,
                checks_defaults,
            );
        }
        if let Some(entry) = &node.additional {
            let inner = Setting {
                is_resource: entry.embedded,
                occurrences: times(limits.and_then(|it| it.fields.most)),
                ..setting
            };
            let keyword = "additionalProperties";
            self.node(&schema[keyword], &at.field(keyword, entry), inner, false);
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
    if written["reason"] == "" {
        verdict.add(SchemaRule::Enum, &at.key("reason"), "is empty; remove it");
    }
    let has_lines = |text: &str| text.contains(['\n', '\r']);
    let needs_message = is_set(&written["message"]) || has_lines(&rule.condition.source);
    if has_lines(&rule.message) || needs_message && rule.message.is_empty() {
        let message = "must be one line of text, which a rule of several lines cannot do without";
        verdict.add(SchemaRule::CrdCel, &at.key("message"), message);
    }
    let names = path_names(text(&written["fieldPath"]));
    let field = names.and_then(|names| {
        names
            .iter()
            .try_fold(at.node, |node, name| node.field(name))
    });
    if field.is_none() {
        let message = "must lead from the rule's value to a field, as .size or ['a.b'] do";
        verdict.add(SchemaRule::CrdCel, &at.key("fieldPath"), message);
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
    trial.findings.retain(|it| it.rule != SchemaRule::Duplicate);
    for old in [Some(default), None] {
        if trial.findings.is_empty() {
            cel::judge(default, old, at, Purpose::Default, &mut trial);
        }
    }
    for finding in trial.findings {
        verdict.push(SchemaFinding {
            rule: SchemaRule::CrdDefault,
            message: format!("the default does not fit its schema: {}", finding.message),
            ..finding
        });
    }
}
