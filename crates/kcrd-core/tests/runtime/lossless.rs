use std::collections::BTreeMap;

use k8s_openapi::api::core::v1::Pod;
use k8s_openapi::apimachinery::pkg::api::resource::Quantity;
use kcrd_core::Lossless;
use kube_core::{DeserializeGuard, Resource, ResourceExt, WatchEvent};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{json, yaml};

/// It has unknown keys, and each thing that k8s-openapi would write differently.
const POD: &str = "
apiVersion: v1
kind: Pod
novelty: [1, -2, 0.1, 18446744073709551615, null, {}, [], 'é\"']
metadata: {name: web, creationTimestamp: '2025-03-01T10:00:00.25+02:00', labels: null}
spec:
  hostname: old
  imagePullSecrets: [{}]
  securityContext: {runAsUser: 1, novelty: {a: b}}
  containers:
    - name: web
      resources: {limits: {cpu: 0.5, nvidia.com/gpu: 1}}
";

fn changed(change: impl FnOnce(&mut Pod)) -> Value {
    let mut pod: Lossless<Pod> = yaml(POD);
    change(&mut pod);
    json(&pod)
}

#[test]
fn an_unchanged_object_is_written_as_it_was_read() {
    let text = r#"{"spec":{"z":null,"containers":[{"y":1.5e-300}]},"a\n":[],"kind":"Pod"}"#;
    let mut pod: Lossless<Pod> = serde_json::from_str(text).unwrap();
    assert_eq!(serde_json::to_string(&pod).unwrap(), text);
    pod.metadata.name = None;
    assert_eq!(serde_json::to_string(&pod).unwrap(), text);
    assert_ne!(json(&yaml::<Pod>(POD)), yaml::<Value>(POD));
    assert_eq!(changed(|_| {}), yaml::<Value>(POD));
}

#[test]
fn only_what_changed_is_written_anew() {
    let written = changed(|pod| {
        pod.labels_mut().insert("tier".into(), "front".into());
        let spec = pod.spec.as_mut().unwrap();
        spec.hostname = None;
        spec.subdomain = Some("new".into());
        spec.security_context.as_mut().unwrap().run_as_user = Some(-2);
        let limits = &mut spec.containers[0].resources.as_mut().unwrap().limits;
        let limits = limits.as_mut().unwrap();
        limits.insert("cpu".into(), Quantity("2".into()));
    });
    let expected = POD
        .replace("labels: null", "labels: {tier: front}")
        .replace("hostname: old", "subdomain: new")
        .replace("runAsUser: 1", "runAsUser: -2")
        .replace("cpu: 0.5", "cpu: '2'");
    assert_eq!(written, yaml::<Value>(&expected));
}

#[test]
fn a_removed_struct_takes_its_unknown_fields_along() {
    let written = changed(|pod| pod.spec.as_mut().unwrap().security_context = None);
    assert_eq!(written["spec"].get("securityContext"), None);
}

#[test]
fn a_change_through_the_resource_trait_is_written() {
    let mut pod: Lossless<Pod> = yaml(POD);
    let untouched = pod.clone();
    Resource::meta_mut(&mut pod).name = Some("other".into());
    let expected = POD.replace("{name: web,", "{name: other,");
    assert_eq!(json(&pod), yaml::<Value>(&expected));
    assert_eq!(json(&pod.clone()), json(&pod));
    assert_eq!(json(&untouched), yaml::<Value>(POD));
    let url = Lossless::<Pod>::url_path(&(), Some("shop"));
    assert_eq!(url, "/api/v1/namespaces/shop/pods");
}

#[test]
fn it_converts_from_and_to_the_plain_type() {
    let mut plain: Pod = yaml(POD);
    let read: Lossless<Pod> = yaml(POD);
    let mut wrapped = Lossless::from(plain.clone());
    assert_ne!(wrapped, read, "equality counts unknown fields");
    assert_eq!(read, yaml(POD));
    assert_eq!(read.into_inner(), plain);
    (wrapped.spec, plain.spec) = (None, None);
    assert_eq!(json(&wrapped), json(&plain));
}

#[test]
fn it_reads_from_buffers_and_from_yaml() {
    let expected: Value = yaml(POD);
    // With `object` before `type`, serde buffers the object.
    let event = json!({ "object": expected, "type": "ADDED" }).to_string();
    let event: WatchEvent<DeserializeGuard<Lossless<Pod>>> = serde_json::from_str(&event).unwrap();
    let WatchEvent::Added(guard) = event else {
        panic!("{event:?}");
    };
    assert_eq!(json(&guard.0.unwrap()), expected);
    let pod: Lossless<Pod> = serde_saphyr::from_str(POD).unwrap();
    assert_eq!(
        yaml::<Value>(&serde_saphyr::to_string(&pod).unwrap()),
        expected
    );
}

#[test]
fn an_unreadable_value_is_kept_and_named_by_its_path() {
    let json: Value = yaml("spec: {containers: [{}, {ports: [{containerPort: '80'}]}]}");
    let pod: Lossless<Pod> = serde_json::from_value(json.clone()).unwrap();
    let paths: Vec<String> = Lossless::unreadable(&pod)
        .into_iter()
        .map(|it| it.path)
        .collect();
    assert_eq!(paths, ["spec.containers[1].ports[0].containerPort"]);
    assert_eq!(serde_json::to_value(&pod).unwrap(), json);
}

#[test]
fn it_takes_a_type_with_derived_enums_and_tuples() {
    #[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
    enum Shape {
        Unit,
        Newtype(Option<char>),
        Tuple(i8, f64),
        Struct { pair: (bool, u16) },
    }
    let shapes = vec![
        Shape::Unit,
        Shape::Newtype(Some('é')),
        Shape::Newtype(None),
        Shape::Tuple(-1, 0.5),
        Shape::Struct { pair: (true, 7) },
    ];
    let read: Lossless<Vec<Shape>> = serde_json::from_value(json(&shapes)).unwrap();
    assert_eq!(*read, shapes);
    let mut filled: Lossless<Vec<Shape>> = yaml("[]");
    filled.extend(shapes.clone());
    assert_eq!(json(&filled), json(&shapes));
}

#[test]
fn a_key_that_is_not_a_string_is_an_error() {
    let mut map: Lossless<BTreeMap<i32, i32>> = yaml("{}");
    map.insert(1, 1);
    let error = serde_json::to_value(&map).unwrap_err();
    assert!(error.to_string().contains("keys of a map"), "{error}");
}
