//! Runs the manual's command lines, and follows its links. The `examples` crate runs its Rust.
#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "helpers of tests")]

mod commands;
mod links;
mod page;
