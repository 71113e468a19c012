//! The kind of `policy.kruise.io/v1beta1` and its parts. No release serves it yet.

pub use crate::pod_unavailable_budget::v1beta1::*;
