use std::collections::BTreeMap;

use k8s_openapi::api::apps::v1 as apps;
use k8s_openapi::api::core::v1::{NodeSelectorTerm, Toleration};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{LabelSelector, ObjectMeta};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::Lossless;
use kcrd_core::internal::{api, resource};
use serde_json::Value;

use super::status::UnitedDeploymentStatus;
use crate::clone_set::v1alpha1::CloneSetSpec;
use crate::stateful_set::v1beta1::StatefulSetSpec;

/// One workload for each group of nodes, such as a zone, made from one template and scaled as a
/// whole.
///
/// ```
/// use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
/// use kruise_apps::v1alpha1::{Subset, Topology, UnitedDeployment, UnitedDeploymentSpec};
///
/// let owned = Subset {
///     name: "owned".into(),
///     max_replicas: Some(IntOrString::Int(8)),
///     ..Default::default()
/// };
/// let rented = Subset { name: "rented".into(), ..Default::default() };
/// let deployment = UnitedDeployment::new("web", UnitedDeploymentSpec {
///     replicas: Some(10),
///     topology: Some(Topology { subsets: Some(vec![owned, rented]), ..Default::default() }),
///     ..Default::default()
/// });
///
/// let json = serde_json::to_value(&deployment)?;
/// assert_eq!(json["spec"]["topology"]["subsets"][0]["maxReplicas"], 8);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("apps.kruise.io/v1alpha1")]
#[kube(namespaced, plural = "uniteddeployments", shortname = "ud")]
#[kube(scale(
    spec_replicas_path = ".spec.replicas",
    status_replicas_path = ".status.replicas",
    label_selector_path = ".status.labelSelector"
))]
#[column("DESIRED": integer = ".spec.replicas", "Pods asked for.")]
#[column("CURRENT": integer = ".status.replicas", "Pods that exist.")]
#[column("UPDATED": integer = ".status.updatedReplicas", "Pods on the newest revision.")]
#[column("READY": integer = ".status.readyReplicas", "Ready pods, on any revision.")]
#[column("AGE": date = ".metadata.creationTimestamp", "Time since it was created.")]
pub struct UnitedDeployment {
    /// Each workload is named after it and its subset.
    pub metadata: ObjectMeta,
    /// The workload to run, and how to divide its pods.
    pub spec: UnitedDeploymentSpec,
    /// What Kruise last saw of the subsets.
    pub status: Option<UnitedDeploymentStatus>,
}

/// The workload of a UnitedDeployment, and how its pods are divided.
#[api]
pub struct UnitedDeploymentSpec {
    /// How many pods to run in all. Without it, each subset needs a count of its own.
    pub replicas: Option<i32>,
    /// The workloads and pods that it owns. It must match the labels of both in the template.
    #[api(pointer)]
    pub selector: LabelSelector,
    /// What each subset's workload is made from.
    #[api(always_written)]
    pub template: Option<SubsetTemplate>,
    /// The subsets, and their shares of the pods.
    #[api(always_written)]
    pub topology: Option<Topology>,
    /// How far each subset moves to a new revision.
    #[api(always_written)]
    pub update_strategy: Option<UnitedDeploymentUpdateStrategy>,
    /// How many old revisions to keep. Kruise assumes 10.
    pub revision_history_limit: Option<i32>,
}

/// The workload of each subset. Set exactly one member. Kruise fills in its replicas, its partition
/// and its selector.
#[api]
pub struct SubsetTemplate {
    /// Kubernetes' own StatefulSet.
    pub stateful_set_template: Option<Box<StatefulSetTemplateSpec>>,
    /// Kruise's StatefulSet.
    pub advanced_stateful_set_template: Option<Box<AdvancedStatefulSetTemplateSpec>>,
    /// A CloneSet. Kruise does not validate it until it creates the workloads.
    pub clone_set_template: Option<Box<CloneSetTemplateSpec>>,
    /// A Deployment, which ignores partitions.
    pub deployment_template: Option<Box<DeploymentTemplateSpec>>,
}

/// A template for Kubernetes' own StatefulSets.
#[api]
pub struct StatefulSetTemplateSpec {
    /// Labels and annotations for each workload. The labels must match `spec.selector`.
    #[api(always_written, schemaless)]
    pub metadata: Option<Lossless<ObjectMeta>>,
    /// An apps/v1 spec, without `replicas`. Only `template` and `updateStrategy` can be changed.
    #[api(schemaless)]
    pub spec: Lossless<apps::StatefulSetSpec>,
}

/// A template for Kruise's StatefulSets.
#[api]
pub struct AdvancedStatefulSetTemplateSpec {
    /// Labels and annotations for each workload. The labels must match `spec.selector`.
    #[api(always_written, schemaless)]
    pub metadata: Option<Lossless<ObjectMeta>>,
    /// A v1beta1 spec, without `replicas`. Only `template` and `updateStrategy` can be changed.
    pub spec: StatefulSetSpec,
}

