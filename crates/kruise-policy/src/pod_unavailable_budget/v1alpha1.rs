use std::collections::BTreeMap;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::{LabelSelector, ObjectMeta, Time};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::internal::{api, resource};

/// Refuses evictions, deletions and in-place updates that would leave too few pods available.
///
/// Kubernetes' PodDisruptionBudget guards evictions alone. Kruise guards updates only if its
/// feature gate `PodUnavailableBudgetUpdateGate` is on.
///
/// ```
/// use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
/// use kruise_policy::v1alpha1::{PodUnavailableBudget, PodUnavailableBudgetSpec, TargetReference};
///
/// let budget = PodUnavailableBudget::new("web", PodUnavailableBudgetSpec {
///     target_ref: Some(TargetReference {
///         api_version: Some("apps/v1".into()),
///         kind: Some("Deployment".into()),
///         name: Some("web".into()),
///         ..Default::default()
///     }),
///     max_unavailable: Some(IntOrString::String("25%".into())),
///     ..Default::default()
/// });
///
/// assert_eq!(serde_json::to_value(&budget)?["spec"]["maxUnavailable"], "25%");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("policy.kruise.io/v1alpha1")]
#[kube(plural = "podunavailablebudgets", namespaced, shortname = "pub")]
#[column("Allowed": integer = ".status.unavailableAllowed", "Pods that may still be disrupted.")]
#[column("Current": integer = ".status.currentAvailable", "Pods that are available now.")]
#[column("Desired": integer = ".status.desiredAvailable", "Pods that must stay available.")]
#[column("Total": integer = ".status.totalReplicas", "Pods that the workloads ask for.")]
pub struct PodUnavailableBudget {
    /// It covers pods of its own namespace. Annotations choose the operations that it guards.
    pub metadata: ObjectMeta,
    /// Which pods, and how many of them may be down.
    pub spec: PodUnavailableBudgetSpec,
    /// How much of the budget is left.
    pub status: Option<PodUnavailableBudgetStatus>,
}

/// Which pods a budget covers, and how many may be down. Set one of `selector` and `targetRef`, and
/// one of `maxUnavailable` and `minAvailable`.
#[api]
pub struct PodUnavailableBudgetSpec {
    /// The pods, by their labels. It may not be empty, overlap another budget's, or change later.
    pub selector: Option<LabelSelector>,
    /// The pods, by their workload. It cannot be changed later, not even its version.
    pub target_ref: Option<TargetReference>,
    /// The most pods that may be down: a count, or a percentage of the total rounded up. 0 refuses
    /// every disruption of an available pod.
    pub max_unavailable: Option<IntOrString>,
    /// The fewest pods that must stay available: a count, or a percentage of the total rounded up.
    pub min_available: Option<IntOrString>,
}

/// A workload in the same namespace. The CRD lets each field be absent, but Kruise needs all three.
#[api]
pub struct TargetReference {
    /// Group and version, such as `apps/v1`.
    pub api_version: Option<String>,
    /// Its kind, such as `Deployment`. Case matters.
    pub kind: Option<String>,
    /// Its `metadata.name`.
    pub name: Option<String>,
}

/// How much of a budget is left.
#[api]
pub struct PodUnavailableBudgetStatus {
    /// The `metadata.generation` that this status describes.
    pub observed_generation: Option<i64>,
    /// When each pod's eviction or deletion was allowed, by name, until the controller sees it go.
    pub disrupted_pods: Option<BTreeMap<String, Time>>,
    /// When each pod's in-place update was allowed, by name. It counts as down while it is listed.
    pub unavailable_pods: Option<BTreeMap<String, Time>>,
    /// How many more pods may be disrupted now. Each request that is allowed takes one.
    pub unavailable_allowed: i32,
    /// Pods that are ready, and in neither `disruptedPods` nor `unavailablePods`.
    pub current_available: i32,
    /// Pods that must stay available.
    pub desired_available: i32,
    /// The pods that the workloads ask for, which may be more than exist. Percentages refer to it.
    pub total_replicas: i32,
}

/// What a budget can guard; an item of its annotation `kruise.io/pub-protect-operations`.
#[api]
pub enum PubOperation {
    /// A change to a pod that restarts a container, such as a new image.
    #[api(rename = "UPDATE")]
    Update,
    /// A deletion, whoever asks for it.
    #[api(rename = "DELETE")]
    Delete,
    /// An eviction, as in draining a node.
    #[api(rename = "EVICT")]
    Evict,
    /// Any change to a running pod's resources, even one that restarts nothing. While Kruise's
    /// feature gate `InPlacePodVerticalScaling` is off, `UPDATE` covers it too.
    #[api(rename = "RESIZE")]
    Resize,
}
