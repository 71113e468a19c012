//! Reduces a CRD to its structure, so that two spellings of one CRD become one value.
//!
//! The walk knows which keys hold schemas and which hold data. That is how a property named
//! `description`, or such a key inside a `default`, escapes being taken for a description.

use serde_json::{Map, Value, json};

type Object = Map<String, Value>;

/// Metadata that the API server writes, or clears, by itself.
const SERVER_METADATA: &[&str] = &[
    "creationTimestamp",
    "deletionGracePeriodSeconds",
    "deletionTimestamp",
    "generation",
    "managedFields",
    "namespace",
    "resourceVersion",
    "selfLink",
    "uid",
];

/// How the labels and annotations begin by which an installer keeps track of what it applied.
const INSTALLER_KEYS: &[&str] = &[
    "app.kubernetes.io/instance",
    "app.kubernetes.io/managed-by",
    "argocd.argoproj.io/",
    "helm.sh/",
    "helm.toolkit.fluxcd.io/",
    "kubectl.kubernetes.io/last-applied-configuration",
    "kustomize.toolkit.fluxcd.io/",
    "meta.helm.sh/",
];

/// `-----BEGIN` in base64, as far as what follows it does not matter.
const PEM: &str = "LS0tLS1CRUdJT";

/// Schema keywords that the API server does not store when they are false or empty.
const OMITTED_WHEN_EMPTY: &[&str] = &[
    "allOf",
    "anyOf",
    "enum",
    "exclusiveMaximum",
    "exclusiveMinimum",
    "format",
    "nullable",
    "oneOf",
    "pattern",
    "properties",
    "required",
    "title",
    "type",
    "uniqueItems",
    "x-kubernetes-embedded-resource",
    "x-kubernetes-int-or-string",
    "x-kubernetes-list-map-keys",
    "x-kubernetes-validations",
];

/// Integers up to this size survive the trip through a float.
const EXACT_FLOATS: f64 = 9_007_199_254_740_992.0;

/// Drops what never counts. The lock of upstream's digests depends on this staying as it is.
pub(super) fn exact(crd: &mut Object) {
    crd.remove("status");
    for metadata in objects(crd, "metadata") {
        metadata.retain(|key, _| !SERVER_METADATA.contains(&key.as_str()));
        for annotations in objects(metadata, "annotations") {
            annotations.remove("controller-gen.kubebuilder.io/version");
        }
        omit_empty(metadata, &["annotations"]);
    }
    for version in versions(crd) {
        for column in objects(version, "additionalPrinterColumns") {
            column.remove("description");
        }
        each_schema(version, exact_schema);
    }
    crd.sort_keys();
    crd.values_mut().for_each(canonicalize);
}

fn exact_schema(node: &mut Object) {
    node.remove("description");
    for (keyword, value) in node {
        match (keyword.as_str(), value) {
            ("enum" | "required", Value::Array(values)) => {
                values.iter_mut().for_each(canonicalize);
                values.sort_by_cached_key(Value::to_string);
            }
            // The server holds these as floats, so it rounds a bound such as 2^63 - 1.
            ("maximum" | "minimum" | "multipleOf", value) => {
                if let Some(bound) = value.as_f64() {
                    *value = bound.into();
                }
            }
            _ => {}
        }
    }
}

/// Makes a file equal to the CRD that it becomes in a cluster: fills defaults, and drops zero values
/// and what an installer or an operator adds.
pub(super) fn as_stored(crd: &mut Object) {
    for metadata in objects(crd, "metadata") {
        for map in ["annotations", "labels"] {
            for entries in objects(metadata, map) {
                entries.retain(|key, _| !INSTALLER_KEYS.iter().any(|it| key.starts_with(it)));
            }
        }
        let optional = ["annotations", "finalizers", "labels", "ownerReferences"];
        omit_empty(metadata, &optional);
    }
    objects(crd, "spec").for_each(stored_spec);
    versions(crd).for_each(stored_version);
}

