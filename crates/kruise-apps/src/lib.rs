//! Typed Kubernetes API for OpenKruise (`apps.kruise.io`).

pub mod keys;
pub mod v1alpha1;
pub mod v1beta1;

mod shared;
mod sidecar_set;

#[doc(inline)]
pub use crd_support::exports::*;

crd_support::internal::kinds! {
    sidecar_set,
}
