//! How far a release has come, by the Rollout alone and together with its workload.

use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::internal::each_version;
use kcrd_core::internal::progress::{Counts, of_workload, stale};
use kcrd_core::{Progress, ProgressReport, Verdict};
use kube_core::Resource;

use super::common::CanaryStepState;
use super::keys::ROLLOUT_IN_PROGRESSING_ANNOTATION;
use super::plan::hang::{Hang, HangCause};
use super::steps::{CurrentStep, Interruption, Stage, StepWait};
use super::view::{Step, View};
use crate::shared::lookup::annotation;

#[each_version]
impl version::Rollout {
    /// The verdict on the Rollout alone, which counts steps. To wait for a release, ask
    /// [`progress_with`](Self::progress_with): the Rollout does not show that its workload has just
    /// changed, or that pods are still being updated. For that reason it lacks the trait `Progress`.
    ///
    /// A step that awaits an approval and a disabled Rollout are `Paused`, and a timed pause is
    /// `Progressing`. A blue-green Rollout has no status in v1alpha1, and stays `Stale`.
    ///
    /// A release that the operator cancels, because the workload was rolled back, has `Failed` and is
    /// over. A rollback in batches and the revert of a DaemonSet run through the steps, and end as
    /// `Complete`.
    pub fn progress(&self) -> ProgressReport {
        of_workload(self, self.view().progress())
    }

    /// The verdict on this Rollout together with its workload. Read the workload after the Rollout.
    ///
    /// It is `Complete` only when the workload is. After a rollback it is `Failed` until the next
    /// release, and `is_over` once the workload is complete again. `blocked` says why a step hangs,
    /// and `detail` says so if more pods are updated than the step asks for.
    pub fn progress_with(&self, workload: &(impl Progress + Resource)) -> ProgressReport {
        of_workload(
            self,
            self.view()
                .progress_with(workload.meta(), &workload.progress()),
        )
    }
}

