//! The pods and the traffic that each step reaches, and the step at which a release hangs.

pub(crate) mod hang;
mod pods;
mod start;
pub(super) mod traffic;

use kcrd_core::Lookup;
use kcrd_core::internal::percent;

use self::hang::{Hang, HangCause};
use self::pods::Pods;
use self::traffic::Traffic;
use super::steps::StepWait;
use super::view::{Step, View};
use crate::shared::types::RollingStyleType;

/// What Kruise Rollouts 0.6 does to a workload of a given size.
///
/// After the last step the remaining pods are updated, and the split of traffic is removed.
///
/// # Pods
///
/// A step gives the total of new pods so far, and a percentage rounds up. No step takes pods back.
///
/// | Style and workload | New pods of a step |
/// |---|---|
/// | Canary or blue-green Deployment; StatefulSet; DaemonSet | What it asks for, up to the workload's size |
/// | Partition Deployment | The same, but any percentage except `100%` leaves one old pod |
/// | Partition CloneSet | The old pods round down to a whole percentage. Of 250 pods, `1%` updates 5 |
/// | Blue-green CloneSet | What it asks for, but at most as many as were still to be updated when the step began |
///
/// # Traffic
///
/// A step with neither a weight nor `matches` removes the split. A partition step that asks for every
/// pod routes nothing itself, so the split of the step before stays.
///
/// | Provider | Weight beside matches | What it matches | `requestHeaderModifier` |
/// |---|---|---|---|
/// | Ingress: `nginx`, `higress`, `aliyun-alb` | Both apply | One header and one cookie | Ignored |
/// | Ingress: `mse` | Both apply | Those, and one query parameter | Only `set` |
/// | HTTPRoute | Ignored | Headers, query and path | Ignored |
/// | Istio VirtualService | Ignored | Headers, query and path | Only beside matches |
///
/// A weight of 0 makes no canary Ingress, so matches beside it route nothing unless an earlier step
/// made one. In an HTTPRoute, put the steps with matches first: after a step with a weight, they make
/// the operator delete the route's rules for the Service.
///
/// The matches in an HTTPRoute, and a query match under `mse`, stay in force through later steps that
/// have only a weight. A script of your own is taken to apply the whole step. With several providers,
/// the plan shows the Ingress, or else the HTTPRoute.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// The style that takes effect on the workload.
    pub style: RollingStyleType,
    /// One item for each step, in order. From a step that hangs onwards, each item shows the pods
    /// and the traffic at which the release stays.
    pub steps: Vec<PlannedStep>,
    /// The step that never ends, and why. It is `None` for a release that can run to its end.
    pub hang: Option<Hang>,
}

impl Plan {
    /// The steps that the release gets to: all of them, or those up to the one that hangs.
    pub fn reached_steps(&self) -> &[PlannedStep] {
        let reached = self.hang.as_ref().and_then(|it| self.steps.get(..it.step));
        reached.unwrap_or(&self.steps)
    }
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
    /// The percentage of requests that is routed to the new pods, or `None` if no weight is in force.
    ///
    /// It can differ from what the step asks for. Matches replace the weight in an HTTPRoute and in
    /// a VirtualService, a weight of 0 makes no canary Ingress, and a partition step that asks for
    /// every pod leaves the routing of the step before in place.
    pub traffic_percent: Option<u8>,
    /// Whether requests that pass `matches` are routed to the new pods.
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
    pub(super) fn plan(
        &self,
        replicas: i32,
        others: Option<&dyn Lookup>,
    ) -> Result<Plan, PlanError> {
        if replicas < 0 {
            return Err(PlanError::NegativeReplicas(replicas));
        }
        self.steps_are_readable()?;
        let mut hang = self.obstacle_to_start(others);
        let mut pods = match hang.as_ref().map(|it| it.cause) {
            Some(HangCause::NeverReconciled) => Pods::all_new(replicas),
            _ => Pods::new(self.driver(), replicas),
        };
        let mut traffic = Traffic::new(self, others);
        let mut steps = Vec::with_capacity(self.steps.len());
        for index in 0..self.steps.len() {
            if hang.is_none() {
                hang = self.run_step(index, &mut pods, &mut traffic).err();
            }
            let split = traffic.split();
            steps.push(PlannedStep {
                number: index + 1,
                new_pods: pods.updated(),
                old_pods: pods.old(),
                traffic_percent: split.percent,
                routes_matches: split.matches,
                wait: self.wait(index),
            });
        }
        let style = self.style.clone();
        Ok(Plan { style, steps, hang })
    }

    /// The hangs that the steps alone show: the first for want of pods, and the first in routing.
    pub(super) fn steps_that_hang(&self) -> Vec<Hang> {
        let traffic = Traffic::new(self, None).first_failure();
        self.step_without_pods()
            .into_iter()
            .chain(traffic)
            .collect()
    }

    /// Does what the controller does for one step, in its order.
    fn run_step(
        &self,
        index: usize,
        pods: &mut Pods,
        traffic: &mut Traffic<'_>,
    ) -> Result<(), Hang> {
        let Some(step) = self.steps.get(index) else {
            return Ok(());
        };
        let Some(replicas) = &step.replicas else {
            return Ok(());
        };
        traffic.prepare(index, step)?;
        let hang = |cause, reason| self.replicas_hang(index, cause, reason);
        let replaces_all =
            self.style == RollingStyleType::Partition && pods.is_everything(replicas);
        // The operator then narrows the stable Service's selector and widens it again, without end.
        let is_routed = step.routes_traffic() && self.routing.is_some() && !self.shares_service;
        if index == 0 && replaces_all && is_routed && pods.old() > 0 {
            let reason = "a first partition step cannot both route traffic and ask for every pod; \
                          give the workload more replicas, or route nothing in this step";
            return Err(hang(HangCause::Traffic, reason.into()));
        }
        pods.advance(replicas)
            .map_err(|reason| hang(HangCause::Pods, reason))?;
        if replaces_all {
            return Ok(());
        }
        traffic.route(index, step)
    }

    fn steps_are_readable(&self) -> Result<(), PlanError> {
        let path = self.strategy_path();
        if self.steps.is_empty() {
            let (path, reason) = (format!("{path}.steps"), "there are no steps".into());
            return Err(PlanError::InvalidSpec { path, reason });
        }
        for (index, step) in self.steps.iter().enumerate() {
            if let Some(reason) = self.unreadable(step) {
                let path = self.step_path(index).to_string();
                return Err(PlanError::InvalidSpec { path, reason });
            }
        }
        Ok(())
    }

    fn unreadable(&self, step: &Step<'_>) -> Option<String> {
        let Some(replicas) = &step.replicas else {
            return Some("the step does not say how many pods".into());
        };
        if pods::share(replicas, 100).is_none_or(|it| it < 0) {
            let replicas = percent::quoted(replicas);
            return Some(format!("{replicas} is no count or percentage of pods"));
        }
        // v1alpha1 admits any weight beside `replicas`. That is a hang, and no error.
        let is_read = self.routing.is_some() && !self.is_v1alpha1;
        let traffic = step.traffic.as_ref().filter(|_| is_read)?;
        let reason = || format!("{traffic:?} is no share of traffic from 0% to 100%");
        step.weight().is_none().then(reason)
    }
}
