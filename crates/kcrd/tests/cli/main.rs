//! Runs the real binary, as a pipeline would.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod check;
mod conformance;
mod convert;
mod diff;
mod explain;
mod in_place;
mod inject;
mod kustomize;
mod plan;
mod print;
mod reader;
mod references;
mod released;
mod run;
mod schema;
mod upgrade;
mod usage;
