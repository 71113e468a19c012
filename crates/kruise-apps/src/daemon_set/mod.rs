//! DaemonSet: one pod on each node, with partitions and in-place updates.

mod actions;
pub(crate) mod common;
mod conversion;
mod defaults;
#[cfg(feature = "schema")]
mod history;
pub(crate) mod keys;
mod progress;
pub(crate) mod v1alpha1;
pub(crate) mod v1beta1;
#[cfg(feature = "validate")]
mod validation;

crd_support::internal::kind!(DaemonSet: v1alpha1, v1beta1);
