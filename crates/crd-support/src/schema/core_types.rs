//! Kubernetes' own types, as controller-gen wrote them for the Kubernetes version of a release.
//!
//! k8s-openapi's schemas have no list or map markers and no defaults, and their fields depend on
//! its version feature. The tables here make up for both, by type name.

use serde_json::{Value, json};

use super::{Object, property, remove_property, set_required};
use crate::release::Release;

/// The minor version of Kubernetes 1.x whose types a release's CRDs hold.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Kubernetes(u8);

impl Kubernetes {
    /// Any version before the list markers of 1.30 gives the same CRDs for the older Kruise
    /// releases and for Kruise Rollouts.
    pub(super) fn of(release: Release) -> Self {
        Self(match release {
            Release::KruiseV1_9_0 => 32,
            Release::KruiseV1_7_3 | Release::KruiseV1_8_4 => 28,
            Release::RolloutsV0_1_1 | Release::RolloutsV0_5_5 | Release::RolloutsV0_6_2 => 28,
            Release::KuperatorV0_7_4 => 22,
        })
    }
}

const QUANTITY_PATTERN: &str = r"^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$";

/// Types that server-side apply replaces whole.
const ATOMIC_TYPES: &[&str] = &[
    "LabelSelector",
    "LocalObjectReference",
    "NodeSelectorTerm",
    "ObjectFieldSelector",
    "ObjectReference",
];

/// Lists that have been marked atomic since Kubernetes 1.30.
const ATOMIC_LISTS: &[(&str, &[&str])] = &[
    ("ExecAction", &["command"]),
    ("HTTPGetAction", &["httpHeaders"]),
    ("LabelSelector", &["matchExpressions"]),
    ("LabelSelectorRequirement", &["values"]),
    ("NodeSelectorRequirement", &["values"]),
    ("NodeSelectorTerm", &["matchExpressions", "matchFields"]),
];

/// Type, field, its default, and the version that first had that default.
const DEFAULTS: &[(&str, &str, &str, u8)] = &[
    ("ContainerPort", "protocol", "TCP", 0),
    ("GRPCAction", "service", "", 32),
    ("LocalObjectReference", "name", "", 30),
];

/// Type, fields, and the version that first had them.
const ADDED: &[(&str, &[&str], u8)] = &[
    ("GRPCAction", &["mode"], 37),
    ("HTTPGetAction", &["protocol"], 37),
];

/// Fields that k8s-openapi requires and Go's types do not.
const OPTIONAL: &[(&str, &str)] = &[("LocalObjectReference", "name")];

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
        "ObjectMeta" => schema.retain(|keyword, _| keyword == "type"),
        _ => {}
    }
    relax(name, schema);
    for &(_, fields, since) in ADDED.iter().filter(|row| row.0 == name) {
        for field in fields.iter().filter(|_| kubernetes < Kubernetes(since)) {
            remove_property(schema, field);
        }
    }
    if ATOMIC_TYPES.contains(&name) {
        schema.insert("x-kubernetes-map-type".into(), "atomic".into());
    }
    for &(_, lists) in ATOMIC_LISTS.iter().filter(|row| row.0 == name) {
        for list in lists.iter().filter(|_| kubernetes >= Kubernetes(30)) {
            set(schema, list, "x-kubernetes-list-type", "atomic".into());
        }
    }
    for &(_, field, default, since) in DEFAULTS.iter().filter(|row| row.0 == name) {
        if kubernetes >= Kubernetes(since) {
            set(schema, field, "default", default.into());
        }
    }
}

/// Adjusts a definition to what an operator decodes from a schemaless field.
pub(super) fn as_decoded(name: &str, schema: &mut Object) {
    match short_name(name) {
        Some("Quantity") => *schema = Object::from_iter([("format".into(), "quantity".into())]),
        Some(name) => relax(name, schema),
        None => {}
    }
}

fn relax(name: &str, schema: &mut Object) {
    for (_, field) in OPTIONAL.iter().filter(|row| row.0 == name) {
        set_required(schema, field, false);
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
