//! Taking part in the PodOpsLifecycle, by which Kuperator takes a pod out of service for an
//! operation and puts it back.
//!
//! | Your controller | Uses |
//! |---|---|
//! | Operates on pods, and wants their traffic drained and their rules checked first | [`Operation`] |
//! | Sends traffic to pods, and wants operations to wait until it has stopped | [`Protection`] |
//!
//! Each patch is for `Api::patch` on the pod, and is a 409 Conflict if the pod has changed since it
//! was read. The labels are in [`keys`](crate::keys). With the feature `validate`, `check_pod` judges
//! labels that you write yourself.

pub use crate::pod_ops_lifecycle::operation::{Operation, Stage};
pub use crate::pod_ops_lifecycle::protection::{Protection, wants_traffic};
#[cfg(feature = "validate")]
pub use crate::pod_ops_lifecycle::validation::check_pod;

/// The rules that [`check_pod`] applies. Needs the features `schema` and `validate`.
#[cfg(all(feature = "schema", feature = "validate"))]
pub const RULES: &[crate::Rule] = crate::pod_ops_lifecycle::validation::RULES;
