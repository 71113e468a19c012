use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use kcrd_core::internal::resource;

use super::common::{ImagePullJobSpec, ImagePullJobStatus};

/// Pulls one image onto many nodes before any pod needs it.
///
/// Every supported Kruise release serves this version. On creation it gains the finalizer
/// `apps.kruise.io/deletion-protection`; `apply_defaults` adds that to an object without a
/// `resourceVersion`.
///
/// Kruise refuses the kind unless its feature gate `ImagePullJobGate` is on, and it is off by
/// default.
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
#[kube(printcolumn(
    name = "TOTAL",
    type_ = "integer",
    json_path = ".status.desired",
    description = "Nodes that should pull the image."
))]
#[kube(printcolumn(
    name = "ACTIVE",
    type_ = "integer",
    json_path = ".status.active",
    description = "Nodes that are pulling it."
))]
#[kube(printcolumn(
    name = "SUCCEED",
    type_ = "integer",
    json_path = ".status.succeeded",
    description = "Nodes that have it."
))]
#[kube(printcolumn(
    name = "FAILED",
    type_ = "integer",
    json_path = ".status.failed",
    description = "Nodes that gave up."
))]
#[kube(printcolumn(
    name = "AGE",
    type_ = "date",
    json_path = ".metadata.creationTimestamp",
    description = "Time since it was created."
))]
#[kube(printcolumn(
    name = "MESSAGE",
    type_ = "string",
    json_path = ".status.message",
    description = "The controller's summary."
))]
pub struct ImagePullJob {
    /// Pull secrets and `spec.podSelector` are read in the job's namespace.
    pub metadata: ObjectMeta,
    /// The image, and the nodes that pull it.
    pub spec: ImagePullJobSpec,
    /// How the nodes have fared.
    pub status: Option<ImagePullJobStatus>,
}
