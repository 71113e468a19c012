//! What a change does to the values that the old schema allowed, where the keyword alone misleads.

use serde_json::{Map, Value, json};

use super::difference::{Change, Difference};
use super::walk::{Pair, is_true};
use crate::structural::{Options, Schema, always_holds};

/// Whether the old node lists its values, and each of them satisfies the new `keyword`.
pub(super) fn all_fit(keyword: &str, change: Change, node: Pair) -> bool {
    let narrows = matches!(change, Change::Bound | Change::Pattern | Change::Combinator);
    let (true, Some(Value::Array(values)), Some(new)) = (narrows, node.get("enum").old, node.new)
    else {
        return false;
    };
    // An exclusive bound takes two keywords.
    let bounds = ["maximum", "minimum", "exclusiveMaximum", "exclusiveMinimum"];
    let is_needed = |key: &str| {
        key == keyword
            || ["type", "nullable", "x-kubernetes-int-or-string"].contains(&key)
            || bounds.contains(&key) && bounds.contains(&keyword)
    };
    accepts(new, is_needed, values) == Some(true)
}

/// Whether the node's needed keywords accept all the values; `None` if that cannot be judged.
pub(super) fn accepts(
    node: &Value,
    is_needed: impl Fn(&str) -> bool,
    values: &[Value],
) -> Option<bool> {
    let mut item: Map<String, Value> = node.as_object()?.clone();
    item.retain(|key, _| is_needed(key));
    let list = json!({"type": "array", "items": item});
    let mut object = json!({"metadata": {"name": "a"}, "values": values});
    let schema = Schema::new(&json!({"type": "object", "properties": {"values": list}})).ok()?;
    let verdict = schema.judge(&mut object, Options::default());
    verdict
        .unevaluated
        .is_empty()
        .then(|| verdict.is_accepted())
}

/// Whether every value of the old node keeps the new CEL `rule`.
pub(super) fn keep(rule: &Value, node: Pair) -> bool {
    let sides = node.old.zip(node.new);
    sides.is_some_and(|(old, new)| always_holds(rule, old, new))
}

/// The new fields of an object that have a default, which the server adds to each old object.
pub(super) struct Defaulted<'a> {
    parent: Pair<'a>,
    /// How many fields an old object can have, with the defaults that were seen so far.
    most_fields: u64,
}

impl<'a> Defaulted<'a> {
    pub(super) fn of(parent: Pair<'a>) -> Self {
        let declared = parent.get("properties").old.and_then(Value::as_object);
        let declared = match is_true(parent.get("x-kubernetes-preserve-unknown-fields").old) {
            true => u64::MAX,
            false => declared.map_or(0, |it| it.len() as u64),
        };
        let limit = parent.get("maxProperties").old.and_then(Value::as_u64);
        Self {
            parent,
            most_fields: declared.min(limit.unwrap_or(u64::MAX)),
        }
    }

    /// How the field's default can make an old object invalid, if the field is new.
    pub(super) fn harm(&mut self, name: &str) -> Option<String> {
        let field = self.parent.get("properties").get(name);
        field.get("default").new.filter(|_| field.old.is_none())?;
        self.most_fields = self.most_fields.saturating_add(1);
        let is_broken = |keyword: &&str| match (*keyword, self.parent.get(keyword).new) {
            (_, None) => false,
            ("maxProperties", Some(limit)) => limit.as_u64() < Some(self.most_fields),
            ("enum", _) => true,
            (_, Some(schemas)) => {
                let text = schemas.to_string();
                text.contains(&Value::from(name).to_string()) || text.contains("Properties\":")
            }
        };
        let keywords = ["maxProperties", "enum", "allOf", "anyOf", "oneOf", "not"];
        let keyword = keywords.into_iter().find(is_broken)?;
        Some(format!(
            "each old object gets its default, which can break the parent's {keyword}"
        ))
    }

    /// The same for a field that was added somewhere below the old field `name`.
    pub(super) fn harm_below(&self, name: &str, added: &Difference) -> Option<String> {
        let is_below = self.parent.get("properties").get(name).old.is_some();
        let schema = added
            .new
            .as_ref()
            .filter(|_| is_below && added.change == Change::FieldAdded);
        schema?.get("default")?;
        let own = added.path.rsplit('.').next()?;
        let keyword = ["allOf", "anyOf", "oneOf", "not"]
            .into_iter()
            .find(|keyword| {
                let text = self
                    .parent
                    .get(keyword)
                    .new
                    .map(Value::to_string)
                    .unwrap_or_default();
                let mentions = |name: &str| text.contains(&Value::from(name).to_string());
                mentions(name) && (mentions(own) || text.contains("Properties\":"))
            })?;
        Some(format!(
            "each old object gets its default, which can break the {keyword} of an object above it"
        ))
    }
}
