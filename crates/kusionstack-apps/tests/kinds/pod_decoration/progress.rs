use kusionstack_apps::ProgressReport;
use kusionstack_apps::Verdict::{AtPartition, Complete, Progressing, Stale};
use kusionstack_apps::v1alpha1::PodDecoration;

use super::FIXTURE;
use crate::support::{extremes, progress};

fn report(matched: i32, partition: i32, updated: i32, edits: &str) -> ProgressReport {
    let edits = format!(
        "spec.updateStrategy.rollingUpdate.partition={partition}; status.matchedPods={matched}; \
         status.updatedAvailablePods={updated}; status.currentRevision=old; status.updatedRevision=new; {edits}"
    );
    progress::<PodDecoration>(FIXTURE, &edits)
}

#[test]
fn verdicts() {
    for (partition, updated, edits, verdict) in [
        (0, 6, "status.currentRevision=new", Complete),
        (0, 6, "", Progressing),
        (0, 5, "status.currentRevision=new", Progressing),
        (
            2,
            4,
            "status.currentRevision=null; status.injectedPods=4",
            AtPartition,
        ),
        (2, 3, "status.injectedPods=6", Progressing),
        (2, 5, "status.updatedPods=6", Progressing),
        (
            2,
            4,
            "spec.updateStrategy.rollingUpdate.selector={}",
            Progressing,
        ),
        (
            0,
            6,
            "status.currentRevision=new; metadata.generation=3",
            Stale,
        ),
    ] {
        assert_eq!(
            report(6, partition, updated, edits).verdict,
            verdict,
            "{partition} {updated} {edits}"
        );
    }
}

#[test]
fn the_line_has_the_counts() {
    assert_eq!(
        report(6, 2, 4, "").to_string(),
        "at partition: 4 of 6 pods updated and available, 2 held back"
    );
}

#[test]
fn extreme_counts_do_not_overflow() {
    for [matched, partition, updated] in extremes() {
        let report = report(matched, partition, updated, "");
        assert!((0..=report.desired).contains(&report.held), "{report}");
    }
}
