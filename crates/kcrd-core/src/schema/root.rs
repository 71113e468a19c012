//! The schema of an object's top level.

use kube_core::ObjectMeta;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use super::embed;
use crate::root::Root;

/// The schema of a root. As upstream, it requires nothing, not even `spec`.
pub fn root_schema<K>(generator: &mut SchemaGenerator) -> Schema
where
    K: Root<Spec: JsonSchema, Status: JsonSchema>,
{
    let is_embedded = !embed::wants_markers(generator);
    let mut schema = embed::schema(generator, marked::<K>);
    if let Some(metadata) = schema
        .pointer_mut("/properties/metadata")
        .filter(|_| is_embedded)
    {
        // Below the top level of a CRD, the server would prune all that this does not describe.
        *metadata = embed::schema(generator, SchemaGenerator::subschema_for::<ObjectMeta>).into();
    }
    schema
}

fn marked<K>(generator: &mut SchemaGenerator) -> Schema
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
