use kruise_apps::v1beta1::JobConditionType;
use kruise_apps::{HasConditions, Pause, Progress, ProgressReport, Verdict, v1alpha1, v1beta1};
use kube_core::params::Patch;
use serde_json::json;
use testkit::object;

use super::V1BETA1;
use crate::job_support::as_v1alpha1;

const TIMED_OUT: &str = "status={phase: failed, desired: 3, succeeded: 1, conditions: [{type: Failed, status: 'True', message: out of time}]}";

fn report(edits: &str) -> ProgressReport {
    let report = object::<v1beta1::BroadcastJob>(V1BETA1, edits).progress();
    let older: v1alpha1::BroadcastJob = object(&as_v1alpha1(V1BETA1), edits);
    assert_eq!(older.progress(), report);
    report
}

#[test]
fn the_phase_gives_the_verdict() {
    for (spec, desired, succeeded, failed, phase, verdict) in [
        ("", 0, 0, 0, "running", Verdict::Progressing),
        ("", 3, 3, 0, "completed", Verdict::Complete),
        (
            "spec.failurePolicy.type=Continue",
            3,
            0,
            3,
            "completed",
            Verdict::Complete,
        ),
        (
            "spec.failurePolicy.type=FailFast",
            3,
            1,
            1,
            "failed",
            Verdict::Failed,
        ),
        (
            "spec.failurePolicy.type=Pause",
            3,
            1,
            1,
            "paused",
            Verdict::Paused,
        ),
        ("spec.paused=true", 3, 1, 0, "paused", Verdict::Paused),
        ("", 3, 1, 0, "failed", Verdict::Failed),
        (
            "spec.completionPolicy={type: Never}",
            3,
            3,
            0,
            "running",
            Verdict::Progressing,
        ),
        (
            "",
            i32::MIN,
            i32::MAX,
            i32::MAX,
            "sleeping",
            Verdict::Progressing,
        ),
    ] {
        let edits = format!(
            "{spec}; status={{desired: {desired}, succeeded: {succeeded}, failed: {failed}, phase: {phase}}}"
        );
        let it = report(&edits);
        assert_eq!(
            (it.verdict, it.desired, it.done, it.failed),
            (verdict, desired, succeeded, failed),
            "{edits}"
        );
    }
}

#[test]
fn a_job_without_a_phase_is_stale() {
    for edits in ["", "status={}", "status={phase: ''}"] {
        assert_eq!(report(edits).verdict, Verdict::Stale, "{edits}");
    }
}

#[test]
fn a_pause_that_was_lifted_is_stale() {
    assert_eq!(
        report("spec.paused=false; status={phase: paused, desired: 3}").verdict,
        Verdict::Stale
    );
}

#[test]
fn the_line_says_why() {
    assert_eq!(
        report(TIMED_OUT).to_string(),
        "failed: 1 of 3 pods succeeded (out of time)"
    );
    assert_eq!(
        report("status={phase: running}").to_string(),
        "progressing: 0 of 0 pods succeeded (no node fits the pod)"
    );
}

#[test]
fn conditions_are_found_by_type() {
    let job: v1beta1::BroadcastJob = object(V1BETA1, TIMED_OUT);
    assert!(job.is_condition_true(JobConditionType::Failed));
    assert!(job.condition(JobConditionType::Complete).is_none());
}

#[test]
fn pausing_sets_one_flag() {
    assert_eq!(
        v1beta1::BroadcastJob::default().pause(),
        Ok(Patch::Merge(json!({ "spec": { "paused": true } })))
    );
    assert_eq!(
        v1alpha1::BroadcastJob::default().resume(),
        Ok(Patch::Merge(json!({ "spec": { "paused": false } })))
    );
}
