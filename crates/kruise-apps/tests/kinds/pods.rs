//! A pod's state, and the patches of a lifecycle hook.

use k8s_openapi::api::core::v1::Pod;
use kruise_apps::Workload;
use kruise_apps::pods::InPlaceUpdate::{Done, Never, Running};
use kruise_apps::pods::{in_place_update, lifecycle_state};
use kruise_apps::v1alpha1::CloneSet;
use kruise_apps::v1beta1::{LifecycleHook, LifecycleStateType, SidecarSet};
use kube_core::ResourceExt;
use serde_json::{Value, json};
use testkit::{object, yaml};

use crate::workload::{assert_patches, assert_refuses};

const POD: &str = "
metadata:
  resourceVersion: '7'
  labels: {controller-revision-hash: web-b, lifecycle.apps.kruise.io/state: Updating}
  finalizers: [a.io/other]
spec: {containers: [{name: web, image: 'web:2'}]}
status: {containerStatuses: [{name: web, image: 'web:1', imageID: one}]}
";

fn pod(edits: &str, annotations: &[(&str, Value)]) -> Pod {
    let mut pod: Pod = object(POD, edits);
    let texts = annotations
        .iter()
        .map(|(key, it)| (key.to_string(), it.to_string()));
    pod.annotations_mut().extend(texts);
    pod
}

#[test]
fn a_pod_is_updated_if_a_fresh_status_names_its_revision() {
    let is_updated = |edits| {
        object::<CloneSet>("status: {updateRevision: web-b}", edits).is_pod_updated(&pod("", &[]))
    };
    assert_eq!(is_updated(""), Some(true));
    assert_eq!(is_updated("status.updateRevision=b"), Some(true));
    assert_eq!(is_updated("status.updateRevision=web-c"), Some(false));
    assert_eq!(is_updated("metadata.generation=2"), None);
}

#[test]
fn an_in_place_update_runs_until_each_container_has_its_image() {
    let (state, grace) = (
        "apps.kruise.io/inplace-update-state",
        "apps.kruise.io/inplace-update-grace",
    );
    let begun = || vec![(state, yaml("lastContainerStatuses: {web: {imageID: one}}"))];
    for (edits, annotations, expected) in [
        ("", vec![], Never),
        (
            "status.conditions=[{type: InPlaceUpdateReady, status: 'False'}]",
            vec![],
            Running,
        ),
        ("", vec![(state, json!({})), (grace, json!({}))], Running),
        (
            "",
            vec![(state, yaml("nextContainerImages: {web: 'web:2'}"))],
            Running,
        ),
        ("", begun(), Running),
        ("status.containerStatuses=[]", begun(), Running),
        ("status.containerStatuses[0].imageID=two", begun(), Done),
        ("status.containerStatuses[0].image='web:2'", begun(), Done),
    ] {
        assert_eq!(
            in_place_update(&pod(edits, &annotations)),
            Ok(expected),
            "{edits} {annotations:?}"
        );
    }
    assert_eq!(
        in_place_update(&pod("", &[(state, json!(3))]))
            .unwrap_err()
            .key,
        state
    );
}

#[test]
fn sidecars_are_compared_by_their_hashes() {
    const SET: &str = "
      metadata:
        name: mesh
        annotations: {kruise.io/sidecarset-hash: a, kruise.io/sidecarset-hash-without-image: b}";
    let sidecars = |edits, old_half: i32| {
        let annotations = [
            (
                "kruise.io/sidecarset-hash",
                yaml("mesh: {hash: a, sidecarList: [gate]}"),
            ),
            (
                "kruise.io/sidecarset-hash-without-image",
                yaml("mesh: {hash: b}"),
            ),
            (
                "kruise.io/sidecarset-inplace-update-state",
                yaml("mesh: {}"),
            ),
            (
                "kruise.io/sidecarset-working-hotupgrade-container",
                yaml("{gate: gate-2, foreign: foreign-1}"),
            ),
            ("version.sidecarset.kruise.io/gate-1", json!(old_half)),
            ("version.sidecarset.kruise.io/gate-2", json!(9)),
        ];
        object::<SidecarSet>(SET, edits)
            .sidecars_of(&pod("", &annotations))
            .unwrap()
    };
    let state = |edits, old_half| {
        sidecars(edits, old_half).map(|it| (it.is_current, it.is_upgradable, it.upgrade))
    };
    assert_eq!(state("", 0), Some((true, true, Done)));
    assert_eq!(state("", 1), Some((true, true, Running)));
    assert_eq!(
        state("metadata.annotations[kruise.io/sidecarset-hash]=c", 0),
        Some((false, true, Done))
    );
    assert_eq!(
        state("metadata.annotations={}", 0),
        Some((false, false, Done))
    );
    assert_eq!(state("metadata.name=other", 0), None);
    assert_eq!(
        json!(sidecars("", 0).unwrap().working),
        yaml("gate: gate-2")
    );
}

#[test]
fn a_hook_puts_on_and_takes_off_only_its_own_marks() {
    let hook: LifecycleHook = object(
        "{labelsHandler: {hold: 'yes'}, finalizersHandler: [a.io/mine]}",
        "",
    );
    let marks = "metadata.labels.hold='yes'; metadata.finalizers[1]=a.io/mine";
    let (free, held) = (pod("", &[]), pod(marks, &[]));
    assert_eq!(lifecycle_state(&free), Some(LifecycleStateType::Updating));
    assert!(hook.holds(&held) && !hook.holds(&free));
    assert_patches(&free, hook.hold(&free), marks);
    assert_patches(&held, hook.hold(&held), "");
    assert_patches(
        &held,
        hook.release(&held),
        "metadata.labels.hold=null; metadata.finalizers=[a.io/other]",
    );

    let other_value = pod("metadata.labels.hold='no'", &[]);
    assert!(!hook.holds(&other_value));
    assert_patches(&other_value, hook.release(&other_value), "");
    assert_refuses(LifecycleHook::default().hold(&free), "holds no pod");
    let going = pod("metadata.deletionTimestamp='2026-01-01T00:00:00Z'", &[]);
    assert_refuses(hook.hold(&going), "being deleted");
}
