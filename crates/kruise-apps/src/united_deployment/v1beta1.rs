use k8s_openapi::apimachinery::pkg::apis::meta::v1::{LabelSelector, ObjectMeta};
use kcrd_core::Lossless;
use kcrd_core::internal::{api, resource};

pub use super::status::{
    UnitedDeploymentCondition, UnitedDeploymentConditionType, UnitedDeploymentSubsetCondition,
    UnitedDeploymentSubsetConditionType, UnitedDeploymentSubsetStatus,
};
pub use super::v1alpha1::{
    AdaptiveUnitedDeploymentStrategy, AdvancedStatefulSetTemplateSpec, DeploymentTemplateSpec,
    ManualUpdate, StatefulSetTemplateSpec, Subset, Topology, UnitedDeploymentScheduleStrategy,
    UnitedDeploymentScheduleStrategyType, UnitedDeploymentUpdateStrategy, UpdateStrategyType,
};
use crate::clone_set::v1beta1::CloneSetSpec;

/// One workload for each group of nodes, such as a zone, made from one template and scaled as a
/// whole.
///
/// No release serves this version yet. It holds a v1beta1 CloneSet, and its status has each
/// subset's counts in one place.
#[resource("apps.kruise.io/v1beta1", since = KruiseNext, like = super::v1alpha1::UnitedDeployment)]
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
    /// How many pods to run in all. Kruise assumes 1, even if each subset has a count of its own.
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

/// A template for CloneSets.
#[api]
pub struct CloneSetTemplateSpec {
    /// Labels and annotations for each workload.
    #[api(always_written, schemaless)]
    pub metadata: Option<Lossless<ObjectMeta>>,
    /// The spec of each CloneSet.
    pub spec: CloneSetSpec,
}

/// What Kruise last saw of a UnitedDeployment's subsets. A pass that fails writes nothing, so a
/// failure shows only as a status that stays behind.
#[api]
pub struct UnitedDeploymentStatus {
    /// The `metadata.generation` that the rest is for.
    pub observed_generation: Option<i64>,
    /// Ready pods, summed from the workloads' statuses, which may themselves be behind.
    pub ready_replicas: Option<i32>,
    /// Pods of all subsets, less `reservedPods`.
    pub replicas: i32,
    /// Pods on the newest revision.
    pub updated_replicas: i32,
    /// Pending pods that have a stand-in in another subset.
    pub reserved_pods: Option<i32>,
    /// Updated pods that are ready.
    pub updated_ready_replicas: Option<i32>,
    /// How often two revisions hashed to the same name. It salts the next name.
    pub collision_count: Option<i32>,
    /// The revision before the update. It becomes `updatedRevision` once all pods are updated and
    /// ready.
    pub current_revision: String,
    /// The name of the newest ControllerRevision.
    pub updated_revision: Option<String>,
    /// One item for each subset.
    pub subset_statuses: Option<Vec<UnitedDeploymentSubsetStatus>>,
    /// The steps that have succeeded.
    pub conditions: Option<Vec<UnitedDeploymentCondition>>,
    /// The selector as a string, for autoscalers.
    pub label_selector: Option<String>,
}
