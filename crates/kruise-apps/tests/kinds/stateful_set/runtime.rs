//! Progress and actions.

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use k8s_openapi::jiff::Timestamp;
use kruise_apps::Verdict::{AtPartition, Complete, Paused, Progressing, Stale};
use kruise_apps::v1beta1::StatefulSet;
use kruise_apps::{OperatorConfig, Pause, Restart, SetPartition, v1alpha1};
use kube_core::params::Patch;
use testkit::{object, yaml};

use super::{ROLLING, STORE};
use crate::workload::{
    READ, as_v1alpha1, assert_patches, assert_progress, assert_refuses, assert_template_actions,
    progress_line,
};

fn state(rolling: &str, [replicas, available, updated]: [i32; 3], more: &str) -> String {
    format!(
        "{ROLLING}={{{rolling}}}; status={{replicas: {replicas}, availableReplicas: {available}, updatedReplicas: {updated}}}; {more}"
    )
}

fn read(edits: &str) -> StatefulSet {
    object(STORE, &format!("{READ}; {edits}"))
}

#[test]
fn progress_follows_the_counters() {
    let rows = [
        (state("partition: 2", [5, 5, 5], ""), Complete, 2),
        (state("partition: 2", [5, 5, 3], ""), AtPartition, 2),
        (state("partition: 2", [5, 4, 3], ""), Progressing, 2),
        (
            state("partition: 0, paused: true", [5, 5, 3], ""),
            Paused,
            0,
        ),
        (state("partition: 2", [5, 5, 2], ""), Progressing, 2),
        (state("", [6, 5, 5], ""), Progressing, 0),
        (
            state(
                "partition: 2",
                [5, 5, 3],
                "spec.updateStrategy.type=OnDelete",
            ),
            Progressing,
            0,
        ),
        (
            state(
                "",
                [5, 5, 5],
                "metadata.generation=2; status.observedGeneration=1",
            ),
            Stale,
            0,
        ),
        (
            state("partition: 2147483647", [5, 5, 0], ""),
            AtPartition,
            5,
        ),
        (
            state(
                "partition: -2147483648",
                [i32::MIN; 3],
                "spec.replicas=2147483647",
            ),
            Progressing,
            0,
        ),
        (
            state("partition: 1", [i32::MAX; 3], "spec.replicas=-2147483648"),
            Progressing,
            0,
        ),
    ];
    assert_progress::<StatefulSet>(STORE, &rows);
    assert_progress::<v1alpha1::StatefulSet>(&as_v1alpha1(STORE), &rows);
}

#[test]
fn the_line_says_what_is_missing() {
    let line = |counts, more| progress_line::<StatefulSet>(STORE, &state("", counts, more));
    let failure =
        "status.conditions=[{type: FailedCreatePod, status: 'True', message: over quota}]";
    assert_eq!(
        line([5, 4, 5], ""),
        "progressing: 5 of 5 pods updated (5 exist, 4 available)"
    );
    assert_eq!(
        line([4, 4, 4], failure),
        "progressing: 4 of 5 pods updated (FailedCreatePod: over quota)"
    );
    assert_eq!(line([5, 5, 5], failure), "complete: 5 of 5 pods updated");
}

#[test]
fn actions_change_one_thing() {
    let set = read("");
    assert_patches(&set, set.pause(), &format!("{ROLLING}.paused=true"));
    assert_template_actions(&set, "spec.template", "store");
    let label = yaml("metadata: {labels: {apps.kruise.io/specified-delete: 'true'}}");
    assert_eq!(
        set.mark_pod_for_deletion("store-3"),
        Ok(Patch::Merge(label))
    );
}

#[test]
fn an_action_that_kruise_would_refuse_or_ignore_is_an_error() {
    let on_delete = read("spec.updateStrategy={type: OnDelete}");
    assert_refuses(on_delete.pause(), "OnDelete");
    assert_refuses(on_delete.mark_pod_for_deletion("store-0"), "OnDelete");
    assert_refuses(
        read(&format!("{ROLLING}.paused=true")).mark_pod_for_deletion("store-0"),
        "paused",
    );
    assert_refuses(
        read(&format!("{ROLLING}.podUpdatePolicy=InPlaceOnly")).restart(Timestamp::UNIX_EPOCH),
        "InPlaceOnly",
    );
    for name in [
        "",
        "store",
        "store-",
        "store--1",
        "store-01",
        "store-+1",
        "store-a-1",
        "other-1",
        "store-99999999999",
    ] {
        assert_refuses(read("").mark_pod_for_deletion(name), "not a pod");
        assert_refuses(read("").retire_pod(name), "not a pod");
    }
}

#[test]
fn retiring_a_pod_reserves_its_ordinal() {
    let expected =
        "{metadata: {resourceVersion: '7'}, spec: {replicas: 4, reserveOrdinals: [0-1, 3]}}";
    assert_eq!(
        read("spec.reserveOrdinals=[0-1]").retire_pod("store-3"),
        Ok(Patch::Merge(yaml(expected)))
    );
}

#[test]
fn only_a_pod_in_use_can_be_retired() {
    let in_use = |edits| {
        let set = read(edits);
        let ordinals = (0..20).chain([i32::MAX]);
        ordinals
            .filter(|it| set.retire_pod(&format!("store-{it}")).is_ok())
            .collect::<Vec<_>>()
    };
    assert_eq!(in_use(""), [0, 1, 2, 3, 4]);
    assert_eq!(
        in_use("spec.ordinals.start=3; spec.reserveOrdinals=[9, 5-7, 6-6, 0-3, 9]"),
        [4, 8, 10, 11, 12]
    );
    assert_eq!(
        in_use("spec.reserveOrdinals=[2-9223372036854775807]"),
        [0, 1]
    );
    assert_eq!(in_use("spec.reserveOrdinals=[1-2147483646]"), [0, i32::MAX]);
    assert_eq!(in_use("spec.replicas=-2147483648"), [0; 0]);
}

#[test]
fn a_pod_whose_existence_depends_on_the_start_gate_is_retired_only_if_that_is_known() {
    let set = read("spec.ordinals.start=3");
    assert_refuses(set.retire_pod("store-6"), "StatefulSetStartOrdinal");
    assert_refuses(set.retire_pod("store-1"), "StatefulSetStartOrdinal");
    assert!(set.retire_pod("store-4").is_ok());

    let mut config = OperatorConfig::default();
    let can_retire =
        |config: &_| ["store-1", "store-6"].map(|it| set.retire_pod_with(it, config).is_ok());
    assert_eq!(can_retire(&config), [true, false]);
    config.stateful_set_start_ordinal_gate = true;
    assert_eq!(can_retire(&config), [false, true]);
}

#[test]
fn a_restarting_pod_settles_nothing() {
    let rows = [
        (state("paused: true", [5, 4, 5], ""), Progressing, 0),
        (state("paused: true", [6, 6, 5], ""), Progressing, 0),
        (
            state("partition: 2", [5, 5, 4], "status.updatedReadyReplicas=5"),
            Progressing,
            2,
        ),
    ];
    assert_progress::<StatefulSet>(STORE, &rows);
}

#[test]
fn a_partition_is_stored_as_a_count() {
    let set = read("");
    let patch = set.set_partition(IntOrString::String("50%".into()));
    assert_patches(&set, patch, &format!("{ROLLING}.partition=3"));
    let on_delete = read("spec.updateStrategy={type: OnDelete}");
    assert_refuses(on_delete.set_partition(IntOrString::Int(1)), "OnDelete");
}
