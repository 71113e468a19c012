use kcrd_core::internal::each_version;
use kcrd_core::internal::percent::{Rounding, scaled};
use kcrd_core::internal::progress::{Strategy, of_workload, stale};
use kcrd_core::{Progress, ProgressReport, Verdict};

use super::view::View;

/// It is never `Failed`, since Kruise writes no failure. An update that its node selector has
/// stopped stays `Progressing`: the status does not say how many nodes match. So does a set with a
/// pod on a node that should have none, which a `NoSchedule` taint that was added later can make
/// last.
#[each_version]
impl Progress for version::DaemonSet {
    fn progress(&self) -> ProgressReport {
        of_workload(self, report(&self.view()))
    }
}

fn report(set: &View<'_>) -> ProgressReport {
    let Some(status) = &set.status else {
        return stale();
    };
    let rolling = set.rolling_update();
    let partition = rolling.and_then(|it| it.partition.as_ref());
    let held = partition.and_then(|it| scaled(it, status.nodes.desired, Rounding::Down));
    let mut report = status.nodes.report(Strategy {
        on_delete: set.is_on_delete(),
        paused: rolling.is_some_and(|it| it.paused == Some(true)),
        partition: held.unwrap_or(0),
    });
    if report.verdict == Verdict::Progressing && rolling.is_some_and(|it| it.selector.is_some()) {
        report
            .detail
            .get_or_insert_with(|| "a selector limits the update".to_owned());
    }
    report
}
