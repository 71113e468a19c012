//! PodOpsLifecycle: the labels that take a pod out of service for an operation, and back in.

pub(crate) mod annotations;
pub(crate) mod keys;
pub(crate) mod operation;
pub(crate) mod protection;
#[cfg(feature = "validate")]
pub(crate) mod validation;

/// Whether a label is of this prefix. Kuperator does not look for the `/`.
pub(crate) fn is_under(key: &str, prefix: &str) -> bool {
    key.starts_with(prefix.trim_end_matches('/'))
}
