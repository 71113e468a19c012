use kcrd_core::internal::Condition;
use kcrd_core::internal::each_version;
use kcrd_core::internal::progress::{Strategy, of_workload, quote_condition, stale};
use kcrd_core::{Progress, ProgressReport, Verdict};

use super::view::View;
use crate::keys::{
    STATEFUL_SET_FAILED_CREATE_POD_CONDITION, STATEFUL_SET_FAILED_UPDATE_POD_CONDITION,
};

const FAILURES: [&str; 2] = [
    STATEFUL_SET_FAILED_CREATE_POD_CONDITION,
    STATEFUL_SET_FAILED_UPDATE_POD_CONDITION,
];

/// It is never `Failed`: there is no deadline. While work is left, the report is blocked by the
/// condition `FailedCreatePod` or `FailedUpdatePod`, which can outlast its cause.
///
/// The status counts terminating pods as available, so it can settle a moment early while a pod is
/// being replaced. That shows most after a revert under a partition, which is `AtPartition` while
/// the canary is still going: a set that holds pods of a third revision has the same status.
#[each_version]
impl Progress for version::StatefulSet {
    fn progress(&self) -> ProgressReport {
        of_workload(self, report(&self.view()))
    }
}

fn report(set: &View<'_>) -> ProgressReport {
    let Some(status) = &set.status else {
        return stale();
    };
    let pace = set.pace();
    let report = status.pods.report(Strategy {
        on_delete: pace.on_delete,
        paused: pace.paused,
        partition: pace.partition,
    });
    if matches!(report.verdict, Verdict::Complete | Verdict::AtPartition) {
        return report;
    }
    let mut conditions = status.conditions.iter();
    report.blocked_by(conditions.find_map(|it| {
        let type_ = it
            .type_()
            .filter(|type_| it.is_true() && FAILURES.contains(type_))?;
        Some(quote_condition(type_, it.message.as_deref()))
    }))
}
