//! BatchRelease: updates a workload's pods batch by batch, on a Rollout's behalf.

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

crd_support::internal::kind!(BatchRelease: v1alpha1, v1beta1);
