//! Well-known labels, annotations, finalizers and condition types.

pub use crate::rollout::keys::*;

/// On a BatchRelease, until its workload is handed back.
pub const BATCH_RELEASE_FINALIZER: &str = "rollouts.kruise.io/batch-release-finalizer";
/// On the extra Deployment of the canary style, until its BatchRelease ends.
pub const BATCH_RELEASE_CANARY_DEPLOYMENT_FINALIZER: &str =
    "finalizer.rollouts.kruise.io/batch-release";
/// On a workload: a [`BatchReleaseControlInfo`](crate::v1beta1::BatchReleaseControlInfo) as JSON.
pub const BATCH_RELEASE_CONTROL_INFO_ANNOTATION: &str =
    "batchrelease.rollouts.kruise.io/control-info";

/// On a RolloutHistory: the name of its Rollout. The release's id is in [`ROLLOUT_ID_LABEL`].
pub const ROLLOUT_HISTORY_ROLLOUT_NAME_LABEL: &str = "rollouts.kruise.io/rollout-name";

/// On a TrafficRouting, until its routes are restored.
pub const TRAFFIC_ROUTING_FINALIZER: &str = "rollouts.kruise.io/trafficrouting";
/// On a TrafficRouting, followed by the name of each Rollout that is using it now.
pub const TRAFFIC_ROUTING_PROGRESSING_FINALIZER_PREFIX: &str = "progressing.rollouts.kruise.io/";
