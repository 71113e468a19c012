//! New constraints that follow from the old schema's, and so refuse no old value.

use serde_json::{Value, json};

use super::old_values::accepts;
use super::walk::{Pair, is_true};

const COMBINATORS: [&str; 4] = ["allOf", "anyOf", "oneOf", "not"];
/// Each choice among a combinator's fields is tried, so there may be only this many.
const MOST_FIELDS: usize = 8;

/// Whether each value of the old node is proven to satisfy the new `keyword`.
pub(super) fn follows(keyword: &str, node: Pair) -> bool {
    let (Some(old), Some(new)) = (node.old, node.new) else {
        return false;
    };
    let keeps = |bound, flag, sign| {
        let [old, new] = [old, new].map(|it| upper_bound(it, bound, flag, sign));
        old.zip(new).is_some_and(|(old, new)| old <= new)
    };
    match keyword {
        "maximum" | "exclusiveMaximum" => keeps("maximum", "exclusiveMaximum", 1.0),
        "minimum" | "exclusiveMinimum" => keeps("minimum", "exclusiveMinimum", -1.0),
        "minLength" => old["type"] == "string" && new[keyword] == 1 && refuses(old, json!("")),
        "minProperties" => old["type"] == "object" && new[keyword] == 1 && refuses(old, json!({})),
        "anyOf" if old[keyword].get(0).is_some() && !node.get(keyword).loses_items() => true,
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

fn refuses(node: &Value, empty: Value) -> bool {
    let is_needed = |key: &str| ["type", "pattern", "format", "required"].contains(&key);
    accepts(node, is_needed, &[empty]) == Some(false)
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
