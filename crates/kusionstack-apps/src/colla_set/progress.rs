use crd_support::internal::has_conditions;
use crd_support::internal::progress::{Counts, Facts, fresh_status, stale};
use crd_support::{ConditionStatus, HasConditions, Progress, ProgressReport, Verdict};

use super::v1alpha1::{CollaSet, CollaSetCondition, CollaSetConditionType};

has_conditions!(CollaSetCondition: CollaSet);

/// Complete when exactly the wanted pods exist, and all are updated and available.
///
/// A `False` in `Scale` or `Update` makes it failed, unless it is complete or at its partition;
/// Kuperator retries. With `byLabel`, the status does not show how many pods are to be updated, so
/// it is progressing until all are.
impl Progress for CollaSet {
    fn progress(&self) -> ProgressReport {
        let status = self.status.as_ref();
        let Some(status) = fresh_status(&self.metadata, status, |it| it.observed_generation) else {
            return stale();
        };
        let rolling = self
            .spec
            .update_strategy
            .as_ref()
            .and_then(|it| it.rolling_update.as_ref());
        let by_label = rolling.is_some_and(|it| it.by_label.is_some());
        let partition = rolling
            .filter(|_| !by_label)
            .and_then(|it| it.by_partition.as_ref()?.partition);
        let desired = self.spec.replicas.unwrap_or(0).max(0);
        let held = partition.unwrap_or(0).clamp(0, desired);
        let done = status.updated_available_replicas.unwrap_or(0);
        let is_scaled = status.replicas.unwrap_or(0) == desired;
        let failure = failure(self);
        let verdict = Facts {
            complete: is_scaled && done == desired,
            // The controller may work on through a pause, so a pause must not hide its errors.
            paused: self.spec.paused == Some(true) && failure.is_none(),
            at_partition: is_scaled && held > 0 && done >= desired - held,
            failed: failure.is_some(),
        }
        .verdict();
        let detail = match verdict {
            Verdict::Failed => failure,
            Verdict::Paused => Some("Kuperator may not honour spec.paused".into()),
            Verdict::Progressing if by_label => Some("only labelled pods are updated".into()),
            _ => None,
        };
        let counted = "pods updated and available";
        Counts {
            desired,
            done,
            held,
            failed: 0,
            counted,
        }
        .report_with(verdict, detail)
    }
}

/// The words of the first condition that reports an error.
fn failure(set: &CollaSet) -> Option<String> {
    let types = [CollaSetConditionType::Scale, CollaSetConditionType::Update];
    types.iter().find_map(|type_| {
        let condition = set
            .condition(type_)
            .filter(|it| it.status == Some(ConditionStatus::False))?;
        let reason = condition
            .reason
            .clone()
            .unwrap_or_else(|| format!("{type_} is False"));
        Some(match &condition.message {
            Some(message) => format!("{reason}: {message}"),
            None => reason,
        })
    })
}
