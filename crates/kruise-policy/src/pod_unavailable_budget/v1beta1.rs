use k8s_openapi::apimachinery::pkg::apis::meta::v1::{LabelSelector, ObjectMeta};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::internal::{api, resource};

pub use super::v1alpha1::{PodUnavailableBudgetStatus, PubOperation, TargetReference};

/// Refuses evictions, deletions and in-place updates that would leave too few pods available.
///
/// No release serves this version yet. It has fields for v1alpha1's two annotations, and can exempt
/// pods.
#[resource("policy.kruise.io/v1beta1", since = KruiseNext, like = super::v1alpha1::PodUnavailableBudget)]
pub struct PodUnavailableBudget {
    /// It covers pods of its own namespace.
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
    /// What it guards. Without it Kruise reads v1alpha1's annotation, and else guards `UPDATE`,
    /// `DELETE` and `EVICT`.
    #[api(keywords("items": { "type": "string", "enum": ["DELETE", "UPDATE", "EVICT", "RESIZE"] }))]
    pub protect_operations: Option<Vec<PubOperation>>,
    /// The total number of pods, in place of what their workloads ask for. At least 1.
    #[api(keywords("minimum": 1))]
    pub protect_total_replicas: Option<i32>,
    /// Pods that may be disrupted whatever the budget says. It may not be empty. Any write through
    /// v1alpha1 erases it.
    pub ignored_pod_selector: Option<LabelSelector>,
}
