use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use kcrd_core::internal::resource;

use super::common::{ImagePullJobSpec, ImagePullJobStatus};

/// Pulls one image onto many nodes before any pod needs it.
///
/// Kruise has served this version since 1.9, and stores it.
///
/// Kruise refuses the kind unless its feature gate `ImagePullJobGate` is on, as the Helm chart
/// has it.
///
/// ```
/// use kruise_apps::v1beta1::{
///     ImagePullJob, ImagePullJobNodeSelector, ImagePullJobSpec, ImagePullJobTemplate,
/// };
///
/// let nodes = ImagePullJobNodeSelector {
///     names: Some(vec!["node-a".into(), "node-b".into()]),
///     ..Default::default()
/// };
/// let job = ImagePullJob::new("warm-shop", ImagePullJobSpec {
///     image: "example.com/shop:5.0".into(),
///     template: ImagePullJobTemplate { selector: Some(nodes), ..Default::default() },
///     ..Default::default()
/// });
///
/// assert_eq!(serde_json::to_value(&job)?["spec"]["selector"]["names"][1], "node-b");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("apps.kruise.io/v1beta1", since = KruiseV1_9_0)]
#[kube(plural = "imagepulljobs", namespaced)]
#[column("TOTAL": integer = ".status.desired", "Nodes that should pull the image.")]
#[column("ACTIVE": integer = ".status.active", "Nodes that are pulling it.")]
#[column("SUCCEED": integer = ".status.succeeded", "Nodes that have it.")]
#[column("FAILED": integer = ".status.failed", "Nodes that gave up.")]
#[column("AGE": date = ".metadata.creationTimestamp", "Time since it was created.")]
pub struct ImagePullJob {
    /// Pull secrets and `spec.podSelector` are read in the job's namespace.
    pub metadata: ObjectMeta,
    /// The image, and the nodes that pull it.
    pub spec: ImagePullJobSpec,
    /// How the nodes have fared.
    pub status: Option<ImagePullJobStatus>,
}
