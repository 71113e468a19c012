//! Well-known annotations.

pub use crate::pod_unavailable_budget::keys::*;