impl View<'_> {
    fn progress(&self) -> ProgressReport {
        let report = self.report();
        match self.updating_step() {
            Some(step) if report.verdict == Verdict::Progressing => {
                let mut hangs = self.steps_that_hang().into_iter();
                let hang = hangs.find(|it| is_caught_in(&step, it));
                report.blocked_by(hang.map(|it| it.to_string()))
            }
            _ => report,
        }
    }

    /// `pods` is the report of the workload with this `metadata`.
    fn progress_with(&self, workload: &ObjectMeta, pods: &ProgressReport) -> ProgressReport {
        let mut report = self.report();
        let mut change = |verdict, detail: String| {
            (report.verdict, report.detail, report.blocked) = (verdict, Some(detail), None);
            report.is_over = false;
        };
        let is_held = annotation(workload, ROLLOUT_IN_PROGRESSING_ANNOTATION).is_some();
        let unseen = "the workload has changed, and the Rollout has yet to see that";
        let about_pods = || format!("the workload is {pods}");
        match (self.stage(), pods.verdict) {
            _ if !self.is_fresh() => return report,
            (Stage::Idle | Stage::Released | Stage::RolledBack, _) if is_held => {
                change(Verdict::Progressing, unseen.into());
            }
            (
                Stage::Idle | Stage::Released | Stage::Disabled,
                Verdict::Stale | Verdict::Progressing,
            ) => {
                change(Verdict::Progressing, about_pods());
            }
            (Stage::Idle | Stage::Released, verdict) if verdict != Verdict::Complete => {
                change(verdict, about_pods());
            }
            (Stage::Rolling, _) if self.is_behind(workload, pods) => {
                change(Verdict::Progressing, unseen.into());
            }
            (Stage::RolledBack, verdict) => {
                change(
                    Verdict::Failed,
                    format!("the Rollout was rolled back, and {}", about_pods()),
                );
                report.is_over = verdict == Verdict::Complete;
            }
            (Stage::Rolling | Stage::Paused, _) => {
                if let Some(excess) = self.overshoot(pods) {
                    let detail = report.detail.get_or_insert_default();
                    *detail = format!("{detail}, but {excess}");
                }
            }
            _ => {}
        }
        if report.verdict != Verdict::Progressing {
            return report;
        }
        let hang = self.hang_at_size(pods).map(|it| it.to_string());
        report.blocked_by(hang.or_else(|| pods.blocked.clone()))
    }

    /// Says so if more pods are updated than the steps so far ask for, as after a write to the
    /// workload's partition or a jump backwards.
    fn overshoot(&self, pods: &ProgressReport) -> Option<String> {
        let number = self.current_step(&self.steps)?.number;
        let plan = self.plan(pods.desired, None).ok()?;
        let planned = plan.reached_steps().get(number - 1)?.new_pods;
        let (done, desired) = (pods.done, pods.desired);
        (done > planned).then(|| {
            format!("{done} of {desired} pods are updated, and the step asks for {planned}")
        })
    }

    fn is_fresh(&self) -> bool {
        self.observed_generation >= Some(self.metadata.generation.unwrap_or(0))
    }

    /// Whether a release that stands still has missed a change to the workload. One that is moving
    /// changes the workload itself.
    fn is_behind(&self, workload: &ObjectMeta, pods: &ProgressReport) -> bool {
        let seen = self
            .position
            .and_then(|it| it.common.observed_workload_generation);
        // The generation of a revision that the controller refuses is never recorded.
        if self.interruption() == Some(Interruption::SecondRevision) {
            return pods.verdict == Verdict::Stale;
        }
        let is_waiting = self
            .current_step(&self.steps)
            .is_some_and(|it| it.awaits_approval);
        is_waiting
            && (pods.verdict == Verdict::Stale || seen.is_some() && seen < workload.generation)
    }

    /// The current step, if the controller is at work on it.
    fn updating_step(&self) -> Option<CurrentStep<'_, Step<'_>>> {
        let is_at_work = self.stage() == Stage::Rolling && self.interruption().is_none();
        self.current_step(&self.steps).filter(|_| is_at_work)
    }

    /// The hang that the plan foretells, if the release has come to just that point.
    fn hang_at_size(&self, pods: &ProgressReport) -> Option<Hang> {
        let step = self
            .updating_step()
            .filter(|_| pods.verdict != Verdict::Stale)?;
        let plan = self.plan(pods.desired, None).ok()?;
        let planned = plan.reached_steps().last()?.new_pods;
        plan.hang
            .filter(|it| step.new_pods == planned && is_caught_in(&step, it))
    }

    /// Why the operator refuses to update the workload, which only the step's message says.
    fn refusal(&self) -> Option<String> {
        let step = self
            .updating_step()
            .filter(|it| *it.state == CanaryStepState::Upgrade)?;
        let message = self.position?.common.message.as_ref()?;
        let (_, cause) = message.split_once("cannot upgrade batch, because ")?;
        Some(format!("step {} hangs: {cause}", step.number))
    }

    fn report(&self) -> ProgressReport {
        if !self.is_fresh() {
            return stale().blocked_by(self.unwritable().map(|it| it.reason));
        }
        let (stage, step) = (self.stage(), self.current_step(&self.steps));
        let interruption = self.interruption().filter(|_| stage == Stage::Rolling);
        let needs_rollback = interruption == Some(Interruption::SecondRevision);
        let verdict = match stage {
            Stage::Idle | Stage::Released => Verdict::Complete,
            Stage::RolledBack => Verdict::Failed,
            Stage::Paused | Stage::Disabled => Verdict::Paused,
            _ if needs_rollback => Verdict::Paused,
            _ if step.as_ref().is_some_and(|it| it.awaits_approval) => Verdict::Paused,
            _ => Verdict::Progressing,
        };
        let desired = if stage == Stage::Idle {
            0
        } else {
            self.steps.len()
        };
        let done = match (stage, &step) {
            (Stage::Finalising | Stage::Released, _) => desired,
            (_, Some(step)) if is_done(step) => step.number,
            (_, Some(step)) => step.number - 1,
            (_, None) => 0,
        };
        let detail = match (stage, &step, interruption) {
            (Stage::Released, ..) => None,
            (.., Some(interruption)) => Some(interruption.to_string()),
            (Stage::Rolling, Some(step), _) => Some(describe(step)),
            _ => Some(format!("the Rollout {}", stage.describe())),
        };
        let counts = Counts {
            desired: desired.try_into().unwrap_or(i32::MAX),
            done: done.try_into().unwrap_or(i32::MAX),
            counted: "steps done",
            ..Counts::default()
        };
        let blocked = detail
            .clone()
            .filter(|_| needs_rollback)
            .or_else(|| self.refusal());
        let mut report = counts.report_with(verdict, detail).blocked_by(blocked);
        report.is_over |= stage == Stage::RolledBack;
        report
    }
}

/// Whether the step is in the state that the hang keeps it in.
fn is_caught_in(step: &CurrentStep<'_, Step<'_>>, hang: &Hang) -> bool {
    let has_its_pods =
        matches!(step.spec.replicas, Some(IntOrString::Int(count)) if count <= step.new_pods);
    hang.step == step.number
        && match (hang.cause, step.state) {
            (HangCause::Pods, CanaryStepState::Upgrade) => !has_its_pods,
            (HangCause::Traffic, CanaryStepState::Init | CanaryStepState::TrafficRouting) => true,
            _ => false,
        }
}

fn is_done(step: &CurrentStep<'_, Step<'_>>) -> bool {
    matches!(
        step.state,
        CanaryStepState::Ready | CanaryStepState::Completed
    )
}

fn describe(step: &CurrentStep<'_, Step<'_>>) -> String {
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
