use kcrd_core::internal::progress::{Update, fresh_status, quote_condition, stale};
use kcrd_core::internal::{Condition, WithConditions};
use kcrd_core::{ConditionStatus, HasConditions, Progress, ProgressReport, Verdict};

use super::v1alpha1::{CollaSet, CollaSetCondition, CollaSetConditionType, CollaSetStatus};

/// Complete when exactly the wanted pods exist, and all are updated and available.
///
/// A `False` in `Scale` or `Update` makes it failed, unless it is complete or at its partition;
/// Kuperator retries. With `byLabel`, the status does not show how many pods are to be updated, so
/// it is progressing until all are. It is never paused, since Kuperator does not act on
/// `spec.paused`.
impl Progress for CollaSet {
    fn progress(&self) -> ProgressReport {
        let Some(status) = self.fresh_status() else {
            return stale();
        };
        let desired = self.spec.replicas.unwrap_or(0).max(0);
        let failure = failure(self);
        let update = Update {
            desired,
            held: self.held().unwrap_or(0).clamp(0, desired),
            existing: status.replicas.unwrap_or(0),
            updated: status.updated_replicas.unwrap_or(0),
            done: status.updated_available_replicas.unwrap_or(0),
            failed: failure.is_some(),
            ..Update::default()
        };
        let detail = if self.spec.paused == Some(true) {
            Some("Kuperator ignores spec.paused".to_owned())
        } else {
            self.is_by_label()
                .then(|| "only labelled pods are updated".to_owned())
        };
        let report = update.report("pods updated and available", detail);
        report.blocked_by(failure.filter(|_| update.verdict() == Verdict::Failed))
    }
}

impl CollaSet {
    pub(super) fn fresh_status(&self) -> Option<&CollaSetStatus> {
        fresh_status(&self.metadata, self.status.as_ref(), |it| {
            it.observed_generation
        })
    }

    pub(super) fn is_by_label(&self) -> bool {
        let strategy = self.spec.update_strategy.iter();
        strategy
            .flat_map(|it| &it.rolling_update)
            .any(|it| it.by_label.is_some())
    }

    /// The partition, unless `byLabel` overrides it.
    pub(super) fn held(&self) -> Option<i32> {
        let rolling = self
            .spec
            .update_strategy
            .as_ref()?
            .rolling_update
            .as_ref()?;
        rolling
            .by_partition
            .as_ref()?
            .partition
            .filter(|_| !self.is_by_label())
    }
}

impl WithConditions for CollaSet {
    type Item = CollaSetCondition;

    fn listed(&self) -> Option<&[Self::Item]> {
        self.status.as_ref()?.conditions.as_deref()
    }
}

impl Condition for CollaSetCondition {
    fn type_(&self) -> Option<&str> {
        self.type_.as_ref().map(AsRef::as_ref)
    }

    fn is_true(&self) -> bool {
        self.status == Some(ConditionStatus::True)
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
        Some(quote_condition(&reason, condition.message.as_deref()))
    })
}
