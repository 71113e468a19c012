use std::collections::BTreeMap;

use k8s_openapi::api::core::v1::{NodeSelectorTerm, PreferredSchedulingTerm, Toleration};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{ObjectMeta, Time};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::internal::{api, resource};
use serde_json::Value;

pub use super::v1alpha1::{
    AdaptiveWorkloadSpreadStrategy, TargetFilter, TargetReference, WorkloadSpreadScheduleStrategy,
    WorkloadSpreadScheduleStrategyType,
};
use crate::shared::condition::Condition;

/// Shares the pods of an existing workload among subsets of nodes, which it fills in order.
///
/// No release serves this version yet. It has shorter names for a subset's node selectors.
#[resource("apps.kruise.io/v1beta1", since = KruiseNext, like = super::v1alpha1::WorkloadSpread)]
pub struct WorkloadSpread {
    /// The namespace must be the workload's.
    pub metadata: ObjectMeta,
    /// Which pods to spread, and over what.
    pub spec: WorkloadSpreadSpec,
    /// How full each subset is.
    pub status: Option<WorkloadSpreadStatus>,
}

/// Which pods a WorkloadSpread places, and where.
#[api]
pub struct WorkloadSpreadSpec {
    /// A CloneSet, Deployment, ReplicaSet, Job or StatefulSet, or a kind that Kruise's
    /// configuration allows. Only the version in its `apiVersion` may change later.
    #[api(pointer)]
    pub target_ref: TargetReference,
    /// Narrows the spread to some of the workload's pods.
    pub target_filter: Option<TargetFilter>,
    /// At least one. A new pod goes to the first that has room, and scaling in empties the last
    /// ones first.
    pub subsets: Vec<WorkloadSpreadSubset>,
    /// What happens when a subset's nodes cannot take a pod.
    #[api(always_written)]
    pub schedule_strategy: Option<WorkloadSpreadScheduleStrategy>,
}

/// A group of nodes, and the share of the pods that it takes.
#[api]
pub struct WorkloadSpreadSubset {
    /// Unique among the subsets. Any text will do, except the empty one.
    pub name: String,
    /// Added to the required node affinity of the subset's pods.
    pub required_node_selector: Option<NodeSelectorTerm>,
    /// Added to the preferred node affinity of the subset's pods.
    pub preferred_node_selector: Option<Vec<PreferredSchedulingTerm>>,
    /// Added to the tolerations of the subset's pods.
    pub tolerations: Option<Vec<Toleration>>,
    /// The most pods that it takes; no limit when absent. Use counts in all subsets or percentages
    /// in all. Any string is a percentage, so `"5"` means 5%. A StatefulSet needs counts.
    pub max_replicas: Option<IntOrString>,
    /// A strategic merge patch for each of the subset's pods, with `metadata` and `spec` at its
    /// top. A `null` in it deletes a field.
    #[api(schemaless)]
    pub patch: Option<Value>,
}

/// How full the subsets of a WorkloadSpread are.
#[api]
pub struct WorkloadSpreadStatus {
    /// The `metadata.generation` that this status describes.
    pub observed_generation: Option<i64>,
    /// One for each subset, over all revisions of the workload.
    pub subset_statuses: Option<Vec<WorkloadSpreadSubsetStatus>>,
    /// The same for each revision of the workload, so that old pods take no room from new ones
    /// during an update.
    pub versioned_subset_statuses: Option<BTreeMap<String, Vec<WorkloadSpreadSubsetStatus>>>,
}

/// How full one subset is.
#[api]
pub struct WorkloadSpreadSubsetStatus {
    /// The subset's name in the spec.
    pub name: String,
    /// Its active pods.
    pub replicas: i32,
    /// `Schedulable` is false for some minutes after a pod found no node there.
    #[api(keywords("x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": ["type"]))]
    pub conditions: Option<Vec<Condition>>,
    /// How many more pods it has room for, or -1 if it has no limit.
    pub missing_replicas: i32,
    /// When each pod was admitted, by name, until the controller sees it. Entries that linger point
    /// to creations that failed.
    pub creating_pods: Option<BTreeMap<String, Time>>,
    /// When each pod's deletion was admitted, by name, until the controller sees it go.
    pub deleting_pods: Option<BTreeMap<String, Time>>,
}
