//! How many pods a step updates. Each style has a controller for each kind of workload, and they
//! do not agree.

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::internal::percent::{self, Rounding};

use super::hang::{Hang, HangCause};
use crate::rollout::steps::is_all;
use crate::rollout::view::View;
use crate::shared::types::RollingStyleType;

const COUNT_AFTER_PERCENTAGE: &str = "on a Deployment in the partition style, a count is never \
     applied after a percentage; write this step as a percentage too";
const SURGE_SHRINKS: &str = "a blue-green CloneSet surges by at most the number of pods that are \
     still to be updated; ask for all the new pods in the first step";

/// The size at which the operator compares a count with a percentage on a Deployment.
const COMPARED_SIZE: i32 = 10_000_000;

/// The part of the operator that moves the pods.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Driver {
    /// Scales an extra Deployment.
    ExtraDeployment,
    /// Raises a Deployment's `maxSurge`.
    SurgedDeployment,
    /// Raises a CloneSet's `maxSurge`.
    SurgedCloneSet,
    /// Scales a Deployment's ReplicaSets itself.
    PartitionedDeployment,
    /// Lowers a CloneSet's partition, as a percentage where the step is one.
    PartitionedCloneSet,
    /// Lowers a partition that is a count, on any other workload.
    Partitioned,
}

/// The pods of a workload as the steps run.
pub(super) struct Pods {
    driver: Driver,
    total: i32,
    updated: i32,
    /// The largest step so far, scaled to [`COMPARED_SIZE`].
    applied: i32,
}

impl Pods {
    pub(super) fn new(driver: Driver, total: i32) -> Self {
        Self {
            driver,
            total,
            updated: 0,
            applied: 0,
        }
    }

    /// A workload that nothing held back.
    pub(super) fn all_new(total: i32) -> Self {
        Self {
            updated: total,
            ..Self::new(Driver::Partitioned, total)
        }
    }

    pub(super) fn updated(&self) -> i32 {
        self.updated
    }

    pub(super) fn old(&self) -> i32 {
        match self.driver {
            Driver::ExtraDeployment | Driver::SurgedDeployment | Driver::SurgedCloneSet => {
                self.total
            }
            _ => self.total - self.updated,
        }
    }

    pub(super) fn is_everything(&self, replicas: &IntOrString) -> bool {
        share(replicas, self.total) >= Some(self.total)
    }

    /// Updates the pods of a step. The error says why they are fewer than the step waits for.
    pub(super) fn advance(&mut self, replicas: &IntOrString) -> Result<(), String> {
        let asked = share(replicas, self.total).unwrap_or(0);
        let capped = asked.min(self.total);
        let (awaited, given, obstacle) = match self.driver {
            // The operator passes every step of an empty workload.
            _ if self.total == 0 => return Ok(()),
            Driver::ExtraDeployment | Driver::SurgedDeployment | Driver::Partitioned => {
                (capped, capped, "")
            }
            Driver::SurgedCloneSet => {
                let given = asked.min(self.total - self.updated);
                let too_many = "a blue-green CloneSet surges by at most its own size; ask for 100%";
                let is_too_many = asked > self.total && self.updated == 0;
                (
                    asked,
                    given,
                    if is_too_many { too_many } else { SURGE_SHRINKS },
                )
            }
            Driver::PartitionedDeployment => {
                let awaited = self.deployment_limit(replicas, capped);
                let compared = share(replicas, COMPARED_SIZE).unwrap_or(0);
                let given = if compared > self.applied { awaited } else { 0 };
                self.applied = self.applied.max(compared);
                (awaited, given, COUNT_AFTER_PERCENTAGE)
            }
            Driver::PartitionedCloneSet => {
                let obstacle = "the CloneSet's partition is written as a whole percentage, and 1% \
                                holds back too many; write this step as a count, or as 98%";
                (capped, self.clone_set_share(replicas, capped), obstacle)
            }
        };
        self.updated = self.updated.max(given);
        if self.updated >= awaited {
            return Ok(());
        }
        let updated = self.updated;
        Err(format!(
            "it waits for {awaited} new pods and gets {updated}, because {obstacle}"
        ))
    }

    /// Any percentage but `100%` leaves a Deployment one old pod.
    fn deployment_limit(&self, replicas: &IntOrString, capped: i32) -> i32 {
        if is_percentage(replicas) && !is_all(replicas) && self.total > 1 {
            capped.min(self.total - 1)
        } else {
            capped
        }
    }

    /// The old pods are rounded down to a whole percentage, but not below 1%.
    fn clone_set_share(&self, replicas: &IntOrString, capped: i32) -> i32 {
        let (total, old) = (i64::from(self.total), i64::from(self.total - capped));
        if !is_percentage(replicas) || old == 0 || old == total {
            return capped;
        }
        let partition = (old * 100 / total).max(1);
        let held = (partition * total + 99) / 100;
        i32::try_from(total - held).unwrap_or(capped)
    }
}

impl View<'_> {
    /// The operator picks by the whole `apiVersion`, and falls back on a plain partition.
    pub(super) fn driver(&self) -> Driver {
        let workload = self.workload.map(|it| (&*it.api_version, &*it.kind));
        let is_blue_green = self.is_blue_green();
        match workload.unwrap_or_default() {
            _ if self.style == RollingStyleType::Canary => Driver::ExtraDeployment,
            ("apps/v1", "Deployment") if is_blue_green => Driver::SurgedDeployment,
            ("apps/v1", "Deployment") => Driver::PartitionedDeployment,
            ("apps.kruise.io/v1alpha1", "CloneSet") if is_blue_green => Driver::SurgedCloneSet,
            ("apps.kruise.io/v1alpha1", "CloneSet") => Driver::PartitionedCloneSet,
            _ => Driver::Partitioned,
        }
    }

    /// The first step that cannot add the pods that it asks for, at any size of the workload.
    pub(super) fn step_without_pods(&self) -> Option<Hang> {
        let driver = self.driver();
        let (mut has_count, mut percentage) = (false, 0);
        for (index, step) in self.steps.iter().enumerate() {
            let replicas = step.replicas.as_ref()?;
            let asked = share(replicas, 100)?;
            let obstacle = match (driver, is_percentage(replicas)) {
                (Driver::PartitionedDeployment, false) if percentage > 0 => {
                    Some(COUNT_AFTER_PERCENTAGE)
                }
                (Driver::SurgedCloneSet, true) => {
                    // A count is some share of the pods, however large the workload is.
                    let left = 100 - percentage.max(has_count.into());
                    (asked > percentage && asked > left).then_some(SURGE_SHRINKS)
                }
                _ => None,
            };
            if let Some(obstacle) = obstacle {
                let reason = format!("it never gets the pods that it adds, because {obstacle}");
                return Some(self.replicas_hang(index, HangCause::Pods, reason));
            }
            if is_percentage(replicas) {
                percentage = percentage.max(asked);
            } else {
                has_count = true;
            }
        }
        None
    }
}

/// A count, or a percentage of `total` rounded up.
pub(super) fn share(replicas: &IntOrString, total: i32) -> Option<i32> {
    percent::scaled(replicas, total, Rounding::Up)
}

fn is_percentage(replicas: &IntOrString) -> bool {
    matches!(replicas, IntOrString::String(_))
}
