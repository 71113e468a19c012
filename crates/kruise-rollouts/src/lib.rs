//! Typed Kubernetes API for Kruise Rollouts (`rollouts.kruise.io`).

pub mod keys;
pub mod v1alpha1;
pub mod v1beta1;

mod batch_release;
mod rollout;
mod rollout_history;
mod shared;
mod traffic_routing;

#[doc(inline)]
pub use crd_support::exports::*;

crd_support::internal::kinds! {
    batch_release,
    rollout,
    rollout_history,
    traffic_routing,
}
