//! The kinds of `apps.kruise.io/v1alpha1` and their parts, under the names that they have in Go.

pub use crate::shared::types::*;
pub use crate::sidecar_set::{common::*, v1alpha1::*};
