use crd_support::internal::has_conditions;
use crd_support::internal::progress::{Counts, Facts, fresh_status, stale};
use crd_support::{HasConditions, Progress, ProgressReport, Verdict};

use super::v1alpha1::CloneSetConditionReason::ProgressDeadlineExceeded;
use super::v1alpha1::CloneSetConditionType::Progressing;
use super::v1alpha1::{CloneSet, CloneSetCondition, CloneSetSpec};
use crate::shared::partition::held_back;

has_conditions!(CloneSetCondition: CloneSet);

/// The verdict is the one that Kruise gives in the `Progressing` condition, and needs no such
/// condition unless it is `Failed`.
///
/// Kruise counts the deadline from the last change of that condition's reason. An update that
/// begins long after the one before is therefore `Failed` at once, although it goes on.
/// `FailedScale` and `FailedUpdate` are ignored, since Kruise never removes them.
impl Progress for CloneSet {
    fn progress(&self) -> ProgressReport {
        let Some(status) = fresh_status(&self.metadata, self.status.as_ref(), |it| {
            it.observed_generation
        }) else {
            return stale();
        };
        let desired = self.spec.desired().max(0);
        let partition = self
            .spec
            .update_strategy
            .as_ref()
            .and_then(|it| it.partition.as_ref());
        let held = held_back(partition, desired);
        let done = status.updated_available_replicas.unwrap_or(0);
        let reason = self
            .condition(Progressing)
            .and_then(|it| it.reason.as_ref());
        let facts = Facts {
            complete: status.current_revision == status.update_revision
                && [status.replicas, status.updated_replicas, done] == [desired; 3],
            paused: self.spec.is_paused(),
            at_partition: held > 0 && done >= desired - held,
            failed: reason == Some(&ProgressDeadlineExceeded),
        };
        let verdict = facts.verdict();
        let detail = match verdict {
            Verdict::Failed => Some("the progress deadline has passed".to_owned()),
            _ => (status.replicas > desired).then(|| format!("{} pods exist", status.replicas)),
        };
        let counts = Counts {
            desired,
            done,
            held,
            failed: 0,
            counted: "pods updated and available",
        };
        counts.report_with(verdict, detail)
    }
}

impl CloneSetSpec {
    pub(super) fn desired(&self) -> i32 {
        self.replicas.unwrap_or(1)
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.update_strategy
            .as_ref()
            .is_some_and(|it| it.paused == Some(true))
    }
}
