//! CloneSet: stateless pods that can be updated in place.

mod actions;
mod defaults;
mod progress;
pub(crate) mod v1alpha1;
#[cfg(feature = "validate")]
mod validation;

use kcrd_core::internal::kind;

kind! {
    name: KIND,
    versions: [v1alpha1::CloneSet],
    rules: validation::RULES,
}
