//! What the crates say, held against running operators.
//!
//! A test named `scenario_…` runs on them under `cargo xtask e2e --operators DIR`, and anywhere else
//! on its recording. One named `operator_…` has no recording.
#![cfg(test)]

mod changes;
mod conversions;
mod endings;
mod example;
mod fixtures;
mod guide;
mod harms;
mod neighbours;
mod pods;
mod pretence;
mod rollouts;
mod scene;
mod search;
mod undo;
mod web_app;
mod workloads;
