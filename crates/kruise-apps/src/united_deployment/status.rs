use std::collections::BTreeMap;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::Time;
use kcrd_core::ConditionStatus;
use kcrd_core::internal::api;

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
    #[api(since = KruiseV1_9_0)]
    pub reserved_pods: Option<i32>,
    /// Updated pods that are ready.
    pub updated_ready_replicas: Option<i32>,
    /// How often two revisions hashed to the same name. It salts the next name.
    pub collision_count: Option<i32>,
    /// The revision before the update. It becomes `updateStatus.updatedRevision` once all pods are
    /// updated and ready.
    pub current_revision: String,
    /// The share that each subset was given, by name.
    pub subset_replicas: Option<BTreeMap<String, i32>>,
    /// One item for each subset.
    #[api(since = KruiseV1_8_4)]
    pub subset_statuses: Option<Vec<UnitedDeploymentSubsetStatus>>,
    /// The steps that have succeeded.
    pub conditions: Option<Vec<UnitedDeploymentCondition>>,
    /// The newest revision, and what holds it back.
    pub update_status: Option<UpdateStatus>,
    /// The selector as a string, for autoscalers.
    pub label_selector: Option<String>,
}

/// One thing that Kruise reports about a UnitedDeployment.
#[api]
pub struct UnitedDeploymentCondition {
    /// What it is about.
    pub type_: Option<UnitedDeploymentConditionType>,
    /// Whether it holds.
    pub status: Option<ConditionStatus>,
    /// When `status` last changed.
    pub last_transition_time: Option<Time>,
    /// The cause, for programs.
    pub reason: Option<String>,
    /// The cause, for people.
    pub message: Option<String>,
}

/// What a UnitedDeployment's condition is about.
#[api]
pub enum UnitedDeploymentConditionType {
    /// Each subset has its workload. Kruise never stores it as `False`.
    SubsetProvisioned,
    /// Each workload has the newest template, whatever its pods run. Never stored as `False`.
    SubsetUpdated,
    /// A workload reports a failure. Upstream declares it, but never stores it.
    SubsetFailure,
    /// All pods are updated and ready. It follows the counts by one pass.
    UnitedDeploymentUpdated,
}

/// Where a UnitedDeployment's update is going.
#[api]
pub struct UpdateStatus {
    /// The name of the newest ControllerRevision.
    pub updated_revision: Option<String>,
    /// Each subset's partition, cut down to its share of the pods.
    pub current_partitions: Option<BTreeMap<String, i32>>,
}

/// What Kruise last saw of one subset.
#[api]
pub struct UnitedDeploymentSubsetStatus {
    /// The subset's name.
    pub name: Option<String>,
    /// Its share of the pods.
    pub replicas: Option<i32>,
    /// Its ready pods.
    #[api(since = KruiseV1_9_0)]
    pub ready_replicas: Option<i32>,
    /// How many of its pods the update leaves alone.
    pub partition: Option<i32>,
    /// Its pending pods that have a stand-in elsewhere.
    #[api(since = KruiseV1_9_0)]
    pub reserved_pods: Option<i32>,
    /// Whether it takes new pods.
    pub conditions: Option<Vec<UnitedDeploymentSubsetCondition>>,
}

/// One thing that Kruise reports about a subset.
#[api]
pub struct UnitedDeploymentSubsetCondition {
    /// What it is about.
    pub type_: UnitedDeploymentSubsetConditionType,
    /// Whether it holds.
    pub status: ConditionStatus,
    /// When `status` last changed.
    pub last_transition_time: Option<Time>,
    /// The cause, for programs.
    pub reason: Option<String>,
    /// The cause, for people.
    pub message: Option<String>,
}

/// What a subset's condition is about.
#[api]
pub enum UnitedDeploymentSubsetConditionType {
    /// Its pods find nodes. While it is `False`, the `Adaptive` strategy passes the subset over.
    Schedulable,
}
