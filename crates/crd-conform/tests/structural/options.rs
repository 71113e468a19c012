//! Status, metadata, suggestions, schemaless parts, and CRDs that cannot be used.

use crd_conform::structural::{Crd, Options, Schema, assert_accepted};
use serde_json::{Value, json};
use testkit::{edit, yaml};

use crate::{widget, widget_crd};

const PROPERTIES: &str = "
replicas: {type: integer, format: int32}
strategy:
  type: object
  required: [partition]
  properties: {partition: {type: integer}}
  x-kubernetes-validations: [{rule: self.partition < 9}]
zones:
  type: object
  additionalProperties: {type: object, properties: {weight: {type: integer}}}
sidecar:
  type: object
  x-kubernetes-preserve-unknown-fields: true
  properties: {policy: {type: string}}
  x-holds:
    type: object
    required: [name]
    properties:
      name: {type: string}
      image: {type: string}
      ports: {type: array, items: {type: object, properties: {port: {type: integer, format: int32}}}}
      limits: {type: object, additionalProperties: {format: quantity}}
";

fn crd() -> Value {
    widget_crd(yaml(PROPERTIES))
}

fn findings(crd: &Value, edits: &str, options: Options) -> String {
    let mut object = widget(json!({}));
    edit(&mut object, edits);
    let verdict = Crd::new(crd).unwrap().judge(&mut object, options);
    verdict.to_string().trim_end().to_owned()
}

fn plain(edits: &str) -> String {
    findings(&crd(), edits, Options::default())
}

fn deep(edits: &str) -> String {
    findings(
        &crd(),
        edits,
        Options::default().schemaless(true).mend(true),
    )
}

#[test]
fn status_values_count_only_on_request_or_without_the_subresource() {
    let refusal = "status.ready: must be an integer, not true [schema.type]";
    assert_eq!(plain("status.ready=true"), "");
    assert_eq!(
        findings(&crd(), "status.ready=true", Options::default().status(true)),
        refusal
    );
    let mut without = crd();
    edit(&mut without, "spec.versions[0].subresources=null");
    assert_eq!(
        findings(&without, "status.ready=true", Options::default()),
        refusal
    );
    assert_eq!(
        plain("status.colour=1"),
        "status.colour: unknown field [schema.unknown-field]"
    );
    assert_eq!(deep("status.ready={a: 1}"), plain("status.ready={a: 1}"));
}

#[test]
fn the_scale_subresource_needs_a_count() {
    let mut scaled = crd();
    edit(
        &mut scaled,
        "spec.versions[0].subresources.scale.specReplicasPath=.spec.replicas",
    );
    assert_eq!(plain("spec.replicas=-1"), "");
    assert_eq!(
        findings(&scaled, "spec.replicas=-1", Options::default()),
        "spec.replicas: must be a count from 0 to 2147483647, not -1 [schema.range]"
    );
}

#[test]
fn metadata_is_judged_although_the_schema_omits_it() {
    let long = format!("metadata.annotations.a={}", "x".repeat(256 * 1024));
    for (edits, path, rule) in [
        ("metadata=null", "metadata.name", "required"),
        ("metadata=[]", "metadata", "type"),
        ("metadata.name=Web", "metadata.name", "metadata"),
        ("metadata.name=1", "metadata.name", "type"),
        ("metadata.namespace=a.b", "metadata.namespace", "metadata"),
        (
            "metadata.labels.version=1",
            "metadata.labels.version",
            "type",
        ),
        ("metadata.lables={}", "metadata.lables", "unknown-field"),
        (
            "metadata.ownerReferences=[{apiVersion: v1, kind: A, name: a}]",
            "metadata.ownerReferences[0].uid",
            "required",
        ),
        (&long, "metadata.annotations", "metadata"),
    ] {
        let found = plain(edits);
        assert_eq!(found.lines().count(), 1, "{found}");
        assert!(found.starts_with(&format!("{path}: ")), "{found}");
        assert!(found.ends_with(&format!("[schema.{rule}]")), "{found}");
    }
    assert_eq!(
        plain("metadata={generateName: web-, creationTimestamp: null, annotations: {A.io/b: c}}"),
        ""
    );
    let mut cluster_scoped = crd();
    edit(&mut cluster_scoped, "spec.scope=Cluster");
    assert_eq!(
        findings(
            &cluster_scoped,
            "metadata.namespace=a.b",
            Options::default()
        ),
        ""
    );
}

#[test]
fn an_unknown_field_gets_its_likely_name_or_place() {
    for (edits, suggestion) in [
        ("spec.replica=1", "did you mean `replicas`?"),
        ("spec.Replicas=1", "did you mean `replicas`?"),
        ("replicas=1", "it exists at `spec.replicas`"),
        ("spec.partition=1", "it exists at `spec.strategy.partition`"),
        ("spec.zones.a.replicas=1", "it exists at `spec.replicas`"),
        (
            "spec.sidecar.port=1",
            "it exists at `spec.sidecar.ports[0].port`",
        ),
        ("spec.partition=[]", "unknown field ["),
        ("spec.replicas=1; spec.replica=1", "unknown field ["),
    ] {
        assert!(deep(edits).contains(suggestion), "{edits}: {}", deep(edits));
    }
}

#[test]
fn a_missing_required_field_outranks_a_nearer_namesake() {
    let crd = widget_crd(yaml(
        "
        a: {type: object, properties: {name: {type: string}}}
        b: {type: object, properties: {name: {type: string}}, required: [name]}",
    ));
    let found = |edits| findings(&crd, edits, Options::default());
    assert!(found("spec.name=x").contains("it exists at `spec.a.name`"));
    assert!(found("spec.name=x; spec.b={}").contains("it exists at `spec.b.name`"));
}

