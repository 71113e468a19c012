//! Tests against a real API server. `cargo xtask e2e` starts one and runs them.
#![cfg(test)]

mod actions;
mod cluster;
mod crds;
mod lossless;
mod typed_api;
