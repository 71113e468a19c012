use crd_support::internal::action::{guarded_merge, invalid_argument, merge, not_applicable};
use crd_support::{ActionError, Pause};
use kube_core::params::Patch;
use serde_json::Value;

use super::common::CanaryStepState;
use super::steps::{CurrentStep, Stage};
use super::view::{Step, View};
use super::{v1alpha1, v1beta1};

const PAUSED: &str = "spec.strategy.paused";

/// A step that needs an approval still needs it after a resume. The patch passes through a
/// conversion, which loses what only v1beta1 can hold, so prefer that version.
impl Pause for v1alpha1::Rollout {
    fn set_paused(&self, paused: bool) -> Result<Patch<Value>, ActionError> {
        if self.spec.strategy.canary.is_none() {
            let reason = "the Rollout has no canary strategy; if it is blue-green, use v1beta1";
            return Err(not_applicable(reason));
        }
        Ok(merge(PAUSED, paused))
    }
}

/// A step that needs an approval still needs it after a resume.
impl Pause for v1beta1::Rollout {
    fn set_paused(&self, paused: bool) -> Result<Patch<Value>, ActionError> {
        Ok(merge(PAUSED, paused))
    }
}

impl View<'_> {
    pub(super) fn approve(&self) -> Result<Patch<Value>, ActionError> {
        let CurrentStep { number, state, .. } = self.running_step()?;
        if *state != CanaryStepState::Paused {
            let reason = format!(
                "step {number} is in state {:?}, not StepPaused",
                state.as_str()
            );
            return Err(not_applicable(reason));
        }
        self.status_patch("currentStepState", CanaryStepState::Ready.as_str())
    }

    pub(super) fn jump_to(&self, target: usize) -> Result<Patch<Value>, ActionError> {
        if target == 0 {
            return Err(invalid_argument("there is no step 0; steps count from 1"));
        }
        let CurrentStep {
            number,
            count,
            state,
            ..
        } = self.running_step()?;
        let can_jump = self
            .position
            .is_some_and(|it| it.common.next_step_index.is_some());
        let obstacle = if target > count {
            format!("there is no step {target}; the last is step {count}")
        } else if self.stage() == Stage::Paused {
            "the Rollout is held by spec.strategy.paused; resume it first".into()
        } else if *state == CanaryStepState::Completed {
            "the last step has completed".into()
        } else if target == number + 1 {
            format!("step {target} comes next anyway; approve step {number} to get there")
        } else if !can_jump {
            "the status has no nextStepIndex; jumping needs Kruise Rollouts 0.6".into()
        } else {
            return self.status_patch("nextStepIndex", target);
        };
        Err(not_applicable(obstacle))
    }

    fn running_step(&self) -> Result<CurrentStep<'_, Step>, ActionError> {
        self.current_step(&self.steps)
            .ok_or_else(|| match self.stage() {
                Stage::Rolling | Stage::Paused => {
                    not_applicable(format!("{} names none of the steps", self.status_path()))
                }
                stage => not_applicable(format!(
                    "no step is running: the Rollout {}",
                    stage.describe()
                )),
            })
    }

    fn status_patch(
        &self,
        field: &str,
        value: impl Into<Value>,
    ) -> Result<Patch<Value>, ActionError> {
        guarded_merge(
            self.metadata,
            &format!("{}.{field}", self.status_path()),
            value,
        )
    }
}
