//! TrafficRouting: one split of traffic that several Rollouts share.

mod defaults;
#[cfg(feature = "schema")]
mod history;
pub(crate) mod keys;
pub(crate) mod v1alpha1;
#[cfg(feature = "validate")]
mod validation;

crd_support::internal::kind!(TrafficRouting: v1alpha1);
