//! New constraints that follow from the old schema's, and so refuse no old value.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::difference::Change;
use super::keyword::classify;
use super::old_values::accepts;
use super::walk::{Node, Pair, is_true};
use crate::structural::language::{all_have_length, all_match};

const COMBINATORS: [&str; 4] = ["allOf", "anyOf", "oneOf", "not"];
/// Each choice among a combinator's fields is tried, so there may be only this many.
const MOST_FIELDS: usize = 8;
/// Each new branch of an `allOf` is held against each old one.
const MOST_BRANCHES: usize = 16;

/// Whether each value of the old node is proven to satisfy the new `keyword`.
pub(super) fn follows(keyword: &str, node: &Node) -> bool {
    let [Some(old), Some(new)] = node.pair.sides() else {
        return false;
    };
    let keeps = |bound, flag, sign| {
        let [old, new] = [old, new].map(|it| upper_bound(it, bound, flag, sign));
        old.zip(new).is_some_and(|(old, new)| old <= new)
    };
    let limit = new[keyword].as_u64();
    let is_within = |most: Option<u64>| most.zip(limit).is_some_and(|(most, it)| most <= it);
    match keyword {
        "maximum" | "exclusiveMaximum" => keeps("maximum", "exclusiveMaximum", 1.0),
        "minimum" | "exclusiveMinimum" => keeps("minimum", "exclusiveMinimum", -1.0),
        "pattern" => new[keyword].as_str().is_some_and(|it| all_match(old, it)),
        "minLength" if limit == Some(1) && refuses_empty_string(old) => true,
        "minLength" | "maxLength" => {
            limit.is_some() && all_have_length(old, &json!({keyword: limit}))
        }
        "enum" => is_listed(old, &new[keyword]),
        "maxProperties" => is_within(node.most_fields()),
        "minProperties" => limit.is_some_and(|it| it <= least_fields(old)),
        "maxItems" => is_within(most_items(old)),
        "allOf" if each_branch_is_looser(old, new) => true,
        "anyOf" if old[keyword].get(0).is_some() && !node.pair.get(keyword).loses_items() => true,
        _ => COMBINATORS.contains(&keyword) && holds_for_each_choice(keyword, old, new),
    }
}

/// The bound times `sign`, and whether it is itself allowed. The lesser pair is the tighter bound.
fn upper_bound(node: &Value, bound: &str, flag: &str, sign: f64) -> Option<(f64, bool)> {
    // Past 2^53 a float does not tell neighbouring integers apart.
    let limit = node[bound].as_f64().filter(|it| it.abs() < 9e15)? * sign;
    Some(match (node["type"] == "integer", is_true(node.get(flag))) {
        (true, true) => (limit.ceil() - 1.0, true),
        (true, false) => (limit.floor(), true),
        (false, is_exclusive) => (limit, !is_exclusive),
    })
}

fn refuses_empty_string(node: &Value) -> bool {
    let is_needed = |key: &str| ["type", "format"].contains(&key);
    node["type"] == "string" && accepts(node, is_needed, &[json!("")]) == Some(false)
}

/// Whether the node's type, bounds and pattern allow only values of `list`.
fn is_listed(node: &Value, list: &Value) -> bool {
    let Some(list) = list.as_array().filter(|_| node["nullable"] != true) else {
        return false;
    };
    match node["type"].as_str() {
        Some("boolean") => [true, false].iter().all(|it| list.contains(&json!(it))),
        Some("integer") => (node["minimum"].as_i64().zip(node["maximum"].as_i64()))
            .is_some_and(|(least, most)| (least..=most).all(|it| list.contains(&it.into()))),
        Some("string") => {
            let texts = Vec::from_iter(list.iter().filter_map(Value::as_str).map(regex::escape));
            !texts.is_empty() && all_match(node, &format!("^(?:{})$", texts.join("|")))
        }
        _ => false,
    }
}

/// controller-gen writes an `allOf` where a field and its type each have an `enum` or a bound.
fn each_branch_is_looser(old: &Value, new: &Value) -> bool {
    let known = || old["allOf"].as_array().into_iter().flatten().chain([old]);
    let is_looser = |(keyword, value): (&String, &Value)| {
        known().any(|known| {
            let (old, new) = (known.get(keyword), Some(value));
            match (keyword.as_str(), classify(keyword, Pair { old, new })) {
                ("pattern", _) => value.as_str().is_some_and(|it| all_match(known, it)),
                (_, (change, breaks)) => matches!(change, Change::Bound | Change::Enum) && !breaks,
            }
        })
    };
    let is_implied = |branch: &Value| {
        known().any(|it| it == branch)
            || branch
                .as_object()
                .is_some_and(|it| it.iter().all(is_looser))
    };
    let branches = new["allOf"].as_array();
    branches.is_some_and(|it| {
        it.len().max(known().count()) <= MOST_BRANCHES && it.iter().all(is_implied)
    })
}