/// A template for CloneSets.
#[api]
pub struct CloneSetTemplateSpec {
    /// Labels and annotations for each workload.
    #[api(always_written, schemaless)]
    pub metadata: Option<Lossless<ObjectMeta>>,
    /// The spec of each CloneSet.
    pub spec: CloneSetSpec,
}

/// A template for Deployments.
#[api]
pub struct DeploymentTemplateSpec {
    /// Labels and annotations for each workload. The labels must match `spec.selector`.
    #[api(always_written, schemaless)]
    pub metadata: Option<Lossless<ObjectMeta>>,
    /// An apps/v1 spec, without `replicas`.
    #[api(schemaless)]
    pub spec: Lossless<apps::DeploymentSpec>,
}

/// The subsets of a UnitedDeployment.
#[api]
pub struct Topology {
    /// Give them either `replicas`, or `minReplicas` and `maxReplicas`. With bounds, earlier
    /// subsets fill first, and one must have no maximum.
    pub subsets: Option<Vec<Subset>>,
    /// What happens to pods that do not fit their subset's nodes.
    #[api(always_written, since = KruiseV1_8_4)]
    pub schedule_strategy: Option<UnitedDeploymentScheduleStrategy>,
}

/// A group of nodes, and its share of a UnitedDeployment's pods.
#[api]
pub struct Subset {
    /// A DNS label, unique in the list.
    pub name: String,
    /// The nodes, added to the pods' required affinity. It cannot be changed.
    #[api(always_written)]
    pub node_selector_term: Option<NodeSelectorTerm>,
    /// Added to the pods' own. They cannot be changed.
    pub tolerations: Option<Vec<Toleration>>,
    /// A fixed share: a count, or a percentage of `spec.replicas` rounded to the nearest. Subsets
    /// without one divide the rest evenly.
    pub replicas: Option<IntOrString>,
    /// The least share: a count or a percentage. Kruise assumes 0.
    pub min_replicas: Option<IntOrString>,
    /// The greatest share: a count or a percentage. There is no limit when it is absent.
    pub max_replicas: Option<IntOrString>,
    /// A strategic merge patch for this subset's pod template.
    #[api(schemaless)]
    pub patch: Option<Value>,
}

/// What a UnitedDeployment does about pods that cannot be scheduled.
#[api]
pub struct UnitedDeploymentScheduleStrategy {
    /// Kruise assumes `Fixed`.
    pub type_: Option<UnitedDeploymentScheduleStrategyType>,
    /// Settings for `Adaptive`.
    pub adaptive: Option<AdaptiveUnitedDeploymentStrategy>,
}

/// Whether pods may move to another subset.
#[api(closed, empty)]
pub enum UnitedDeploymentScheduleStrategyType {
    /// Pods that stay pending move to a later subset. No subset may have `replicas`.
    Adaptive,
    /// Each subset keeps its share, even if its pods stay pending.
    Fixed,
}

/// When and how pending pods move to another subset.
#[api]
pub struct AdaptiveUnitedDeploymentStrategy {
    /// How long a pod may stay pending before its subset counts as unschedulable. Kruise assumes
    /// 30.
    pub reschedule_critical_seconds: Option<i32>,
    /// Seconds for which such a subset is then passed over. Kruise assumes 300.
    #[api(since = KruiseV1_9_0)]
    pub unschedulable_duration: Option<i32>,
    /// The earlier name of `unschedulableDuration`.
    #[api(since = KruiseV1_8_4, until = KruiseV1_8_4)]
    pub unschedulable_last_seconds: Option<i32>,
    /// Keeps a pending pod, and runs a stand-in elsewhere until it is ready. It cannot go with a
    /// StatefulSet of either kind.
    #[api(since = KruiseV1_9_0)]
    pub reserve_unschedulable_pods: Option<bool>,
}

/// How far a UnitedDeployment's subsets move to a new revision.
#[api]
pub struct UnitedDeploymentUpdateStrategy {
    /// Kruise assumes `Manual`, the only type.
    #[api(keywords(since = KruiseNext, "enum": ["Manual", ""]))]
    pub type_: Option<UpdateStrategyType>,
    /// Settings for `Manual`.
    pub manual_update: Option<ManualUpdate>,
}

/// How a UnitedDeployment's update is steered.
#[api]
pub enum UpdateStrategyType {
    /// By a partition for each subset. Under any other value the partitions are ignored.
    Manual,
}

/// The partitions of a UnitedDeployment.
#[api]
pub struct ManualUpdate {
    /// How many pods an update leaves alone, by subset name; none in a subset that is not listed.
    pub partitions: Option<BTreeMap<String, i32>>,
}
