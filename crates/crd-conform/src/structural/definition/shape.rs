//! The fields that a CRD may have, and their types.

use std::sync::LazyLock;

use serde_json::{Map, Value, json};

use super::written::entries;
use crate::structural::decode::Decoder;
use crate::structural::finding::Verdict;
use crate::structural::metadata;
use crate::structural::node::Node;
use crate::structural::options::Options;
use crate::structural::place::Place;
use crate::structural::read::read;
use crate::structural::rule::SchemaRule;
use crate::structural::wording::shown;

/// An object's schema, from the names that have each type.
fn object(fields: &[(&str, Value)]) -> Value {
    let mut properties = Map::new();
    for (names, schema) in fields {
        properties.extend(
            names
                .split(' ')
                .map(|name| (name.to_owned(), schema.clone())),
        );
    }
    json!({"type": "object", "properties": properties})
}

fn of_type(name: &str) -> Value {
    json!({"type": name})
}

fn list(items: Value) -> Value {
    json!({"type": "array", "items": items})
}

static DEFINITION: LazyLock<Node> = LazyLock::new(|| {
    let [text, flag, free] = ["string", "boolean", "object"].map(|name| move || of_type(name));
    let int32 = || json!({"type": "integer", "format": "int32"});
    let scale = object(&[(
        "specReplicasPath statusReplicasPath labelSelectorPath",
        text(),
    )]);
    let column = object(&[
        ("name type format description jsonPath", text()),
        ("priority", int32()),
    ]);
    let version = object(&[
        ("name deprecationWarning", text()),
        ("served storage deprecated", flag()),
        ("schema", object(&[("openAPIV3Schema", free())])),
        (
            "subresources",
            object(&[("status", free()), ("scale", scale)]),
        ),
        ("additionalPrinterColumns", list(column)),
        ("selectableFields", list(object(&[("jsonPath", text())]))),
    ]);
    let service = object(&[("name namespace path", text()), ("port", int32())]);
    let client = object(&[
        ("url", text()),
        ("caBundle", json!({"type": "string", "format": "byte"})),
        ("service", service),
    ]);
    let webhook = object(&[
        ("clientConfig", client),
        ("conversionReviewVersions", list(text())),
    ]);
    let names = object(&[
        ("plural singular kind listKind", text()),
        ("shortNames categories", list(text())),
    ]);
    let spec = object(&[
        ("group scope", text()),
        ("names", names),
        ("versions", list(version)),
        (
            "conversion",
            object(&[("strategy", text()), ("webhook", webhook)]),
        ),
        ("preserveUnknownFields", flag()),
    ]);
    let crd = object(&[
        ("apiVersion kind", text()),
        ("metadata status", free()),
        ("spec", spec),
    ]);
    read(&crd).unwrap_or_default()
});

/// One level of a schema.
static KEYWORDS: LazyLock<Node> = LazyLock::new(|| {
    let [text, flag, free] = ["string", "boolean", "object"].map(|name| move || of_type(name));
    let rule = object(&[
        ("rule message messageExpression reason fieldPath", text()),
        ("optionalOldSelf", flag()),
    ]);
    let keywords = object(&[
        (
            "id $schema $ref description type format title pattern",
            text(),
        ),
        ("x-kubernetes-list-type x-kubernetes-map-type", text()),
        ("maximum minimum multipleOf", of_type("number")),
        (
            "maxLength minLength maxItems minItems maxProperties minProperties",
            of_type("integer"),
        ),
        (
            "exclusiveMaximum exclusiveMinimum uniqueItems nullable",
            flag(),
        ),
        (
            "x-kubernetes-preserve-unknown-fields x-kubernetes-embedded-resource",
            flag(),
        ),
        ("x-kubernetes-int-or-string", flag()),
        ("required x-kubernetes-list-map-keys", list(text())),
        (
            "default example items additionalProperties additionalItems",
            json!({}),
        ),
        ("enum", list(json!({}))),
        ("allOf anyOf oneOf", list(free())),
        ("not patternProperties dependencies definitions", free()),
        (
            "properties",
            json!({"type": "object", "additionalProperties": free()}),
        ),
        ("externalDocs", object(&[("description url", text())])),
        ("x-kubernetes-validations", list(rule)),
    ]);
    read(&keywords).unwrap_or_default()
});

/// Reports unknown fields and wrong types. A misspelt field gets its likely name.
pub(super) fn decode(crd: &mut Value, verdict: &mut Verdict) {
    let top = Place::root(&DEFINITION);
    let mut decoder = Decoder::of_metadata(Options::default().mend(true), verdict);
    decoder.value(crd, &top);
    if let Some(written) = crd.get_mut("metadata").filter(|it| it.is_object()) {
        decoder.value(written, &top.field("metadata", metadata::schema()));
    }
    let (spec, versions) = (top.key("spec"), crd.pointer_mut("/spec/versions"));
    let at = spec.key("versions");
    for (index, version) in versions
        .and_then(Value::as_array_mut)
        .into_iter()
        .flatten()
        .enumerate()
    {
        // The decoder takes a type without fields for one that may have any.
        for (key, _) in entries(&version["subresources"]["status"]) {
            let message = "unknown field; write `status: {}`";
            let version = at.index(index);
            let status = version.key("subresources");
            verdict.add(
                SchemaRule::UnknownField,
                &status.key("status").key(key),
                message,
            );
        }
        if let Some(root) = version.pointer_mut("/schema/openAPIV3Schema") {
            schema(
                root,
                true,
                &at.index(index).key("schema").key("openAPIV3Schema"),
                verdict,
            );
        }
    }
}

/// Below `items` and `additionalProperties` the server drops an unknown keyword in silence.
fn schema(value: &mut Value, is_strict: bool, at: &Place<'_>, verdict: &mut Verdict) {
    if !value.is_object() {
        return;
    }
    let mut decoder = Decoder::of_metadata(Options::default().mend(is_strict), verdict);
    if !is_strict {
        decoder.allow_unknown_fields();
    }
    decoder.value(value, &at.under(&KEYWORDS));
    for (keyword, value) in value.as_object_mut().into_iter().flatten() {
        let at = at.key(keyword);
        match (keyword.as_str(), value) {
            ("properties", Value::Object(properties)) => {
                for (name, property) in properties {
                    schema(property, is_strict, &at.key(name), verdict);
                }
            }
            ("allOf" | "anyOf" | "oneOf", Value::Array(branches)) => {
                for (index, branch) in branches.iter_mut().enumerate() {
                    schema(branch, is_strict, &at.index(index), verdict);
                }
            }
            (
                "additionalProperties",
                other @ (Value::String(_) | Value::Number(_) | Value::Array(_)),
            ) => {
                let message = format!("must be a schema, true or false, not {}", shown(other));
                verdict.add(SchemaRule::Type, &at, message);
            }
            ("not", inner) => schema(inner, is_strict, &at, verdict),
            ("items" | "additionalProperties", inner) => schema(inner, false, &at, verdict),
            _ => {}
        }
    }
}
