use kcrd_core::internal::each_version;
use kcrd_core::internal::partition::held_back;
use kcrd_core::internal::progress::{Update, fresh_status, of_workload, quote_condition};
use kcrd_core::{ConditionStatus, HasConditions, Progress, ProgressReport, Verdict};

use super::v1alpha1::CloneSetConditionReason::ProgressDeadlineExceeded;
use super::v1alpha1::CloneSetConditionType::{FailedScale, Progressing};
use super::v1alpha1::CloneSetStatus;

/// It is stricter than Kruise's `Progressing` condition: it is paused or at its partition only while
/// an old pod exists, and neither complete nor at its partition while a pod is missing, surplus or
/// listed in `podsToDelete`.
///
/// It is `Failed` when Kruise says that the newest revision has passed its deadline. Kruise counts
/// from the last change of that condition's reason, so an update, a scaling or a restart that begins
/// long after the update before is `Failed` at once, although it goes on. Once one revision has
/// failed, Kruise reports no deadline for its successors until one of them succeeds.
///
/// While pods are missing, the report is blocked by the `FailedScale` condition. Kruise never
/// removes that condition, so it can name a cause that has passed.
#[each_version(unreleased)]
impl Progress for version::CloneSet {
    fn progress(&self) -> ProgressReport {
        of_workload(self, self.fresh_status().map(|it| self.report_on(it)))
    }
}

#[each_version(unreleased)]
impl version::CloneSet {
    fn report_on(&self, status: &CloneSetStatus) -> ProgressReport {
        let desired = self.spec.desired().max(0);
        let to_delete = self.spec.pods_to_delete();
        let is_promoting =
            status.updated_replicas == desired && status.current_revision != status.update_revision;
        let update = Update {
            desired,
            held: held_back(self.spec.partition(), desired),
            existing: status.replicas,
            updated: status.updated_replicas,
            done: status.updated_available_replicas.unwrap_or(0),
            busy: is_promoting || !to_delete.is_empty(),
            paused: self.spec.is_paused(),
            failed: self.is_past_deadline(status),
        };
        let detail = if update.verdict() == Verdict::Failed {
            Some("the progress deadline has passed".to_owned())
        } else if !to_delete.is_empty() {
            Some(format!("still to delete: {}", to_delete.join(", ")))
        } else if self.spec.is_on_delete() && status.updated_replicas < status.replicas {
            Some("the others wait to be deleted".to_owned())
        } else {
            (status.replicas > desired).then(|| format!("{} pods exist", status.replicas))
        };
        let failure = self
            .condition(FailedScale)
            .filter(|it| it.status == ConditionStatus::True && status.replicas < desired)
            .map(|it| quote_condition(it.type_.as_str(), it.message.as_deref()));
        update
            .report("pods updated and available", detail)
            .blocked_by(failure)
    }

    pub(super) fn fresh_status(&self) -> Option<&CloneSetStatus> {
        let status = self.status.as_ref();
        fresh_status(&self.metadata, status, |it| it.observed_generation)
    }

    /// Kruise keeps the condition when the template changes. Only its message names the revision.
    fn is_past_deadline(&self, status: &CloneSetStatus) -> bool {
        self.condition(Progressing).is_some_and(|condition| {
            let words = condition.message.iter().flat_map(|it| it.split(' '));
            let named = words.skip_while(|it| *it != "revision").nth(1);
            condition.reason == Some(ProgressDeadlineExceeded)
                && (named.is_none() || named == status.update_revision.as_deref())
        })
    }
}
