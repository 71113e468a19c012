//! Typed Kubernetes API for KusionStack Kuperator (`apps.kusionstack.io`).

#[doc(inline)]
pub use crd_support::exports::*;

crd_support::internal::kinds! {}
