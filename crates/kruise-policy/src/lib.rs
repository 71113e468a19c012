//! Typed Kubernetes API for OpenKruise policies (`policy.kruise.io`).

#[doc(inline)]
pub use crd_support::exports::*;

crd_support::internal::kinds! {}
