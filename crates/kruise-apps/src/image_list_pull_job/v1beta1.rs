use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use kcrd_core::internal::resource;

use super::common::{ImageListPullJobSpec, ImageListPullJobStatus};

/// Pulls several images onto many nodes, through one ImagePullJob for each image.
///
/// Kruise has served this version since 1.9, and stores it.
///
/// Kruise refuses the kind unless its feature gate `ImagePullJobGate` is on, as the Helm chart
/// has it.
///
/// ```
/// use kruise_apps::v1beta1::{ImageListPullJob, ImageListPullJobSpec, ImagePullJobTemplate};
///
/// let job = ImageListPullJob::new("warm-shop", ImageListPullJobSpec {
///     images: vec!["example.com/shop:5.0".into(), "example.com/proxy:1.8".into()],
///     template: ImagePullJobTemplate {
///         pull_secrets: Some(vec!["registry".into()]),
///         ..Default::default()
///     },
///     ..Default::default()
/// });
///
/// assert_eq!(serde_json::to_value(&job)?["spec"]["pullSecrets"][0], "registry");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("apps.kruise.io/v1beta1", since = KruiseV1_9_0)]
#[kube(plural = "imagelistpulljobs", namespaced)]
#[column("TOTAL": integer = ".status.desired", "Images to pull.")]
#[column("SUCCEEDED": integer = ".status.succeeded", "Images that every node has.")]
#[column("COMPLETED": integer = ".status.completed", "Images whose job has ended, well or not.")]
#[column("AGE": date = ".metadata.creationTimestamp", "Time since it was created.")]
pub struct ImageListPullJob {
    /// Pull secrets and `spec.podSelector` are read in the job's namespace.
    pub metadata: ObjectMeta,
    /// The images, and the nodes that pull them.
    pub spec: ImageListPullJobSpec,
    /// How the ImagePullJobs have fared.
    pub status: Option<ImageListPullJobStatus>,
}
