//! Well-known labels, annotations, finalizers, condition types and environment variables.

pub use crate::sidecar_set::keys::*;
