use std::collections::BTreeMap;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use kcrd_core::internal::{api, resource};

use super::common::{ImageTagSpec, NodeImageStatus};
use crate::image_pull_job::common::SandboxConfig;

/// The images that Kruise's daemon should pull onto one node, and how far it has come.
///
/// It is cluster-scoped. Kruise keeps one for each node, and its image jobs write their orders
/// there. Kruise has served this version since 1.9, and stores it.
///
/// ```
/// use kruise_apps::v1beta1::NodeImage;
///
/// let node: NodeImage = serde_json::from_value(serde_json::json!({
///     "metadata": { "name": "node-a" },
///     "spec": {
///         "images": { "example.com/shop": { "tags": [
///             { "tag": "5.0", "pullPolicy": { "ttlSecondsAfterFinished": 300 } },
///         ] } },
///     },
/// }))?;
///
/// let images = node.spec.images.unwrap_or_default();
/// assert_eq!(images["example.com/shop"].tags[0].tag, "5.0");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("apps.kruise.io/v1beta1", since = KruiseV1_9_0)]
#[kube(plural = "nodeimages")]
#[column("DESIRED": integer = ".status.desired", "Tags that the node should pull.")]
#[column("PULLING": integer = ".status.pulling", "Tags that it is pulling.")]
#[column("SUCCEED": integer = ".status.succeeded", "Tags that it has.")]
#[column("FAILED": integer = ".status.failed", "Tags that it gave up on.")]
#[column("AGE": date = ".metadata.creationTimestamp", "Time since it was created.")]
pub struct NodeImage {
    /// The name is the node's.
    pub metadata: ObjectMeta,
    /// The images to pull.
    pub spec: NodeImageSpec,
    /// What the node's daemon reports.
    pub status: Option<NodeImageStatus>,
}

/// The images that a node should pull.
#[api]
pub struct NodeImageSpec {
    /// At most 256 images, each under its name without a tag.
    pub images: Option<BTreeMap<String, ImageSpec>>,
}

/// The tags to pull of one image.
#[api]
pub struct ImageSpec {
    /// Secrets that give access to the registry.
    pub pull_secrets: Option<Vec<ReferenceObject>>,
    /// The tags, each at most once. Kruise sorts them.
    pub tags: Vec<ImageTagSpec>,
    /// Labels and annotations to pass to the container runtime with each pull.
    pub sandbox_config: Option<SandboxConfig>,
}

/// A pull secret in any namespace.
#[api]
pub struct ReferenceObject {
    /// The Secret's namespace.
    pub namespace: Option<String>,
    /// The Secret's name.
    pub name: Option<String>,
    /// How Kruise copied the Secret for its daemon; absent for a copy that belongs to one job.
    /// v1alpha1 has no room for it.
    pub mode: Option<ReferenceObjectMode>,
}

/// How Kruise copied a pull secret for its daemon.
#[api]
pub enum ReferenceObjectMode {
    /// One copy serves all the jobs that use the Secret. The value is in lower case.
    #[api(rename = "batch")]
    Batch,
}
