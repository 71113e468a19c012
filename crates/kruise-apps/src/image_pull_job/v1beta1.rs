use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use kcrd_core::internal::resource;

use super::common::{ImagePullJobSpec, ImagePullJobStatus};

/// Pulls one image onto many nodes before any pod needs it.
///
/// Kruise has served this version since 1.9, and stores it.
///
/// Kruise refuses the kind unless its feature gate `ImagePullJobGate` is on, and it is off by
/// default.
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
/// });
///
/// assert_eq!(serde_json::to_value(&job)?["spec"]["selector"]["names"][1], "node-b");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("apps.kruise.io/v1beta1")]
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
pub struct ImagePullJob {
    /// Pull secrets and `spec.podSelector` are read in the job's namespace.
    pub metadata: ObjectMeta,
    /// The image, and the nodes that pull it.
    pub spec: ImagePullJobSpec,
    /// How the nodes have fared.
    pub status: Option<ImagePullJobStatus>,
}
