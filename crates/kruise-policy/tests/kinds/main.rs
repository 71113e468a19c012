//! Tests of each kind, in one binary so that the types link once.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod pod_unavailable_budget;
