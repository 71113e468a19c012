//! SidecarSet: containers that Kruise adds to matching pods, and upgrades in place.

mod actions;
pub(crate) mod annotations;
pub(crate) mod common;
mod conversion;
mod defaults;
#[cfg(any(feature = "inject", feature = "validate"))]
mod expression;
#[cfg(any(feature = "inject", feature = "validate"))]
mod field_path;
#[cfg(feature = "schema")]
mod history;
#[cfg(feature = "inject")]
pub mod inject;
pub(crate) mod keys;
mod matching;
#[cfg(any(feature = "inject", feature = "validate"))]
mod name_pattern;
mod progress;
#[cfg(any(feature = "inject", feature = "validate"))]
mod sidecar;
pub(crate) mod v1alpha1;
pub(crate) mod v1beta1;
#[cfg(feature = "validate")]
mod validation;

use crd_support::internal::kind;

kind! {
    name: KIND,
    versions: [v1alpha1::SidecarSet, v1beta1::SidecarSet],
    history: history::HISTORY,
    rules: validation::RULES,
}
