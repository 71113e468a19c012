//! PersistentPodState: brings a recreated pod back to where it ran before.

#[cfg(feature = "unreleased")]
mod conversion;
pub(crate) mod keys;
pub(crate) mod v1alpha1;
#[cfg(feature = "unreleased")]
pub(crate) mod v1beta1;
#[cfg(feature = "validate")]
mod validation;

use kcrd_core::internal::{WebhookDefaults, each_version, kind};

kind! {
    name: KIND,
    versions: [v1alpha1::PersistentPodState],
    unreleased: [v1beta1::PersistentPodState],
    rules: validation::RULES,
}

// No mutating webhook handles this kind, so the CRD's defaults are all there is.
#[each_version(unreleased)]
impl WebhookDefaults for version::PersistentPodState {}
