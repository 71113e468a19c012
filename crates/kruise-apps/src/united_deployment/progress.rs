use crd_support::internal::has_conditions;
use crd_support::internal::progress::{Counts, Facts, fresh_status, stale};
use crd_support::{Progress, ProgressReport};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

use super::status::UnitedDeploymentCondition;
use super::v1alpha1::{UnitedDeployment, UnitedDeploymentSpec};
use super::workload::Workload;
use crate::stateful_set::pace::Pace;

has_conditions!(UnitedDeploymentCondition: UnitedDeployment);

/// It is `Paused` when the template's workload is. It is never `Failed`: a pass that fails writes
/// no status, so the verdict stays `Stale` or `Progressing`.
impl Progress for UnitedDeployment {
    fn progress(&self) -> ProgressReport {
        let Some(status) = fresh_status(&self.metadata, self.status.as_ref(), |it| {
            it.observed_generation
        }) else {
            return stale();
        };
        let desired = desired(&self.spec);
        let partitions = status
            .update_status
            .iter()
            .flat_map(|it| &it.current_partitions)
            .flatten();
        let held = if self.spec.workloads().any(ignores_partition) {
            0
        } else {
            total(partitions.map(|(_, held)| *held)).min(desired)
        };
        let (ready, done) = (
            status.ready_replicas.unwrap_or(0),
            status.updated_ready_replicas.unwrap_or(0),
        );
        let is_steady = [status.replicas, ready] == [desired; 2];
        let facts = Facts {
            complete: is_steady && done == desired,
            paused: self.spec.workloads().any(is_paused),
            at_partition: is_steady && held > 0 && done >= desired - held,
            failed: false,
        };
        let detail = (!is_steady).then(|| format!("{} exist, {ready} ready", status.replicas));
        let counts = Counts {
            desired,
            done,
            held,
            failed: 0,
            counted: "pods updated and ready",
        };
        counts.report_with(facts.verdict(), detail)
    }
}

/// Without `replicas`, each subset has a count, and none has a percentage.
fn desired(spec: &UnitedDeploymentSpec) -> i32 {
    let counts = spec.subsets().iter().filter_map(|it| match it.replicas {
        Some(IntOrString::Int(count)) => Some(count),
        _ => None,
    });
    spec.replicas.unwrap_or_else(|| total(counts)).max(0)
}

fn total(counts: impl Iterator<Item = i32>) -> i32 {
    counts.fold(0, |sum, count| sum.saturating_add(count.max(0)))
}

/// The status shows a partition for these all the same.
fn ignores_partition(workload: Workload<'_>) -> bool {
    match workload {
        Workload::StatefulSet(it) => {
            it.spec
                .update_strategy
                .as_ref()
                .and_then(|it| it.type_.as_deref())
                == Some("OnDelete")
        }
        Workload::AdvancedStatefulSet(it) => Pace::of(&it.spec.update_strategy).on_delete,
        Workload::CloneSet(_) => false,
        Workload::Deployment(_) => true,
    }
}

fn is_paused(workload: Workload<'_>) -> bool {
    match workload {
        Workload::StatefulSet(_) => false,
        Workload::AdvancedStatefulSet(it) => Pace::of(&it.spec.update_strategy).paused,
        Workload::CloneSet(it) => it.spec.is_paused(),
        Workload::Deployment(it) => it.spec.paused == Some(true),
    }
}
