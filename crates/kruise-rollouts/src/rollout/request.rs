//! Whether an approval or a jump took effect.

use k8s_openapi::apimachinery::pkg::apis::meta::v1::Time;
use kube_core::params::Patch;
use serde_json::Value;

use super::common::{CanaryStepState, CommonStatus};
use super::steps::Stage;
use super::view::View;

/// An approval or a jump, with what is needed to tell later whether it took effect.
///
/// Both are writes to the status, and the controller can overwrite one that the server has
/// accepted. So send [`patch`](Self::patch), and then give each newer Rollout to
/// [`outcome_of`](crate::v1beta1::Rollout::outcome_of) until it is no longer pending.
#[derive(Clone, Debug, PartialEq)]
pub struct StepRequest {
    patch: Patch<Value>,
    /// The step to jump to; `None` for an approval.
    target: Option<usize>,
    uid: Option<String>,
    resource_version: Option<String>,
    revision: String,
    step: usize,
    state: CanaryStepState,
    changed_at: Option<Time>,
}

/// What has become of a [`StepRequest`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// The controller has not acted on it yet. It does not while the Rollout is paused.
    Pending,
    /// The release has moved as requested.
    TookEffect,
    /// The release is still at the same step, and the request is gone. Make a new one and send it.
    Overwritten,
    /// The release has gone elsewhere, as after a rollback, a newer revision or another jump.
    Superseded,
}

impl StepRequest {
    /// The patch, for `Api::patch_status`.
    pub fn patch(&self) -> &Patch<Value> {
        &self.patch
    }

    /// The step that was running when the request was made, counted from 1.
    pub fn step(&self) -> usize {
        self.step
    }

    fn approval_outcome(&self, step: usize, now: &CommonStatus) -> Outcome {
        match (step.cmp(&self.step), &now.current_step_state) {
            (std::cmp::Ordering::Less, _) => Outcome::Superseded,
            (std::cmp::Ordering::Greater, _) | (_, CanaryStepState::Completed) => {
                Outcome::TookEffect
            }
            (_, CanaryStepState::Ready) => Outcome::Pending,
            _ => Outcome::Overwritten,
        }
    }

    fn jump_outcome(&self, target: usize, step: usize, now: &CommonStatus) -> Outcome {
        let is_backwards = target <= self.step;
        if step == self.step {
            return if is_backwards && self.has_restarted(now) {
                Outcome::TookEffect
            } else {
                Outcome::Overwritten
            };
        }
        match (step >= target, step < self.step) {
            (true, is_earlier) if is_earlier == is_backwards => Outcome::TookEffect,
            _ => Outcome::Superseded,
        }
    }

    /// Whether the step of the request has begun again.
    fn has_restarted(&self, now: &CommonStatus) -> bool {
        let state = &now.current_step_state;
        let paused = &CanaryStepState::Paused;
        // Nothing else renews the time of a pause.
        let is_new_pause =
            (&self.state, state) == (paused, paused) && now.last_update_time != self.changed_at;
        is_new_pause || rank(state) < rank(&self.state)
    }
}

impl View<'_> {
    /// `patch` is that of an approval, or of a jump to `target`.
    pub(super) fn request(&self, patch: Patch<Value>, target: Option<usize>) -> StepRequest {
        let common = self.position.map(|it| it.common);
        StepRequest {
            patch,
            target,
            uid: self.metadata.uid.clone(),
            resource_version: self.metadata.resource_version.clone(),
            revision: self.position.map_or("", |it| it.revision).to_owned(),
            step: self.step_number().unwrap_or(0),
            state: common
                .map(|it| it.current_step_state.clone())
                .unwrap_or_default(),
            changed_at: common.and_then(|it| it.last_update_time.clone()),
        }
    }

    pub(super) fn outcome_of(&self, request: &StepRequest) -> Outcome {
        let is_same_release = self.metadata.uid == request.uid;
        let position = self
            .position
            .filter(|it| is_same_release && it.revision == request.revision);
        let (Some(position), Some(step)) = (position, self.step_number()) else {
            return Outcome::Superseded;
        };
        if self.metadata.resource_version == request.resource_version {
            return Outcome::Pending;
        }
        match (self.stage(), request.target) {
            (Stage::Rolling | Stage::Paused, Some(target)) => match self.pending_jump() {
                Some(pending) if pending == target => Outcome::Pending,
                Some(_) => Outcome::Superseded,
                None => request.jump_outcome(target, step, position.common),
            },
            (Stage::Rolling | Stage::Paused, None) => {
                request.approval_outcome(step, position.common)
            }
            (Stage::Finalising | Stage::Released, Some(target)) if target <= request.step => {
                Outcome::Superseded
            }
            (Stage::Finalising | Stage::Released, _) => Outcome::TookEffect,
            _ => Outcome::Superseded,
        }
    }
}

/// The place of a state among those that a step goes through.
fn rank(state: &CanaryStepState) -> Option<usize> {
    use CanaryStepState::{
        Completed, Init, MetricsAnalysis, Paused, Ready, TrafficRouting, Upgrade,
    };
    let order = [
        Init,
        Upgrade,
        TrafficRouting,
        MetricsAnalysis,
        Paused,
        Ready,
        Completed,
    ];
    order.iter().position(|it| it == state)
}
