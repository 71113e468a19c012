//! OperationJob: one operation on a list of pods.

mod defaults;
mod progress;
pub(crate) mod v1alpha1;
#[cfg(feature = "validate")]
mod validation;

use kcrd_core::internal::kind;

kind! {
    name: KIND,
    versions: [v1alpha1::OperationJob],
    rules: validation::RULES,
}
