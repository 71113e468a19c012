//! Which stage a release is in, and at which step.

use std::fmt;

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::ConditionStatus;

use super::common::CanaryStepState;
use super::keys::ROLLOUT_HASH_ANNOTATION;
use super::view::View;
use crate::shared::lookup::annotation;
use crate::shared::types::{RolloutConditionReason, RolloutPhase};

/// The step that a release is at. `Step` is the `CanaryStep` of the Rollout's version.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CurrentStep<'a, Step> {
    /// Its place, counted from 1.
    pub number: usize,
    /// How many steps there are.
    pub count: usize,
    /// What it asks for.
    pub spec: &'a Step,
    /// How far it has come.
    pub state: &'a CanaryStepState,
    /// What ends it, once its pods and traffic are in place.
    pub wait: StepWait,
    /// Whether it is waiting now, and only an approval is missing. That is not so during a timed
    /// pause, while `spec.strategy.paused` holds the release, or while a jump, an edit of the steps
    /// or a rollback must come first.
    pub awaits_approval: bool,
    /// Pods on the new revision.
    pub new_pods: i32,
    /// Those of them that are ready.
    pub ready_pods: i32,
}

/// What ends a step once its pods and traffic are in place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StepWait {
    /// Nothing: it goes on at once.
    None,
    /// This many seconds, or an earlier approval.
    Seconds(u32),
    /// An approval.
    Approval,
}

impl fmt::Display for StepWait {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.pad("none"),
            Self::Seconds(seconds) => f.pad(&format!("{seconds}s")),
            Self::Approval => f.pad("approval"),
        }
    }
}

/// What the phase and the conditions say together.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    New,
    Idle,
    Starting,
    Rolling,
    Paused,
    Finalising,
    RollingBack,
    Released,
    RolledBack,
    Disabling,
    Disabled,
    Terminating,
    Unknown,
}

impl Stage {
    /// Words that follow "the Rollout".
    pub(super) fn describe(self) -> &'static str {
        match self {
            Self::New => "is new, or its workload does not exist",
            Self::Idle => "has nothing to release",
            Self::Starting => "is starting a release",
            Self::Rolling => "is running its steps",
            Self::Paused => "is held by spec.strategy.paused",
            Self::Finalising => "is cleaning up after its last step",
            Self::RollingBack => "is rolling back",
            Self::Released => "has finished its release",
            Self::RolledBack => "was rolled back",
            Self::Disabling => "is being disabled",
            Self::Disabled => "is disabled",
            Self::Terminating => "is being deleted",
            Self::Unknown => "has an unknown phase or reason",
        }
    }
}

/// Something that comes before the current step, while the steps are running.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Interruption {
    SecondRevision,
    Edit,
    Jump(usize),
}

impl fmt::Display for Interruption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SecondRevision => f.write_str(
                "the workload changed again during a blue-green release; roll it back first",
            ),
            Self::Edit => f.write_str("the controller has yet to take up the edited steps"),
            Self::Jump(target) => write!(f, "a jump to step {target} is pending"),
        }
    }
}

impl<'a> View<'a> {
    pub(super) fn stage(&self) -> Stage {
        use RolloutConditionReason as Reason;

        let is_healthy = match self.phase {
            None | Some(RolloutPhase::Initial) => return Stage::New,
            Some(RolloutPhase::Disabling) => return Stage::Disabling,
            Some(RolloutPhase::Disabled) => return Stage::Disabled,
            Some(RolloutPhase::Terminating) => return Stage::Terminating,
            Some(RolloutPhase::Healthy) => true,
            Some(RolloutPhase::Progressing) => false,
            Some(_) => return Stage::Unknown,
        };
        let has_failed = self
            .succeeded
            .is_some_and(|it| it.status == ConditionStatus::False);
        match self.progressing.map(|it| &it.reason) {
            Some(Reason::Completed) if has_failed => Stage::RolledBack,
            Some(Reason::Canceled) => Stage::RolledBack,
            Some(Reason::Completed | Reason::Succeeded) => Stage::Released,
            // Any other reason is left over from a release that was cut short by disabling.
            _ if is_healthy => Stage::Idle,
            Some(Reason::Initializing) => Stage::Starting,
            None | Some(Reason::InRolling) if self.is_paused => Stage::Paused,
            None | Some(Reason::InRolling) => Stage::Rolling,
            Some(Reason::Paused) => Stage::Paused,
            Some(Reason::Finalising) => Stage::Finalising,
            Some(Reason::Cancelling) => Stage::RollingBack,
            Some(_) => Stage::Unknown,
        }
    }

    /// `specs` has an item for each step.
    pub(super) fn current_step<S>(&self, specs: &'a [S]) -> Option<CurrentStep<'a, S>> {
        let stage = self.stage();
        let position = self
            .position
            .filter(|_| matches!(stage, Stage::Rolling | Stage::Paused))?;
        let number = self.step_number()?;
        let index = number.checked_sub(1)?;
        let (state, wait) = (&position.common.current_step_state, self.wait(index));
        Some(CurrentStep {
            number,
            count: specs.len(),
            spec: specs.get(index)?,
            state,
            wait,
            awaits_approval: (stage, state, wait)
                == (Stage::Rolling, &CanaryStepState::Paused, StepWait::Approval)
                && self.interruption().is_none(),
            new_pods: position.new_pods,
            ready_pods: position.ready_pods,
        })
    }

    /// The step that the status names, which may be left over.
    pub(super) fn step_number(&self) -> Option<usize> {
        usize::try_from(self.position?.common.current_step_index?).ok()
    }

    /// The step that the status asks the controller to jump to.
    pub(super) fn pending_jump(&self) -> Option<usize> {
        let common = self.position?.common;
        let target = usize::try_from(common.next_step_index?).ok()?;
        let is_jump = (1..=self.steps.len()).contains(&target) && target != self.step_number()? + 1;
        (is_jump && common.current_step_state != CanaryStepState::Completed).then_some(target)
    }

    /// What the controller attends to before the current step, in its own order.
    pub(super) fn interruption(&self) -> Option<Interruption> {
        let running = self.position?.common.rollout_hash.as_deref();
        let latest = annotation(self.metadata, ROLLOUT_HASH_ANNOTATION);
        // The status shows this one in words alone.
        if self.is_blue_green() && self.message.contains("please rollback first") {
            Some(Interruption::SecondRevision)
        } else if running
            .zip(latest)
            .is_some_and(|(a, b)| !a.is_empty() && a != b)
        {
            Some(Interruption::Edit)
        } else {
            self.pending_jump().map(Interruption::Jump)
        }
    }

    pub(super) fn wait(&self, index: usize) -> StepWait {
        let Some(step) = self.steps.get(index) else {
            return StepWait::None;
        };
        let is_last = index + 1 == self.steps.len();
        if is_last && !self.is_blue_green() && step.replicas.as_ref().is_some_and(is_all) {
            return StepWait::None;
        }
        match step.pause_seconds {
            None => StepWait::Approval,
            Some(..=0) => StepWait::None,
            Some(seconds) => StepWait::Seconds(seconds.unsigned_abs()),
        }
    }
}

/// The controller compares the text, so `+100%` and `0100%` do not count.
pub(super) fn is_all(replicas: &IntOrString) -> bool {
    matches!(replicas, IntOrString::String(text) if text == "100%")
}
