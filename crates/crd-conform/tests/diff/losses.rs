//! Data that is lost between versions when no webhook converts.

use serde_json::{Value, json};

use crate::{differences, patched, widget};

/// A CRD whose first version is stored. Each version has a name and the types of its fields.
fn crd(versions: &[(&str, Value)]) -> Value {
    let version = |(index, (name, types)): (usize, &(&str, Value))| {
        let mut fields = types.clone();
        for field in fields
            .as_object_mut()
            .unwrap()
            .values_mut()
            .filter(|it| it.is_string())
        {
            *field = json!({"type": field});
        }
        let spec = json!({"type": "object", "properties": fields});
        let schema = json!({"type": "object", "properties": {"spec": spec}});
        json!({"name": name, "served": true, "storage": index == 0, "schema": {"openAPIV3Schema": schema}})
    };
    let mut versions: Vec<_> = versions.iter().enumerate().map(version).collect();
    versions.sort_by_key(|it| it["name"].to_string());
    patched(widget(), "/spec", json!({"versions": versions}))
}

/// Each breaking difference as `version class`, and then its consequences.
fn breaking(old: &Value, new: &Value) -> Vec<String> {
    let breaking = differences(old, new).into_iter().filter(|it| it.breaking);
    let lines = breaking.map(|it| {
        [
            vec![format!("{} {}", it.version.unwrap(), it.change)],
            it.consequences,
        ]
    });
    lines.flatten().flatten().collect()
}

fn with_webhook(crd: Value) -> Value {
    patched(crd, "/spec", json!({"conversion": {"strategy": "Webhook"}}))
}

#[test]
fn a_newly_served_version_with_other_fields_loses_them() {
    let first = ("v1", json!({"size": "integer", "colour": "string"}));
    let old = crd(std::slice::from_ref(&first));
    let new = crd(&[first, ("v2", json!({"size": "integer", "shade": "string"}))]);
    let lost = [
        ".spec.colour of v1 is lost in a write through v2, which lacks it",
        ".spec.shade of v2 is lost, since v1 is stored and lacks it",
    ];
    assert_eq!(breaking(&old, &new), ["v2 version-added", lost[0], lost[1]]);
    let unserved = patched(new.clone(), "/spec/versions/1", json!({"served": false}));
    assert_eq!(breaking(&old, &unserved), [""; 0]);
    assert_eq!(breaking(&unserved, &new), ["v2 served", lost[0], lost[1]]);
    assert_eq!(breaking(&with_webhook(old), &with_webhook(new)), [""; 0]);
}

#[test]
fn a_field_must_be_added_to_every_version() {
    let (few, more) = (
        json!({"a": "string"}),
        json!({"a": "string", "b": "string"}),
    );
    let old = crd(&[("v1", few.clone()), ("v2", few.clone())]);
    let unstored = crd(&[("v1", few.clone()), ("v2", more.clone())]);
    assert_eq!(
        breaking(&old, &unstored),
        [
            "v2 field-added",
            ".spec.b of v2 is lost, since v1 is stored and lacks it"
        ]
    );
    assert_eq!(
        breaking(&old, &crd(&[("v1", more.clone()), ("v2", few)]))[0],
        "v1 field-added"
    );
    assert_eq!(
        breaking(&old, &crd(&[("v1", more.clone()), ("v2", more)])),
        [""; 0]
    );
    // What was lost before is no news.
    let deprecated = patched(
        unstored.clone(),
        "/spec/versions/0",
        json!({"deprecated": true}),
    );
    assert_eq!(breaking(&unstored, &deprecated), [""; 0]);
}

#[test]
fn moving_storage_names_what_is_lost_or_retyped() {
    let ports =
        |fields| json!({"type": "array", "items": {"type": "object", "properties": fields}});
    let v1 = (
        "v1",
        json!({"size": "string", "ports": ports(json!({"name": {"type": "string"}}))}),
    );
    let v2 = ("v2", json!({"size": "integer", "ports": ports(json!({}))}));
    assert_eq!(
        breaking(&crd(std::slice::from_ref(&v1)), &crd(&[v2, v1])),
        [
            "v1 storage",
            ".spec.ports[].name of v1 is lost, since v2 is stored and lacks it",
            ".spec.size has one type in v1 and another in v2",
        ]
    );
}

#[test]
fn a_version_that_keeps_unknown_fields_loses_none() {
    let typed = json!({"type": "object", "properties": {"a": {"type": "string"}}, "x-kubernetes-preserve-unknown-fields": true});
    let free = json!({"x-kubernetes-preserve-unknown-fields": true});
    let v1 = ("v1", json!({"data": free}));
    assert_eq!(
        breaking(
            &crd(std::slice::from_ref(&v1)),
            &crd(&[v1, ("v2", json!({"data": typed}))])
        ),
        [""; 0]
    );
}

#[test]
fn a_version_that_the_cluster_has_stored_cannot_go() {
    let both = crd(&[("v2", json!({})), ("v1", json!({}))]);
    let retired = patched(both, "/spec/versions/0", json!({"served": false}));
    let new = crd(&[("v2", json!({}))]);
    let stored = |versions| {
        patched(
            retired.clone(),
            "",
            json!({"status": {"storedVersions": versions}}),
        )
    };
    assert_eq!(breaking(&stored(json!(["v2"])), &new), [""; 0]);
    assert_eq!(
        breaking(&stored(json!(["v1", "v2"])), &new)[0],
        "v1 version-removed"
    );
}

#[test]
fn widening_to_int_or_string_is_one_difference() {
    let either = json!({"x-kubernetes-int-or-string": true, "anyOf": [{"type": "integer"}, {"type": "string"}]});
    let old = crd(&[("v1", json!({"max": {"type": "integer", "format": "int32"}}))]);
    let found = differences(&old, &crd(&[("v1", json!({"max": either}))]));
    let lines: Vec<_> = found.iter().map(ToString::to_string).collect();
    assert_eq!(
        lines,
        [r#"Widget v1 .spec.max: type: "integer" -> "int-or-string""#]
    );
}
