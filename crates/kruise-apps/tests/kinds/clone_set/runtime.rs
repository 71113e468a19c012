//! Progress and actions.

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use k8s_openapi::jiff::Timestamp;
use kruise_apps::Verdict::{AtPartition, Complete, Failed, Paused, Progressing, Stale};
use kruise_apps::v1alpha1::CloneSet;
use kruise_apps::{
    ActionError, DeletePod, Pause, Progress, Restart, SetImage, SetPartition, Workload,
};
use testkit::{object, yaml};

use kube_core::params::Patch;

use super::WEB;
use crate::workload::{
    READ, assert_patches, assert_progress, assert_refuses, assert_template_actions, progress_line,
};

const LATE: &str =
    "status.conditions=[{type: Progressing, status: 'False', reason: ProgressDeadlineExceeded}]";

fn state(strategy: &str, [replicas, updated, available]: [i32; 3], more: &str) -> String {
    format!(
        "spec.updateStrategy={{{strategy}}}; status={{replicas: {replicas}, updatedReplicas: {updated}, \
         updatedAvailableReplicas: {available}, currentRevision: b, updateRevision: b}}; {more}"
    )
}

#[test]
fn progress_follows_the_counters() {
    assert_progress::<CloneSet>(
        WEB,
        &[
            (
                state("partition: 0, paused: true", [10, 10, 10], ""),
                Complete,
                0,
            ),
            (state("partition: 0", [11, 10, 10], ""), Progressing, 0),
            (state("partition: 25%", [10, 7, 6], ""), Progressing, 3),
            (state("partition: 25%", [10, 7, 7], ""), AtPartition, 3),
            (
                state("partition: 25%, paused: true", [10, 7, 7], ""),
                Paused,
                3,
            ),
            (state("", [10, 10, 9], ""), Progressing, 0),
            (
                state("", [10, 10, 10], "status.currentRevision=a"),
                Progressing,
                0,
            ),
            (state("", [1, 1, 1], "spec.replicas=null"), Complete, 0),
            (state("", [0, 0, 0], "spec.replicas=0"), Complete, 0),
        ],
    );
}

#[test]
fn a_partition_rounds_up_but_spares_one_pod() {
    assert_progress::<CloneSet>(
        WEB,
        &[
            (state("partition: 95%", [10, 1, 1], ""), AtPartition, 9),
            (state("partition: 12.5%", [10, 1, 1], ""), Progressing, 2),
            (state("partition: 100%", [10, 0, 0], ""), AtPartition, 10),
            (state("partition: 10", [10, 0, 0], ""), AtPartition, 10),
            (
                state("partition: 50%", [1, 0, 0], "spec.replicas=1"),
                AtPartition,
                1,
            ),
            (state("partition: 1e300%", [10, 0, 0], ""), AtPartition, 10),
            (
                state("partition: -2147483648", [10, 0, 0], ""),
                Progressing,
                0,
            ),
            (state("partition: most", [10, 0, 0], ""), Progressing, 0),
            (
                state("partition: 50%", [i32::MIN; 3], "spec.replicas=2147483647"),
                Progressing,
                1 << 30,
            ),
            (
                state("partition: 50%", [i32::MAX; 3], "spec.replicas=-2147483648"),
                Progressing,
                0,
            ),
        ],
    );
}

#[test]
fn only_a_passed_deadline_is_a_failure() {
    assert_progress::<CloneSet>(
        WEB,
        &[
            (state("", [10, 7, 6], LATE), Failed, 0),
            (state("partition: 3", [10, 7, 7], LATE), AtPartition, 3),
            (
                state(
                    "",
                    [10, 7, 6],
                    "status.conditions=[{type: FailedUpdate, status: 'True'}]",
                ),
                Progressing,
                0,
            ),
        ],
    );
}

#[test]
fn a_status_that_is_behind_proves_nothing() {
    assert_progress::<CloneSet>(
        WEB,
        &[
            (String::new(), Stale, 0),
            (
                state(
                    "",
                    [10; 3],
                    "metadata.generation=2; status.observedGeneration=1",
                ),
                Stale,
                0,
            ),
            (
                state(
                    "",
                    [10; 3],
                    "metadata.generation=2; status.observedGeneration=2",
                ),
                Complete,
                0,
            ),
        ],
    );
}

