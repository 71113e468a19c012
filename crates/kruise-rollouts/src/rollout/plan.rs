//! The pods and the traffic of each step, for a workload of a given size.

use crd_support::internal::percent::{self, Rounding};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

use super::steps::{StepWait, is_all};
use super::view::{Router, Step, View};
use crate::shared::types::RollingStyleType;

/// What a release would do to a workload of a given size.
///
/// After the last step the remaining pods are updated, and the split of traffic is removed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// The style that takes effect on the workload.
    pub style: RollingStyleType,
    /// One item for each step, in order.
    pub steps: Vec<PlannedStep>,
}

/// How things stand at the end of one step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlannedStep {
    /// Its place, counted from 1.
    pub number: usize,
    /// Pods on the new revision, those of earlier steps included. A step that asks for fewer than
    /// there are takes none back.
    pub new_pods: i32,
    /// Pods on the old revision. Only the partition style lowers their number.
    pub old_pods: i32,
    /// The percentage of requests that the step sends to the new pods.
    ///
    /// It is `None` when the step sets no weight, when there is no `trafficRoutings` to apply it,
    /// when matches replace it in an HTTPRoute, and when a partition step asks for every pod. With
    /// `customNetworkRefs`, a Lua script decides what a weight beside matches means.
    pub traffic_percent: Option<u8>,
    /// Whether the step sends the requests that pass its `matches` to the new pods.
    pub routes_matches: bool,
    /// What ends the step.
    pub wait: StepWait,
}

/// Why there is no plan.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlanError {
    /// The size that was asked about is below zero.
    #[error("a workload cannot have {0} replicas")]
    NegativeReplicas(i32),
    /// The Rollout does not say what to do.
    #[error("{path}: {reason}")]
    #[non_exhaustive]
    InvalidSpec {
        /// The JSON path of the cause.
        path: String,
        /// What is wrong there.
        reason: String,
    },
}

impl View<'_> {
    pub(super) fn plan(&self, replicas: i32) -> Result<Plan, PlanError> {
        if replicas < 0 {
            return Err(PlanError::NegativeReplicas(replicas));
        }
        let path = self.strategy_path();
        if self.steps.is_empty() {
            let (path, reason) = (format!("{path}.steps"), "there are no steps".into());
            return Err(PlanError::InvalidSpec { path, reason });
        }
        let mut steps: Vec<PlannedStep> = Vec::new();
        for (index, step) in self.steps.iter().enumerate() {
            let invalid = |reason| PlanError::InvalidSpec {
                path: format!("{path}.steps[{index}]"),
                reason,
            };
            let so_far = steps.last().map_or(0, |it| it.new_pods);
            steps.push(
                self.plan_step(index, step, so_far, replicas)
                    .map_err(invalid)?,
            );
        }
        Ok(Plan {
            style: self.style.clone(),
            steps,
        })
    }

    fn plan_step(
        &self,
        index: usize,
        step: &Step,
        so_far: i32,
        total: i32,
    ) -> Result<PlannedStep, String> {
        let replicas = step
            .replicas
            .as_ref()
            .ok_or("the step does not say how many pods")?;
        let asked = percent::scaled(replicas, total, Rounding::Up).filter(|it| *it >= 0);
        let asked = asked.ok_or_else(|| {
            format!(
                "{} is no count or percentage of pods",
                percent::quoted(replicas)
            )
        })?;
        let new_pods = asked.min(self.most_pods(replicas, total)).max(so_far);

        let is_partition = self.style == RollingStyleType::Partition;
        let is_routed = self.router != Router::None && !(is_partition && asked >= total);
        let routes_matches = is_routed && step.has_matches;
        let is_weighted = is_routed && !(routes_matches && self.router == Router::Gateway);
        let traffic = step.traffic.as_deref().filter(|_| is_weighted);
        Ok(PlannedStep {
            number: index + 1,
            new_pods,
            old_pods: if is_partition {
                total - new_pods
            } else {
                total
            },
            traffic_percent: traffic.map(weight).transpose()?,
            routes_matches,
            wait: self.wait(index),
        })
    }

    /// Each style has a controller for each kind of workload, and they do not agree on the limit.
    fn most_pods(&self, replicas: &IntOrString, total: i32) -> i32 {
        let is_deployment = self
            .workload
            .is_some_and(|it| it.group_and_kind() == ("apps", "Deployment"));
        let is_share = matches!(replicas, IntOrString::String(_)) && !is_all(replicas);
        match self.style {
            RollingStyleType::Canary => total,
            _ if is_deployment && is_share && total > 1 => total - 1,
            RollingStyleType::BlueGreen if !is_deployment => i32::MAX,
            _ => total,
        }
    }
}

fn weight(traffic: &str) -> Result<u8, String> {
    let weight = percent::parse(traffic).and_then(|it| u8::try_from(it).ok());
    let refusal = || format!("{traffic:?} is no share of traffic from 0% to 100%");
    weight.filter(|it| *it <= 100).ok_or_else(refusal)
}
