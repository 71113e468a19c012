//! PodTransitionRule: checks that a pod must pass before and after an operation.

pub(crate) mod annotations;
pub(crate) mod availability;
mod defaults;
pub(crate) mod error;
pub(crate) mod messages;
pub(crate) mod selection;
pub(crate) mod status;
pub(crate) mod v1alpha1;
#[cfg(feature = "validate")]
mod validation;

use kcrd_core::internal::kind;

kind! {
    name: KIND,
    versions: [v1alpha1::PodTransitionRule],
    rules: validation::RULES,
}
