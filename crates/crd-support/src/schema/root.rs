//! The schema of an object's top level.

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use crate::root::Root;

/// The schema of a root. As upstream, it requires nothing, not even `spec`.
pub fn root_schema<K>(generator: &mut SchemaGenerator) -> Schema
where
    K: Root<Spec: JsonSchema, Status: JsonSchema>,
{
    let mut properties = serde_json::json!({
        "apiVersion": { "type": "string", "description": format!("Always `{}`.", K::API_VERSION) },
        "kind": { "type": "string", "description": format!("Always `{}`.", K::KIND) },
        "metadata": { "type": "object" },
        "spec": generator.subschema_for::<K::Spec>(),
    });
    if K::default().status_slot().is_some() {
        properties["status"] = generator.subschema_for::<K::Status>().into();
    }
    json_schema!({ "type": "object", "description": K::DESCRIPTION, "properties": properties })
}
