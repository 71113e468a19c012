//! DaemonSet: one pod on each node, with partitions and in-place updates.

mod actions;
pub(crate) mod common;
mod conversion;
mod defaults;
mod progress;
mod strategy;
pub(crate) mod v1alpha1;
pub(crate) mod v1beta1;
#[cfg(feature = "validate")]
mod validation;

use kcrd_core::internal::kind;

kind! {
    name: KIND,
    versions: [v1alpha1::DaemonSet, v1beta1::DaemonSet],
    rules: validation::RULES,
}
