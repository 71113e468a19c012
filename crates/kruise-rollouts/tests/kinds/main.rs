//! Tests of each kind, in one binary so that the types link once.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod annotations;
mod batch_release;
mod losses;
mod rollout;
mod rollout_history;
mod traffic_routing;
