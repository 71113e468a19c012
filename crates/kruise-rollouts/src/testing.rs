//! Rollouts in the states that the operator gives them, for a controller's unit tests.
//!
//! ```
//! use kruise_rollouts::build::percent;
//! use kruise_rollouts::testing::Patched;
//! use kruise_rollouts::v1beta1::{CanaryStep, Rollout};
//!
//! let web = k8s_openapi::api::apps::v1::Deployment::default();
//! let steps = [20, 50, 100].map(|it| CanaryStep::to(percent(it)));
//! let rollout = Rollout::in_batches(&web, steps).paused_at(2, 10)?;
//! assert_eq!(rollout.current_step().map(|it| it.new_pods), Some(5));
//!
//! let approved = rollout.status_patched(&rollout.approve()?)?;
//! assert!(approved.approve().is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Needs the feature `testing`, which gives the v1beta1 [`Rollout`] the methods
//! [`paused_at`](Rollout::paused_at), [`rolled_back`](Rollout::rolled_back) and
//! [`holding`](Rollout::holding). Each status is one that a running Kruise Rollouts 0.6 wrote, but for
//! the hashes, the times and the messages.

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::internal::action::invalid_argument;
pub use kcrd_core::testing::{PatchError, Patched};
use kcrd_core::testing::{stamp, touch};
use kcrd_core::{ActionError, Workload};
use kube_core::ResourceExt;
use serde_json::{Value, json};

use crate::keys::{
    BATCH_RELEASE_CONTROL_INFO_ANNOTATION, ROLLOUT_HASH_ANNOTATION,
    ROLLOUT_IN_PROGRESSING_ANNOTATION,
};
use crate::steps::StepWait;
use crate::v1beta1::{RollingStyleType, Rollout};

const OLD_HASH: &str = "5d8f7c6b94";
const NEW_HASH: &str = "7b6c9d5f48";
const STEPS_HASH: &str = "4w8f2b6zx9";
const TIME: &str = "1970-01-01T00:00:00Z";
/// The workload's generation that the status has seen.
const SEEN: i64 = 1;

/// These need the feature `testing`. Each gives the object its next `resourceVersion`.
impl Rollout {
    /// A release of a workload with this many replicas waits at the end of this step, counted from 1.
    ///
    /// It is an error for a step that does not exist, does not wait or is never finished.
    pub fn paused_at(self, step: usize, replicas: i32) -> Result<Self, ActionError> {
        let status = self.waiting_status(step, replicas)?;
        self.with_status(status)
    }

    /// Such a release was cancelled at this step, because the workload was rolled back.
    pub fn rolled_back(self, step: usize, replicas: i32) -> Result<Self, ActionError> {
        let mut status = self.waiting_status(step, replicas)?;
        status["phase"] = "Healthy".into();
        status["conditions"] = json!([
            condition("Progressing", "False", "Completed"),
            condition("Succeeded", "False", ""),
        ]);
        let (field, [revision, ..]) = self.status_fields();
        status[field]["finalisingStep"] = "END".into();
        for name in [revision, "observedRolloutID"] {
            status[field][name] = OLD_HASH.into();
        }
        self.with_status(status)
    }

    /// The workload with the marks of this release, and with the partition of its step if it takes one.
    ///
    /// Its status stays as it is, so give it one afterwards, as `kruise_apps::testing` does.
    pub fn holding<W: Workload + Patched>(&self, mut workload: W) -> W {
        stamp(&mut workload);
        let step = self.current_step();
        let step = step.filter(|_| self.style() == RollingStyleType::Partition);
        let held =
            (step.zip(workload.replicas())).map(|(step, all)| all.saturating_sub(step.new_pods));
        let patch = held.and_then(|it| workload.set_partition(IntOrString::Int(it.max(0))).ok());
        let mut workload = (patch.and_then(|it| workload.patched(&it).ok())).unwrap_or(workload);
        touch(&mut workload);
        workload.meta_mut().generation = Some(SEEN);
        let name = self.name_any();
        let release = json!({
            "apiVersion": "rollouts.kruise.io/v1beta1",
            "kind": "BatchRelease",
            "name": name,
            "uid": "1",
            "controller": true,
            "blockOwnerDeletion": true,
        });
        let marks = [
            (
                ROLLOUT_IN_PROGRESSING_ANNOTATION,
                json!({ "rolloutName": name }),
            ),
            (BATCH_RELEASE_CONTROL_INFO_ANNOTATION, release),
        ];
        let marks = marks.map(|(key, value)| (key.to_owned(), value.to_string()));
        workload.annotations_mut().extend(marks);
        workload
    }

    fn waiting_status(&self, step: usize, replicas: i32) -> Result<Value, ActionError> {
        let plan = self.plan(replicas);
        let plan = plan.map_err(|error| invalid_argument(error.to_string()))?;
        let is_reached = plan.hang.as_ref().is_none_or(|it| step < it.step);
        let planned = plan.steps.iter().find(|it| it.number == step);
        let Some(planned) = planned.filter(|it| is_reached && it.wait != StepWait::None) else {
            return Err(invalid_argument(format!(
                "no release waits at step {step}; see its plan"
            )));
        };
        let next = if step < plan.steps.len() {
            json!(step + 1)
        } else {
            json!(-1)
        };
        let (field, [revision, pods, ready_pods]) = self.status_fields();
        Ok(json!({
            "observedGeneration": self.metadata.generation.unwrap_or(1),
            "phase": "Progressing",
            "message": "",
            "conditions": [condition("Progressing", "True", "InRolling")],
            "currentStepIndex": step,
            "currentStepState": "StepPaused",
            field: {
                "currentStepIndex": step,
                "currentStepState": "StepPaused",
                "nextStepIndex": next,
                "finalisingStep": "",
                "message": "",
                "lastUpdateTime": TIME,
                "observedWorkloadGeneration": SEEN,
                "observedRolloutID": NEW_HASH,
                "rolloutHash": STEPS_HASH,
                "stableRevision": OLD_HASH,
                "podTemplateHash": NEW_HASH,
                revision: NEW_HASH,
                pods: planned.new_pods,
                ready_pods: planned.new_pods,
            },
        }))
    }

    /// The status of the strategy, and its names for the new revision, its pods and the ready ones.
    fn status_fields(&self) -> (&'static str, [&'static str; 3]) {
        match self.style() {
            RollingStyleType::BlueGreen => (
                "blueGreenStatus",
                ["updatedRevision", "updatedReplicas", "updatedReadyReplicas"],
            ),
            _ => (
                "canaryStatus",
                ["canaryRevision", "canaryReplicas", "canaryReadyReplicas"],
            ),
        }
    }

    fn with_status(mut self, status: Value) -> Result<Self, ActionError> {
        stamp(&mut self);
        touch(&mut self);
        (self.annotations_mut()).insert(ROLLOUT_HASH_ANNOTATION.into(), STEPS_HASH.into());
        self.status =
            serde_json::from_value(status).map_err(|it| invalid_argument(it.to_string()))?;
        Ok(self)
    }
}

fn condition(type_: &str, status: &str, reason: &str) -> Value {
    json!({
        "type": type_,
        "status": status,
        "reason": reason,
        "message": "",
        "lastTransitionTime": TIME,
        "lastUpdateTime": TIME,
    })
}
