//! The markers that say how lists and maps are merged.

use std::collections::HashSet;

use serde_json::Value;

use super::written::{choose, is_set, items, text};
use crate::structural::finding::Verdict;
use crate::structural::place::Place;
use crate::structural::rule::SchemaRule;

const LIST_TYPE: &str = "x-kubernetes-list-type";
const MAP_TYPE: &str = "x-kubernetes-map-type";
const MAP_KEYS: &str = "x-kubernetes-list-map-keys";

pub(super) fn check(schema: &Value, at: &Place<'_>, verdict: &mut Verdict) {
    choose(schema, LIST_TYPE, &["atomic", "set", "map"], at, verdict);
    choose(schema, MAP_TYPE, &["atomic", "granular"], at, verdict);
    let item = &schema["items"];
    let is_merged = match text(&item["type"]) {
        "object" => item[MAP_TYPE] != "atomic",
        "array" => is_set(&item[LIST_TYPE]) && item[LIST_TYPE] != "atomic",
        _ => false,
    };
    let (keyword, message) = match text(&schema[LIST_TYPE]) {
        _ if is_set(&schema[MAP_TYPE]) && schema["type"] != "object" => {
            (MAP_TYPE, "needs `type: object`")
        }
        marker if !marker.is_empty() && schema["type"] != "array" => {
            (LIST_TYPE, "needs `type: array`")
        }
        marker if marker != "map" && is_set(&schema[MAP_KEYS]) => {
            (MAP_KEYS, "needs `x-kubernetes-list-type: map`")
        }
        "set" | "map" if item["nullable"] == true => {
            ("items", "cannot be nullable in a set or a list-map")
        }
        "set" if is_merged => ("items", "must be scalars in a set, or be marked atomic"),
        "map" if item["type"] != "object" => ("items", "must be of type object in a list-map"),
        "map" if !is_set(&schema[MAP_KEYS]) => (
            MAP_KEYS,
            "is missing; name the fields that tell items apart",
        ),
        "map" => return keys_are_always_there(schema, &at.key(MAP_KEYS), verdict),
        _ => return,
    };
    verdict.add(SchemaRule::CrdStructural, &at.key(keyword), message);
}

fn keys_are_always_there(list: &Value, at: &Place<'_>, verdict: &mut Verdict) {
    let required: HashSet<_> = items(&list["items"]["required"])
        .map(|(_, it)| text(it))
        .collect();
    let mut seen = HashSet::new();
    for (index, key) in items(&list[MAP_KEYS]) {
        let field = &list["items"]["properties"][text(key)];
        let message = if field.is_null() {
            "must name a property of the items"
        } else if !seen.insert(text(key)) {
            "is listed twice; remove it"
        } else if field["type"] == "object" || field["type"] == "array" || field["nullable"] == true
        {
            "must name a scalar that is not nullable"
        } else if field["default"].is_null() && !required.contains(text(key)) {
            "must name a property that is required or has a default"
        } else {
            continue;
        };
        verdict.add(SchemaRule::CrdStructural, &at.index(index), message);
    }
}
