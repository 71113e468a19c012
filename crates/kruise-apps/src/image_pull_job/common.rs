use std::collections::BTreeMap;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::{LabelSelector, Time};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::internal::api;

use crate::broadcast_job::common::CompletionPolicy;

/// The image that an ImagePullJob pulls, where, and how.
#[api]
pub struct ImagePullJobSpec {
    /// The image, written as in a container. Without a tag or a digest it means `latest`.
    pub image: String,
    /// Where and how to pull. In JSON these fields stand directly in the spec.
    #[api(inline)]
    pub template: ImagePullJobTemplate,
}

/// Where and how to pull: what the specs of ImagePullJob and ImageListPullJob have in common.
#[api]
pub struct ImagePullJobTemplate {
    /// Names of Secrets in the job's namespace that give access to the registry. An ImagePullJob's
    /// cannot be changed later, not even their order.
    pub pull_secrets: Option<Vec<String>>,
    /// The nodes, by name or by label. With neither this nor `podSelector`, all nodes pull.
    pub selector: Option<ImagePullJobNodeSelector>,
    /// The nodes that run these pods of the job's namespace. It rules out `selector`.
    pub pod_selector: Option<ImagePullJobPodSelector>,
    /// The most nodes that pull an image at once: a count, not a percentage. Kruise assumes 1. With
    /// 0, no more nodes start.
    pub parallelism: Option<IntOrString>,
    /// How long and how often each node tries.
    pub pull_policy: Option<PullPolicy>,
    /// Whether the job ends, or goes on serving nodes that join later.
    pub completion_policy: CompletionPolicy,
    /// Labels and annotations to pass to the container runtime with each pull.
    pub sandbox_config: Option<SandboxConfig>,
    /// Whether a node that has the image asks the registry again. For an ImagePullJob, Kruise
    /// assumes `IfNotPresent`.
    pub image_pull_policy: Option<ImagePullPolicy>,
}

/// Nodes, by name or by label, but not both.
#[api]
pub struct ImagePullJobNodeSelector {
    /// The nodes' names, each at most once.
    pub names: Option<Vec<String>>,
    /// The nodes' labels. In JSON its fields stand beside `names`.
    #[api(inline)]
    pub label_selector: LabelSelector,
}

/// Pods whose nodes pull the image.
#[api]
pub struct ImagePullJobPodSelector {
    /// The pods' labels. In JSON its fields stand directly in the selector.
    #[api(inline)]
    pub label_selector: LabelSelector,
}

/// How long and how often a node tries to pull an image.
#[api]
pub struct PullPolicy {
    /// Seconds that one try may take. Kruise assumes 600.
    pub timeout_seconds: Option<i32>,
    /// Further tries after the first has failed. Kruise assumes 3.
    pub backoff_limit: Option<i32>,
}

/// What the container runtime is told with a pull, as if it were for a pod.
#[api]
pub struct SandboxConfig {
    /// The labels of that pod's sandbox.
    pub labels: Option<BTreeMap<String, String>>,
    /// The annotations of that pod's sandbox.
    pub annotations: Option<BTreeMap<String, String>>,
}

/// Whether a node that has an image asks the registry again. Unlike a container's, it has no
/// `Never`.
#[api]
pub enum ImagePullPolicy {
    /// It asks, and so follows a tag that has moved.
    Always,
    /// It keeps the image that it has.
    IfNotPresent,
}

/// How the nodes of an ImagePullJob have fared. It does not say which generation it describes, and
/// stops changing when the job ends.
#[api]
pub struct ImagePullJobStatus {
    /// When the controller first saw the job. The deadline counts from here.
    pub start_time: Option<Time>,
    /// When the job ended. Only `failed` tells whether it ended well.
    pub completion_time: Option<Time>,
    /// Nodes that should pull the image.
    pub desired: i32,
    /// Nodes that are pulling it.
    pub active: Option<i32>,
    /// Nodes that have it.
    pub succeeded: Option<i32>,
    /// Nodes that gave up, or had not finished at the deadline.
    pub failed: Option<i32>,
    /// The controller's summary, for people.
    pub message: Option<String>,
    /// The names of the nodes that failed.
    pub failed_nodes: Option<Vec<String>>,
}
