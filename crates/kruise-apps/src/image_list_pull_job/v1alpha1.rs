use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use kcrd_core::internal::resource;

use super::common::{ImageListPullJobSpec, ImageListPullJobStatus};

/// Pulls several images onto many nodes, through one ImagePullJob for each image.
///
/// Every supported Kruise release serves this version.
///
/// Kruise refuses the kind unless its feature gate `ImagePullJobGate` is on, as the Helm chart
/// has it.
///
/// ```
/// use kruise_apps::v1alpha1::ImageListPullJob;
///
/// let job: ImageListPullJob = serde_json::from_value(serde_json::json!({
///     "metadata": { "name": "warm-shop" },
///     "spec": {
///         "images": ["example.com/shop:5.0", "example.com/proxy:1.8"],
///         "completionPolicy": { "type": "Always" },
///     },
/// }))?;
///
/// assert_eq!(job.spec.images.len(), 2);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("apps.kruise.io/v1alpha1", like = super::v1beta1::ImageListPullJob, same_spec)]
pub struct ImageListPullJob {
    /// Pull secrets and `spec.podSelector` are read in the job's namespace.
    pub metadata: ObjectMeta,
    /// The images, and the nodes that pull them.
    pub spec: ImageListPullJobSpec,
    /// How the ImagePullJobs have fared.
    pub status: Option<ImageListPullJobStatus>,
}
