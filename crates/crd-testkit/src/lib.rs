//! Fixtures and assertions for this workspace's tests.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod fixture;
mod rules;
mod shared;

pub use fixture::{edit, edited, object, yaml};
pub use rules::RuleSuite;
pub use shared::{corpus, shared_dir};
