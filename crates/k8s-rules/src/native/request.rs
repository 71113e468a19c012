//! A create or an update, and the demands that several kinds share.

use serde_json::Value;

use crate::json::text;
use crate::node::{Node, judge, lookup};
use crate::path::Path;
use crate::pod::check::spec;
use crate::pod::edit::struct_in;
use crate::pod::server::drop_gated;
use crate::pod::{Part, PodDefaults, PodRules};
use crate::problem::Problems;
use crate::selector::Selector;
use crate::version::Kubernetes;

pub(super) const IMMUTABLE: &str =
    "an update cannot change it; keep the old value, or recreate the object";

pub(super) struct Request<'a> {
    pub old: Option<&'a Value>,
    pub rules: PodRules,
}

impl<'a> Request<'a> {
    pub(super) fn new(old: Option<&'a Value>, version: Kubernetes) -> Self {
        let rules = PodRules::server(version);
        Self { old, rules }
    }

    /// A value of the old object, if this is an update.
    pub(super) fn old(&self, fields: &str) -> Option<&'a Value> {
        self.old.map(|it| lookup(it, fields))
    }

    /// A template as the API server validates it.
    pub(super) fn prepared(&self, template: &Value) -> Value {
        let mut template = Value::Object(template.as_object().cloned().unwrap_or_default());
        if let Some(spec) = struct_in(&mut template, "spec") {
            PodRules::library(self.rules.version).decode(spec, Part::Spec);
            PodDefaults::server(self.rules.version).spec(spec);
            drop_gated(spec, &self.rules);
        }
        template
    }

    /// The template in these fields of the object is valid. An update may keep what older versions
    /// of Kubernetes allowed, if the old template has it too.
    pub(super) fn template_is_valid(&self, object: Node, fields: &str) {
        let mut tolerant = self.rules;
        tolerant.tolerates_deletion_cost = true;
        tolerant.tolerates_partial_huge_pages = true;
        tolerant.tolerates_selectors = true;
        let old = self.old(fields).map(|it| self.prepared(it));
        let needs_tolerance =
            old.is_some_and(|old| !is_valid(&old, &self.rules) && is_valid(&old, &tolerant));
        let rules = if needs_tolerance {
            tolerant
        } else {
            self.rules
        };
        let template = object.get(fields);
        spec::template(template.holding(&self.prepared(template.value)), &rules);
    }

    /// A text in these fields of the object is as it was. An empty one stands for `default`.
    pub(super) fn keeps_text(&self, object: Node, fields: &str, default: &str) {
        let read = |value| {
            Some(text(value))
                .filter(|it| !it.is_empty())
                .unwrap_or(default)
        };
        let new = object.get(fields);
        if self
            .old(fields)
            .is_some_and(|old| read(old) != read(new.value))
        {
            new.fail(IMMUTABLE);
        }
    }

    /// The node's value is the same part as `old`. Each place that differs is reported.
    pub(super) fn keeps(&self, new: Node, old: &Value, part: Part) {
        new.report(|at, problems| {
            for path in self.rules.differences(new.value, old, part, at) {
                problems.add(path.as_path(), IMMUTABLE);
            }
        });
    }
}

pub(super) fn is_valid(template: &Value, rules: &PodRules) -> bool {
    let mut problems = Problems::default();
    judge(template, Path::TOP, &mut problems, |it| {
        spec::template(it, rules)
    });
    problems.is_empty()
}

/// The selector matches the labels of the template in `spec`.
pub(super) fn selects_template(selector: &Selector, spec: Node) {
    let labels = spec.get("template.metadata.labels");
    if selector.matches(|key| labels.value.get(key).map(text)) == Some(false) {
        labels.fail("the selector does not match these labels; give the template the labels that it asks for");
    }
}

/// A count from 0 up, or a whole percentage. Returns its number, or `default` if it is absent.
pub(super) fn count_or_percent(value: Node, default: i64, most_percent: i64) -> i64 {
    let Some(text) = value.value.as_str() else {
        value.at_least(0);
        return if value.is_set() {
            value.number()
        } else {
            default
        };
    };
    let digits = text
        .strip_suffix('%')
        .filter(|it| it.starts_with(|it: char| it.is_ascii_digit()));
    let digits = digits.filter(|it| it.bytes().all(|it| it.is_ascii_digit()));
    let percent = digits.map(|it| it.parse().unwrap_or(i64::MAX));
    match percent {
        None => value
            .refuse("is not valid; use an unquoted integer, or a whole percentage such as \"25%\""),
        Some(percent) if percent > most_percent => {
            value.refuse("is too much; use at most \"100%\"")
        }
        Some(_) => {}
    }
    percent.unwrap_or(default)
}
