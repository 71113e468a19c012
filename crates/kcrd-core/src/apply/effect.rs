//! Whether an apply would change an object.

use serde_json::{Map, Value, json};

use super::zeros::encode;
use super::{Apply, owned};
use crate::{OperatorConfig, Stored};

impl<K: Stored + Default> Apply<K> {
    /// Whether sending [`patch_over`](Self::patch_over) as the field manager `manager` would change
    /// `live`, the object as the cluster holds it. A reconciler skips the write when it would not.
    ///
    /// It compares the forms that the cluster would store, so defaults, other managers' fields and
    /// those that a Rollout steers are no difference. It is also true if `manager` has never applied
    /// the object, or applied a field that is no longer set.
    ///
    /// It is true wherever it cannot tell, as for an object from a [`Lean`](crate::Lean) cache,
    /// which has no `managedFields`. Needs the features `schema` and `validate`.
    pub fn would_change(&self, live: &K, manager: &str, config: &OperatorConfig) -> bool {
        self.is_in_place(live, manager, config) != Some(true)
    }

    /// `None` where nothing shows it.
    fn is_in_place(&self, live: &K, manager: &str, config: &OperatorConfig) -> Option<bool> {
        let (metadata, live) = (live.meta(), encode(live));
        let body = self.body_over(metadata, &live, manager);
        let subresource = match (body.get("spec"), body.get("status")) {
            (_, None) => "",
            (None, Some(_)) => "status",
            (Some(_), Some(_)) => return None,
        };
        let entry = metadata.managed_fields.as_ref()?.iter().find(|it| {
            owned::is_apply_of(it, manager, subresource)
                && it.api_version.as_deref() == body["apiVersion"].as_str()
        })?;
        if gives_up(&body, owned::fields(entry)) {
            return Some(false);
        }
        let store = K::store();
        let (schema, metadata) = (store.schema_of(&live, config)?, metadata_schema());
        let mut merged = live.clone();
        for (name, part) in body.as_object()? {
            let schema = match name.as_str() {
                "metadata" => &metadata,
                _ => &schema["properties"][name],
            };
            merge(&mut merged[name], part, schema);
        }
        if merged == live {
            return Some(true);
        }
        // The stored form leaves these out, and a newer operator would not.
        let unknown = |object| store.unknown_fields(object);
        if !unknown(&body)?.is_empty() || unknown(&merged)? != unknown(&live)? {
            return None;
        }
        Some(merged["status"] == live["status"] && store.stores_alike(&merged, &live, config)?)
    }
}

/// The lists of `metadata` that the server merges. No CRD describes them.
fn metadata_schema() -> Value {
    json!({"properties": {
        "finalizers": {"x-kubernetes-list-type": "set"},
        "ownerReferences": {
            "x-kubernetes-list-type": "map",
            "x-kubernetes-list-map-keys": ["uid"],
            "items": {"x-kubernetes-map-type": "atomic"},
        },
    }})
}

/// Whether `owned`, a part of a `fieldsV1`, has a field or an item that `body` lacks.
fn gives_up(body: &Value, owned: &Value) -> bool {
    let items = || body.as_array().into_iter().flatten();
    owned.as_object().into_iter().flatten().any(|(key, owned)| {
        let part = match key.split_once(':') {
            None => return false,
            Some(("f", name)) => body.get(name),
            Some(("k", keys)) => serde_json::from_str(keys).ok().and_then(|keys: Map<_, _>| {
                // A key that the item lacks has its default.
                items().find(|item| {
                    keys.iter()
                        .all(|(key, it)| item.get(key).is_none_or(|own| own == it))
                })
            }),
            Some((_, value)) => {
                (value.parse().ok()).and_then(|value: Value| items().find(|item| **item == value))
            }
        };
        part.is_none_or(|it| gives_up(it, owned))
    })
}

/// Merges as the server does. Without a schema, it merges maps and replaces lists.
fn merge(live: &mut Value, body: &Value, schema: &Value) {
    let list_type = schema["x-kubernetes-list-type"].as_str();
    match (live, body) {
        (Value::Object(live), Value::Object(body))
            if schema["x-kubernetes-map-type"] != "atomic" =>
        {
            for (key, value) in body {
                let field = schema["properties"].get(key);
                let schema = field.unwrap_or(&schema["additionalProperties"]);
                merge(live.entry(key).or_insert(Value::Null), value, schema);
            }
        }
        (Value::Array(live), Value::Array(body)) if matches!(list_type, Some("map" | "set")) => {
            // The server puts the items in the order of the apply, so one that is out of place is
            // added here, and counts as a change.
            let mut from = 0;
            for item in body {
                let mut rest = live.iter_mut().enumerate().skip(from);
                match rest.find(|(_, it)| is_same_item(it, item, schema)) {
                    Some((index, same)) => {
                        merge(same, item, &schema["items"]);
                        from = index + 1;
                    }
                    None => live.push(item.clone()),
                }
            }
        }
        (live, body) => *live = body.clone(),
    }
}

fn is_same_item(live: &Value, body: &Value, list: &Value) -> bool {
    let Some(keys) = list["x-kubernetes-list-map-keys"].as_array() else {
        return live == body;
    };
    keys.iter().filter_map(Value::as_str).all(|key| {
        let default = &list["items"]["properties"][key]["default"];
        live.get(key).unwrap_or(default) == body.get(key).unwrap_or(default)
    })
}
