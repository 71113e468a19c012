//! What a cluster makes of a `null`, such as an empty Helm value leaves behind.
//!
//! The Rust types refuse one in a list or a map, so every command that decodes an object resolves
//! them first, as `check` does on its way through the schema.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use serde_json::{Value, json};

use crate::kinds;
use crate::native::{self, Descriptions};

/// The object without its nulls: a field loses one, and Go reads a zero value in a list or a map.
pub(crate) fn resolved(object: &Value) -> Cow<'_, Value> {
    let mut object = Cow::Borrowed(object);
    if has_null(&object)
        && let (Some(api_version), Some(kind)) =
            (object["apiVersion"].as_str(), object["kind"].as_str())
    {
        static METADATA: LazyLock<Value> = LazyLock::new(|| {
            native::inlined::<k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta>(
                Descriptions::Without,
            )
        });
        let (schema, object) = (schema_of(api_version, kind), object.to_mut());
        if let Some(metadata) = object.get_mut("metadata") {
            resolve(metadata, &METADATA, true);
        }
        resolve(object, &schema, false);
    }
    object
}

fn has_null(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(has_null),
        Value::Object(fields) => fields.values().any(has_null),
        other => other.is_null(),
    }
}

fn schema_of(api_version: &str, name: &str) -> Arc<Value> {
    type Schemas = HashMap<(&'static str, &'static str), Arc<Value>>;
    static SCHEMAS: LazyLock<Mutex<Schemas>> = LazyLock::new(Mutex::default);
    let mut schemas = SCHEMAS.lock().unwrap_or_else(PoisonError::into_inner);
    let mut cached = |key, build: &dyn Fn() -> Option<Value>| {
        let build = || Arc::new(build().unwrap_or_default());
        Arc::clone(schemas.entry(key).or_insert_with(build))
    };
    for kind in kinds().filter(|it| it.name() == name) {
        if let Some(version) = kind
            .versions()
            .iter()
            .find(|it| it.api_version() == api_version)
        {
            let build = || {
                let mut releases = kind.current_release().into_iter().chain(kind.releases());
                releases.find_map(|it| kind.schema(version.name(), it))
            };
            return cached((version.api_version(), kind.name()), &build);
        }
    }
    // Other people's workloads keep their pod template where a Deployment does.
    let native = native::find(api_version, name).or_else(|| native::find("apps/v1", "Deployment"));
    native.map_or_else(Arc::default, |it| {
        cached((it.api_version, it.kind), &|| {
            Some(it.open_api(Descriptions::Without))
        })
    })
}

/// `is_decoded` is set where Go's decoder meets the value before any pruning does.
fn resolve(value: &mut Value, schema: &Value, is_decoded: bool) {
    if let Some(held) = schema.get("x-holds") {
        resolve(value, held, true);
    }
    let inside = |value: &mut Value, schema: &Value| match value {
        Value::Null if is_decoded => *value = zero(schema),
        _ => resolve(value, schema, is_decoded),
    };
    match value {
        Value::Array(items) => items.iter_mut().for_each(|it| inside(it, &schema["items"])),
        Value::Object(fields) => fields.retain(|name, value| {
            match (
                schema["properties"].get(name),
                schema.get("additionalProperties"),
            ) {
                (Some(field), _) => resolve(value, field, is_decoded),
                (None, Some(entry)) => inside(value, entry),
                (None, None) => return true,
            }
            !value.is_null()
        }),
        _ => {}
    }
}

fn zero(schema: &Value) -> Value {
    match schema["type"].as_str() {
        _ if schema["format"] == "quantity" => json!("0"),
        Some("string") => json!(""),
        Some("integer" | "number") => json!(0),
        Some("boolean") => json!(false),
        Some("array") => json!([]),
        Some("object") => json!({}),
        _ => Value::Null,
    }
}
