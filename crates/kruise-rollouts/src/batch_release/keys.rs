/// On a BatchRelease, until its workload is handed back.
pub const BATCH_RELEASE_FINALIZER: &str = "rollouts.kruise.io/batch-release-finalizer";
/// On the extra Deployment of the canary style, until its BatchRelease ends.
pub const BATCH_RELEASE_CANARY_DEPLOYMENT_FINALIZER: &str =
    "finalizer.rollouts.kruise.io/batch-release";
/// On a workload: a [`BatchReleaseControlInfo`](crate::v1beta1::BatchReleaseControlInfo) as JSON.
pub const BATCH_RELEASE_CONTROL_INFO_ANNOTATION: &str =
    "batchrelease.rollouts.kruise.io/control-info";