#[test]
fn mending_leaves_one_finding_for_one_mistake() {
    for edits in ["spec.strategy.partiton=1", "spec.replicas={a: 1}"] {
        assert_eq!(plain(edits).lines().count(), 2, "{edits}");
        assert_eq!(deep(edits).lines().count(), 1, "{edits}");
    }
}

#[test]
fn schemaless_parts_are_judged_as_go_decodes_them() {
    let fine =
        "spec.sidecar={policy: a, image: null, ports: [null], limits: {a: 0.5, b: 1, c: 2Gi}}";
    assert_eq!(deep(fine), "");
    for (edits, ending) in [
        (
            "spec.sidecar.imgae=a",
            "did you mean `image`? [schemaless.unknown-field]",
        ),
        (
            "spec.sidecar.polcy=a",
            "did you mean `policy`? [schemaless.unknown-field]",
        ),
        (
            "spec.sidecar.ports[0].port='80'",
            "remove the quotes [schemaless.type]",
        ),
        (
            "spec.sidecar.ports[0].port=2147483648",
            "does not [schemaless.format]",
        ),
        ("spec.replicas=2147483648", "does not [schemaless.format]"),
        (
            "spec.sidecar.limits.a=1GB",
            "not \"1GB\" [schemaless.format]",
        ),
    ] {
        assert_eq!(plain(edits), "");
        assert!(deep(edits).ends_with(ending), "{edits}: {}", deep(edits));
    }
    assert_eq!(
        deep("spec.sidecar=1"),
        "spec.sidecar: must be a map, not 1 [schema.type]"
    );
}

#[test]
fn a_pattern_that_does_not_compile_is_listed_where_it_applies() {
    let mut crd = crd();
    let spec = "spec.versions[0].schema.openAPIV3Schema.properties.spec.properties";
    edit(
        &mut crd,
        &format!(r"{spec}.text={{type: string, pattern: '(?=a)'}}"),
    );
    let crd = Crd::new(&crd).unwrap();
    let unevaluated = |spec| {
        let verdict = crd.judge(&mut widget(spec), Options::default());
        assert!(verdict.is_accepted());
        let listed = verdict.unevaluated.into_iter();
        listed
            .map(|it| format!("{}: {}", it.path, it.constraint))
            .collect::<Vec<_>>()
    };
    assert!(unevaluated(json!({})).is_empty());
    assert_eq!(unevaluated(json!({"text": "b"})), ["spec.text: (?=a)"]);
}

#[test]
fn a_path_is_found_through_lists_maps_and_held_types() {
    let crd = Crd::new(&crd()).unwrap();
    let schema = crd.schema("v1").unwrap();
    assert!(schema.has_field("spec.sidecar.ports[3].port"));
    assert!(schema.has_field("spec.zones.eu.example.com.weight"));
    assert!(!schema.has_field("spec.zones.eu.wieght"));
    assert!(!schema.has_field("spec.sidecar.ports.port"));
}

#[test]
fn segments_need_no_guessing_at_dots() {
    let crd = Crd::new(&crd()).unwrap();
    let mut object = widget(json!({"zones": {"eu.example.com": {"wieght": 1}}}));
    let finding = crd
        .judge(&mut object, Options::default())
        .findings
        .remove(0);
    assert_eq!(finding.field.segments()[2].name(), Some("eu.example.com"));
    let schema = crd.schema("v1").unwrap();
    assert!(!schema.describes(&finding.field));
    assert!(schema.describes(&finding.intended.unwrap()));
}

#[test]
fn a_flood_of_one_rule_does_not_hide_another() {
    let mut object = widget((0..1500).map(|n| (format!("k{n}"), json!(1))).collect());
    object["spec"]["replicas"] = true.into();
    let verdict = Crd::new(&crd())
        .unwrap()
        .judge(&mut object, Options::default());
    assert_eq!((verdict.findings.len(), verdict.omitted), (1001, 500));
    assert_eq!(verdict.findings[1000].path, "spec.replicas");
}

#[test]
fn another_kind_or_version_is_refused() {
    assert_eq!(
        plain("kind=Gadget"),
        "kind: must be Widget, not \"Gadget\" [schema.kind]"
    );
    assert!(
        plain("apiVersion=structural.example.com/v2")
            .starts_with("apiVersion: must be structural.example.com/v1,")
    );
}

#[test]
fn a_faulty_schema_is_refused_with_its_place() {
    let refusal = |schema: Value| Schema::new(&schema).unwrap_err().to_string();
    assert_eq!(
        refusal(json!({"properties": {"a": {"maxLength": "3"}}})),
        "openAPIV3Schema.properties.a.maxLength must be a count, not \"3\""
    );
    assert!(refusal(json!({"items": {"$ref": "#/a"}})).contains("inline the schema"));
    let deep = (0..200).fold(json!({}), |inner, _| json!({"items": inner}));
    assert!(refusal(deep).ends_with("nests deeper than 100 levels"));
    assert_eq!(
        Crd::new(&json!([])).unwrap_err().to_string(),
        "the CRD has no spec.group"
    );
}

#[test]
#[should_panic(expected = "spec.replica: unknown field; did you mean `replicas`?")]
fn the_assertion_names_each_finding() {
    assert_accepted(&crd(), &widget(json!({"replicas": 1})));
    assert_accepted(&crd(), &widget(json!({"replica": 1})));
}
