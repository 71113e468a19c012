//! The server's rules for `metadata`, which no CRD states.

use std::sync::LazyLock;

use k8s_rules::{Metadata, Name, Problems, Segment};
use serde_json::{Map, Value, json};

use super::finding::{SchemaFinding, Verdict};
use super::node::{Node, Type};
use super::place::Place;
use super::read::read;
use super::rule::SchemaRule;
use super::wording::quoted;

/// The shape of `ObjectMeta`.
pub(super) fn schema() -> &'static Node {
    static SCHEMA: LazyLock<Node> = LazyLock::new(|| {
        let [text, integer, flag] =
            ["string", "integer", "boolean"].map(|name| json!({"type": name}));
        let time = json!({"type": "string", "format": "date-time"});
        let texts = json!({"type": "object", "additionalProperties": text});
        let object = |properties| json!({"type": "object", "properties": properties});
        let list = |items| json!({"type": "array", "items": items});
        let owner = object(json!({
            "apiVersion": text, "kind": text, "name": text, "uid": text,
            "controller": flag, "blockOwnerDeletion": flag,
        }));
        let manager = object(json!({
            "manager": text, "operation": text, "apiVersion": text, "time": time,
            "fieldsType": text, "fieldsV1": {}, "subresource": text,
        }));
        let metadata = object(json!({
            "name": text, "generateName": text, "namespace": text, "selfLink": text, "uid": text,
            "resourceVersion": text, "generation": integer, "creationTimestamp": time,
            "deletionTimestamp": time, "deletionGracePeriodSeconds": integer,
            "labels": texts, "annotations": texts, "finalizers": list(text.clone()),
            "ownerReferences": list(owner), "managedFields": list(manager),
        }));
        read(&metadata).unwrap_or_default()
    });
    &SCHEMA
}

/// Checks the metadata of the object itself. Decoding has reported values of the wrong type.
pub(super) fn check_root(object: &Value, namespaced: bool, at: &Place<'_>, verdict: &mut Verdict) {
    let (written, at) = (&object["metadata"], at.key("metadata"));
    let mut metadata = Metadata::from_json(written);
    if !namespaced {
        metadata.namespace = "";
    }
    let mut problems = Problems::default();
    metadata.check(Name::DnsSubdomain, k8s_rules::Path::TOP, &mut problems);
    report(problems, written, &at, verdict);
}

/// The object as the server validates it, if it has a `generateName` and no name.
///
/// The server cuts the prefix to 58 bytes, and adds five random consonants and digits.
pub(super) fn with_generated_name(object: &Value) -> Option<Value> {
    let written = &object["metadata"];
    let prefix = written["generateName"].as_str().filter(|it| !it.is_empty());
    let prefix = prefix.filter(|_| written["name"].is_null() || written["name"] == "")?;
    let mut named = object.clone();
    named["metadata"]["name"] = format!("{prefix:.58}x7k2p").into();
    Some(named)
}

/// Checks a value that is marked `x-kubernetes-embedded-resource`.
pub(super) fn check_embedded(fields: &Map<String, Value>, at: &Place<'_>, verdict: &mut Verdict) {
    let is_kind = |kind: &str| Name::Dns1035Label.allows(&kind.to_lowercase());
    for (key, example) in [("apiVersion", "apps/v1"), ("kind", "Deployment")] {
        let (rule, message) = match fields.get(key) {
            None if at.node.required.iter().any(|name| name == key) => continue,
            None => (SchemaRule::Required, "required field is missing".into()),
            Some(Value::String(text)) if key == "kind" && is_kind(text) => continue,
            Some(Value::String(text))
                if key != "kind" && !text.is_empty() && text.matches('/').count() < 2 =>
            {
                continue;
            }
            Some(Value::String(text)) => (
                SchemaRule::Kind,
                format!("must look like {example}, not {}", quoted(text)),
            ),
            Some(_) if at.node.property(key).is_some() => continue,
            Some(other) => (SchemaRule::Type, Type::String.complaint(other)),
        };
        verdict.add(rule, &at.key(key), message);
    }
    if let Some(written) = fields.get("metadata") {
        let at = at.key("metadata");
        let mut problems = Problems::default();
        Metadata::from_json(written).check_embedded(k8s_rules::Path::TOP, &mut problems);
        report(problems, written, &at, verdict);
        // The server overwrites the generation of the object itself, but not this one.
        if let Some(generation @ ..0) = written["generation"].as_i64() {
            let message = format!("must be at least 0, not {generation}");
            verdict.add(SchemaRule::Metadata, &at.key("generation"), message);
        }
    }
}

/// Reports the problems of `metadata`, which is at `at`.
fn report(problems: Problems, metadata: &Value, at: &Place<'_>, verdict: &mut Verdict) {
    for problem in problems {
        let segments = problem.path.segments();
        if problem.is_missing && is_mistyped(metadata, segments) {
            continue;
        }
        // Findings print the key of a label as they print any field.
        let as_field = |segment: &Segment| match segment {
            Segment::Key(key) => Segment::Field(key.clone()),
            other => other.clone(),
        };
        let mut field = at.path();
        segments.iter().for_each(|it| field.push(as_field(it)));
        let rule = match segments.last() {
            Some(Segment::Field(_)) if problem.is_missing => SchemaRule::Required,
            _ => SchemaRule::Metadata,
        };
        verdict.push(SchemaFinding::new(rule, field, problem.message));
    }
}

/// Whether the text at `segments` is missing only because it, or what holds it, has another type.
fn is_mistyped(value: &Value, segments: &[Segment]) -> bool {
    match (value, segments) {
        (Value::Null, _) | (Value::String(_), []) => false,
        (Value::Object(_), [Segment::Field(name) | Segment::Key(name), rest @ ..]) => {
            is_mistyped(&value[name], rest)
        }
        (Value::Array(_), [Segment::Index(index), rest @ ..]) => is_mistyped(&value[index], rest),
        _ => true,
    }
}
