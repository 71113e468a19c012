use kcrd_core::internal::each_version;
use kcrd_core::internal::percent::{Rounding, scaled};
use kcrd_core::internal::progress::{Nodes, Strategy, fresh_status, of_workload};
use kcrd_core::{Progress, ProgressReport, Verdict};

use super::{v1alpha1, v1beta1};

/// It is never `Failed`, since Kruise writes no failure. An update that its node selector has
/// stopped stays `Progressing`: the status does not say how many nodes match. So does a set with a
/// pod on a node that should have none, which a `NoSchedule` taint that was added later can make
/// last.
#[each_version]
impl Progress for version::DaemonSet {
    fn progress(&self) -> ProgressReport {
        of_workload(self, self.fresh_status().map(|it| self.report_on(it)))
    }
}

#[each_version]
impl version::DaemonSet {
    fn report_on(&self, status: &version::DaemonSetStatus) -> ProgressReport {
        let nodes = Nodes {
            desired: status.desired_number_scheduled,
            scheduled: status.current_number_scheduled,
            misscheduled: status.number_misscheduled,
            updated: status.updated_number_scheduled,
            available: status.number_available.unwrap_or(0),
            partitioned_scaling: self.has_partitioned_scaling(),
        };
        let rolling = self.spec.rolling_update();
        let partition = rolling.and_then(|it| it.partition.as_ref());
        let held = partition.and_then(|it| scaled(it, nodes.desired, Rounding::Down));
        let mut report = nodes.report(Strategy {
            on_delete: self.spec.is_on_delete(),
            paused: rolling.is_some_and(|it| it.paused == Some(true)),
            partition: held.unwrap_or(0),
        });
        let is_selective = rolling.is_some_and(|it| it.selector.is_some());
        if is_selective && report.verdict == Verdict::Progressing && report.detail.is_none() {
            report.detail = Some("a selector limits the update".to_owned());
        }
        report
    }

    pub(super) fn fresh_status(&self) -> Option<&version::DaemonSetStatus> {
        let status = self.status.as_ref();
        fresh_status(&self.metadata, status, |it| it.observed_generation)
    }
}

impl v1alpha1::DaemonSetStatus {
    pub(super) fn revision(&self) -> Option<&str> {
        self.daemon_set_hash.as_deref()
    }
}

impl v1beta1::DaemonSetStatus {
    pub(super) fn revision(&self) -> Option<&str> {
        self.update_revision.as_deref()
    }
}
