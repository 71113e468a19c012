use std::sync::Arc;

use k8s_openapi::api::apps::v1::{DaemonSet, Deployment, StatefulSet};
use k8s_openapi::jiff::Timestamp;
use kcrd_core::internal::progress::{Counts, fresh_status, stale};
use kcrd_core::{Lossless, Progress, ProgressReport, Verdict, has_verdict, is_settled};
use kube_core::{DeserializeGuard, ObjectMeta};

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

#[test]
fn a_wait_takes_a_wrapped_object() {
    type Wrapped = Arc<DeserializeGuard<Deployment>>;
    let ends = |text| is_settled::<Wrapped>()(Some(&Arc::new(yaml(text))));
    assert!(ends("{spec: {replicas: 0}, status: {}}"));
    assert!(!ends("{metadata: {}, spec: {replicas: none}, status: {}}"));
}

#[test]
fn a_workload_that_is_being_deleted_is_not_complete() {
    for (metadata, verdict) in [
        ("{}", Verdict::Complete),
        (
            "{deletionTimestamp: '2026-01-01T00:00:00Z'}",
            Verdict::Progressing,
        ),
    ] {
        let text = format!("{{metadata: {metadata}, spec: {{replicas: 0}}, status: {{}}}}");
        let reports = [
            yaml::<Deployment>(&text).progress(),
            yaml::<StatefulSet>(&text).progress(),
            yaml::<DaemonSet>(&text).progress(),
        ];
        for report in reports {
            assert_eq!(
                (report.verdict, report.is_over),
                (verdict, verdict == Verdict::Complete)
            );
        }
    }
}

#[test]
fn a_report_is_read_back_from_a_status() {
    let counts = Counts {
        desired: 2,
        counted: "pods updated",
        ..Counts::default()
    };
    let report = counts
        .report(Verdict::Progressing)
        .blocked_by("no quota".to_owned());
    assert_eq!(
        yaml::<ProgressReport>(&crate::json(&report).to_string()),
        report
    );
}

#[test]
fn a_condition_keeps_its_time_until_its_status_changes() {
    let mut earlier = Vec::new();
    for (now, verdict, status, since) in [
        (1, Verdict::Stale, "Unknown", 1),
        (2, Verdict::Progressing, "False", 2),
        (3, Verdict::AtPartition, "False", 2),
        (4, Verdict::Complete, "True", 4),
        (5, Verdict::Complete, "True", 4),
    ] {
        let report = Counts::default().report_with(verdict, Some("é".repeat(20_000)));
        let it = report.to_condition(
            "Ready",
            Some(9),
            &earlier,
            Timestamp::from_second(now).unwrap(),
        );
        assert_eq!(
            (&*it.status, it.last_transition_time.0.as_second()),
            (status, since)
        );
        assert_eq!(
            (crate::json(&it.reason), it.observed_generation),
            (crate::json(&verdict), Some(9))
        );
        assert!(it.message.len() <= 32_768 && report.to_string().starts_with(&it.message));
        earlier = vec![it];
    }
}
