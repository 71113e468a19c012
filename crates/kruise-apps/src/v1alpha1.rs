//! The kinds of `apps.kruise.io/v1alpha1` and their parts, under the names that they have in Go.

pub use crate::node_pod_probe::v1alpha1::*;
pub use crate::persistent_pod_state::v1alpha1::*;
pub use crate::pod_probe_marker::v1alpha1::*;
pub use crate::resource_distribution::v1alpha1::*;
pub use crate::shared::types::*;
pub use crate::sidecar_set::{common::*, v1alpha1::*};
pub use crate::workload_spread::v1alpha1::*;
