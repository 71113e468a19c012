//! k8s-openapi's schema of a type, in the form that `Kind::schema` gives a schemaless part.

use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Map, Value, json};

use super::history;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Descriptions {
    With,
    Without,
}

/// The schema without references. Nothing is required, as for Go's decoder, and the fields are
/// those of every known version.
pub(crate) fn inlined<T: JsonSchema>(descriptions: Descriptions) -> Value {
    let mut generator = SchemaGenerator::default();
    let root = T::json_schema(&mut generator);
    resolve(root.as_value(), generator.definitions(), descriptions)
}

fn resolve(schema: &Value, definitions: &Map<String, Value>, descriptions: Descriptions) -> Value {
    let inner = |schema| resolve(schema, definitions, descriptions);
    let name = schema["$ref"].as_str().and_then(|it| it.rsplit('/').next());
    let mut node = match name {
        Some(name) if name.ends_with(".Quantity") => json!({"format": "quantity"}),
        Some(name) => {
            let mut node = definitions.get(name).map_or(json!({}), inner);
            history::mark(name.rsplit('.').next().unwrap_or(name), &mut node);
            node
        }
        None => json!({}),
    };
    for (keyword, value) in schema.as_object().into_iter().flatten() {
        node[keyword] = match (keyword.as_str(), value) {
            ("properties", Value::Object(fields)) => {
                let fields = fields.iter();
                fields.map(|(name, it)| (name.clone(), inner(it))).collect()
            }
            ("items" | "additionalProperties", Value::Object(_)) => inner(value),
            ("description", _) if descriptions == Descriptions::With => value.clone(),
            // The kind's rules judge base64, which Go reads more leniently than this format.
            ("format", _) if value == "byte" => continue,
            ("type" | "format" | "x-kubernetes-int-or-string", _) => value.clone(),
            _ => continue,
        };
    }
    node
}