fn stored_spec(spec: &mut Object) {
    omit_empty(spec, &["preserveUnknownFields"]);
    spec.entry("conversion")
        .or_insert_with(|| json!({"strategy": "None"}));
    let configs = objects(spec, "conversion")
        .flat_map(|conversion| objects(conversion, "webhook"))
        .flat_map(|webhook| objects(webhook, "clientConfig"));
    for config in configs {
        let is_filled_in = |it: &Value| it.as_str().is_some_and(|it| it.starts_with(PEM));
        config.retain(|key, value| key != "caBundle" || !is_filled_in(value));
        omit_empty(config, &["caBundle"]);
        for service in objects(config, "service") {
            service.entry("port").or_insert(json!(443));
        }
    }
    for names in objects(spec, "names") {
        omit_empty(names, &["categories", "listKind", "shortNames", "singular"]);
        if let Some(kind) = names.get("kind").and_then(Value::as_str) {
            let (singular, list) = (kind.to_lowercase(), format!("{kind}List"));
            names.entry("singular").or_insert(singular.into());
            names.entry("listKind").or_insert(list.into());
        }
    }
}

fn stored_version(version: &mut Object) {
    let optional = ["additionalPrinterColumns", "deprecated", "selectableFields"];
    omit_empty(version, &optional);
    for flag in ["served", "storage"] {
        version.entry(flag).or_insert(false.into());
    }
    for column in objects(version, "additionalPrinterColumns") {
        omit_empty(column, &["format", "priority"]);
    }
    for subresources in objects(version, "subresources") {
        omit_empty(subresources, &[]);
    }
    each_schema(version, |node| omit_empty(node, OMITTED_WHEN_EMPTY));
}

fn versions(crd: &mut Object) -> impl Iterator<Item = &mut Object> {
    objects(crd, "spec").flat_map(|spec| objects(spec, "versions"))
}

/// Visits a version's schema and every schema inside it.
fn each_schema(version: &mut Object, visit: fn(&mut Object)) {
    let roots = objects(version, "schema").flat_map(|holder| objects(holder, "openAPIV3Schema"));
    let mut pending: Vec<&mut Object> = roots.collect();
    while let Some(node) = pending.pop() {
        visit(node);
        for (keyword, value) in node {
            match (keyword.as_str(), value) {
                (
                    "definitions" | "dependencies" | "patternProperties" | "properties",
                    Value::Object(named),
                ) => pending.extend(named.values_mut().filter_map(Value::as_object_mut)),
                (
                    "additionalItems"
                    | "additionalProperties"
                    | "allOf"
                    | "anyOf"
                    | "items"
                    | "not"
                    | "oneOf",
                    value,
                ) => pending.extend(objects_in(value)),
                _ => {}
            }
        }
    }
}

/// The object under `key`, or each object of the list there.
fn objects<'a>(
    parent: &'a mut Object,
    key: &str,
) -> impl Iterator<Item = &'a mut Object> + use<'a> {
    parent.get_mut(key).into_iter().flat_map(objects_in)
}

fn objects_in(value: &mut Value) -> impl Iterator<Item = &mut Object> {
    let values = match value {
        Value::Array(items) => items.as_mut_slice(),
        single => std::slice::from_mut(single),
    };
    values.iter_mut().filter_map(Value::as_object_mut)
}

/// Drops what Go would not write back: every null, and each of `keys` that holds a zero value.
fn omit_empty(object: &mut Object, keys: &[&str]) {
    object.retain(|key, value| {
        let empty = match value {
            Value::Null => return false,
            Value::Bool(flag) => !*flag,
            Value::Number(number) => number.as_f64() == Some(0.0),
            Value::String(text) => text.is_empty(),
            Value::Array(items) => items.is_empty(),
            Value::Object(entries) => entries.is_empty(),
        };
        !(empty && keys.contains(&key.as_str()))
    });
}

/// Sorts keys, which serde_json's `preserve_order` feature would not, and writes `1.0` as `1`.
fn canonicalize(value: &mut Value) {
    match value {
        Value::Number(number) => {
            let whole = |float: &f64| float.fract() == 0.0 && float.abs() < EXACT_FLOATS;
            if let Some(float) = number.as_f64().filter(whole) {
                *value = (float as i64).into();
            }
        }
        Value::Array(items) => items.iter_mut().for_each(canonicalize),
        Value::Object(entries) => {
            entries.sort_keys();
            entries.values_mut().for_each(canonicalize);
        }
        _ => {}
    }
}
