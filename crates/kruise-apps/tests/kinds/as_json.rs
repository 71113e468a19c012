//! What `Version` gives tools that hold objects as JSON.

use kruise_apps::{KINDS, OperatorConfig, Version};
use serde_json::json;
use testkit::{edited, kind_named, yaml};

const SIDECAR_SET: &str = include_str!("../fixtures/sidecar_set.yaml");
const ODDITIES: &str =
    "spec.containers[0].novelty=true; spec.containers[0].resources.limits.cpu=0.5; extra={a: 1}";

fn v1beta1(kind: &str) -> &'static Version {
    kind_named(KINDS, kind).version("v1beta1").unwrap()
}

#[test]
fn lists_unknown_fields_by_path() {
    let unknown = |object| v1beta1("SidecarSet").unknown_fields(&object).unwrap();
    assert!(unknown(yaml(SIDECAR_SET)).is_empty());
    assert!(unknown(json!({ "spec": { "selector": null, "novelty": null } })).is_empty());
    let mut paths = unknown(edited(SIDECAR_SET, ODDITIES));
    paths.sort();
    assert_eq!(paths, ["extra", "spec.containers[0].novelty"]);
}

#[test]
fn defaults_leave_the_rest_as_written() {
    let (object, config) = (edited(SIDECAR_SET, ODDITIES), OperatorConfig::default());
    let defaulted = v1beta1("SidecarSet")
        .with_defaults(&object, &config)
        .unwrap();
    let container = &defaulted["spec"]["containers"][0];
    assert_eq!(container["podInjectPolicy"], "BeforeAppContainer");
    assert_eq!(container["novelty"], true);
    assert_eq!(container["resources"]["limits"]["cpu"], 0.5);
}

#[test]
fn defaults_sort_what_the_webhook_sorts() {
    let object = yaml("spec: {images: {web: {tags: [{tag: b}, {tag: a}]}}}");
    let defaulted = v1beta1("NodeImage").with_defaults(&object, &OperatorConfig::default());
    assert_eq!(
        defaulted.unwrap()["spec"]["images"]["web"]["tags"][0]["tag"],
        "a"
    );
}

#[test]
fn what_k8s_openapi_would_respell_stays_as_it_was() {
    let object = yaml(
        r#"
        metadata: {creationTimestamp: "2026-01-02T03:04:05.6+01:00"}
        spec:
          volumeClaimTemplates: [{metadata: {name: data}}]
          template: {spec: {imagePullSecrets: [{}], overhead: {cpu: 0.5}}}
        "#,
    );
    let written = v1beta1("StatefulSet").round_trip(&object).unwrap();
    assert_eq!(written["spec"], object["spec"]);
    assert_eq!(written["metadata"], object["metadata"]);
}
