//! Typed Kubernetes API for Kruise Rollouts (`rollouts.kruise.io`).

#[doc(inline)]
pub use crd_support::exports::*;

crd_support::internal::kinds! {}
