//! Rollout: releases a workload's new revision in steps, with traffic to match.

pub(crate) mod common;
mod conversion;
mod defaults;
#[cfg(feature = "schema")]
mod history;
pub(crate) mod keys;
pub(crate) mod v1alpha1;
pub(crate) mod v1beta1;
#[cfg(feature = "validate")]
mod validation;

crd_support::internal::kind!(Rollout: v1alpha1, v1beta1);
