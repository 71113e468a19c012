//! The kind of `policy.kruise.io/v1alpha1` and its parts, under the names that they have in Go.

pub use crate::pod_unavailable_budget::v1alpha1::*;
