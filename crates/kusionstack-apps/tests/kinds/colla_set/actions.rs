use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use k8s_openapi::jiff::Timestamp;
use kusionstack_apps::v1alpha1::CollaSet;
use kusionstack_apps::{ActionError, DeletePod, Pause, Restart, SetImage, SetPartition, Workload};
use testkit::{object, yaml};

use super::FIXTURE;
use crate::support::body;

const GUARD: &str = "{op: replace, path: /metadata/resourceVersion, value: '7'}";

fn read(edits: &str) -> CollaSet {
    object(FIXTURE, &format!("metadata.resourceVersion='7'; {edits}"))
}

#[test]
fn a_pause_that_kuperator_would_ignore_is_an_error() {
    assert!(matches!(
        read("").pause(),
        Err(ActionError::NotApplicable { .. })
    ));
    assert_eq!(body(read("").resume()), yaml("spec: {paused: false}"));
}

#[test]
fn restart_stamps_the_containers() {
    let stamp = "{op: add, path: /spec/template/spec/containers/0/env, value: [{name: RESTARTED_AT, value: '1970-01-01T00:00:00Z'}]}";
    assert_eq!(
        body(read("").restart(Timestamp::UNIX_EPOCH)),
        yaml(&format!("[{GUARD}, {stamp}]"))
    );
}

#[test]
fn set_image_finds_the_container() {
    let image = "{op: add, path: /spec/template/spec/containers/0/image, value: 'checkout:5'}";
    assert_eq!(
        body(read("").set_image("server", "checkout:5")),
        yaml(&format!("[{GUARD}, {image}]"))
    );
    let unknown = read("").set_image("sever", "checkout:5");
    assert!(matches!(unknown, Err(ActionError::UnknownContainer { .. })));
}

#[test]
fn delete_pod_adds_to_the_list() {
    assert_eq!(
        body(read("spec.scaleStrategy.podToDelete=[a]").delete_pod("b")),
        yaml("{metadata: {resourceVersion: '7'}, spec: {scaleStrategy: {podToDelete: [a, b]}}}")
    );
    let unread = object::<CollaSet>(FIXTURE, "").delete_pod("b");
    assert_eq!(unread.unwrap_err(), ActionError::NoResourceVersion);
}

#[test]
fn delete_pod_refuses_a_pod_in_another_list() {
    let error = read("spec.scaleStrategy.podToInclude=[b]")
        .delete_pod("b")
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "the pod \"b\" is in spec.scaleStrategy.podToInclude; remove it there first"
    );
}

#[test]
fn it_scales_and_takes_a_partition() {
    assert_eq!(body(read("").scale(2)), yaml("spec: {replicas: 2}"));
    let patch = body(read("").set_partition(IntOrString::String("50%".into())));
    assert_eq!(
        patch["spec"],
        yaml("updateStrategy: {rollingUpdate: {byPartition: {partition: 3}}}")
    );
    let by_label = read("spec.updateStrategy.rollingUpdate.byLabel={}");
    assert!(by_label.set_partition(IntOrString::Int(1)).is_err());
}

/// Kuperator hashes a claim template whole, and replaces the claims when that changes.
#[test]
fn a_claim_template_is_written_as_it_was_read() {
    for claim in [
        "{metadata: {name: data}}",
        "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}}",
    ] {
        let set = serde_json::json!(read(&format!("spec.volumeClaimTemplates=[{claim}]")));
        assert_eq!(set["spec"]["volumeClaimTemplates"][0], yaml(claim));
    }
}
