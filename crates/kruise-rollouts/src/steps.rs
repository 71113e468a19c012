//! What a Rollout's steps will do, and where they stand. Both versions have each call.
//!
//! | Question | Call |
//! |---|---|
//! | How many pods and how much traffic does each step get? | [`Rollout::plan`] |
//! | Which step is running, and what does it wait for? | [`Rollout::current_step`] |
//! | How do I move it on? | [`Rollout::approve`], [`Rollout::jump_to`] |

pub use crate::rollout::plan::{Plan, PlanError, PlannedStep};
pub use crate::rollout::steps::{CurrentStep, StepWait};
#[cfg(doc)]
use crate::v1beta1::Rollout;
