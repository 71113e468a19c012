//! Whether an apply would change an object.

use serde_json::Value;

use super::{Apply, encode};
use crate::{OperatorConfig, Stored};

/// The lists of `metadata` that the server merges item by item. Any other is taken to be replaced.
const MERGED_LISTS: [&str; 2] = ["finalizers", "ownerReferences"];

impl<K: Stored + Default> Apply<K> {
    /// Whether sending this as the field manager `manager` would change `live`, the object as the
    /// cluster holds it. A reconciler skips the write when it would not.
    ///
    /// It compares the forms that the cluster would store, so defaults and other managers' fields
    /// are no difference. It is also true if `manager` has never applied the object, or applied a
    /// field that is no longer set. Only `managedFields` shows those two, and an object from a
    /// [`Lean`](crate::Lean) cache has none.
    ///
    /// Needs the features `schema` and `validate`.
    pub fn would_change(&self, live: &K, manager: &str, config: &OperatorConfig) -> bool {
        let body = self.body();
        let subresource = body.get("status").map(|_| "status");
        let entries = live.meta().managed_fields.as_deref().unwrap_or_default();
        let entry = entries.iter().find(|it| {
            it.manager.as_deref() == Some(manager)
                && it.operation.as_deref() == Some("Apply")
                && it.subresource.as_deref() == subresource
                && it.api_version.as_deref() == body["apiVersion"].as_str()
        });
        let owned = entry.and_then(|it| it.fields_v1.as_ref());
        let owned = owned.map_or(&Value::Null, |it| &it.0);
        if entry.is_none() && !entries.is_empty() || gives_up(&body, owned) {
            return true;
        }
        let live = encode(live);
        let mut merged = live.clone();
        merge(&mut merged, "", &body, owned);
        if merged == live {
            return false;
        }
        let stored = K::described_by().comparable(&merged, &live, config);
        merged["status"] != live["status"] || stored.map_or(true, |[new, old]| new != old)
    }
}

/// Whether `owned`, a part of a `fieldsV1`, has a field or an item that `body` lacks.
fn gives_up(body: &Value, owned: &Value) -> bool {
    let mut items = 0;
    for (key, owned) in owned.as_object().into_iter().flatten() {
        match key.strip_prefix("f:") {
            Some(name) if body.get(name).is_none_or(|it| gives_up(it, owned)) => return true,
            None if key != "." => items += 1,
            _ => {}
        }
    }
    items > body.as_array().map_or(0, Vec::len)
}

fn merge(live: &mut Value, name: &str, body: &Value, owned: &Value) {
    // A map that is owned without its fields is one that the server replaces whole.
    let is_atomic = owned.as_object().is_some_and(|it| it.is_empty());
    match (live, body) {
        (Value::Object(live), Value::Object(body)) if !is_atomic || body.is_empty() => {
            for (key, value) in body {
                let slot = live.entry(key).or_insert(Value::Null);
                merge(slot, key, value, &owned[format!("f:{key}")]);
            }
        }
        (Value::Array(live), Value::Array(body)) if MERGED_LISTS.contains(&name) && !is_atomic => {
            for item in body {
                if !live.contains(item) {
                    live.push(item.clone());
                }
            }
        }
        (live, body) => *live = body.clone(),
    }
}
