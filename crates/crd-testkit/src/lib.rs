//! Fixtures and assertions for this workspace's tests.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod shared;

pub use shared::{corpus, shared_dir};
