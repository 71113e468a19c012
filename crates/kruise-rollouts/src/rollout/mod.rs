//! Rollout: releases a workload's new revision in steps, with traffic to match.

mod actions;
pub(crate) mod common;
mod constructors;
mod conversion;
pub(crate) mod keys;
mod methods;
pub(crate) mod plan;
mod progress;
pub(crate) mod request;
pub(crate) mod steps;
pub(crate) mod v1alpha1;
pub(crate) mod v1beta1;
#[cfg(feature = "validate")]
mod validation;
mod view;

use kcrd_core::internal::kind;

kind! {
    name: KIND,
    versions: [v1alpha1::Rollout, v1beta1::Rollout],
    rules: validation::RULES,
}
