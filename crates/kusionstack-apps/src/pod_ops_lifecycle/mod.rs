//! PodOpsLifecycle: the labels that take a pod out of service for an operation, and back in.

pub(crate) mod annotations;
pub(crate) mod keys;
#[cfg(feature = "validate")]
pub(crate) mod validation;
