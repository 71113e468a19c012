//! CloneSet: stateless pods that can be updated in place.

mod actions;
#[cfg(feature = "unreleased")]
mod conversion;
mod defaults;
mod progress;
pub(crate) mod v1alpha1;
#[cfg(feature = "unreleased")]
pub(crate) mod v1beta1;
#[cfg(feature = "validate")]
mod validation;
mod view;

use kcrd_core::internal::kind;

kind! {
    name: KIND,
    versions: [v1alpha1::CloneSet],
    unreleased: [v1beta1::CloneSet],
    rules: validation::RULES,
}
