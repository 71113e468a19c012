//! Rollout: releases a workload's new revision in steps, with traffic to match.

mod actions;
pub(crate) mod common;
mod conversion;
mod defaults;
#[cfg(feature = "schema")]
mod history;
pub(crate) mod keys;
mod methods;
pub(crate) mod plan;
mod progress;
pub(crate) mod steps;
pub(crate) mod v1alpha1;
pub(crate) mod v1beta1;
#[cfg(feature = "validate")]
mod validation;
mod view;

crd_support::internal::kind!(Rollout: v1alpha1, v1beta1);
