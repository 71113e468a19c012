//! The public face of [`View`](super::view::View), which is the same in both versions.

use kcrd_core::ActionError;
use kcrd_core::Lookup;
use kcrd_core::internal::{action, each_version};
use kube_core::params::Patch;
use serde_json::Value;

use super::plan::{Plan, PlanError};
use super::request::{Outcome, StepRequest};
use super::steps::CurrentStep;
#[cfg(doc)]
use super::v1alpha1;

/// In v1alpha1, an action is also an error where [`check_write`](v1alpha1::Rollout::check_write) is.
#[each_version]
impl version::Rollout {
    /// The step that the release is at, under either strategy.
    ///
    /// It is `None` unless the steps are running or paused. At other times the status still names a
    /// step, but that is left over or made up.
    pub fn current_step(&self) -> Option<CurrentStep<'_, version::CanaryStep>> {
        self.view().current_step(self.steps())
    }

    /// The pods and the traffic that each step reaches on a workload with this many replicas, and
    /// the step that hangs, if one does.
    ///
    /// It assumes that new pods become ready, and that the objects that the Rollout names exist. The
    /// traffic of a separate TrafficRouting is left out. A plan does not prove that Kruise would
    /// admit the Rollout.
    pub fn plan(&self, replicas: i32) -> Result<Plan, PlanError> {
        self.view().plan(replicas, None)
    }

    /// The [`plan`](Self::plan), with the hangs that other objects cause: the workload's update
    /// strategy, an Ingress that cannot be copied, or a Service or route that is missing.
    ///
    /// An object counts as missing only if `others` has the workload. A script in the ConfigMap
    /// `kruise-rollout-configuration` is taken to apply each step as it is written.
    pub fn plan_among(&self, replicas: i32, others: &dyn Lookup) -> Result<Plan, PlanError> {
        self.view().plan(replicas, Some(others))
    }

    /// The patch that ends the wait of the current step, timed or not. It is an error unless that
    /// step is in `StepPaused`. A paused Rollout goes on only once it is resumed.
    ///
    /// Send it with `Api::patch_status`. If the Rollout has changed since it was read, the server
    /// answers 409 Conflict, so a late approval never reaches a later step. The controller can still
    /// overwrite an accepted one; [`request_approval`](Self::request_approval) lets you tell.
    pub fn approve(&self) -> Result<Patch<Value>, ActionError> {
        self.may_move()?;
        self.view().approve()
    }

    /// The patch that moves the release to this step, counted from 1, forwards or backwards. Send it
    /// like that of [`approve`](Self::approve).
    ///
    /// It is an error where the controller would do nothing: for the step that comes next anyway, for
    /// one that does not exist, unless the steps are running, and before Kruise Rollouts 0.6.
    ///
    /// A jump to a step that needs no more pods does not wait for them to be ready, and routes
    /// traffic to them at once. So that is an error too while a new pod is unready. The Rollout does
    /// not show whether two different percentages come to the same number of pods.
    pub fn jump_to(&self, step: usize) -> Result<Patch<Value>, ActionError> {
        self.may_move()?;
        self.view().jump_to(step)
    }

    /// [`approve`](Self::approve), as a request whose outcome can be followed.
    pub fn request_approval(&self) -> Result<StepRequest, ActionError> {
        Ok(self.view().request(self.approve()?, None))
    }

    /// [`jump_to`](Self::jump_to), as a request whose outcome can be followed.
    pub fn request_jump(&self, step: usize) -> Result<StepRequest, ActionError> {
        Ok(self.view().request(self.jump_to(step)?, Some(step)))
    }

    /// What has become of a request that the server accepted, as this later Rollout shows it.
    ///
    /// Ask each version that a watch brings. After a long gap, a jump backwards can look as if it
    /// never happened.
    pub fn outcome_of(&self, request: &StepRequest) -> Outcome {
        self.view().outcome_of(request)
    }

    fn may_move(&self) -> Result<(), ActionError> {
        action::require_readable(self, &["spec.strategy", "status"])?;
        action::check_write(self)
    }
}
