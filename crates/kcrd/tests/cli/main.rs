//! Runs the real binary, as a pipeline would.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod diff;
mod inject;
mod plan;
mod print;
mod run;
mod usage;
