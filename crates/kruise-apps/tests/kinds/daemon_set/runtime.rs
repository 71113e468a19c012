//! Progress and actions.

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kruise_apps::Verdict::{AtPartition, Complete, Paused, Progressing, Stale};
use kruise_apps::v1beta1::DaemonSet;
use kruise_apps::{Pause, SetPartition, Workload, v1alpha1};
use testkit::object;

use super::{AGENT, ANNOTATION, ROLLING};
use crate::workload::{
    READ, as_v1alpha1, assert_patches, assert_progress, assert_refuses, assert_template_actions,
    progress_line,
};

fn state(rolling: &str, [desired, updated, available]: [i32; 3], more: &str) -> String {
    format!(
        "{ROLLING}={{{rolling}}}; status={{desiredNumberScheduled: {desired}, \
         updatedNumberScheduled: {updated}, numberAvailable: {available}}}; {more}"
    )
}

#[test]
fn progress_follows_the_counters() {
    let rows = [
        (state("", [10, 10, 10], ""), Complete, 0),
        (state("partition: 25%", [10, 7, 10], ""), Progressing, 2),
        (state("partition: 25%", [10, 8, 10], ""), AtPartition, 2),
        (state("paused: true", [10, 8, 10], ""), Paused, 0),
        (state("partition: 95%", [10, 1, 10], ""), AtPartition, 9),
        (state("partition: 25%", [10, 8, 9], ""), Progressing, 2),
        (state("", [10, 10, 9], ""), Progressing, 0),
        (state("", [0, 0, 0], ""), Complete, 0),
        (
            state(
                "partition: 2, paused: true",
                [10, 8, 10],
                "spec.updateStrategy.type=OnDelete",
            ),
            Progressing,
            0,
        ),
        (
            state(
                "",
                [10, 10, 10],
                "metadata.generation=2; status.observedGeneration=1",
            ),
            Stale,
            0,
        ),
        (
            state(
                "partition: 9223372036854775807%",
                [i32::MAX, 0, i32::MAX],
                "",
            ),
            AtPartition,
            i32::MAX,
        ),
        (
            state("partition: -2147483648", [i32::MIN; 3], ""),
            Progressing,
            0,
        ),
    ];
    assert_progress::<DaemonSet>(AGENT, &rows);
    assert_progress::<v1alpha1::DaemonSet>(&as_v1alpha1(AGENT), &rows);
}

#[test]
fn partitioned_scaling_leaves_nodes_without_a_pod() {
    let rows = |on: &str| {
        let scaled = |more| {
            state(
                "partition: 7",
                [10, 3, 3],
                &format!("status.currentNumberScheduled=3; {more}"),
            )
        };
        [(scaled(""), Progressing, 7), (scaled(on), AtPartition, 7)]
    };
    assert_progress::<DaemonSet>(AGENT, &rows("spec.scaleStrategy.partitionedScaling=true"));
    assert_progress::<v1alpha1::DaemonSet>(
        &as_v1alpha1(AGENT),
        &rows(&format!("{ANNOTATION}='true'")),
    );
}

#[test]
fn the_line_says_what_is_missing() {
    let line = |rolling, counts| progress_line::<DaemonSet>(AGENT, &state(rolling, counts, ""));
    assert_eq!(
        line("", [10, 10, 9]),
        "progressing: 10 of 10 nodes updated (9 available)"
    );
    assert_eq!(
        line("selector: {matchLabels: {canary: a}}", [10, 2, 10]),
        "progressing: 2 of 10 nodes updated (a selector limits the update)"
    );
}

#[test]
fn actions_change_one_thing() {
    let set: DaemonSet = object(AGENT, READ);
    assert_patches(&set, set.pause(), &format!("{ROLLING}.paused=true"));
    assert_template_actions(&set, "spec.template", "agent");
    let set: v1alpha1::DaemonSet = object(&as_v1alpha1(AGENT), READ);
    assert_patches(&set, set.resume(), &format!("{ROLLING}.paused=false"));
    assert_template_actions(&set, "spec.template", "agent");
    assert_refuses(
        object::<DaemonSet>(AGENT, "spec.updateStrategy.type=OnDelete").pause(),
        "OnDelete",
    );
}

#[test]
fn a_misplaced_or_restarting_pod_settles_nothing() {
    let rows = [
        (
            state("", [0, 0, 0], "status.numberMisscheduled=4"),
            Progressing,
            0,
        ),
        (state("paused: true", [10, 10, 9], ""), Progressing, 0),
    ];
    assert_progress::<DaemonSet>(AGENT, &rows);
}

#[test]
fn it_takes_a_partition_and_does_not_scale() {
    let set: DaemonSet = object(AGENT, READ);
    let patch = set.set_partition(IntOrString::String("90%".into()));
    assert_patches(&set, patch, &format!("{ROLLING}.partition=90%"));
    assert_refuses(set.scale(3), "each node");
}
