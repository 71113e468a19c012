use kcrd_core::internal::each_version;
use kcrd_core::internal::progress::{Counts, of_job};
use kcrd_core::{Progress, ProgressReport, Verdict};

use super::v1alpha1::ContainerRecreateRequestPhase::{Completed, Failed, Succeeded};

/// A request that has ended is complete if each of its containers is back, and failed otherwise.
/// Kruise calls both `Completed`.
///
/// It is stale until the node's daemon takes it up. Kruise ends it after a minute without that.
#[each_version(unreleased)]
impl Progress for version::ContainerRecreateRequest {
    fn progress(&self) -> ProgressReport {
        of_job(self, self.report())
    }
}

#[each_version(unreleased)]
impl version::ContainerRecreateRequest {
    /// `None` while the status is stale.
    fn report(&self) -> Option<ProgressReport> {
        let status = self.status.as_ref();
        let status = status.filter(|it| !it.phase.as_str().is_empty())?;
        let states = || status.container_recreate_states.iter().flatten();
        let count = |count: usize| i32::try_from(count).unwrap_or(i32::MAX);
        let counts = Counts {
            desired: count(self.spec.containers.len()),
            done: count(states().filter(|it| it.phase == Succeeded).count()),
            failed: count(states().filter(|it| it.phase == Failed).count()),
            counted: "containers recreated",
            ..Counts::default()
        };
        let verdict = match status.phase {
            Completed if counts.done >= counts.desired => {
                return Some(counts.report(Verdict::Complete));
            }
            Completed => Verdict::Failed,
            _ => Verdict::Progressing,
        };
        let of_container =
            states().find_map(|it| Some(format!("{}: {}", it.name, it.message.as_ref()?)));
        let of_request = status.message.clone().filter(|it| !it.is_empty());
        Some(counts.report_with(verdict, of_request.or(of_container)))
    }
}
