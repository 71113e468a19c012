use std::collections::BTreeMap;

use k8s_openapi::api::core::v1::{NodeSelectorTerm, PreferredSchedulingTerm, Toleration};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{LabelSelector, ObjectMeta, Time};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::internal::{api, json_annotation, resource};
use kcrd_core::{AnnotationError, ConditionStatus};
use serde_json::Value;

use crate::keys::WORKLOAD_SPREAD_MATCHED_ANNOTATION;

/// Shares the pods of an existing workload among subsets of nodes, which it fills in order.
///
/// Kruise places a pod when it is created, so a change here moves no running pod.
///
/// ```
/// use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
/// use kruise_apps::v1alpha1::{
///     TargetReference, WorkloadSpread, WorkloadSpreadSpec, WorkloadSpreadSubset,
/// };
///
/// let reserved = WorkloadSpreadSubset {
///     name: "reserved".into(),
///     max_replicas: Some(IntOrString::Int(10)),
///     ..Default::default()
/// };
/// let overflow = WorkloadSpreadSubset {
///     name: "overflow".into(),
///     patch: Some(serde_json::json!({ "spec": { "nodeSelector": { "pool": "spot" } } })),
///     ..Default::default()
/// };
/// let spread = WorkloadSpread::new("web", WorkloadSpreadSpec {
///     target_ref: TargetReference {
///         api_version: "apps/v1".into(),
///         kind: "Deployment".into(),
///         name: "web".into(),
///         ..Default::default()
///     },
///     subsets: vec![reserved, overflow],
///     ..Default::default()
/// });
///
/// assert_eq!(serde_json::to_value(&spread)?["spec"]["subsets"][0]["maxReplicas"], 10);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("apps.kruise.io/v1alpha1")]
#[kube(plural = "workloadspreads", namespaced, shortname = "ws")]
#[column("WorkloadName": string = ".spec.targetRef.name", "The name of the workload whose pods are spread.")]
#[column("WorkloadKind": string = ".spec.targetRef.kind", "The kind of that workload.")]
#[column("Adaptive": boolean = ".spec.scheduleStrategy.type[?(@ == \"Adaptive\")]", "Whether pods pass over a subset that has no room.")]
#[column("Age": date = ".metadata.creationTimestamp", "Time since it was created.")]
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
    #[api(since = KruiseV1_8_4)]
    pub target_filter: Option<TargetFilter>,
    /// At least one. A new pod goes to the first that has room, and scaling in empties the last
    /// ones first.
    pub subsets: Vec<WorkloadSpreadSubset>,
    /// What happens when a subset's nodes cannot take a pod.
    #[api(always_written)]
    pub schedule_strategy: Option<WorkloadSpreadScheduleStrategy>,
}

/// A workload in the same namespace. No field may be empty.
#[api]
pub struct TargetReference {
    /// Group and version, such as `apps/v1`.
    pub api_version: String,
    /// Its kind, such as `StatefulSet`. Case matters.
    pub kind: String,
    /// Its `metadata.name`.
    pub name: String,
}

/// One part of a workload that makes several sorts of pods, such as the workers of a training job.
#[api]
pub struct TargetFilter {
    /// The pods to spread; all of the workload's when absent.
    pub selector: Option<LabelSelector>,
    /// Dotted paths to integers in the workload, such as `spec.roles.0.replicas`. Their sum is the
    /// total that a percentage in `maxReplicas` refers to.
    pub replicas_path_list: Option<Vec<String>>,
}

/// A group of nodes, and the share of the pods that it takes.
#[api]
pub struct WorkloadSpreadSubset {
    /// Unique among the subsets. Any text will do, except the empty one.
    pub name: String,
    /// Added to the required node affinity of the subset's pods.
    pub required_node_selector_term: Option<NodeSelectorTerm>,
    /// Added to the preferred node affinity of the subset's pods.
    pub preferred_node_selector_terms: Option<Vec<PreferredSchedulingTerm>>,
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

/// What happens when a subset's nodes cannot take a pod.
#[api]
pub struct WorkloadSpreadScheduleStrategy {
    /// Kruise assumes `Fixed`.
    pub type_: Option<WorkloadSpreadScheduleStrategyType>,
    /// Needs the type `Adaptive`. With two or more subsets, the last may then have no
    /// `maxReplicas`.
    pub adaptive: Option<AdaptiveWorkloadSpreadStrategy>,
}

/// Whether a pod may pass over a subset whose nodes are full.
#[api(closed, empty)]
pub enum WorkloadSpreadScheduleStrategyType {
    /// It goes to a later subset.
    Adaptive,
    /// It stays pending in its subset.
    Fixed,
}

/// How Kruise finds out that a subset's nodes are full.
#[api]
pub struct AdaptiveWorkloadSpreadStrategy {
    /// Kruise never reads it, and makes no estimate of whether a node of the subset fits a new pod.
    pub disable_simulation_schedule: Option<bool>,
    /// How long a pod may stay unschedulable before Kruise deletes it and passes over its subset;
    /// for ever when absent. With n subsets it is at most 295 / (n - 1).
    pub reschedule_critical_seconds: Option<i32>,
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
    /// Whether it can take pods at present.
    pub conditions: Option<Vec<WorkloadSpreadSubsetCondition>>,
    /// How many more pods it has room for, or -1 if it has no limit.
    pub missing_replicas: i32,
    /// When each pod was admitted, by name, until the controller sees it. Entries that linger point
    /// to creations that failed.
    pub creating_pods: Option<BTreeMap<String, Time>>,
    /// When each pod's deletion was admitted, by name, until the controller sees it go.
    pub deleting_pods: Option<BTreeMap<String, Time>>,
}

/// An observation about one subset.
#[api]
pub struct WorkloadSpreadSubsetCondition {
    /// What was observed.
    pub type_: WorkloadSpreadSubsetConditionType,
    /// Whether it holds.
    pub status: ConditionStatus,
    /// When `status` last changed.
    pub last_transition_time: Option<Time>,
    /// The cause, for programs.
    pub reason: Option<String>,
    /// The cause, for people.
    pub message: Option<String>,
}

/// What Kruise observes about a subset.
#[api]
pub enum WorkloadSpreadSubsetConditionType {
    /// False for some minutes after a pod found no node there. New pods pass over it meanwhile.
    Schedulable,
}

/// The subset that a pod was given; the value of its annotation
/// `apps.kruise.io/matched-workloadspread`.
#[api]
pub struct InjectWorkloadSpread {
    /// The WorkloadSpread's name.
    pub name: String,
    /// The subset's name.
    pub subset: String,
    /// Stands for the pod in `creatingPods` if it had no name yet when it was admitted. It is not
    /// the pod's `metadata.uid`.
    pub uid: Option<String>,
}

impl InjectWorkloadSpread {
    /// Reads it from a pod. `None` if no WorkloadSpread has placed the pod.
    pub fn from_metadata(pod: &ObjectMeta) -> Result<Option<Self>, AnnotationError> {
        json_annotation(pod, &[WORKLOAD_SPREAD_MATCHED_ANNOTATION])
    }
}
