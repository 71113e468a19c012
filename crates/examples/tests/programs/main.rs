//! Runs each example as a user would. The tests write the statuses that the operators would.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod admission_webhook;
mod approve_rollouts;
mod bump_image;
mod cluster;
mod manual;
mod program;
mod promoter;
mod transition_webhook;
