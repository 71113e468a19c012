//! What a change does to the values that the old schema allowed, where the keyword alone misleads.

use serde_json::{Map, Value, json};

use super::difference::Change;
use super::walk::{Node, Pair, Step};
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

/// How the default of the new field `name`, which the server adds to each old object, can make
/// one invalid.
pub(super) fn harm_of_default(name: &str, parent: &Node) -> Option<String> {
    let fields = parent.pair.get("properties");
    let is_defaulted = |field: Pair| field.old.is_none() && field.get("default").new.is_some();
    if !is_defaulted(fields.get(name)) {
        return None;
    }
    let harm = |what: &str| format!("each old object gets its default, which can break {what}");
    if let Some(limit) = parent.pair.get("maxProperties").new {
        let added = fields.entries()?.into_iter();
        let added = added.filter(|(_, it)| is_defaulted(*it)).count() as u64;
        let most = parent.most_fields().map(|it| it.saturating_add(added));
        if most.is_none() || limit.as_u64() < most {
            return Some(harm("the parent's maxProperties"));
        }
    }
    // The fields that lead from the node in hand to the parent.
    let (mut node, mut way) = (parent, Vec::new());
    loop {
        let can_break = |keyword: &&str| {
            let text = node.pair.get(keyword).new.map(Value::to_string);
            let mentions = |it: &str| text.as_ref().is_some_and(|text| text.contains(it));
            let names = |name: &&str| mentions(&Value::from(*name).to_string());
            *keyword == "enum" && text.is_some()
                || way.iter().all(names)
                    && (names(&name) || mentions("Properties\":") || mentions("\"enum\":[{"))
        };
        let keywords = ["enum", "allOf", "anyOf", "oneOf", "not"];
        match keywords.into_iter().find(can_break) {
            Some(keyword) if std::ptr::eq(node, parent) => {
                return Some(harm(&format!("the parent's {keyword}")));
            }
            Some(keyword) => return Some(harm(&format!("the {keyword} of an object above it"))),
            None => {}
        }
        let (above, step) = node.above?;
        if let Step::Field(name) = step {
            way.push(name);
        }
        node = above;
    }
}
