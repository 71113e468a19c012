//! ContainerRecreateRequest: a restart of some containers of one pod.

#[cfg(feature = "unreleased")]
mod conversion;
mod defaults;
pub(crate) mod keys;
mod progress;
pub(crate) mod v1alpha1;
#[cfg(feature = "unreleased")]
pub(crate) mod v1beta1;
#[cfg(feature = "validate")]
mod validation;

use kcrd_core::internal::kind;

kind! {
    name: KIND,
    versions: [v1alpha1::ContainerRecreateRequest],
    unreleased: [v1beta1::ContainerRecreateRequest],
    rules: validation::RULES,
}
