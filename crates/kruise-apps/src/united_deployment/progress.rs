use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::internal::each_version;
use kcrd_core::internal::progress::{Update, fresh_status, of_workload};
use kcrd_core::{Progress, ProgressReport};

use super::status::UnitedDeploymentSubsetStatus;
use super::v1alpha1::UnitedDeploymentSpec;
use super::view::BySubset;
use super::workload::Workload;

/// It is `Paused` when the template's workload is. It is never `Failed`: a pass that fails writes
/// no status, so the verdict stays `Stale` or `Progressing`.
///
/// The status sums those of the subsets' workloads, which may not have seen their new spec yet. So
/// it can settle too early after a change to a subset's `patch`, and when a partition moves from one
/// subset to another. Except on Kruise 1.9, it also does when pods move between subsets.
#[each_version(unreleased)]
impl Progress for version::UnitedDeployment {
    fn progress(&self) -> ProgressReport {
        of_workload(self, self.fresh_status().map(|it| self.report_on(it)))
    }
}

#[each_version(unreleased)]
impl version::UnitedDeployment {
    fn report_on(&self, status: &version::UnitedDeploymentStatus) -> ProgressReport {
        let spec = self.spec.view();
        let desired = desired(&spec);
        let partitions = status.partitions().unwrap_or_default();
        let held = if spec.workloads().any(ignores_partition) {
            0
        } else {
            total(partitions.into_values()).min(desired)
        };
        let ready = status.ready_replicas.unwrap_or(0);
        let unsettled = if [status.replicas, ready] != [desired; 2] {
            Some(format!("{} exist, {ready} ready", status.replicas))
        } else {
            off_its_share(status.subset_statuses.as_deref(), status.shares())
                .map(|name| format!("subset {name} does not have its share yet"))
        };
        let update = Update {
            desired,
            held,
            existing: status.replicas,
            updated: status.updated_replicas,
            done: status.updated_ready_replicas.unwrap_or(0),
            busy: unsettled.is_some(),
            paused: spec.workloads().any(is_paused),
            failed: false,
        };
        update.report("pods updated and ready", unsettled)
    }

    pub(super) fn fresh_status(&self) -> Option<&version::UnitedDeploymentStatus> {
        let status = self.status.as_ref();
        fresh_status(&self.metadata, status, |it| it.observed_generation)
    }
}

/// A subset that has more or fewer pods than it was given. Only Kruise 1.9 counts each one's pods.
fn off_its_share(
    subsets: Option<&[UnitedDeploymentSubsetStatus]>,
    shares: Option<BySubset>,
) -> Option<&str> {
    let (subsets, shares) = (subsets?, shares?);
    if subsets.iter().all(|it| it.replicas.is_none()) {
        return None;
    }
    subsets.iter().find_map(|subset| {
        let name = subset.name.as_deref()?;
        (*shares.get(name)? != subset.replicas.unwrap_or(0)).then_some(name)
    })
}

/// Without `replicas`, each subset has a count, and none has a percentage.
pub(super) fn desired(spec: &UnitedDeploymentSpec) -> i32 {
    let counts = spec.subsets().iter().filter_map(|it| match it.replicas {
        Some(IntOrString::Int(count)) => Some(count),
        _ => None,
    });
    spec.replicas.unwrap_or_else(|| total(counts)).max(0)
}

pub(super) fn total(counts: impl Iterator<Item = i32>) -> i32 {
    counts.fold(0, |sum, count| sum.saturating_add(count.max(0)))
}

/// The status shows a partition for these all the same.
pub(super) fn ignores_partition(workload: Workload<'_>) -> bool {
    match workload {
        Workload::StatefulSet(it) => {
            it.spec
                .update_strategy
                .as_ref()
                .and_then(|it| it.type_.as_deref())
                == Some("OnDelete")
        }
        Workload::AdvancedStatefulSet(it) => it.spec.pace().on_delete,
        Workload::CloneSet(it) => it.spec.is_on_delete(),
        Workload::Deployment(_) => true,
    }
}

fn is_paused(workload: Workload<'_>) -> bool {
    match workload {
        Workload::StatefulSet(_) => false,
        Workload::AdvancedStatefulSet(it) => it.spec.pace().paused,
        Workload::CloneSet(it) => it.spec.is_paused(),
        Workload::Deployment(it) => it.spec.paused == Some(true),
    }
}
