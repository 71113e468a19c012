//! What makes a schema structural: each value has one type, which no combinator changes.

use k8s_rules::GoRegex;
use serde_json::{Value, json};

use super::lists;
use super::written::{choose, entries, is_set, items, require, text};
use crate::structural::finding::Verdict;
use crate::structural::place::{Place, RESOURCE_FIELDS};
use crate::structural::rule::SchemaRule;

const PRESERVES: &str = "x-kubernetes-preserve-unknown-fields";
const EMBEDDED: &str = "x-kubernetes-embedded-resource";
const INT_OR_STRING: &str = "x-kubernetes-int-or-string";
const TYPES: [&str; 6] = ["object", "array", "string", "integer", "number", "boolean"];

/// What may not stand inside `allOf`, `anyOf`, `oneOf` and `not`, when it is more than empty.
const NOT_IN_A_BRANCH: [&str; 11] = [
    "type",
    "title",
    "description",
    "nullable",
    PRESERVES,
    EMBEDDED,
    INT_OR_STRING,
    "x-kubernetes-list-map-keys",
    "x-kubernetes-list-type",
    "x-kubernetes-map-type",
    "x-kubernetes-validations",
];

pub(super) fn check(root: &Value, at: &Place<'_>, verdict: &mut Verdict) {
    node(root, at, verdict);
    resource_fields_have_their_types(root, at, verdict);
    let mut refuse = |at: &Place<'_>, message| verdict.add(SchemaRule::CrdStructural, at, message);
    if is_set(&root["type"]) && root["type"] != "object" {
        refuse(&at.key("type"), "must be object at the top");
    }
    if root["nullable"] == true {
        refuse(&at.key("nullable"), "cannot be true at the top");
    }
    if !root["additionalProperties"].is_null() {
        refuse(
            &at.key("additionalProperties"),
            "cannot stand at the top; move it into spec",
        );
    }
    let properties = at.key("properties");
    for name in RESOURCE_FIELDS
        .into_iter()
        .filter(|it| has_default(&root["properties"][*it]))
    {
        refuse(&properties.key(name), "can have no default");
    }
    let says_more = |(keyword, value): (&String, &Value)| match keyword.as_str() {
        "properties" => entries(value).any(|(name, _)| name != "name" && name != "generateName"),
        "type" | "default" | "example" | "externalDocs" => false,
        _ => is_set(value),
    };
    if entries(&root["properties"]["metadata"]).any(says_more) {
        let message = "may have only `type: object`, and the properties name and generateName";
        refuse(&properties.key("metadata"), message);
    }
    for_each_branch(root, at, &mut |branch, at| {
        branch_names_known_fields(branch, root, at, verdict)
    });
}

fn has_default(schema: &Value) -> bool {
    !schema["default"].is_null() || entries(&schema["properties"]).any(|(_, it)| has_default(it))
}

fn node(schema: &Value, at: &Place<'_>, verdict: &mut Verdict) {
    keywords_are_supported(schema, at, verdict);
    type_is_stated(schema, at, verdict);
    lists::check(schema, at, verdict);
    let keyword = "x-kubernetes-validations";
    for (index, rule) in items(&schema[keyword]) {
        require(rule, &["rule"], &at.key(keyword).index(index), verdict);
    }
    if schema[EMBEDDED] == true {
        embedded_resource_is_an_object(schema, at, verdict);
    }
    let entry = &schema["additionalProperties"];
    if is_set(&schema["properties"]) && !entry.is_null() && entry != true {
        let message = "cannot stand beside properties; keep one of the two";
        verdict.add(
            SchemaRule::CrdStructural,
            &at.key("additionalProperties"),
            message,
        );
    }
    for (name, property) in entries(&schema["properties"]) {
        node(property, &at.key("properties").key(name), verdict);
    }
    for keyword in ["items", "additionalProperties"] {
        if schema[keyword].is_object() {
            node(&schema[keyword], &at.key(keyword), verdict);
        }
    }
    // The one way to name types in a branch is the `anyOf` of an int-or-string.
    let either = json!([{"type": "integer"}, {"type": "string"}]);
    let mut rest = None;
    if schema["anyOf"] == either {
        rest.get_or_insert_with(|| schema.clone())["anyOf"] = Value::Null;
    }
    if schema["allOf"][0]["anyOf"] == either {
        rest.get_or_insert_with(|| schema.clone())["allOf"][0]["anyOf"] = Value::Null;
    }
    for_each_branch(rest.as_ref().unwrap_or(schema), at, &mut |it, at| {
        branch(it, at, verdict)
    });
}

fn keywords_are_supported(schema: &Value, at: &Place<'_>, verdict: &mut Verdict) {
    for (keyword, value) in entries(schema) {
        let message = match keyword.as_str() {
            "$ref" | "definitions" if is_set(value) => {
                "is not supported; write the schema in place"
            }
            "id" | "$schema" | "patternProperties" if is_set(value) => {
                "is not supported; remove it"
            }
            "additionalItems" | "dependencies" if !value.is_null() => "is not supported; remove it",
            "uniqueItems" if value == true => "cannot be true; use `x-kubernetes-list-type: set`",
            "items" if value.is_array() && is_set(value) => "must be one schema, not a list",
            PRESERVES if value == false => "must be true, or be left out",
            "pattern" => match GoRegex::new(text(value)) {
                Ok(_) => continue,
                Err(error) => &format!("is not a regular expression that Go reads: {error}"),
            },
            _ => continue,
        };
        verdict.add(SchemaRule::CrdStructural, &at.key(keyword), message);
    }
}

