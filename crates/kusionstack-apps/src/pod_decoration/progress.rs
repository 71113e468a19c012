use kcrd_core::internal::progress::{Update, fresh_status, of_workload, stale};
use kcrd_core::{Progress, ProgressReport};

use super::v1alpha1::PodDecoration;

/// Complete when the newest revision is the current one, and all matched pods are available on it.
///
/// It never fails. With `rollingUpdate.selector`, the status does not show how many pods are to be
/// updated, so it is progressing until all are.
impl Progress for PodDecoration {
    fn progress(&self) -> ProgressReport {
        of_workload(self, self.report())
    }
}

impl PodDecoration {
    fn report(&self) -> ProgressReport {
        let status = self.status.as_ref();
        let Some(status) = fresh_status(&self.metadata, status, |it| it.observed_generation) else {
            return stale();
        };
        let rolling = self
            .spec
            .update_strategy
            .as_ref()
            .and_then(|it| it.rolling_update.as_ref());
        let by_selector = rolling.is_some_and(|it| it.selector.is_some());
        let partition = rolling.filter(|_| !by_selector).and_then(|it| it.partition);
        let desired = status.matched_pods.unwrap_or(0).max(0);
        let done = status.updated_available_pods.unwrap_or(0);
        let update = Update {
            desired,
            held: partition.unwrap_or(0).clamp(0, desired),
            existing: desired,
            updated: status.updated_pods.unwrap_or(0),
            done,
            busy: done == desired && status.current_revision != status.updated_revision,
            ..Update::default()
        };
        let detail =
            by_selector.then(|| "only the pods of rollingUpdate.selector are updated".into());
        update.report("pods updated and available", detail)
    }
}
