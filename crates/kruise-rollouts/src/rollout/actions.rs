use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::internal::action::{
    check_write, guarded_merge, invalid_argument, merge, not_applicable,
};
use kcrd_core::internal::each_version;
use kcrd_core::{ActionError, Pause};
use kube_core::params::Patch;
use serde_json::Value;

use super::common::CanaryStepState;
use super::steps::{CurrentStep, Interruption, Stage};
use super::v1alpha1;
use super::view::{Step, View};

impl v1alpha1::Rollout {
    /// Whether it is safe to write this Rollout through v1alpha1. Each action and
    /// `Apply::patch_over` ask this first; ask it yourself before a `replace` or a patch of your own.
    ///
    /// Any such write, even to the status, erases a match's `path` and `queryParams`, and
    /// `disableGenerateCanaryService`. The error is [`ActionError::WouldErase`], which says what this
    /// can know. The server records the steps as a whole, so any `matches` that were written through
    /// v1beta1 count. A blue-green Rollout cannot be written through v1alpha1 at all.
    pub fn check_write(&self) -> Result<(), ActionError> {
        check_write(self)
    }
}

/// A step that needs an approval still needs it after a resume. In v1alpha1 it is an error where
/// [`check_write`](v1alpha1::Rollout::check_write) is one.
#[each_version]
impl Pause for version::Rollout {
    fn set_paused(&self, paused: bool) -> Result<Patch<Value>, ActionError> {
        check_write(self)?;
        Ok(merge("spec.strategy.paused", paused))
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
        if let Some(interruption) = self.interruption() {
            let reason = format!("an approval would be lost: {interruption}");
            return Err(not_applicable(reason));
        }
        self.status_patch("currentStepState", CanaryStepState::Ready.as_str())
    }

    pub(super) fn jump_to(&self, target: usize) -> Result<Patch<Value>, ActionError> {
        if target == 0 {
            return Err(invalid_argument("there is no step 0; steps count from 1"));
        }
        let current = self.running_step()?;
        let CurrentStep {
            number,
            count,
            state,
            ..
        } = current;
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
        } else if let Some(first @ (Interruption::SecondRevision | Interruption::Edit)) =
            self.interruption()
        {
            format!("a jump would be lost: {first}")
        } else if self
            .steps
            .get(target - 1)
            .is_some_and(|it| skips_readiness(&current, it))
        {
            format!(
                "step {target} needs no more pods, so it would go on while the new ones are not \
                 ready; wait for them"
            )
        } else {
            return self.status_patch("nextStepIndex", target);
        };
        Err(not_applicable(obstacle))
    }

    fn running_step(&self) -> Result<CurrentStep<'_, Step<'_>>, ActionError> {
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

/// The controller skips the wait for pods if a jump's target asks for as many as there are.
fn skips_readiness(current: &CurrentStep<'_, Step<'_>>, target: &Step<'_>) -> bool {
    let has_unready_pods = current.ready_pods < current.new_pods;
    // The counts lag behind a step that is still making its pods.
    let is_updating = matches!(
        current.state,
        CanaryStepState::Init | CanaryStepState::Upgrade
    );
    let is_same_share = target.replicas == current.spec.replicas;
    let is_same_count = target.replicas == Some(IntOrString::Int(current.new_pods));
    (is_same_share && is_updating) || ((is_same_share || is_same_count) && has_unready_pods)
}
