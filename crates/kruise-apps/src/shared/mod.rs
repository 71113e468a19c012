//! What several kinds have in common.

pub(crate) mod types;
