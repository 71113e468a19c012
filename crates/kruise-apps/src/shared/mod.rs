//! What several kinds have in common.

pub(crate) mod in_place;
pub(crate) mod keys;
#[cfg(feature = "validate")]
pub(crate) mod metadata;
pub(crate) mod same_versions;
pub(crate) mod template;
pub(crate) mod types;
#[cfg(feature = "validate")]
pub(crate) mod validation;
#[cfg(feature = "validate")]
pub(crate) mod workload_checks;

#[cfg(feature = "validate")]
pub(crate) use crd_support::internal::partition;
