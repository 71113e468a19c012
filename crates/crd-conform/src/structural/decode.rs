//! Judges a value as Go's strict decoder does: `metadata`, and what schemaless parts hold.
//!
//! Nothing is required, `null` is fine anywhere, and a quantity may be any number.

use k8s_rules::quantity;
use serde_json::{Map, Number, Value};

use super::finding::Verdict;
use super::node::{Node, Type};
use super::options::Options;
use super::pattern::quantity_complaint;
use super::place::{Place, RESOURCE_FIELDS};
use super::rule::SchemaRule;
use super::suggest::reject_unknown;
use super::wording::shown;

pub(super) struct Decoder<'a> {
    /// `None` if an unknown field is no fault.
    unknown: Option<SchemaRule>,
    mistyped: SchemaRule,
    malformed: SchemaRule,
    mend: bool,
    verdict: &'a mut Verdict,
}

impl<'a> Decoder<'a> {
    pub(super) fn of_metadata(options: Options, verdict: &'a mut Verdict) -> Self {
        Self {
            unknown: Some(SchemaRule::UnknownField),
            mistyped: SchemaRule::Type,
            malformed: SchemaRule::Format,
            mend: options.mend,
            verdict,
        }
    }

    pub(super) fn of_schemaless(options: Options, verdict: &'a mut Verdict) -> Self {
        Self {
            unknown: Some(SchemaRule::SchemalessUnknownField),
            mistyped: SchemaRule::SchemalessType,
            malformed: SchemaRule::SchemalessFormat,
            mend: options.mend,
            verdict,
        }
    }

    pub(super) fn allow_unknown_fields(&mut self) {
        self.unknown = None;
    }

    /// Judges by `held` the part of `value` that the CRD's own schema, at `at`, does not cover.
    pub(super) fn held(&mut self, value: &mut Value, at: &Place<'_>, held: &Node) {
        match value {
            Value::Object(fields) if !held.properties.is_empty() => {
                let covered = |key: &str| {
                    at.node.field(key).is_some()
                        || at.is_resource() && RESOURCE_FIELDS.contains(&key)
                };
                self.fields(fields, at, held, covered);
            }
            _ if at.node.json_type.admits(value) => self.value(value, &at.under(held)),
            _ => {}
        }
    }

    pub(super) fn value(&mut self, value: &mut Value, at: &Place<'_>) {
        let node = at.node;
        if let Some(held) = &node.holds {
            // A type in a schemaless part may have schemaless parts of its own.
            if let Value::Object(fields) = value {
                for (key, node) in &node.properties {
                    if let Some(value) = fields.get_mut(key) {
                        self.value(value, &at.field(key, node));
                    }
                }
            }
            if node.json_type.admits(value) {
                return self.held(value, at, held);
            }
        }
        match value {
            Value::Null => {}
            Value::Number(_) if node.quantity => {}
            Value::String(text) if node.quantity && quantity::nanos(text.trim()).is_some() => {}
            _ if node.quantity => {
                self.verdict
                    .add(self.malformed, at, quantity_complaint(&shown(value)))
            }
            _ if !node.json_type.admits(value) => {
                self.verdict
                    .add(self.mistyped, at, node.json_type.complaint(value));
            }
            Value::Number(number) => self.width(number, at),
            Value::String(text) => {
                if let Some(format) = node.format.filter(|it| !it.decodes(text)) {
                    self.verdict.add(self.malformed, at, format.complaint(text));
                }
            }
            Value::Array(items) => {
                if let Some(node) = &node.items {
                    for (index, item) in items.iter_mut().enumerate() {
                        self.zero_if_null(item, node);
                        self.value(item, &at.item(index, node));
                    }
                }
            }
            Value::Object(fields) => self.fields(fields, at, node, |_| false),
            _ => {}
        }
    }

    /// Go reads `null` in a list or a map as a zero value, where a Rust type would refuse it.
    fn zero_if_null(&self, value: &mut Value, node: &Node) {
        if self.mend && value.is_null() {
            *value = match node.json_type {
                _ if node.quantity => "0".into(),
                Type::String => "".into(),
                Type::Integer | Type::Number | Type::IntOrString => 0.into(),
                Type::Boolean => false.into(),
                Type::Array => Value::Array(Vec::new()),
                Type::Object => Map::new().into(),
                Type::Any => Value::Null,
            };
        }
    }

    /// The API server takes any integer for `format: int32`, and Go does not.
    pub(super) fn width(&mut self, number: &Number, at: &Place<'_>) {
        let node = at.node;
        // A quantity is an int-or-string with a pattern, and has no such limit.
        let is_int32 =
            node.int32 || node.json_type == Type::IntOrString && node.constraints.is_none();
        if is_int32 && number.as_i64().is_some_and(|it| i32::try_from(it).is_err()) {
            let message = format!("must fit in 32 bits, and {number} does not");
            self.verdict.add(self.malformed, at, message);
        }
    }

    fn fields(
        &mut self,
        fields: &mut Map<String, Value>,
        at: &Place<'_>,
        node: &Node,
        covered: impl Fn(&str) -> bool,
    ) {
        let mut unknown = Vec::new();
        for (key, value) in fields.iter_mut().filter(|(key, _)| !covered(key)) {
            if let Some(entry) = &node.additional {
                self.zero_if_null(value, entry);
            }
            match node.field(key) {
                Some(node) => self.value(value, &at.field(key, node)),
                // A type without properties is free-form.
                None if node.properties.is_empty() => {}
                None => unknown.push(key.clone()),
            }
        }
        for key in unknown {
            match self.unknown {
                Some(rule) => reject_unknown(fields, &key, at, rule, self.mend, self.verdict),
                None => drop(fields.remove(&key)),
            }
        }
    }
}
