//! Well-known labels, annotations, finalizers, condition types and environment variables.

pub use crate::advanced_cron_job::keys::*;
pub use crate::broadcast_job::keys::*;
pub use crate::clone_set::keys::*;
pub use crate::container_recreate_request::keys::*;
pub use crate::daemon_set::keys::*;
pub use crate::ephemeral_job::keys::*;
pub use crate::persistent_pod_state::keys::*;
pub use crate::pod_probe_marker::keys::*;
pub use crate::resource_distribution::keys::*;
pub use crate::shared::keys::*;
pub use crate::sidecar_set::keys::*;
pub use crate::stateful_set::keys::*;
pub use crate::united_deployment::keys::*;
pub use crate::workload_spread::keys::*;