#[test]
fn the_line_says_what_is_missing() {
    let line = |edits: String| progress_line::<CloneSet>(WEB, &edits);
    assert_eq!(
        line(state("partition: 25%", [10, 7, 7], "")),
        "at partition: 7 of 10 pods updated and available, 3 held back"
    );
    assert_eq!(
        line(state("", [11, 10, 10], "")),
        "progressing: 10 of 10 pods updated and available (11 pods exist)"
    );
}

#[test]
fn actions_change_one_thing() {
    let set: CloneSet = object(
        WEB,
        &format!("{READ}; spec.scaleStrategy.podsToDelete=[web-a]"),
    );
    assert_patches(&set, set.pause(), "spec.updateStrategy.paused=true");
    assert_patches(&set, set.resume(), "spec.updateStrategy.paused=false");
    assert_template_actions(&set, "spec.template", "web");
    let expected =
        "{metadata: {resourceVersion: '7'}, spec: {scaleStrategy: {podsToDelete: [web-a, web-b]}}}";
    assert_eq!(set.delete_pod("web-b"), Ok(Patch::Merge(yaml(expected))));
    assert_eq!(
        object::<CloneSet>(WEB, "").delete_pod("web-b"),
        Err(ActionError::NoResourceVersion)
    );
}

#[test]
fn in_place_only_allows_only_a_new_image() {
    let edits = format!("{READ}; spec.template.spec.initContainers=[{{name: setup, image: a}}]");
    let set: CloneSet = object(WEB, &edits);
    assert_patches(
        &set,
        set.set_image("setup", "b"),
        "spec.template.spec.initContainers[0].image=b",
    );

    let set: CloneSet = object(
        WEB,
        &format!("{edits}; spec.updateStrategy.type=InPlaceOnly"),
    );
    assert_patches(
        &set,
        set.set_image("web", "b"),
        "spec.template.spec.containers[0].image=b",
    );
    assert_refuses(set.set_image("setup", "b"), "InPlaceOnly");
    assert_refuses(set.restart(Timestamp::UNIX_EPOCH), "InPlaceOnly");
}

#[test]
fn nothing_is_settled_by_a_partition_or_a_pause_that_holds_no_old_pod() {
    let rows = [
        (state("partition: 9", [10, 10, 9], ""), Progressing, 9),
        (state("partition: 100%", [10, 10, 0], ""), Progressing, 10),
        (state("paused: true", [10, 10, 9], ""), Progressing, 0),
    ];
    assert_progress::<CloneSet>(WEB, &rows);
}

#[test]
fn nothing_is_settled_while_a_pod_is_to_come_or_to_go() {
    let listed = "spec.scaleStrategy.podsToDelete=[web-a]";
    let rows = [
        (state("partition: 9", [9, 1, 1], ""), Progressing, 9),
        (state("partition: 9", [11, 1, 1], ""), Progressing, 9),
        (state("partition: 9", [10, 2, 1], ""), Progressing, 9),
        (state("partition: 9", [10, 1, 1], listed), Progressing, 9),
        (state("", [10, 10, 10], listed), Progressing, 0),
    ];
    assert_progress::<CloneSet>(WEB, &rows);
}

#[test]
fn a_deadline_counts_only_for_the_revision_that_missed_it() {
    let late = |revision| {
        let message = format!("status.conditions[0].message=revision {revision} is late");
        state("", [10, 1, 0], &format!("{LATE}; {message}"))
    };
    assert_progress::<CloneSet>(WEB, &[(late("b"), Failed, 0), (late("a"), Progressing, 0)]);
}

#[test]
fn a_failure_to_scale_blocks_it_while_pods_are_missing() {
    let failure = "status.conditions=[{type: FailedScale, status: 'True', message: over quota}]";
    let blocked = |counts| {
        object::<CloneSet>(WEB, &state("", counts, failure))
            .progress()
            .blocked
    };
    assert_eq!(blocked([0; 3]).as_deref(), Some("FailedScale: over quota"));
    assert_eq!(blocked([10, 10, 9]), None);
}

#[test]
fn it_scales_and_takes_a_partition() {
    let set: CloneSet = object(WEB, READ);
    assert_patches(&set, set.scale(3), "spec.replicas=3");
    let expected = "{metadata: {resourceVersion: '7'}, spec: {updateStrategy: {partition: 80%}}}";
    let patch = set.set_partition(IntOrString::String("80%".into()));
    assert_eq!(patch, Ok(Patch::Merge(yaml(expected))));
}
