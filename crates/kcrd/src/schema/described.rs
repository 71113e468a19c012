//! A version's whole schema in one tree: the CRD's fields with our descriptions, and the Kubernetes
//! types in its schemaless parts with theirs.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use k8s_openapi::api::batch::v1::JobTemplateSpec;
use k8s_openapi::api::{apps::v1 as apps, core::v1 as core};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use kcrd_admission::Kind;
use kcrd_core::Release;
use serde_json::{Map, Value, json};

use crate::native::{Descriptions, inlined};

pub(crate) const PRESERVES: &str = "x-kubernetes-preserve-unknown-fields";

/// The types that a CRD of ours embeds, to take descriptions from.
static KUBERNETES_TYPES: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let types = [
        inlined::<core::PodTemplateSpec> as fn(Descriptions) -> Value,
        inlined::<core::Container>,
        inlined::<core::EphemeralContainer>,
        inlined::<core::Volume>,
        inlined::<core::Probe>,
        inlined::<core::PersistentVolumeClaim>,
        inlined::<apps::DeploymentSpec>,
        inlined::<apps::StatefulSetSpec>,
        inlined::<JobTemplateSpec>,
    ];
    types.map(|schema| schema(Descriptions::With)).into()
});

/// `None` if the release does not serve the version.
pub(crate) fn described(kind: &Kind, version: &str, release: Release) -> Option<Value> {
    let mut schema = kind.schema(version, release)?;
    let crd = kind.crd_for(release)?;
    let own = crd
        .spec
        .versions
        .into_iter()
        .find(|it| it.name == version)?;
    describe(&mut schema, &json!(own.schema?.open_api_v3_schema));
    unfold(&mut schema);
    let mut metadata = inlined::<ObjectMeta>(Descriptions::With);
    relax(&mut metadata);
    schema["properties"]["metadata"] = metadata;
    Some(schema)
}

/// Copies each description that `schema` lacks from the same place in `from`.
fn describe(schema: &mut Value, from: &Value) {
    let (Value::Object(keywords), true) = (schema, from.is_object()) else {
        return;
    };
    if let Some(text) = from.get("description") {
        keywords
            .entry("description")
            .or_insert_with(|| text.clone());
    }
    for (keyword, value) in keywords {
        match (keyword.as_str(), value) {
            ("properties", Value::Object(fields)) => {
                for (name, field) in fields {
                    describe(field, &from["properties"][name]);
                }
            }
            ("items" | "additionalProperties", inner) => describe(inner, &from[keyword]),
            _ => {}
        }
    }
}

/// Merges what each schemaless part holds into that part.
fn unfold(schema: &mut Value) {
    let Value::Object(keywords) = schema else {
        return;
    };
    children(keywords).for_each(unfold);
    let Some(mut held) = keywords.remove("x-holds") else {
        return;
    };
    unfold(&mut held);
    relax(&mut held);
    keywords.remove(PRESERVES);
    let part = match held.get("items") {
        Some(_) => &mut held["items"],
        None => &mut held,
    };
    if let Some(from) = KUBERNETES_TYPES.iter().find(|it| has_fields_of(it, part)) {
        describe(part, from);
    }
    let Value::Object(held) = held else {
        return;
    };
    for (keyword, value) in held {
        match (keywords.entry(keyword).or_insert(Value::Null), value) {
            (Value::Object(own), Value::Object(more)) => more.into_iter().for_each(|(name, it)| {
                own.entry(name).or_insert(it);
            }),
            (own @ Value::Null, value) => *own = value,
            _ => {}
        }
    }
}

/// Go's decoder requires nothing, and takes `null` anywhere.
fn relax(schema: &mut Value) {
    if let Value::Object(keywords) = schema {
        keywords.remove("required");
        keywords.insert("nullable".into(), true.into());
        children(keywords).for_each(relax);
    }
}

/// Whether a type has every field of `part`, and every field of its `spec`.
fn has_fields_of(candidate: &Value, part: &Value) -> bool {
    let Some(fields) = part["properties"].as_object() else {
        return false;
    };
    fields
        .iter()
        .all(|(name, field)| match candidate["properties"].get(name) {
            Some(own) => name != "spec" || has_fields_of(own, field),
            None => false,
        })
}

/// The schemas of a node's fields, entries and items.
pub(super) fn children(keywords: &mut Map<String, Value>) -> impl Iterator<Item = &mut Value> {
    keywords
        .iter_mut()
        .flat_map(|(keyword, value)| match keyword.as_str() {
            "properties" => {
                Vec::from_iter(value.as_object_mut().into_iter().flat_map(Map::values_mut))
            }
            "items" | "additionalProperties" => vec![value],
            _ => Vec::new(),
        })
}

/// A kind, with the schema of each of its versions by `apiVersion`.
pub(super) struct Described {
    pub kind: &'static Kind,
    pub schemas: BTreeMap<&'static str, Value>,
}

impl Described {
    /// Each field of its spec in any version, as kustomize writes a path: `spec/volumes/name`.
    pub(super) fn paths(&self) -> BTreeSet<String> {
        fn collect(path: String, schema: &Value, paths: &mut BTreeSet<String>) {
            let fields = schema.get("items").unwrap_or(schema)["properties"].as_object();
            for (name, field) in fields.into_iter().flatten() {
                collect(format!("{path}/{name}"), field, paths);
            }
            paths.insert(path);
        }
        let mut paths = BTreeSet::new();
        for schema in self.schemas.values() {
            collect("spec".into(), &schema["properties"]["spec"], &mut paths);
        }
        paths
    }
}
