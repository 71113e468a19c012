//! Each class of change around the schemas.

use serde_json::{Value, json};

use crate::{VERSION, assert_both_ways, patched, verdicts, widget};

fn with_spec(patch: Value) -> Value {
    patched(widget(), "/spec", patch)
}

fn with_version(patch: Value) -> Value {
    patched(widget(), VERSION, patch)
}

/// The widget with a second version: the first one, changed by `patch`.
fn with_v2(patch: Value) -> Value {
    let mut crd = widget();
    let v2 = patched(
        crd["spec"]["versions"][0].clone(),
        "",
        json!({"name": "v2", "storage": false}),
    );
    crd["spec"]["versions"]
        .as_array_mut()
        .unwrap()
        .push(patched(v2, "", patch));
    crd
}

fn webhook() -> Value {
    let service = json!({"name": "hook", "namespace": "system"});
    json!({"conversion": {"strategy": "Webhook", "webhook": {"clientConfig": {"service": service}}}})
}

#[test]
fn scope() {
    let line = "breaking scope spec.scope";
    assert_both_ways(
        &widget(),
        &with_spec(json!({"scope": "Cluster"})),
        line,
        line,
    );
}

#[test]
fn names() {
    let more = with_spec(json!({"names": {"shortNames": ["wg", "w"]}}));
    assert_both_ways(
        &widget(),
        &more,
        "compatible names spec.names.shortNames",
        "breaking names spec.names.shortNames",
    );
    let list = with_spec(json!({"names": {"listKind": "Widgets"}}));
    assert_eq!(
        verdicts(&widget(), &list),
        ["breaking names spec.names.listKind"]
    );
}

#[test]
fn metadata() {
    let new = patched(
        widget(),
        "/metadata",
        json!({"labels": {"app.io/team": "a"}}),
    );
    let line = r#"compatible metadata metadata.labels["app.io/team"]"#;
    assert_both_ways(&widget(), &new, line, line);
}

#[test]
fn conversion() {
    let hooked = with_spec(webhook());
    let webhook = "compatible conversion spec.conversion.webhook";
    assert_eq!(
        verdicts(&widget(), &hooked),
        ["compatible conversion spec.conversion.strategy", webhook]
    );
    assert_eq!(
        verdicts(&hooked, &widget()),
        ["breaking conversion spec.conversion.strategy", webhook]
    );
}

#[test]
fn added_and_removed_versions() {
    assert_both_ways(
        &widget(),
        &with_v2(json!({})),
        "compatible version-added",
        "breaking version-removed",
    );
    let retired = with_v2(json!({"served": false}));
    assert_eq!(
        verdicts(&retired, &widget()),
        ["compatible version-removed"]
    );
}

#[test]
fn versions_pair_by_name() {
    let mut reversed = with_v2(json!({}));
    reversed["spec"]["versions"]
        .as_array_mut()
        .unwrap()
        .reverse();
    assert_eq!(
        verdicts(&with_v2(json!({})), &reversed),
        ["compatible order spec.versions"]
    );
}

#[test]
fn served_and_deprecated() {
    let unserved = with_version(json!({"served": false}));
    assert_both_ways(
        &widget(),
        &unserved,
        "breaking served served",
        "compatible served served",
    );
    let line = "compatible deprecation deprecated";
    assert_both_ways(
        &widget(),
        &with_version(json!({"deprecated": true})),
        line,
        line,
    );
}

#[test]
fn moving_storage_breaks_only_if_fields_are_pruned() {
    let moved = |old: &Value| {
        let new = patched(old.clone(), VERSION, json!({"storage": false}));
        verdicts(
            old,
            &patched(new, "/spec/versions/1", json!({"storage": true})),
        )
    };
    let (harmless, lossy) = ("compatible storage storage", "breaking storage storage");
    assert_eq!(moved(&with_v2(json!({}))), [harmless, harmless]);

    let spec = json!({"spec": {"properties": {"colour": null}}});
    let smaller = with_v2(json!({"schema": {"openAPIV3Schema": {"properties": spec}}}));
    assert_eq!(moved(&smaller), [lossy, harmless]);
    assert_eq!(
        moved(&patched(smaller, "/spec", webhook())),
        [harmless, harmless]
    );
}

#[test]
fn subresources() {
    let line = "breaking subresource subresources.status";
    assert_both_ways(
        &widget(),
        &with_version(json!({"subresources": null})),
        line,
        line,
    );

    let scale =
        |path: &str| with_version(json!({"subresources": {"scale": {"specReplicasPath": path}}}));
    assert_both_ways(
        &widget(),
        &scale(".spec.size"),
        "compatible subresource subresources.scale",
        "breaking subresource subresources.scale",
    );
    assert_eq!(
        verdicts(&scale(".spec.size"), &scale(".spec.count")),
        ["breaking subresource subresources.scale.specReplicasPath"]
    );
}

#[test]
fn printer_columns() {
    let pointer = format!("{VERSION}/additionalPrinterColumns");
    let changed = patched(
        widget(),
        &format!("{pointer}/0"),
        json!({"jsonPath": ".status.size"}),
    );
    let line = "compatible column additionalPrinterColumns.Size.jsonPath";
    assert_both_ways(&widget(), &changed, line, line);

    let with_columns = |change: fn(&mut Vec<Value>)| {
        let mut crd = widget();
        change(crd.pointer_mut(&pointer).unwrap().as_array_mut().unwrap());
        crd
    };
    let line = "compatible column additionalPrinterColumns.Colour";
    assert_both_ways(
        &widget(),
        &with_columns(|columns| columns.truncate(1)),
        line,
        line,
    );
    let line = "compatible order additionalPrinterColumns";
    assert_both_ways(
        &widget(),
        &with_columns(|columns| columns.reverse()),
        line,
        line,
    );
}

#[test]
fn selectable_fields() {
    let new = with_version(json!({"selectableFields": [{"jsonPath": ".spec.colour"}]}));
    assert_both_ways(
        &widget(),
        &new,
        "compatible selectable-fields selectableFields",
        "breaking selectable-fields selectableFields",
    );
}

#[test]
fn an_unknown_setting_breaks() {
    assert_eq!(
        verdicts(&widget(), &with_spec(json!({"novel": 1}))),
        ["breaking unclassified spec.novel"]
    );
    assert_eq!(
        verdicts(&widget(), &with_version(json!({"novel": 1}))),
        ["breaking unclassified novel"]
    );
}
