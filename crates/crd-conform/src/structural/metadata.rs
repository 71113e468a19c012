//! The server's rules for `metadata`, which no CRD states.

use std::sync::LazyLock;

use serde_json::{Map, Value, json};

use super::finding::{Rule, Verdict};
use super::names;
use super::node::{Node, Type};
use super::place::Place;
use super::read::read;
use super::wording::quoted;

const ANNOTATION_BYTES: usize = 256 * 1024;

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
    let metadata = &object["metadata"];
    let at = at.key("metadata");
    let unset = |key| metadata[key].is_null() || metadata[key] == "";
    if (metadata.is_object() || metadata.is_null()) && unset("name") && unset("generateName") {
        let message = "required field is missing; set a name or a generateName";
        verdict.add(Rule::Required, &at.key("name"), message);
    }
    let mut check = Check {
        metadata,
        at,
        verdict,
    };
    check.text("name", names::is_subdomain, names::SUBDOMAIN);
    let is_prefix = |text: &str| {
        names::is_subdomain(
            &text
                .strip_suffix('-')
                .map_or_else(|| text.to_owned(), |start| format!("{start}a")),
        )
    };
    check.text("generateName", is_prefix, names::SUBDOMAIN);
    if namespaced {
        check.text("namespace", names::is_label, names::LABEL);
    }
    check.collections();
}

/// Checks a value that is marked `x-kubernetes-embedded-resource`.
pub(super) fn check_embedded(fields: &Map<String, Value>, at: &Place<'_>, verdict: &mut Verdict) {
    let is_kind =
        |kind: &str| kind.starts_with(char::is_alphabetic) && names::is_label(&kind.to_lowercase());
    for (key, example) in [("apiVersion", "apps/v1"), ("kind", "Deployment")] {
        let (rule, message) = match fields.get(key) {
            None if at.node.required.iter().any(|name| name == key) => continue,
            None => (Rule::Required, "required field is missing".into()),
            Some(Value::String(text)) if key == "kind" && is_kind(text) => continue,
            Some(Value::String(text))
                if key != "kind" && !text.is_empty() && text.matches('/').count() < 2 =>
            {
                continue;
            }
            Some(Value::String(text)) => (
                Rule::Kind,
                format!("must look like {example}, not {}", quoted(text)),
            ),
            Some(_) if at.node.property(key).is_some() => continue,
            Some(other) => (Rule::Type, Type::String.complaint(other)),
        };
        verdict.add(rule, &at.key(key), message);
    }
    if let Some(metadata) = fields.get("metadata") {
        let at = at.key("metadata");
        let mut check = Check {
            metadata,
            at,
            verdict,
        };
        let is_prefix = |text: &str| !text.contains(['/', '%']);
        let is_name = |text: &str| is_prefix(text) && !matches!(text, "." | "..");
        check.text("name", is_name, "free of `/` and `%`, and more than dots");
        check.text("generateName", is_prefix, "free of `/` and `%`");
        check.text("namespace", names::is_label, names::LABEL);
        check.collections();
    }
}

struct Check<'a> {
    metadata: &'a Value,
    at: Place<'a>,
    verdict: &'a mut Verdict,
}

impl<'a> Check<'a> {
    fn text(&mut self, key: &str, valid: impl Fn(&str) -> bool, wanted: &str) {
        if let Some(text) = self.metadata[key]
            .as_str()
            .filter(|text| !text.is_empty() && !valid(text))
        {
            refuse(text, wanted, &self.at.key(key), self.verdict);
        }
    }

    fn collections(&mut self) {
        self.labels();
        self.annotations();
        self.finalizers();
        self.owners();
    }

    fn entries(&self, key: &str) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
        let entries = self.metadata[key].as_object().into_iter().flatten();
        entries.map(|(key, value)| (key.as_str(), value.as_str().unwrap_or_default()))
    }

    fn items(&self, key: &str) -> &'a [Value] {
        self.metadata[key].as_array().map_or(&[], Vec::as_slice)
    }

    fn labels(&mut self) {
        let at = self.at.key("labels");
        for (key, value) in self.entries("labels") {
            if !names::is_qualified(key) {
                refuse(key, names::QUALIFIED, &at.key(key), self.verdict);
            }
            if !names::is_label_value(value) {
                refuse(value, names::LABEL_VALUE, &at.key(key), self.verdict);
            }
        }
    }

    fn annotations(&mut self) {
        let at = self.at.key("annotations");
        let mut bytes = 0;
        for (key, value) in self.entries("annotations") {
            bytes += key.len() + value.len();
            if !names::is_qualified(key) && !names::is_qualified(&key.to_lowercase()) {
                refuse(key, names::QUALIFIED, &at.key(key), self.verdict);
            }
        }
        if bytes > ANNOTATION_BYTES {
            let message = format!("must have at most {ANNOTATION_BYTES} bytes in all, not {bytes}");
            self.verdict.add(Rule::Metadata, &at, message);
        }
    }

    fn finalizers(&mut self) {
        let at = self.at.key("finalizers");
        let finalizers = self.items("finalizers");
        for (index, name) in finalizers.iter().enumerate() {
            let name = name.as_str().or(name.is_null().then_some(""));
            if let Some(name) = name.filter(|name| !names::is_qualified(name)) {
                refuse(
                    name,
                    names::QUALIFIED,
                    &at.item(index, Node::empty()),
                    self.verdict,
                );
            }
        }
        let has = |name: &str| finalizers.iter().any(|finalizer| finalizer == name);
        if has("orphan") && has("foregroundDeletion") {
            let message = "may have `orphan` or `foregroundDeletion`, not both";
            self.verdict.add(Rule::Metadata, &at, message);
        }
    }

    fn owners(&mut self) {
        let list = self.at.key("ownerReferences");
        let mut controlled = false;
        for (index, owner) in self.items("ownerReferences").iter().enumerate() {
            let at = list.item(index, Node::empty());
            for key in ["apiVersion", "kind", "name", "uid"] {
                if owner[key].is_null() || owner[key] == "" {
                    self.verdict
                        .add(Rule::Required, &at.key(key), "required field is missing");
                }
            }
            if owner["controller"] == true && std::mem::replace(&mut controlled, true) {
                self.verdict
                    .add(Rule::Metadata, &at, "only one owner may be the controller");
            }
        }
    }
}

fn refuse(text: &str, wanted: &str, at: &Place<'_>, verdict: &mut Verdict) {
    verdict.add(
        Rule::Metadata,
        at,
        format!("{} must be {wanted}", quoted(text)),
    );
}
