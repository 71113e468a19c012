//! Well-known labels, annotations, finalizers and map keys.
//!
//! A name that ends in `_PREFIX` is the start of a key, with its separator. Its doc says what
//! follows.

pub use crate::colla_set::keys::*;
pub use crate::pod_ops_lifecycle::keys::*;
pub use crate::resource_context::keys::*;

/// On an OperationJob, a PodDecoration or a PodTransitionRule, until Kuperator has released its pods.
pub const PROTECTED_FINALIZER: &str = "finalizer.operating.kusionstack.io/protected";

/// On a pod while an OperationJob replaces it.
pub const OPERATION_JOB_REPLACE_PROTECTED_FINALIZER: &str =
    "finalizer.operationjob.kusionstack.io/replace-protected";
/// In a target's `extraInfo`: the name of the pod that replaces it.
pub const OPERATION_JOB_NEW_POD_KEY: &str = "NewPod";

/// On a pod, followed directly by a PodDecoration's name: the revision that the pod carries.
pub const POD_DECORATION_REVISION_LABEL_PREFIX: &str = "poddecoration.kusionstack.io/pd-";
/// On a pod: the name and revision of each PodDecoration that it carries, as JSON.
pub const POD_DECORATION_REVISIONS_ANNOTATION: &str = "poddecoration.kusionstack.io/revisions";

/// On a pod: the names of the rules that are to skip it, as JSON.
pub const POD_TRANSITION_RULE_SKIP_ANNOTATION: &str =
    "podtransitionrule.kusionstack.io/skip-rule-conditions";
/// On a pod, before the name of a PodTransitionRule: that object's verdict, as JSON.
pub const POD_TRANSITION_RULE_DETAIL_ANNOTATION_PREFIX: &str =
    "detail.podtransitionrule.kusionstack.io/";
