//! The kinds of `apps.kusionstack.io/v1alpha1` and their parts, mostly under their names in Go.
//!
//! The messages of a PodTransitionRule's webhook and the JSON annotations on pods are here too.

pub use crate::colla_set::{annotations::*, v1alpha1::*};
pub use crate::operation_job::v1alpha1::*;
pub use crate::pod_decoration::{annotations::*, v1alpha1::*};
pub use crate::pod_ops_lifecycle::annotations::*;
pub use crate::pod_transition_rule::{annotations::*, messages::*, status::*, v1alpha1::*};
pub use crate::resource_context::v1alpha1::*;
