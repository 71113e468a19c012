//! Runs the real binary, as a pipeline would.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod check;
mod convert;
mod diff;
mod inject;
mod plan;
mod print;
mod run;
mod usage;
