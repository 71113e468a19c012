use kusionstack_apps::ProgressReport;
use kusionstack_apps::Verdict::{AtPartition, Complete, Failed, Progressing, Stale};
use kusionstack_apps::v1alpha1::CollaSet;

use super::FIXTURE;
use crate::support::{extremes, pod, progress};

const FAILING: &str =
    "status.conditions=[{type: Update, status: 'False', reason: UpdateFailed, message: quota}]";

/// The fixture wants five pods.
fn report(partition: i32, replicas: i32, updated: i32, edits: &str) -> ProgressReport {
    let edits = format!(
        "spec.updateStrategy.rollingUpdate.byPartition.partition={partition}; status.replicas={replicas}; \
         status.updatedAvailableReplicas={updated}; status.conditions=[{{type: Update, status: 'True'}}]; {edits}"
    );
    progress::<CollaSet>(FIXTURE, &edits)
}

#[test]
fn verdicts() {
    for (partition, replicas, updated, edits, verdict) in [
        (0, 5, 5, "", Complete),
        (2, 5, 3, "", AtPartition),
        (2, 5, 2, "", Progressing),
        (0, 5, 2, FAILING, Failed),
        (
            0,
            4,
            4,
            "status.conditions[1]={type: Scale, status: 'False'}",
            Failed,
        ),
        (0, 6, 5, "", Progressing),
        (2, 4, 3, "", Progressing),
        (9, 5, 0, "", AtPartition),
        (
            2,
            5,
            3,
            "spec.updateStrategy.rollingUpdate.byLabel={}",
            Progressing,
        ),
        (0, 5, 5, "spec.paused=true", Complete),
        (2, 5, 3, "spec.paused=true", AtPartition),
        (0, 5, 3, "spec.paused=true", Progressing),
        (2, 5, 4, "status.updatedReplicas=5", Progressing),
        (0, 5, 2, &format!("spec.paused=true; {FAILING}"), Failed),
        (0, 0, 0, "spec.replicas=null", Complete),
        (0, 5, 5, "metadata.generation=3", Stale),
        (0, 5, 5, "status=null", Stale),
    ] {
        let found = report(partition, replicas, updated, edits).verdict;
        assert_eq!(found, verdict, "{partition} {replicas} {updated} {edits}");
    }
}

#[test]
fn the_line_has_the_counts_and_the_cause() {
    assert_eq!(
        report(2, 5, 3, "").to_string(),
        "at partition: 3 of 5 pods updated and available, 2 held back"
    );
    assert_eq!(
        report(0, 5, 2, FAILING).to_string(),
        "failed: 2 of 5 pods updated and available (UpdateFailed: quota)"
    );
}

#[test]
fn extreme_counts_do_not_overflow() {
    for [wanted, partition, updated] in extremes() {
        let report = report(
            partition,
            wanted,
            updated,
            &format!("spec.replicas={wanted}"),
        );
        assert!((0..=report.desired).contains(&report.held), "{report}");
    }
}

#[test]
fn a_set_is_not_complete_while_a_pod_may_await_its_deletion() {
    let edits = "metadata.generation=1; spec.scaleStrategy.podToDelete=[checkout-0]; \
                 status={observedGeneration: 1, replicas: 5, updatedReplicas: 5, updatedAvailableReplicas: 5}";
    let set: CollaSet = testkit::object(FIXTURE, edits);
    assert_eq!(
        kusionstack_apps::Progress::progress(&set).verdict,
        Progressing
    );
    assert_eq!(set.progress_with([&pod("")]).verdict, Progressing);
    assert_eq!(
        set.progress_with([&pod("metadata.name=checkout-1")])
            .verdict,
        Complete
    );
}
