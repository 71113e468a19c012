//! What several kinds have in common.

pub(crate) mod in_place;
pub(crate) mod keys;
#[cfg(feature = "validate")]
pub(crate) mod metadata;
pub(crate) mod partition;
pub(crate) mod same_versions;
pub(crate) mod spec_paused;
pub(crate) mod types;
#[cfg(feature = "validate")]
pub(crate) mod validation;
pub(crate) mod workload_actions;
#[cfg(feature = "validate")]
pub(crate) mod workload_checks;
