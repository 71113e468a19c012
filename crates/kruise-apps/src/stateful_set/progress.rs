use crd_support::internal::has_conditions;
use crd_support::internal::progress::{Counts, Facts, fresh_status, stale};
use crd_support::{HasConditions, Progress, ProgressReport, Verdict};
use k8s_openapi::api::apps::v1::StatefulSetCondition;

use super::pace::Pace;
use super::{v1alpha1, v1beta1};
use crate::keys::{
    STATEFUL_SET_FAILED_CREATE_POD_CONDITION, STATEFUL_SET_FAILED_UPDATE_POD_CONDITION,
};

has_conditions!(StatefulSetCondition: v1alpha1::StatefulSet, v1beta1::StatefulSet);

/// The two versions are different types with the same counts.
macro_rules! progress {
    ($($set:ty),*) => {$(
        /// It is never `Failed`: there is no deadline, and a failure's condition can outlast its
        /// cause. The report's detail quotes such a condition.
        impl Progress for $set {
            fn progress(&self) -> ProgressReport {
                let status = self.status.as_ref();
                let Some(status) = fresh_status(&self.metadata, status, |it| it.observed_generation)
                else {
                    return stale();
                };
                let pods = Pods {
                    desired: self.spec.replicas.unwrap_or(1).max(0),
                    existing: status.replicas,
                    available: status.available_replicas,
                    updated: status.updated_replicas,
                };
                report(&pods, &Pace::of(&self.spec.update_strategy), failure(self))
            }
        }
    )*};
}

progress!(v1alpha1::StatefulSet, v1beta1::StatefulSet);

/// The counts that never lag; those of updated pods that are ready or available can.
struct Pods {
    desired: i32,
    existing: i32,
    available: i32,
    updated: i32,
}

fn report(pods: &Pods, pace: &Pace, failure: Option<String>) -> ProgressReport {
    let &Pods {
        desired,
        existing,
        available,
        updated,
    } = pods;
    let held = pace.partition.clamp(0, desired);
    let is_steady = [existing, available] == [desired; 2];
    let facts = Facts {
        complete: is_steady && updated == desired,
        paused: pace.paused,
        at_partition: is_steady && held > 0 && updated >= desired - held,
        failed: false,
    };
    let detail = match facts.verdict() {
        Verdict::Complete | Verdict::AtPartition => None,
        _ if failure.is_some() => failure,
        _ if !is_steady => Some(format!("{existing} exist, {available} available")),
        _ => pace
            .on_delete
            .then(|| "the others wait to be deleted".to_owned()),
    };
    let counts = Counts {
        desired,
        done: updated,
        held,
        failed: 0,
        counted: "pods updated",
    };
    counts.report_with(facts.verdict(), detail)
}

fn failure(set: &impl HasConditions<Condition = StatefulSetCondition>) -> Option<String> {
    let types = [
        STATEFUL_SET_FAILED_CREATE_POD_CONDITION,
        STATEFUL_SET_FAILED_UPDATE_POD_CONDITION,
    ];
    let type_ = types.into_iter().find(|it| set.is_condition_true(it))?;
    Some(match &set.condition(type_)?.message {
        Some(message) => format!("{type_}: {message}"),
        None => type_.to_owned(),
    })
}
