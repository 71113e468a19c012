//! The public face of [`View`](super::view::View), which is the same in both versions.

use crd_support::ActionError;
use kube_core::params::Patch;
use serde_json::Value;

use super::plan::{Plan, PlanError};
use super::steps::CurrentStep;
use super::{v1alpha1, v1beta1};

macro_rules! methods {
    ($($version:ident),*) => {$(
        impl $version::Rollout {
            /// The step that the release is at, under either strategy.
            ///
            /// It is `None` unless the steps are running or paused. At other times the status still
            /// names a step, but that is left over or made up.
            pub fn current_step(&self) -> Option<CurrentStep<'_, $version::CanaryStep>> {
                self.view().current_step(self.steps())
            }

            /// The pods and the traffic of each step, for a workload with this many replicas.
            ///
            /// A percentage rounds up. A Deployment in the partition or the blue-green style gets
            /// at most `replicas - 1` new pods from any percentage but `100%`. The traffic of a
            /// separate TrafficRouting is left out. A plan does not prove that Kruise would admit
            /// the Rollout.
            pub fn plan(&self, replicas: i32) -> Result<Plan, PlanError> {
                self.view().plan(replicas)
            }

            /// The patch that ends the wait of the current step, timed or not. It is an error
            /// unless that step is in `StepPaused`. A paused Rollout goes on only once it is resumed.
            ///
            /// Send it with `Api::patch_status`. If the Rollout has changed since it was read, the
            /// server answers 409 Conflict, so a late approval never reaches a later step.
            pub fn approve(&self) -> Result<Patch<Value>, ActionError> {
                self.view().approve()
            }

            /// The patch that moves the release to this step, counted from 1, forwards or backwards.
            ///
            /// It is an error where the controller would do nothing: for the step that comes next
            /// anyway, for one that does not exist, unless the steps are running, and before Kruise
            /// Rollouts 0.6. Send it like that of [`approve`](Self::approve).
            pub fn jump_to(&self, step: usize) -> Result<Patch<Value>, ActionError> {
                self.view().jump_to(step)
            }
        }
    )*};
}

methods!(v1alpha1, v1beta1);