fn type_is_stated(schema: &Value, at: &Place<'_>, verdict: &mut Verdict) {
    choose(schema, "type", &TYPES, at, verdict);
    let is = |keyword: &str| is_set(&schema[keyword]);
    // A list of schemas has its own finding.
    let is_listed = schema["items"].is_array();
    let (keyword, message) = if is(INT_OR_STRING) && (is(PRESERVES) || is(EMBEDDED)) {
        (
            INT_OR_STRING,
            "cannot go with an embedded resource or with preserved unknown fields",
        )
    } else if !is("type") && !is(INT_OR_STRING) && !is(PRESERVES) && !is("$ref") {
        (
            "type",
            "is missing; state it, or set x-kubernetes-preserve-unknown-fields for any value",
        )
    } else if schema["type"] == "array" && !schema["items"].is_object() && !is_listed {
        ("items", "is missing; a list needs the schema of its items")
    } else {
        return;
    };
    verdict.add(SchemaRule::CrdStructural, &at.key(keyword), message);
}

fn embedded_resource_is_an_object(schema: &Value, at: &Place<'_>, verdict: &mut Verdict) {
    let has_fields = is_set(&schema["properties"]) || is_set(&schema[PRESERVES]);
    if schema["type"] != "object" || !has_fields || !schema["additionalProperties"].is_null() {
        let message = "needs `type: object` with properties or preserved unknown fields, and no \
                       additionalProperties";
        verdict.add(SchemaRule::CrdStructural, &at.key(EMBEDDED), message);
    }
    resource_fields_have_their_types(schema, at, verdict);
}

fn resource_fields_have_their_types(schema: &Value, at: &Place<'_>, verdict: &mut Verdict) {
    for (name, wanted) in RESOURCE_FIELDS
        .into_iter()
        .zip(["string", "string", "object"])
    {
        let property = &schema["properties"][name];
        if is_set(property) && property["type"] != wanted {
            let message = format!("must be {wanted}");
            verdict.add(
                SchemaRule::CrdStructural,
                &at.key("properties").key(name).key("type"),
                message,
            );
        }
    }
}

fn for_each_branch(schema: &Value, at: &Place<'_>, visit: &mut dyn FnMut(&Value, &Place<'_>)) {
    for keyword in ["allOf", "anyOf", "oneOf"] {
        for (index, branch) in items(&schema[keyword]) {
            visit(branch, &at.key(keyword).index(index));
        }
    }
    if schema["not"].is_object() {
        visit(&schema["not"], &at.key("not"));
    }
}

/// A schema inside a combinator may only narrow the values that the outer one describes.
fn branch(schema: &Value, at: &Place<'_>, verdict: &mut Verdict) {
    keywords_are_supported(schema, at, verdict);
    for (keyword, value) in entries(schema) {
        let is_barred = match keyword.as_str() {
            "default" => !value.is_null(),
            "additionalProperties" => value.is_object() || value == true,
            keyword => NOT_IN_A_BRANCH.contains(&keyword) && is_set(value),
        };
        if is_barred {
            let message = "cannot stand inside allOf, anyOf, oneOf or not; move it outside";
            verdict.add(SchemaRule::CrdStructural, &at.key(keyword), message);
        }
    }
    let properties = at.key("properties");
    for (name, property) in entries(&schema["properties"]) {
        if name == "metadata" {
            let message = "a field of this name cannot stand inside allOf, anyOf, oneOf or not";
            verdict.add(SchemaRule::CrdStructural, &properties.key(name), message);
        }
        branch(property, &properties.key(name), verdict);
    }
    if schema["items"].is_object() {
        branch(&schema["items"], &at.key("items"), verdict);
    }
    for_each_branch(schema, at, &mut |inner, at| branch(inner, at, verdict));
}

/// The server demands this only of the combinators at the top of a schema.
fn branch_names_known_fields(branch: &Value, outer: &Value, at: &Place<'_>, verdict: &mut Verdict) {
    if outer.is_null() {
        let message = "is described only inside allOf, anyOf, oneOf or not; add it outside too";
        return verdict.add(SchemaRule::CrdStructural, at, message);
    }
    for (name, property) in entries(&branch["properties"]) {
        let known = &outer["properties"][name];
        branch_names_known_fields(property, known, &at.key("properties").key(name), verdict);
    }
    if branch["items"].is_object() {
        branch_names_known_fields(&branch["items"], &outer["items"], &at.key("items"), verdict);
    }
    for_each_branch(branch, at, &mut |inner, at| {
        branch_names_known_fields(inner, outer, at, verdict)
    });
}
