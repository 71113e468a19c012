use kruise_apps::{Progress, ProgressReport, Verdict, v1alpha1, v1beta1};
use testkit::object;

use super::V1BETA1;
use crate::job_support::as_v1alpha1;

const STARTED: &str = "status.startTime='2025-03-01T08:00:00Z'";
const ENDED: &str = "status.completionTime='2025-03-01T08:20:00Z'";

fn report(edits: &str) -> ProgressReport {
    let report = object::<v1beta1::ImagePullJob>(V1BETA1, edits).progress();
    let older: v1alpha1::ImagePullJob = object(&as_v1alpha1(V1BETA1), edits);
    assert_eq!(older.progress(), report);
    report
}

#[test]
fn the_times_and_counts_give_the_verdict() {
    for (more, desired, succeeded, failed, verdict) in [
        ("", 4, 2, 1, Verdict::Progressing),
        (ENDED, 4, 4, 0, Verdict::Complete),
        (ENDED, 4, 3, 1, Verdict::Failed),
        (ENDED, 4, 1, 3, Verdict::Failed),
        (ENDED, 0, 0, 0, Verdict::Failed),
        ("", 0, 0, 0, Verdict::Progressing),
        (
            "spec.completionPolicy={type: Never}",
            4,
            4,
            0,
            Verdict::Progressing,
        ),
        ("spec.parallelism=0", 4, 2, 0, Verdict::Paused),
        ("spec.parallelism='0'", 4, 2, 0, Verdict::Paused),
        (
            "spec.parallelism=0; status.active=1",
            4,
            2,
            0,
            Verdict::Progressing,
        ),
        (
            "spec.parallelism=0",
            i32::MAX,
            i32::MAX,
            i32::MAX,
            Verdict::Progressing,
        ),
    ] {
        let edits = format!(
            "status={{desired: {desired}, succeeded: {succeeded}, failed: {failed}}}; {STARTED}; {more}"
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
fn a_job_that_has_not_started_is_stale() {
    for edits in ["", "status={desired: 0}"] {
        assert_eq!(report(edits).verdict, Verdict::Stale, "{edits}");
    }
}

#[test]
fn the_line_names_the_first_failed_nodes() {
    let line = |status: &str| report(&format!("status={status}; {STARTED}; {ENDED}")).to_string();
    assert_eq!(
        line("{desired: 4, succeeded: 1, failed: 3, failedNodes: [a, b, c]}"),
        "failed: 1 of 4 nodes have the image, 3 failed (on a, b, c)"
    );
    assert_eq!(
        line("{desired: 5, failed: 5, failedNodes: [a, b, c, d, e]}"),
        "failed: 0 of 5 nodes have the image, 5 failed (on a, b, c and 2 more)"
    );
}
