use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use kcrd_core::internal::resource;

use super::common::{ImagePullJobSpec, ImagePullJobStatus};

/// Pulls one image onto many nodes before any pod needs it.
///
/// Every supported Kruise release serves this version. On creation it gains the finalizer
/// `apps.kruise.io/deletion-protection`; `apply_defaults` adds that to an object without a
/// `resourceVersion`.
///
/// Kruise refuses the kind unless its feature gate `ImagePullJobGate` is on, as the Helm chart
/// has it.
///
/// ```
/// use kruise_apps::v1alpha1::ImagePullJob;
///
/// let job: ImagePullJob = serde_json::from_value(serde_json::json!({
///     "metadata": { "name": "warm-shop" },
///     "spec": {
///         "image": "example.com/shop:5.0",
///         "parallelism": 10,
///         "completionPolicy": { "type": "Always" },
///     },
/// }))?;
///
/// assert!(job.spec.template.parallelism.is_some());
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("apps.kruise.io/v1alpha1", same_spec)]
#[kube(plural = "imagepulljobs", namespaced)]
#[column("TOTAL": integer = ".status.desired", "Nodes that should pull the image.")]
#[column("ACTIVE": integer = ".status.active", "Nodes that are pulling it.")]
#[column("SUCCEED": integer = ".status.succeeded", "Nodes that have it.")]
#[column("FAILED": integer = ".status.failed", "Nodes that gave up.")]
#[column("AGE": date = ".metadata.creationTimestamp", "Time since it was created.")]
#[column("MESSAGE": string = ".status.message", "The controller's summary.")]
pub struct ImagePullJob {
    /// Pull secrets and `spec.podSelector` are read in the job's namespace.
    pub metadata: ObjectMeta,
    /// The image, and the nodes that pull it.
    pub spec: ImagePullJobSpec,
    /// How the nodes have fared.
    pub status: Option<ImagePullJobStatus>,
}
