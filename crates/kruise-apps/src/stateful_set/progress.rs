use kcrd_core::internal::progress::{
    Ordinals, Strategy, fresh_status, of_workload, quote_condition,
};
use kcrd_core::internal::{Condition, each_version};
use kcrd_core::{Progress, ProgressReport, Verdict};

use super::{v1alpha1, v1beta1};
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
        of_workload(self, self.fresh_status().map(|it| self.report_on(it)))
    }
}

#[each_version]
impl version::StatefulSet {
    fn report_on(&self, status: &version::StatefulSetStatus) -> ProgressReport {
        let pods = Ordinals {
            desired: self.spec.replicas,
            existing: status.replicas,
            available: status.available_replicas,
            updated: status.updated_replicas,
            is_replacing: status.is_replacing(),
        };
        let pace = self.spec.pace();
        let report = pods.report(Strategy {
            on_delete: pace.on_delete,
            paused: pace.paused,
            partition: pace.partition,
        });
        if matches!(report.verdict, Verdict::Complete | Verdict::AtPartition) {
            return report;
        }
        let mut conditions = status.conditions.iter().flatten().filter(|it| it.is_true());
        report.blocked_by(conditions.find_map(|it| {
            let type_ = it.type_().filter(|it| FAILURES.contains(it))?;
            Some(quote_condition(type_, it.message.as_deref()))
        }))
    }

    pub(super) fn fresh_status(&self) -> Option<&version::StatefulSetStatus> {
        let status = self.status.as_ref();
        fresh_status(&self.metadata, status, |it| it.observed_generation)
    }
}

impl v1alpha1::StatefulSetStatus {
    /// This version lacks the count that would show it.
    fn is_replacing(&self) -> bool {
        false
    }
}

impl v1beta1::StatefulSetStatus {
    /// Only the first of these two counts a terminating pod.
    fn is_replacing(&self) -> bool {
        self.updated_ready_replicas > Some(self.updated_replicas)
    }
}
