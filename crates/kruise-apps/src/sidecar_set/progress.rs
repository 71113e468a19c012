use kcrd_core::internal::each_version;
use kcrd_core::internal::partition::held_back;
use kcrd_core::internal::progress::{Update, fresh_status, of_workload};
use kcrd_core::{Progress, ProgressReport};

use super::common::{SidecarSetStatus, SidecarSetUpdateStrategy, SidecarSetUpdateStrategyType};

/// `NotUpdate` counts as a pause, and under it an updated pod is done whether it is ready or not, since
/// Kruise does not follow the pods' readiness then.
///
/// A pod that the update's selector skips, or that needs more than a
/// new image, looks like a waiting one and keeps it progressing. A pod with the old image of
/// an init container counts as updated.
///
/// It counts only the pods that have its sidecars. Without any it is complete, and its report says so.
#[each_version]
impl Progress for version::SidecarSet {
    fn progress(&self) -> ProgressReport {
        let status = fresh_status(&self.metadata, self.status.as_ref(), |it| {
            it.observed_generation
        });
        let strategy = self.spec.update_strategy.as_ref();
        of_workload(self, status.map(|it| report(strategy, it)))
    }
}

fn report(
    strategy: Option<&SidecarSetUpdateStrategy>,
    status: &SidecarSetStatus,
) -> ProgressReport {
    let desired = status.matched_pods.max(0);
    let never_updates =
        strategy.is_some_and(|it| it.type_ == Some(SidecarSetUpdateStrategyType::NotUpdate));
    let (done, counted) = match never_updates {
        true => (status.updated_pods, "pods updated"),
        false => (
            status.updated_ready_pods.unwrap_or(0),
            "pods updated and ready",
        ),
    };
    let update = Update {
        desired,
        held: held_back(strategy.and_then(|it| it.partition.as_ref()), desired),
        existing: desired,
        updated: status.updated_pods,
        done,
        paused: never_updates || strategy.is_some_and(|it| it.paused == Some(true)),
        ..Update::default()
    };
    let mut report = update.report(counted, None);
    if desired == 0 {
        report.detail =
            Some("no pod has its sidecars; a pod gets them only when it is created".into());
    }
    report
}
