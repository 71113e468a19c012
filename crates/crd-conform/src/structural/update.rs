//! Pairs the values of an update with those that they replace.

use std::collections::HashMap;

use serde_json::Value;

use super::node::Node;
use super::place::Place;

/// Whether the server sees no change in the value at `at`, and so overlooks its faults.
pub(super) fn is_unchanged(value: &Value, old: Option<&Value>, at: &Place<'_>) -> bool {
    // The object itself always counts as changed, since no schema describes its metadata.
    old.is_some_and(|old| at.parent().is_some() && is_same(value, old, at.node))
}

/// A field that the schema does not describe counts as changed, and a list-map has no order.
fn is_same(value: &Value, old: &Value, node: &Node) -> bool {
    match (value, old, &node.items) {
        (Value::Object(fields), Value::Object(before), _) => {
            let is_kept = |(key, value): (&String, _)| match (before.get(key), node.described(key))
            {
                (Some(old), Some(node)) => is_same(value, old, node),
                _ => false,
            };
            fields.len() == before.len() && fields.iter().all(is_kept)
        }
        (Value::Array(items), Value::Array(before), Some(item)) if !node.map_keys().is_empty() => {
            let paired = OldItems::new(Some(old), node);
            let is_kept = |it| paired.of(it).is_some_and(|old| is_same(it, old, item));
            items.len() == before.len() && items.iter().all(is_kept)
        }
        _ => value == old,
    }
}

/// The items that a list had. Only those of a list-map can be told apart, by their keys.
pub(super) struct OldItems<'a> {
    keys: &'a [String],
    items: Option<HashMap<Vec<Option<&'a Value>>, &'a Value>>,
}

impl<'a> OldItems<'a> {
    pub(super) fn new(old: Option<&'a Value>, list: &'a Node) -> Self {
        let keys = list.map_keys();
        let items = old.and_then(Value::as_array).filter(|_| !keys.is_empty());
        // Of two items with the same keys, the first counts.
        let entry = |item| (identity(item, keys), item);
        let items = items.map(|items| items.iter().rev().map(entry).collect());
        Self { keys, items }
    }

    /// The item that `item` replaces. One that lacks a key replaces none.
    pub(super) fn of(&self, item: &'a Value) -> Option<&'a Value> {
        let items = self.items.as_ref()?;
        let identity = identity(item, self.keys);
        items
            .get(&identity)
            .copied()
            .filter(|_| !identity.contains(&None))
    }
}

/// What tells an item of a list-map from the others.
pub(super) fn identity<'a>(item: &'a Value, keys: &[String]) -> Vec<Option<&'a Value>> {
    keys.iter().map(|key| item.get(key)).collect()
}
