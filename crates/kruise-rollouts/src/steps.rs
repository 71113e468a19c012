//! What a Rollout's steps will do, and where they stand. Both versions have each call.
//!
//! | Question | Call |
//! |---|---|
//! | How many pods and how much traffic does each step get, and does one hang? | [`Rollout::plan`], [`Rollout::plan_among`] |
//! | Which step is running, and what does it wait for? | [`Rollout::current_step`] |
//! | How do I move it on? | [`Rollout::approve`], [`Rollout::jump_to`] |
//! | Did that take effect? | [`Rollout::request_approval`], [`Rollout::request_jump`], [`Rollout::outcome_of`] |
//! | Is the release done, pods and all? | [`Rollout::progress_with`] |

pub use crate::rollout::plan::hang::{Hang, HangCause};
pub use crate::rollout::plan::{Plan, PlanError, PlannedStep};
pub use crate::rollout::request::{Outcome, StepRequest};
pub use crate::rollout::steps::{CurrentStep, StepWait};
#[cfg(doc)]
use crate::v1beta1::Rollout;
