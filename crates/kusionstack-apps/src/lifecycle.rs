//! The admission of a pod's PodOpsLifecycle labels, for controllers that write them.
//!
//! The labels are in [`keys`](crate::keys). Needs the feature `validate`.

pub use crate::pod_ops_lifecycle::validation::check_pod;

/// The rules that [`check_pod`] applies. Needs the feature `schema` too.
#[cfg(feature = "schema")]
pub const RULES: &[crate::Rule] = crate::pod_ops_lifecycle::validation::RULES;