/// How many fields are required, or get a default.
fn least_fields(node: &Value) -> u64 {
    let required = node["required"].as_array().into_iter().flatten();
    let fields = node["properties"].as_object().into_iter().flatten();
    let defaulted = fields.filter(|(_, it)| !it["default"].is_null());
    let names = required.filter_map(Value::as_str);
    BTreeSet::from_iter(names.chain(defaulted.map(|(name, _)| name.as_str()))).len() as u64
}

/// A set has each value of its items' `enum` at most once.
fn most_items(node: &Value) -> Option<u64> {
    let is_set = node["x-kubernetes-list-type"] == "set" && node["items"]["nullable"] != true;
    let values = node["items"]["enum"].as_array();
    let values = values.filter(|it| is_set && !it.is_empty())?;
    Some(values.len() as u64)
}

/// Tries a combinator that only asks which fields are set, on each choice that the old node allowed.
fn holds_for_each_choice(keyword: &str, old: &Value, new: &Value) -> bool {
    let wanted = json!({keyword: new[keyword]});
    let mut names = Vec::new();
    required_names(&wanted, &mut names);
    let mut known = Vec::from_iter(COMBINATORS.map(|it| json!({it: old[it]})));
    known.push(json!({"required": old["required"]}));
    // What asks about any other field is left out, which only admits more old objects.
    known.retain(|schema| {
        let mut asked = Vec::new();
        required_names(schema, &mut asked);
        asked.iter().all(|it| names.contains(it))
    });
    let Some(declared) = old["properties"].as_object() else {
        return false;
    };
    let is_open = is_true(old.get("x-kubernetes-preserve-unknown-fields"))
        || old.get("additionalProperties").is_some();
    let can_be_set = |name: &str| {
        is_open || declared.contains_key(name) || ["apiVersion", "kind", "metadata"].contains(&name)
    };
    let holds_with = |choice: u32| {
        let is_set = |node: &Value, name: &str| {
            let index = names.iter().position(|it| *it == name);
            node["properties"][name].get("default").is_some()
                || can_be_set(name) && index.is_some_and(|it| (choice >> it) & 1 == 1)
        };
        let mut before = known.iter().map(|it| holds(it, &|name| is_set(old, name)));
        before.any(|it| it == Some(false))
            || holds(&wanted, &|name| is_set(new, name)) == Some(true)
    };
    names.len() <= MOST_FIELDS && (0..1 << names.len()).all(holds_with)
}

/// Collects the names under each `required`, and stops once there are too many.
fn required_names<'a>(schema: &'a Value, names: &mut Vec<&'a str>) {
    let required = schema["required"].as_array().into_iter().flatten();
    for name in required.filter_map(Value::as_str) {
        if names.len() <= MOST_FIELDS && !names.contains(&name) {
            names.push(name);
        }
    }
    for inner in COMBINATORS.iter().filter_map(|it| schema.get(it)) {
        let branches = inner
            .as_array()
            .map_or(std::slice::from_ref(inner), Vec::as_slice);
        branches.iter().for_each(|it| required_names(it, names));
    }
}

/// `None` if the schema asks for more than which fields are set.
fn holds(schema: &Value, is_set: &dyn Fn(&str) -> bool) -> Option<bool> {
    let mut all = true;
    for (keyword, value) in schema.as_object()? {
        let branches = || -> Option<Vec<bool>> {
            let branches = value.as_array().filter(|it| !it.is_empty())?;
            branches.iter().map(|it| holds(it, is_set)).collect()
        };
        all &= match keyword.as_str() {
            "required" => value
                .as_array()?
                .iter()
                .all(|it| it.as_str().is_some_and(is_set)),
            "not" => !holds(value, is_set)?,
            "allOf" => !branches()?.contains(&false),
            "anyOf" => branches()?.contains(&true),
            "oneOf" => branches()?.into_iter().filter(|it| *it).count() == 1,
            _ => return None,
        };
    }
    Some(all)
}
