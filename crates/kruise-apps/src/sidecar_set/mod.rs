//! SidecarSet: containers that Kruise adds to matching pods, and upgrades in place.

mod actions;
pub(crate) mod annotations;
#[cfg(any(feature = "inject", feature = "validate"))]
mod canary;
pub(crate) mod common;
mod conversion;
mod defaults;
#[cfg(any(feature = "inject", feature = "validate"))]
mod expression;
#[cfg(any(feature = "inject", feature = "validate"))]
mod field_path;
#[cfg(any(feature = "inject", feature = "validate"))]
mod go_json;
#[cfg(any(feature = "inject", feature = "validate"))]
pub(crate) mod hashes;
#[cfg(feature = "inject")]
pub mod inject;
pub(crate) mod keys;
mod matching;
mod progress;
#[cfg(feature = "validate")]
pub(crate) mod reach;
#[cfg(any(feature = "inject", feature = "validate"))]
mod sidecar;
#[cfg(any(feature = "inject", feature = "validate"))]
mod stored;
pub(crate) mod v1alpha1;
pub(crate) mod v1beta1;
#[cfg(feature = "validate")]
mod validation;
#[cfg(feature = "validate")]
pub(crate) mod view;

use kcrd_core::internal::kind;

kind! {
    name: KIND,
    versions: [v1alpha1::SidecarSet, v1beta1::SidecarSet],
    rules: validation::RULES,
}
