//! What several kinds have in common.

#[cfg(feature = "unreleased")]
pub(crate) mod condition;
#[cfg(feature = "validate")]
pub(crate) mod configuration;
#[cfg(feature = "validate")]
pub(crate) mod difference;
pub(crate) mod in_place;
pub(crate) mod keys;
#[cfg(feature = "validate")]
pub(crate) mod metadata;
#[cfg(feature = "validate")]
pub(crate) mod own_keys;
#[cfg(feature = "validate")]
pub(crate) mod pod_defaults;
#[cfg(feature = "validate")]
pub(crate) mod pod_patch;
#[cfg(feature = "unreleased")]
pub(crate) mod renamed;
mod same_versions;
#[cfg(feature = "validate")]
pub(crate) mod target;
pub(crate) mod template;
pub(crate) mod types;
#[cfg(feature = "validate")]
pub(crate) mod validation;
#[cfg(feature = "validate")]
pub(crate) mod workload_checks;
