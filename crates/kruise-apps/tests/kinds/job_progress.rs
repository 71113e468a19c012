//! The progress of the jobs whose ends need a node's daemon or a real kubelet.

use kruise_apps::{Progress, v1alpha1, v1beta1};
use serde::de::DeserializeOwned;

use crate::workload::progress_line;

const ENDED: &str = "completionTime: '2025-03-01T08:20:00Z'";

#[track_caller]
fn assert_lines<K: Progress + DeserializeOwned>(manifest: &str, rows: &[(&str, &str)]) {
    for (edits, line) in rows {
        let edits = edits.replace("ENDED", ENDED);
        assert_eq!(progress_line::<K>(manifest, &edits), *line, "{edits}");
    }
}

const STALE: &str = "stale: the controller has not reported on this spec yet";

#[test]
#[rustfmt::skip]
fn a_recreate_request_is_complete_only_if_each_container_is_back() {
    let states = "status.containerRecreateStates";
    assert_lines::<v1alpha1::ContainerRecreateRequest>("spec: {containers: [{name: a}, {name: b}]}", &[
        ("status.phase=''", STALE),
        (&format!("status.phase=Recreating; {states}=[{{name: a, phase: Succeeded}}, {{name: b, phase: Pending}}]"), "progressing: 1 of 2 containers recreated"),
        (&format!("status.phase=Completed; {states}=[{{name: a, phase: Succeeded}}, {{name: b, phase: Succeeded}}]"), "complete: 2 of 2 containers recreated"),
        (&format!("status.phase=Completed; {states}=[{{name: a, phase: Succeeded}}, {{name: b, phase: Failed, message: stuck}}]"), "failed: 1 of 2 containers recreated, 1 failed (b: stuck)"),
        ("status={phase: Completed, message: too late}", "failed: 0 of 2 containers recreated (too late)"),
    ]);
}

#[test]
#[rustfmt::skip]
fn an_ephemeral_job_settles_once_every_pod_has_ended() {
    assert_lines::<v1alpha1::EphemeralJob>("spec: {}", &[
        ("status={}", STALE),
        ("status={phase: Running, match: 3, succeeded: 1, failed: 1, running: 1}", "progressing: 1 of 3 pods succeeded, 1 failed"),
        ("status={phase: Succeeded, match: 3, succeeded: 3, ENDED}", "complete: 3 of 3 pods succeeded"),
        ("status={phase: Unknown, match: 3, succeeded: 2, failed: 1}", "failed: 2 of 3 pods succeeded, 1 failed"),
        ("status={phase: Failed, match: 3, succeeded: 2, ENDED}", "failed: 2 of 3 pods succeeded (its deadline has passed)"),
        ("spec.replicas=5; status={phase: Unknown, match: 3, succeeded: 3}", "progressing: 3 of 5 pods succeeded (only 3 pods match)"),
        ("spec.paused=true; status={phase: Paused, match: 3, succeeded: 1}", "paused: 1 of 3 pods succeeded"),
        ("spec.paused=true; status={phase: Paused, match: 1, succeeded: 1, ENDED}", "complete: 1 of 1 pods succeeded"),
        ("status={phase: Paused, match: 3}", STALE),
    ]);
}

#[test]
#[rustfmt::skip]
fn an_image_list_counts_images() {
    let job = "{spec: {images: [a, b]}, status: {desired: 2, startTime: '2025-03-01T08:00:00Z'}}";
    let ended = "status.completionTime='2025-03-01T08:20:00Z'; status.completed=2";
    let deleted = "metadata.deletionTimestamp='2025-03-01T09:00:00Z'";
    let rows = [
        ("status.startTime=null", STALE),
        ("status.active=1; status.succeeded=1", "progressing: 1 of 2 images pulled"),
        ("spec.parallelism=0", "paused: 0 of 2 images pulled (its parallelism is 0)"),
        (&format!("spec.parallelism=0; {deleted}"), "progressing: 0 of 2 images pulled (it is being deleted)"),
        (&format!("{ended}; status.succeeded=2; {deleted}"), "complete: 2 of 2 images pulled"),
        (&format!("{ended}; status.succeeded=1; status.failedImageStatuses=[{{name: b}}]"), "failed: 1 of 2 images pulled, 1 failed (b)"),
    ];
    assert_lines::<v1alpha1::ImageListPullJob>(job, &rows);
    assert_lines::<v1beta1::ImageListPullJob>(job, &rows);
}
