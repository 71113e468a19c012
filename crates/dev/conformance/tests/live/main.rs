//! Tests against a real API server. `cargo xtask e2e` starts one and runs them.
#![cfg(test)]

#[macro_use]
#[path = "../all_kinds/roots.rs"]
mod roots;

mod actions;
mod cluster;
mod crds;
mod kit;
mod newer_fields;
mod typed_api;
