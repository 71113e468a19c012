//! The kinds of `apps.kruise.io/v1beta1` and their parts, under the names that they have in Go.

pub use crate::advanced_cron_job::{common::*, v1beta1::*};
pub use crate::broadcast_job::{common::*, v1beta1::*};
pub use crate::daemon_set::{common::*, v1beta1::*};
pub use crate::image_list_pull_job::{common::*, v1beta1::*};
pub use crate::image_pull_job::{common::*, v1beta1::*};
pub use crate::node_image::{common::*, v1beta1::*};
pub use crate::shared::in_place::*;
pub use crate::shared::types::*;
#[cfg(any(feature = "inject", feature = "validate"))]
pub use crate::sidecar_set::hashes::SidecarSetHashes;
pub use crate::sidecar_set::{annotations::*, common::*, v1beta1::*};
pub use crate::stateful_set::{common::*, v1beta1::*};
#[cfg(feature = "unreleased")]
pub use crate::{
    clone_set::v1beta1::*, container_recreate_request::v1beta1::*,
    persistent_pod_state::v1beta1::*, resource_distribution::v1beta1::*, shared::condition::*,
    united_deployment::v1beta1::*, workload_spread::v1beta1::*,
};
