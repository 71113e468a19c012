//! StatefulSet: pods with stable names and storage, which can be updated in place.

mod actions;
pub(crate) mod common;
mod conversion;
mod defaults;
mod deletion;
pub(crate) mod ordinals;
pub(crate) mod pace;
mod progress;
pub(crate) mod v1alpha1;
pub(crate) mod v1beta1;
#[cfg(feature = "validate")]
mod validation;

use kcrd_core::internal::kind;

kind! {
    name: KIND,
    versions: [v1alpha1::StatefulSet, v1beta1::StatefulSet],
    rules: validation::RULES,
}
