//! The kinds of `apps.kusionstack.io/v1alpha1` and their parts, under the names that they have in Go.

pub use crate::colla_set::v1alpha1::*;
pub use crate::operation_job::v1alpha1::*;
pub use crate::pod_decoration::v1alpha1::*;
pub use crate::pod_transition_rule::{status::*, v1alpha1::*};
pub use crate::resource_context::v1alpha1::*;
