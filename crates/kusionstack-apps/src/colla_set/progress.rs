use std::collections::HashSet;

use k8s_openapi::api::core::v1::Pod;
use kcrd_core::internal::progress::{Update, fresh_status, of_workload, quote_condition};
use kcrd_core::internal::{Condition, WithConditions};
use kcrd_core::{ConditionStatus, HasConditions, Progress, ProgressReport, Verdict};

use super::v1alpha1::{CollaSet, CollaSetCondition, CollaSetConditionType, CollaSetStatus};

/// Complete when exactly the wanted pods exist, and all are updated and available.
///
/// A `False` in `Scale` or `Update` makes it failed, unless it is complete or at its partition;
/// Kuperator retries. With `byLabel`, the status does not show how many pods are to be updated, so
/// it is progressing until all are. It is never paused, since Kuperator does not act on
/// `spec.paused`.
///
/// Kuperator leaves a name in `podToDelete` after the pod is gone, and the status does not show
/// whether it is. So the set is progressing while that list has a name. Remove the name, or ask
/// [`progress_with`](CollaSet::progress_with).
impl Progress for CollaSet {
    fn progress(&self) -> ProgressReport {
        let message = "podToDelete names a pod that may still run; remove the name once it is gone";
        let deletion = self.pods_to_delete().next().map(|_| message.to_owned());
        of_workload(self, self.report(deletion))
    }
}

impl CollaSet {
    /// Like [`progress`](Progress::progress), where `pods` are those that exist in the namespace. A name
    /// in `podToDelete` then counts only while its pod is among them.
    pub fn progress_with<'a>(&self, pods: impl IntoIterator<Item = &'a Pod>) -> ProgressReport {
        let listed: HashSet<&String> = self.pods_to_delete().collect();
        let mut names = pods.into_iter().filter_map(|it| it.metadata.name.as_ref());
        let pending = names.find(|it| listed.contains(it));
        let deletion = pending.map(|it| format!("the pod {it:?} is yet to be deleted"));
        of_workload(self, self.report(deletion))
    }

    pub(crate) fn pods_to_delete(&self) -> impl Iterator<Item = &String> {
        let scale = self.spec.scale_strategy.iter();
        scale.flat_map(|it| &it.pod_to_delete).flatten()
    }

    /// `deletion` says which pod is yet to go.
    fn report(&self, deletion: Option<String>) -> Option<ProgressReport> {
        let status = self.fresh_status()?;
        let desired = self.spec.replicas.unwrap_or(0).max(0);
        let failure = failure(self);
        let update = Update {
            desired,
            held: self.held().unwrap_or(0).clamp(0, desired),
            existing: status.replicas.unwrap_or(0),
            updated: status.updated_replicas.unwrap_or(0),
            done: status.updated_available_replicas.unwrap_or(0),
            failed: failure.is_some(),
            busy: deletion.is_some(),
            ..Update::default()
        };
        let detail = if deletion.is_some() {
            deletion
        } else if self.spec.paused == Some(true) {
            Some("Kuperator ignores spec.paused".to_owned())
        } else {
            self.is_by_label()
                .then(|| "only labelled pods are updated".to_owned())
        };
        let report = update.report("pods updated and available", detail);
        Some(report.blocked_by(failure.filter(|_| update.verdict() == Verdict::Failed)))
    }

    pub(super) fn fresh_status(&self) -> Option<&CollaSetStatus> {
        let status = self.status.as_ref();
        fresh_status(&self.metadata, status, |it| it.observed_generation)
    }

    pub(crate) fn is_by_label(&self) -> bool {
        let strategy = self.spec.update_strategy.iter();
        strategy
            .flat_map(|it| &it.rolling_update)
            .any(|it| it.by_label.is_some())
    }

    /// The partition, unless `byLabel` overrides it.
    pub(crate) fn held(&self) -> Option<i32> {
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
