use kusionstack_apps::ProgressReport;
use kusionstack_apps::Verdict::{AtPartition, Complete, Failed, Progressing, Stale};
use kusionstack_apps::v1alpha1::OperationJob;

use super::FIXTURE;
use crate::support::{extremes, progress};

fn report(
    partition: &str,
    succeeded: i32,
    failed: i32,
    state: &str,
    edits: &str,
) -> ProgressReport {
    let edits = format!(
        "spec.partition={partition}; status.totalPodCount=4; status.succeededPodCount={succeeded}; \
         status.failedPodCount={failed}; status.progress={state}; {edits}"
    );
    progress::<OperationJob>(FIXTURE, &edits)
}

#[test]
fn verdicts() {
    for (partition, succeeded, failed, state, verdict) in [
        ("0", 0, 0, "Pending", AtPartition),
        ("2", 2, 0, "Processing", AtPartition),
        ("null", 1, 1, "Processing", Progressing),
        ("null", 3, 1, "Failed", Failed),
        ("9", 4, 0, "Succeeded", Complete),
        ("2", 1, 1, "Processing", AtPartition),
        ("2", 1, 0, "Processing", Progressing),
        ("4", 4, 0, "Processing", Progressing),
        ("null", 0, 0, "Pending", Progressing),
    ] {
        let found = report(partition, succeeded, failed, state, "").verdict;
        assert_eq!(found, verdict, "{partition} {succeeded} {failed} {state}");
    }
}

#[test]
fn a_raised_partition_is_stale_until_it_is_seen() {
    assert_eq!(
        report("2", 2, 0, "Processing", "metadata.generation=3").verdict,
        Stale
    );
}

#[test]
fn the_line_names_a_failed_target() {
    let details = "status.targetDetails=[{name: a, progress: Succeeded}, {name: b, progress: Failed, error: {reason: PodNotFound}}]";
    assert_eq!(
        report("2", 1, 1, "Processing", details).to_string(),
        "at partition: 1 of 4 pods operated on, 2 held back, 1 failed (b: PodNotFound)"
    );
}

#[test]
fn extreme_counts_do_not_overflow() {
    for [total, partition, ended] in extremes() {
        let report = report(
            &partition.to_string(),
            ended,
            ended,
            "Processing",
            &format!("status.totalPodCount={total}"),
        );
        assert!((0..=report.desired).contains(&report.held), "{report}");
    }
}
