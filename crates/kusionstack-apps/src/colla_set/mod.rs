//! CollaSet: a set of pods whose every change goes through the PodOpsLifecycle.

mod actions;
pub(crate) mod annotations;
mod defaults;
pub(crate) mod keys;
mod progress;
pub(crate) mod v1alpha1;
#[cfg(feature = "validate")]
mod validation;

use kcrd_core::internal::kind;

kind! {
    name: KIND,
    versions: [v1alpha1::CollaSet],
    rules: validation::RULES,
}
