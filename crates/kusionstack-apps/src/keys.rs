//! Well-known labels, annotations, finalizers and map keys.
//!
//! A name that ends in `_PREFIX` is the start of a key, with its separator. Its doc says what
//! follows.

pub use crate::colla_set::keys::*;
pub use crate::operation_job::keys::*;
pub use crate::pod_decoration::keys::*;
pub use crate::pod_ops_lifecycle::keys::*;
pub use crate::pod_transition_rule::keys::*;
pub use crate::resource_context::keys::*;

/// On an OperationJob, a PodDecoration or a PodTransitionRule, until Kuperator has released its pods.
pub const PROTECTED_FINALIZER: &str = "finalizer.operating.kusionstack.io/protected";
