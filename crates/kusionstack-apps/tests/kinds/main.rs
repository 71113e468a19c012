//! Tests of each kind, in one binary so that the types link once.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod annotations;
mod colla_set;
mod impact;
mod inject;
mod lifecycle;
mod operation_job;
mod operations;
mod pod_decoration;
mod pod_transition_rule;
mod resource_context;
mod support;
