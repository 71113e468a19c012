//! PodDecoration: additions to the pods of CollaSets, rolled out by revision.

mod actions;
pub(crate) mod annotations;
mod defaults;
mod progress;
pub(crate) mod v1alpha1;
#[cfg(feature = "validate")]
mod validation;

use kcrd_core::internal::kind;

kind! {
    name: KIND,
    versions: [v1alpha1::PodDecoration],
    rules: validation::RULES,
}
