//! BroadcastJob: one pod on each node, run to its end.

mod actions;
pub(crate) mod common;
mod defaults;
#[cfg(feature = "schema")]
mod history;
pub(crate) mod keys;
pub(crate) mod progress;
pub(crate) mod v1alpha1;
pub(crate) mod v1beta1;
#[cfg(feature = "validate")]
pub(crate) mod validation;

crd_support::internal::kind!(BroadcastJob: v1alpha1, v1beta1);
crate::shared::same_versions::convert_by_copy!(BroadcastJob);
