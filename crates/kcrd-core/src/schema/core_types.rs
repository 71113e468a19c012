//! Kubernetes' own types, as controller-gen wrote them for the Kubernetes version of a release.
//!
//! k8s-openapi's schemas have no list or map markers and no defaults, and their fields depend on
//! its version feature. The tables in `core_tables` make up for both, by type name.

use serde_json::{Value, json};

use super::core_tables::{
    ADDED, ATOMIC_LISTS, ATOMIC_TYPES, DEFAULTS, EMBEDDED_METADATA, LOCAL_REFERENCES, MAP_LISTS,
    OPTIONAL, REQUIRED,
};
use super::{Object, properties, property, remove_property, set_required};
use crate::release::Release;

/// How a release's CRDs hold Kubernetes' types.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Kubernetes {
    /// They are those of Kubernetes 1.`minor`.
    minor: u8,
    /// controller-gen ran with `generateEmbeddedObjectMeta`.
    embeds_metadata: bool,
}

impl Kubernetes {
    /// For a user's own CRD: every field that k8s-openapi has, and the metadata of templates.
    pub(super) const EMBEDDED: Self = Self {
        minor: u8::MAX,
        embeds_metadata: true,
    };

    pub(super) fn of(release: Release) -> Self {
        Self {
            minor: release.row().crd_kubernetes,
            embeds_metadata: release.row().embeds_metadata,
        }
    }
}

const QUANTITY_PATTERN: &str = r"^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$";

pub(super) fn is_core(name: &str) -> bool {
    name.starts_with("io.k8s.")
}

fn short_name(name: &str) -> Option<&str> {
    name.rsplit('.').next().filter(|_| is_core(name))
}

/// Adjusts a definition to what stands in a CRD.
pub(super) fn as_generated(name: &str, schema: &mut Object, kubernetes: Kubernetes) {
    let Some(name) = short_name(name) else { return };
    match name {
        "IntOrString" => int_or_string(schema),
        "Quantity" => {
            int_or_string(schema);
            schema.insert("pattern".into(), QUANTITY_PATTERN.into());
        }
        "ObjectMeta" if kubernetes.embeds_metadata => {
            if let Some(fields) = properties(schema) {
                fields.retain(|field, _| EMBEDDED_METADATA.contains(&field.as_str()));
            }
        }
        "ObjectMeta" => schema.retain(|keyword, _| keyword == "type"),
        _ => {}
    }
    relax(name, schema);
    for field in REQUIRED
        .iter()
        .filter(|row| row.0 == name)
        .flat_map(|row| row.1)
    {
        set_required(schema, field, true);
    }
    for &(_, fields, since) in ADDED.iter().filter(|row| row.0 == name) {
        for field in fields.iter().filter(|_| kubernetes.minor < since) {
            remove_property(schema, field);
        }
    }
    add_markers(name, schema, kubernetes);
    for &(_, field, default, since) in DEFAULTS.iter().filter(|row| is_a(name, row.0)) {
        if kubernetes.minor >= since {
            set(schema, field, "default", default.into());
        }
    }
}

/// Adjusts a definition to what an operator decodes from a schemaless field.
pub(super) fn as_decoded(name: &str, schema: &mut Object, release: Option<Release>) {
    match short_name(name) {
        Some("Quantity") => *schema = Object::from_iter([("format".into(), "quantity".into())]),
        // Kubernetes 1.31 removed this field, so k8s-openapi lacks it.
        Some("PodResourceClaim") if release.is_some_and(|it| it.row().kubernetes < 31) => {
            let text = json!({ "type": "string" });
            let names = json!({ "resourceClaimName": text, "resourceClaimTemplateName": text });
            if let Some(fields) = properties(schema) {
                fields.insert(
                    "source".into(),
                    json!({ "type": "object", "properties": names }),
                );
            }
        }
        Some(name) => relax(name, schema),
        None => {}
    }
}

/// Whether a type is `other`, or has its markers and defaults because Go embeds it.
fn is_a(name: &str, other: &str) -> bool {
    name == other || (other == "LocalObjectReference" && LOCAL_REFERENCES.contains(&name))
}

fn relax(name: &str, schema: &mut Object) {
    for (_, field) in OPTIONAL.iter().filter(|row| is_a(name, row.0)) {
        set_required(schema, field, false);
    }
}

fn add_markers(name: &str, schema: &mut Object, kubernetes: Kubernetes) {
    if ATOMIC_TYPES.iter().any(|atomic| is_a(name, atomic)) {
        schema.insert("x-kubernetes-map-type".into(), "atomic".into());
    }
    for &(_, lists) in ATOMIC_LISTS.iter().filter(|row| row.0 == name) {
        for list in lists.iter().filter(|_| kubernetes.minor >= 30) {
            set(schema, list, "x-kubernetes-list-type", "atomic".into());
        }
    }
    for &(_, list, keys) in MAP_LISTS.iter().filter(|row| row.0 == name) {
        set(schema, list, "x-kubernetes-list-type", "map".into());
        set(schema, list, "x-kubernetes-list-map-keys", keys.into());
    }
}

fn int_or_string(schema: &mut Object) {
    schema.insert(
        "anyOf".into(),
        json!([{ "type": "integer" }, { "type": "string" }]),
    );
}

fn set(schema: &mut Object, field: &str, keyword: &str, value: Value) {
    if let Some(field) = property(schema, field) {
        field.insert(keyword.into(), value);
    }
}
