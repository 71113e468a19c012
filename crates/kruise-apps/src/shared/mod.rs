//! What several kinds have in common.

pub(crate) mod types;
#[cfg(feature = "validate")]
pub(crate) mod validation;
