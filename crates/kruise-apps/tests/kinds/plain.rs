//! The plain types, used in the obvious way.

use k8s_openapi::api::core::v1::{Container, PodSpec, PodTemplateSpec};
use kruise_apps::v1alpha1::{self, CloneSet, CloneSetSpec, DaemonSet};
use kruise_apps::{Admission, Convert, Converted, EmbeddedSpec, OperatorConfig, v1beta1};
use serde::Deserialize;
use serde_json::{Value, from_value, json};

fn spec(container: &Value) -> Value {
    json!({
        "selector": { "matchLabels": { "app": "web" } },
        "template": { "metadata": { "labels": { "app": "web" } }, "spec": { "containers": [container] } },
    })
}

fn object(spec: &Value) -> Value {
    json!({ "apiVersion": "apps.kruise.io/v1alpha1", "kind": "CloneSet", "metadata": { "name": "web" }, "spec": spec })
}

#[derive(Deserialize)]
struct Shop {
    frontend: CloneSetSpec,
}

fn findings(container: &Value) -> Vec<(String, &'static str)> {
    let shop: Shop = from_value(json!({ "frontend": spec(container) })).unwrap();
    let findings = shop
        .frontend
        .check_at("spec.frontend", &OperatorConfig::default());
    findings.into_iter().map(|it| (it.path, it.rule)).collect()
}

#[test]
fn null_in_a_template_reads_as_in_go() {
    let mut json = object(&spec(&json!({
        "name": "web", "image": "web:1", "args": ["a", null], "resources": { "limits": { "cpu": null } },
    })));
    json["spec"]["template"]["metadata"]["annotations"] = json!({ "note": null });
    json["spec"]["template"]["spec"]["nodeSelector"] = json!({ "zone": null });
    let set: CloneSet = serde_json::from_str(&json.to_string()).unwrap();
    let pod = json!(*set.spec.template);
    assert_eq!(pod["metadata"]["annotations"], json!({ "note": "" }));
    assert_eq!(pod["spec"]["nodeSelector"], json!({ "zone": "" }));
    assert_eq!(pod["spec"]["containers"][0]["args"], json!(["a", ""]));
    assert_eq!(
        pod["spec"]["containers"][0]["resources"]["limits"],
        json!({ "cpu": "0" })
    );
    assert_eq!(set.unreadable(), []);
    assert!(set.check().is_accepted());
    assert_eq!(json!(set), json);
}

#[test]
fn an_embedded_spec_gets_a_finding_for_a_mistyped_value_and_for_an_unknown_field() {
    let at = "spec.frontend.template.spec.containers[0]";
    let mistyped =
        json!({ "name": "web", "image": "web:1", "env": [{ "name": "A", "value": 8080 }] });
    assert_eq!(
        findings(&mistyped),
        [(format!("{at}.env[0].value"), "crd.unreadable")]
    );
    let misspelt = json!({ "name": "web", "image": "web:1", "resorces": {} });
    assert_eq!(
        findings(&misspelt),
        [(format!("{at}.resorces"), "crd.unknown-field")]
    );
}

#[test]
fn an_unreadable_value_is_no_zero_and_goes_when_it_is_replaced() {
    let json = object(&json!({ "replicas": "3", "minReadySeconds": 4_000_000_000_u32 }));
    let mut set: CloneSet = from_value(json.clone()).unwrap();
    assert_eq!(set.spec.replicas, None);
    let found: Vec<String> = set.unreadable().iter().map(ToString::to_string).collect();
    let expected = ["spec.replicas", "spec.minReadySeconds"]
        .map(|it| format!("{it}: expected a 32-bit integer"));
    assert_eq!(found, expected);
    assert_eq!(json!(set), json);
    assert_ne!(set.spec, CloneSetSpec::default());

    set.spec.replicas = Some(3);
    assert_eq!(set.unreadable().len(), 1);
    set.spec.unknown = Default::default();
    assert_eq!(json!(set.spec), json!({ "replicas": 3 }));
}

#[test]
fn a_built_object_sends_only_what_was_set() {
    let mut set = CloneSet::new("web", Default::default());
    set.spec.replicas = Some(0);
    assert_eq!(json!(set), object(&json!({ "replicas": 0 })));

    // An empty list of containers would delete those that the workload has.
    set.spec.template.spec.get_or_insert_default().priority = Some(1);
    assert_eq!(
        json!(set.spec.template.spec),
        json!({ "containers": [], "priority": 1 })
    );
    assert_eq!(
        json!(set)["spec"]["template"],
        json!({ "spec": { "priority": 1 } })
    );
}

#[test]
fn an_object_that_was_read_writes_a_required_field_that_you_empty() {
    let mut set: CloneSet = from_value(object(&spec(&json!({ "name": "web" })))).unwrap();
    set.spec.selector = Default::default();
    assert_eq!(json!(set)["spec"]["selector"], json!({}));
}

#[test]
fn a_template_takes_its_unknown_fields_to_another_kind_and_an_assigned_one_has_none() {
    let mut set: CloneSet =
        from_value(object(&spec(&json!({ "name": "web", "novelty": 1 })))).unwrap();
    let mut daemons = DaemonSet::default();
    daemons.spec.template = set.spec.template.clone();
    assert_eq!(
        daemons.unknown_fields(),
        ["spec.template.spec.containers[0].novelty"]
    );

    let containers = vec![Container {
        name: "web".into(),
        ..Default::default()
    }];
    let spec = Some(PodSpec {
        containers,
        ..Default::default()
    });
    set.spec.template = PodTemplateSpec {
        metadata: None,
        spec,
    }
    .into();
    assert!(set.unknown_fields().is_empty());
}

#[test]
fn a_conversion_carries_unknown_fields_and_sets_no_known_one_from_them() {
    let json =
        json!({ "spec": { "novelty": 1, "reserveOrdinals": [2], "template": { "novelty": 2 } } });
    let old: v1alpha1::StatefulSet = from_value(json).unwrap();
    let new: Converted<v1beta1::StatefulSet> = old.convert().unwrap();
    assert_eq!(
        json!(new.object.spec),
        json!({ "novelty": 1, "template": { "novelty": 2 } })
    );

    let old: v1alpha1::SidecarSet =
        from_value(json!({ "spec": { "novelty": 1, "customVersion": "a" } })).unwrap();
    let new: Converted<v1beta1::SidecarSet> = old.convert().unwrap();
    assert_eq!(json!(new.object.spec), json!({ "novelty": 1 }));
}

#[test]
fn what_kruise_drops_is_not_in_a_sidecar_sets_hashes() {
    let hashes = |sidecar: Value| {
        let set: v1beta1::SidecarSet =
            from_value(json!({ "spec": { "containers": [sidecar] } })).unwrap();
        set.hashes()
    };
    let noisy = json!({ "name": "a", "image": "a:1", "novelty": 1, "resourcesPolicy": null, "upgradeStrategy": null });
    assert_eq!(
        hashes(noisy),
        hashes(json!({ "name": "a", "image": "a:1" }))
    );
}
