//! The schema that a type shows to a user's own CRD.
//!
//! schemars' derive gives a schema with private markers, and with every field of a pod template.
//! Only this crate's schema pass gets to see that. Any other generator gets the result of the pass,
//! which is what upstream's CRD has in that place.

use schemars::generate::SchemaSettings;
use schemars::{Schema, SchemaGenerator};
use serde_json::Value;

use super::resolve::{Purpose, Resolver};

/// Where the pass's own generator keeps definitions, which tells it from any other.
const MARKED: &str = "/x-marked";

pub(super) fn marking_generator() -> SchemaGenerator {
    let settings = SchemaSettings::default().with(|it| it.definitions_path = MARKED.into());
    settings.into_generator()
}

pub(crate) fn wants_markers(generator: &SchemaGenerator) -> bool {
    generator.settings().definitions_path == MARKED
}

/// The schema of a type for `generator`, given the one that has the markers.
pub fn schema(
    generator: &mut SchemaGenerator,
    marked: fn(&mut SchemaGenerator) -> Schema,
) -> Schema {
    if wants_markers(generator) {
        return marked(generator);
    }
    let mut own = marking_generator();
    let root = marked(&mut own);
    let resolver = Resolver {
        definitions: own.definitions(),
        release: None,
        version: "",
        purpose: Purpose::Crd,
    };
    let mut schema = Value::from(resolver.resolve(root.as_value()));
    drop_unions(&mut schema);
    Schema::try_from(schema).unwrap_or_default()
}

/// kube's derive rewrites each `anyOf`, and an int-or-string needs none.
fn drop_unions(schema: &mut Value) {
    if let Value::Object(fields) = schema {
        if fields.contains_key("x-kubernetes-int-or-string") {
            fields.remove("anyOf");
        }
        fields.values_mut().for_each(drop_unions);
    }
}
