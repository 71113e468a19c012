use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use kcrd_core::internal::resource;

use super::common::{BroadcastJobSpec, BroadcastJobStatus};

/// Runs one pod to its end on every node that fits the pod's template.
///
/// Every supported Kruise release serves this version.
///
/// ```
/// use kruise_apps::v1alpha1::BroadcastJob;
///
/// let job: BroadcastJob = serde_json::from_value(serde_json::json!({
///     "metadata": { "name": "trim-disks" },
///     "spec": {
///         "failurePolicy": { "type": "Continue" },
///         "template": { "spec": {
///             "restartPolicy": "Never",
///             "containers": [{ "name": "trim", "image": "example.com/trim:1.4" }],
///         } },
///     },
/// }))?;
///
/// assert_eq!(job.spec.template.spec.clone().unwrap_or_default().containers[0].name, "trim");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("apps.kruise.io/v1alpha1", like = super::v1beta1::BroadcastJob, same_spec)]
pub struct BroadcastJob {
    /// The name may have at most 63 letters, digits and hyphens, and no dot.
    pub metadata: ObjectMeta,
    /// The pod to run, and when the job ends.
    pub spec: BroadcastJobSpec,
    /// How the pods have fared.
    pub status: Option<BroadcastJobStatus>,
}
