//! Each version of a CRD, with its subresources, columns and selectable fields.

use std::collections::HashSet;

use k8s_rules::Kubernetes;
use serde_json::Value;

use super::names::label;
use super::written::{choose, entries, is_set, items, require, text};
use super::{rules, structure};
use crate::structural::finding::Verdict;
use crate::structural::node::{Node, Type};
use crate::structural::place::Place;
use crate::structural::read::read;
use crate::structural::rule::SchemaRule;
use crate::structural::validation_rule::path_names;

/// What the top of a schema may not say beside a status subresource.
const NOT_BESIDE_STATUS: [&str; 11] = [
    "allOf",
    "anyOf",
    "default",
    "enum",
    "maxProperties",
    "minProperties",
    "not",
    "oneOf",
    "x-kubernetes-embedded-resource",
    "x-kubernetes-int-or-string",
    "x-kubernetes-map-type",
];

pub(super) fn check(spec: &Value, at: &Place<'_>, server: Kubernetes, verdict: &mut Verdict) {
    if spec["preserveUnknownFields"] == true {
        let message = "must be false; set x-kubernetes-preserve-unknown-fields in the schema";
        verdict.add(
            SchemaRule::CrdStructural,
            &at.key("preserveUnknownFields"),
            message,
        );
    }
    let (versions, at) = (items(&spec["versions"]), at.key("versions"));
    let stored = versions
        .clone()
        .filter(|(_, it)| it["storage"] == true)
        .count();
    if stored != 1 {
        let message = format!("exactly one version must have `storage: true`, and {stored} do");
        verdict.add(SchemaRule::CrdVersions, &at, message);
    }
    let mut names = HashSet::new();
    for (index, version) in versions {
        let (name, at) = (text(&version["name"]), at.index(index));
        label(name, SchemaRule::CrdVersions, &at.key("name"), verdict);
        if !names.insert(name) {
            verdict.add(
                SchemaRule::CrdVersions,
                &at.key("name"),
                "an earlier version has this name",
            );
        }
        if server.minor() < 30 && !version["selectableFields"].is_null() {
            let message =
                format!("unknown field in Kubernetes {server}; 1.30 is the first that has it");
            verdict.add(
                SchemaRule::UnknownField,
                &at.key("selectableFields"),
                message,
            );
        }
        warning_is_printable(version, &at.key("deprecationWarning"), verdict);
        scale_paths_fit(
            &version["subresources"]["scale"],
            &at.key("subresources").key("scale"),
            verdict,
        );
        for (index, column) in items(&version["additionalPrinterColumns"]) {
            column_is_complete(
                column,
                &at.key("additionalPrinterColumns").index(index),
                verdict,
            );
        }
        if let Some(root) = sound_schema(
            version,
            &at.key("schema").key("openAPIV3Schema"),
            server,
            verdict,
        ) {
            selectable_fields_exist(
                &version["selectableFields"],
                &root,
                &at.key("selectableFields"),
                verdict,
            );
        }
    }
}

/// Checks a version's schema, and gives it if it is structural.
fn sound_schema(
    version: &Value,
    at: &Place<'_>,
    server: Kubernetes,
    verdict: &mut Verdict,
) -> Option<Node> {
    let schema = &version["schema"]["openAPIV3Schema"];
    if schema.is_null() {
        verdict.add(SchemaRule::Required, at, "required field is missing");
        return None;
    }
    let earlier = verdict.findings.len() + verdict.omitted;
    if version["subresources"]["status"].is_object() {
        let is_barred = |(key, value): &(&String, &Value)| {
            NOT_BESIDE_STATUS.contains(&key.as_str()) && is_set(value)
        };
        for (keyword, _) in entries(schema).filter(is_barred) {
            let message = "cannot stand at the top beside a status subresource; move it into spec";
            verdict.add(SchemaRule::CrdStructural, &at.key(keyword), message);
        }
    }
    structure::check(schema, at, verdict);
    if verdict.findings.len() + verdict.omitted > earlier {
        return None;
    }
    let unread =
        |error: &_| verdict.skip(at, "the schema's defaults and rules", &format!("{error}"));
    let root = read(schema).inspect_err(unread).ok()?;
    rules::check(schema, &at.under(&root), server, verdict);
    Some(root)
}

fn warning_is_printable(version: &Value, at: &Place<'_>, verdict: &mut Verdict) {
    let message = match version["deprecationWarning"].as_str() {
        Some(_) if version["deprecated"] != true => "needs `deprecated: true`",
        Some(text) if !(1..=256).contains(&text.len()) || text.contains(char::is_control) => {
            "must be one line of 1 to 256 bytes"
        }
        _ => return,
    };
    verdict.add(SchemaRule::CrdVersions, at, message);
}

fn scale_paths_fit(scale: &Value, at: &Place<'_>, verdict: &mut Verdict) {
    if !scale.is_object() {
        return;
    }
    require(
        scale,
        &["specReplicasPath", "statusReplicasPath"],
        at,
        verdict,
    );
    for (key, starts) in [
        ("specReplicasPath", &[".spec."][..]),
        ("statusReplicasPath", &[".status."]),
        ("labelSelectorPath", &[".spec.", ".status."]),
    ] {
        let path = text(&scale[key]);
        if !path.is_empty() && !starts.iter().any(|start| path.starts_with(start)) {
            let message = format!("must start with `{}`", starts.join("` or `"));
            verdict.add(SchemaRule::CrdVersions, &at.key(key), message);
        }
    }
}

fn column_is_complete(column: &Value, at: &Place<'_>, verdict: &mut Verdict) {
    let formats = [
        "int32",
        "int64",
        "float",
        "double",
        "byte",
        "date",
        "date-time",
        "password",
    ];
    require(column, &["name", "type", "jsonPath"], at, verdict);
    choose(
        column,
        "type",
        &["integer", "number", "string", "boolean", "date"],
        at,
        verdict,
    );
    choose(column, "format", &formats, at, verdict);
    if is_set(&column["jsonPath"]) && !text(&column["jsonPath"]).starts_with('.') {
        verdict.add(
            SchemaRule::CrdVersions,
            &at.key("jsonPath"),
            "must start with `.`",
        );
    }
}

fn selectable_fields_exist(fields: &Value, root: &Node, at: &Place<'_>, verdict: &mut Verdict) {
    let mut seen = HashSet::new();
    for (index, field) in items(fields) {
        let path = text(&field["jsonPath"]);
        let names =
            path_names(path).filter(|_| !path.contains('[') && !path.starts_with(".metadata."));
        let node =
            names.and_then(|names| names.iter().try_fold(root, |node, name| node.field(name)));
        let message = match node.map(|node| node.json_type) {
            _ if !seen.insert(path) => "is listed twice; remove it",
            _ if seen.len() > 8 => "is one too many; a version may have 8",
            Some(Type::String | Type::Integer | Type::Boolean) => continue,
            _ => {
                "must name a string, integer or boolean field outside metadata, as .spec.colour does"
            }
        };
        verdict.add(
            SchemaRule::CrdVersions,
            &at.index(index).key("jsonPath"),
            message,
        );
    }
}
