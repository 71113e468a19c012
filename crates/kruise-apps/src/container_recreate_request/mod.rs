//! ContainerRecreateRequest: a restart of some containers of one pod.

mod defaults;
pub(crate) mod keys;
mod progress;
pub(crate) mod v1alpha1;
#[cfg(feature = "validate")]
mod validation;

use kcrd_core::internal::kind;

kind! {
    name: KIND,
    versions: [v1alpha1::ContainerRecreateRequest],
    rules: validation::RULES,
}
