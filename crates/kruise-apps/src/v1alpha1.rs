//! The kinds of `apps.kruise.io/v1alpha1` and their parts, under the names that they have in Go.

pub use crate::advanced_cron_job::{common::*, v1alpha1::*};
pub use crate::broadcast_job::{common::*, v1alpha1::*};
pub use crate::clone_set::v1alpha1::*;
pub use crate::container_recreate_request::v1alpha1::*;
pub use crate::daemon_set::{common::*, v1alpha1::*};
pub use crate::ephemeral_job::v1alpha1::*;
pub use crate::image_list_pull_job::{common::*, v1alpha1::*};
pub use crate::image_pull_job::{common::*, v1alpha1::*};
pub use crate::node_image::{common::*, v1alpha1::*};
pub use crate::node_pod_probe::v1alpha1::*;
pub use crate::persistent_pod_state::v1alpha1::*;
pub use crate::pod_probe_marker::v1alpha1::*;
pub use crate::resource_distribution::v1alpha1::*;
pub use crate::shared::in_place::*;
pub use crate::shared::types::*;
#[cfg(any(feature = "inject", feature = "validate"))]
pub use crate::sidecar_set::hashes::SidecarSetHashes;
pub use crate::sidecar_set::{annotations::*, common::*, v1alpha1::*};
pub use crate::stateful_set::{common::*, v1alpha1::*};
pub use crate::united_deployment::{status::*, v1alpha1::*};
pub use crate::workload_spread::v1alpha1::*;
