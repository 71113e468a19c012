use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use kruise_apps::v1alpha1::{
    ContainerLivenessProbe, InPlaceUpdateSpec, InPlaceUpdateState, RuntimeContainerMetaSet,
};
use serde_json::{Value, json};

fn pod(annotations: &[(&str, &Value)]) -> ObjectMeta {
    let annotations = annotations
        .iter()
        .map(|(key, value)| ((*key).to_owned(), value.to_string()));
    ObjectMeta {
        annotations: Some(annotations.collect()),
        ..Default::default()
    }
}

#[test]
fn the_update_state_keeps_every_field() {
    let state = json!({
        "revision": "web-2",
        "updateTimestamp": "2025-03-01T10:00:00Z",
        "lastContainerStatuses": { "web": { "imageID": "sha256:0a" } },
        "updateEnvFromMetadata": true,
        "updateResources": true,
        "updateImages": true,
        "nextContainerImages": { "proxy": "proxy:2" },
        "nextContainerRefMetadata": { "proxy": { "labels": { "mode": "b" } } },
        "nextContainerResources": { "proxy": { "limits": { "cpu": "1" } } },
        "preCheckBeforeNext": { "containersRequiredReady": ["web"] },
        "containerBatchesRecord": [{ "timestamp": "2025-03-01T10:00:00Z", "containers": ["web"] }],
    });
    let pod = pod(&[("apps.kruise.io/inplace-update-state", &state)]);
    assert_eq!(
        json!(InPlaceUpdateState::from_metadata(&pod).unwrap()),
        state
    );
}

#[test]
fn the_nulls_that_go_writes_are_read() {
    let state = json!({
        "revision": "web-2",
        "updateTimestamp": null,
        "lastContainerStatuses": null,
        "containerBatchesRecord": [{ "timestamp": null, "containers": null }],
    });
    let pod = pod(&[("apps.kruise.io/inplace-update-state", &state)]);
    let read = InPlaceUpdateState::from_metadata(&pod).unwrap().unwrap();
    assert_eq!(json!(read), state);
    assert_eq!(read.update_timestamp, None);
    assert!(
        read.container_batches_record.unwrap()[0]
            .containers
            .is_empty()
    );
}

#[test]
fn a_legacy_key_counts_only_without_the_present_one() {
    let (new, old) = (json!({ "revision": "new" }), json!({ "revision": "old" }));
    let legacy = [
        ("inplace-update-state", &old),
        ("inplace-update-grace", &old),
    ];
    let present = [
        ("apps.kruise.io/inplace-update-state", &new),
        ("apps.kruise.io/inplace-update-grace", &new),
    ];
    for (pod, expected) in [
        (pod(&legacy), &old),
        (pod(&[legacy, present].concat()), &new),
        (pod(&[]), &Value::Null),
    ] {
        assert_eq!(
            json!(InPlaceUpdateState::from_metadata(&pod).unwrap()),
            *expected
        );
        assert_eq!(
            json!(InPlaceUpdateSpec::from_metadata(&pod).unwrap()),
            *expected
        );
    }
}

#[test]
fn a_waiting_update_keeps_every_field() {
    let spec = json!({
        "revision": "web-2",
        "containerImages": { "web": "web:2" },
        "containerRefMetadata": { "web": { "labels": { "mode": "b" } } },
        "containerResources": { "web": { "requests": { "cpu": "1" } } },
        "metaDataPatch": "e30=",
        "updateEnvFromMetadata": true,
        "graceSeconds": 10,
        "oldTemplate": { "spec": { "containers": [{ "name": "web", "image": "web:1" }] } },
        "newTemplate": { "spec": { "containers": [{ "name": "web", "image": "web:2" }] } },
    });
    let pod = pod(&[("apps.kruise.io/inplace-update-grace", &spec)]);
    let read = InPlaceUpdateSpec::from_metadata(&pod).unwrap().unwrap();
    assert_eq!(json!(read), spec);
    assert_eq!(read.meta_data_patch.unwrap().0, b"{}");
}

#[test]
fn a_runtime_hash_has_64_unsigned_bits() {
    let hashes = json!({ "plainHash": u64::MAX, "extractedEnvFromMetadataHash": 1 });
    let set = json!({
        "containers": [{ "name": "web", "containerID": "containerd://0a", "restartCount": 2, "hashes": hashes }],
    });
    let pod = pod(&[("apps.kruise.io/runtime-containers-meta", &set)]);
    assert_eq!(
        json!(RuntimeContainerMetaSet::from_metadata(&pod).unwrap()),
        set
    );
}

#[test]
fn the_probe_context_is_a_list() {
    let probes = json!([{ "name": "web", "livenessProbe": { "tcpSocket": { "port": 80 } } }]);
    let pod = pod(&[("apps.kruise.io/container-probe-context", &probes)]);
    assert_eq!(
        json!(ContainerLivenessProbe::from_metadata(&pod).unwrap()),
        probes
    );
}

#[test]
fn a_broken_value_is_an_error_that_names_its_key() {
    let (broken, sound) = (json!({ "revision": 2 }), json!({ "revision": "old" }));
    let pod = pod(&[
        ("apps.kruise.io/inplace-update-state", &broken),
        ("inplace-update-state", &sound),
    ]);
    let error = InPlaceUpdateState::from_metadata(&pod).unwrap_err();
    assert_eq!(error.key, "apps.kruise.io/inplace-update-state");
    assert!(error.to_string().contains("expected a string"), "{error}");
}
