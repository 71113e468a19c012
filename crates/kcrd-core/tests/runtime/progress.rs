use kcrd_core::internal::progress::{Counts, fresh_status, stale};
use kcrd_core::{Lossless, Progress, ProgressReport, Verdict, has_verdict, is_settled};
use kube_core::ObjectMeta;

use crate::yaml;

struct Fixed(Verdict);

impl Progress for Fixed {
    fn progress(&self) -> ProgressReport {
        Counts::default().report(self.0)
    }
}

#[test]
fn a_missing_or_older_status_is_stale() {
    let metadata: ObjectMeta = yaml("generation: 2");
    let is_fresh =
        |status: Option<&Option<i64>>| fresh_status(&metadata, status, |it| *it).is_some();
    assert!(!is_fresh(None) && !is_fresh(Some(&None)) && !is_fresh(Some(&Some(1))));
    assert!(is_fresh(Some(&Some(2))) && is_fresh(Some(&Some(3))));
}

#[test]
fn a_verdict_serializes_as_its_name() {
    assert_eq!(crate::json(&Verdict::AtPartition), "AtPartition");
    assert_eq!(yaml::<Verdict>("Complete"), Verdict::Complete);
}

#[test]
fn a_report_is_one_line() {
    let counts = Counts {
        desired: 10,
        done: 6,
        held: 3,
        failed: 1,
        counted: "pods updated",
    };
    assert_eq!(
        counts
            .report_with(Verdict::Failed, Some("no\nquota".into()))
            .to_string(),
        "failed: 6 of 10 pods updated, 3 held back, 1 failed (no quota)"
    );
    assert_eq!(
        stale().to_string(),
        "stale: the controller has not reported on this spec yet"
    );
}

#[test]
fn the_wait_conditions_differ_on_a_pause_and_a_deletion() {
    let ends = |verdict: Option<Verdict>| {
        let object = verdict.map(|it| Lossless::from(Fixed(it)));
        (
            has_verdict(Verdict::Complete)(object.as_ref()),
            is_settled()(object.as_ref()),
        )
    };
    assert_eq!(ends(Some(Verdict::Stale)), (false, false));
    assert_eq!(ends(Some(Verdict::Progressing)), (false, false));
    assert_eq!(ends(Some(Verdict::Paused)), (false, true));
    assert_eq!(ends(Some(Verdict::Complete)), (true, true));
    assert_eq!(ends(None), (false, true));
}
