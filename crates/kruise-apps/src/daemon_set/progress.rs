use crd_support::internal::has_conditions;
use crd_support::internal::percent::{Rounding, scaled};
use crd_support::internal::progress::{Counts, Facts, fresh_status, stale};
use crd_support::{Progress, ProgressReport, Verdict};
use k8s_openapi::api::apps::v1::DaemonSetCondition;

use super::common::DaemonSetUpdateStrategy;
use super::common::DaemonSetUpdateStrategyType::OnDelete;
use super::{v1alpha1, v1beta1};

has_conditions!(DaemonSetCondition: v1alpha1::DaemonSet, v1beta1::DaemonSet);

/// The two versions are different types with the same counts.
macro_rules! progress {
    ($($set:ty),*) => {$(
        /// It is never `Failed`, since Kruise writes no failure. An update that its node selector
        /// has stopped stays `Progressing`: the status does not say how many nodes match.
        impl Progress for $set {
            fn progress(&self) -> ProgressReport {
                let status = self.status.as_ref();
                let Some(status) = fresh_status(&self.metadata, status, |it| it.observed_generation)
                else {
                    return stale();
                };
                let nodes = Nodes {
                    desired: status.desired_number_scheduled.max(0),
                    updated: status.updated_number_scheduled,
                    available: status.number_available.unwrap_or(0),
                    scaled_to: self.has_partitioned_scaling().then_some(status.current_number_scheduled),
                };
                report(&nodes, self.spec.update_strategy.as_ref())
            }
        }
    )*};
}

progress!(v1alpha1::DaemonSet, v1beta1::DaemonSet);

struct Nodes {
    desired: i32,
    updated: i32,
    available: i32,
    /// Those that have a pod, if the partition also holds back new pods.
    scaled_to: Option<i32>,
}

fn report(nodes: &Nodes, strategy: Option<&DaemonSetUpdateStrategy>) -> ProgressReport {
    let &Nodes {
        desired,
        updated,
        available,
        scaled_to,
    } = nodes;
    let on_delete = is_on_delete(strategy);
    let rolling = strategy
        .and_then(|it| it.rolling_update.as_ref())
        .filter(|_| !on_delete);
    let partition = rolling.and_then(|it| scaled(it.partition.as_ref()?, desired, Rounding::Down));
    let held = partition.unwrap_or(0).clamp(0, desired);
    let is_steady = available == scaled_to.unwrap_or(desired);
    let facts = Facts {
        complete: [updated, available] == [desired; 2],
        paused: rolling.is_some_and(|it| it.paused == Some(true)),
        at_partition: is_steady && held > 0 && updated >= desired - held,
        failed: false,
    };
    let detail = match facts.verdict() {
        Verdict::Complete | Verdict::AtPartition => None,
        _ if !is_steady => Some(format!("{available} available")),
        _ if on_delete => Some("the others wait for their pods to be deleted".to_owned()),
        _ => rolling
            .and_then(|it| it.selector.as_ref())
            .map(|_| "a selector limits the update".to_owned()),
    };
    let counts = Counts {
        desired,
        done: updated,
        held,
        failed: 0,
        counted: "nodes updated",
    };
    counts.report_with(facts.verdict(), detail)
}

pub(super) fn is_on_delete(strategy: Option<&DaemonSetUpdateStrategy>) -> bool {
    strategy.is_some_and(|it| it.type_ == Some(OnDelete))
}
