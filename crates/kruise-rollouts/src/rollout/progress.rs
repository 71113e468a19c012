use crd_support::internal::progress::{Counts, fresh_status, stale};
use crd_support::{Progress, ProgressReport, Verdict};

use super::common::CanaryStepState;
use super::steps::{CurrentStep, Stage, StepWait};
use super::view::{Step, View};
use super::{v1alpha1, v1beta1};

macro_rules! progress {
    ($($rollout:ty),*) => {$(
        /// It counts steps. A step that awaits an approval and a disabled Rollout are `Paused`, a
        /// timed pause is `Progressing`, and a release that was rolled back has `Failed`.
        ///
        /// A change to the workload does not make the Rollout stale, so right after one `Complete`
        /// may still be about the previous release. Check `observedRolloutID` or the revision too.
        impl Progress for $rollout {
            fn progress(&self) -> ProgressReport {
                let status = self.status.as_ref();
                match fresh_status(&self.metadata, status, |it| it.observed_generation) {
                    Some(_) => report(&self.view()),
                    None => stale(),
                }
            }
        }
    )*};
}

progress!(v1alpha1::Rollout, v1beta1::Rollout);

fn report(view: &View<'_>) -> ProgressReport {
    let (stage, step) = (view.stage(), view.current_step(&view.steps));
    let verdict = match stage {
        Stage::Idle | Stage::Released => Verdict::Complete,
        Stage::RolledBack => Verdict::Failed,
        Stage::Paused | Stage::Disabled => Verdict::Paused,
        _ if step.as_ref().is_some_and(|it| it.awaits_approval) => Verdict::Paused,
        _ => Verdict::Progressing,
    };
    let desired = if stage == Stage::Idle {
        0
    } else {
        view.steps.len()
    };
    let done = match (stage, &step) {
        (Stage::Finalising | Stage::Released, _) => desired,
        (_, Some(step)) if is_done(step) => step.number,
        (_, Some(step)) => step.number - 1,
        (_, None) => 0,
    };
    let detail = match (stage, &step) {
        (Stage::Released, _) => None,
        (Stage::Rolling, Some(step)) => Some(describe(step)),
        _ => Some(format!("the Rollout {}", stage.describe())),
    };
    let counts = Counts {
        desired: desired.try_into().unwrap_or(i32::MAX),
        done: done.try_into().unwrap_or(i32::MAX),
        counted: "steps done",
        ..Counts::default()
    };
    counts.report_with(verdict, detail)
}

fn is_done(step: &CurrentStep<'_, Step>) -> bool {
    matches!(
        step.state,
        CanaryStepState::Ready | CanaryStepState::Completed
    )
}

fn describe(step: &CurrentStep<'_, Step>) -> String {
    let CurrentStep {
        number,
        state,
        new_pods,
        ready_pods,
        ..
    } = step;
    match (state, step.wait) {
        (CanaryStepState::Paused, StepWait::Approval) => format!("step {number} awaits approval"),
        (CanaryStepState::Paused, StepWait::Seconds(seconds)) => {
            format!("step {number} is in its pause of {seconds}s")
        }
        _ => format!("step {number} is in {state}, with {ready_pods} of {new_pods} new pods ready"),
    }
}
