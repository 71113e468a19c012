use k8s_openapi::api::apps::v1::DaemonSetCondition;
use k8s_openapi::api::core::v1::PodTemplateSpec;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{LabelSelector, ObjectMeta};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::Lossless;
use kcrd_core::internal::{api, resource};

use super::common::DaemonSetUpdateStrategy;
use crate::shared::types::Lifecycle;

/// Kruise's Advanced DaemonSet: one pod on each node, which it can update in place and on some
/// nodes only.
///
/// Kruise has served this version since 1.9, and stores it.
///
/// ```
/// use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
/// use kruise_apps::v1beta1::{
///     DaemonSet, DaemonSetSpec, DaemonSetUpdateStrategy, RollingUpdateDaemonSet,
/// };
///
/// let on_a_tenth_of_the_nodes = RollingUpdateDaemonSet {
///     partition: Some(IntOrString::String("90%".into())),
///     ..Default::default()
/// };
/// let set = DaemonSet::new("agent", DaemonSetSpec {
///     update_strategy: Some(DaemonSetUpdateStrategy {
///         rolling_update: Some(on_a_tenth_of_the_nodes),
///         ..Default::default()
///     }),
///     ..Default::default()
/// });
///
/// let json = serde_json::to_value(&set)?;
/// assert_eq!(json["spec"]["updateStrategy"]["rollingUpdate"]["partition"], "90%");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("apps.kruise.io/v1beta1", since = KruiseV1_9_0)]
#[kube(
    namespaced,
    plural = "daemonsets",
    shortname = "daemon",
    shortname = "ads"
)]
#[column("DESIRED": integer = ".status.desiredNumberScheduled", "Nodes that should have the pod.")]
#[column("CURRENT": integer = ".status.currentNumberScheduled", "Those of them that have it.")]
#[column("READY": integer = ".status.numberReady", "Nodes whose pod is ready.")]
#[column("UP-TO-DATE": integer = ".status.updatedNumberScheduled", "Nodes whose pod is on the newest revision.")]
#[column("AVAILABLE": integer = ".status.numberAvailable", "Nodes whose pod is available.")]
#[column("AGE": date = ".metadata.creationTimestamp", "Time since it was created.")]
#[column("CONTAINERS": string = ".spec.template.spec.containers[*].name", "The template's containers.", wide)]
#[column("IMAGES": string = ".spec.template.spec.containers[*].image", "The template's images.", wide)]
pub struct DaemonSet {
    /// Each pod is named after it, with a random suffix.
    pub metadata: ObjectMeta,
    /// The pod to run, and how to change it.
    pub spec: DaemonSetSpec,
    /// What Kruise last saw on the nodes.
    pub status: Option<DaemonSetStatus>,
}

/// The pod of a DaemonSet, and how it is updated.
#[api]
pub struct DaemonSetSpec {
    /// The pods that it owns. It must match the template's labels, and cannot be changed.
    #[api(pointer)]
    pub selector: LabelSelector,
    /// What each pod is made from. Its node selector, affinity and tolerations choose the nodes.
    #[api(schemaless)]
    pub template: Lossless<PodTemplateSpec>,
    /// How pods move to a new revision.
    #[api(always_written)]
    pub update_strategy: Option<DaemonSetUpdateStrategy>,
    /// How long a pod must have been ready to count as available. Kruise assumes 0.
    #[api(by_value)]
    pub min_ready_seconds: Option<i32>,
    /// The most pods to create or delete in one pass. Kruise assumes 250.
    pub burst_replicas: Option<IntOrString>,
    /// How many old revisions to keep. Kruise assumes 10.
    pub revision_history_limit: Option<i32>,
    /// Points at which a pod waits for another controller. Kruise refuses `inPlaceUpdate` here.
    pub lifecycle: Option<Box<Lifecycle>>,
    /// Which nodes get a pod in the first place.
    pub scale_strategy: Option<DaemonSetScaleStrategy>,
}

/// Which nodes a DaemonSet creates pods on.
#[api]
pub struct DaemonSetScaleStrategy {
    /// The partition also holds back new pods, so that some nodes may have none.
    pub partitioned_scaling: Option<bool>,
}

/// What Kruise last saw of a DaemonSet. It counts nodes, each by its oldest pod.
#[api]
pub struct DaemonSetStatus {
    /// Nodes that should have the pod, and do.
    pub current_number_scheduled: i32,
    /// Nodes that have the pod, and should not.
    pub number_misscheduled: i32,
    /// Nodes that should have the pod.
    pub desired_number_scheduled: i32,
    /// Nodes whose pod is ready.
    pub number_ready: i32,
    /// The last `metadata.generation` that had a full pass. The counts may be ahead of it.
    pub observed_generation: Option<i64>,
    /// Nodes whose pod is on the newest revision.
    pub updated_number_scheduled: i32,
    /// Nodes whose pod has been ready for `minReadySeconds`.
    pub number_available: Option<i32>,
    /// Nodes that should have an available pod, and do not.
    pub number_unavailable: Option<i32>,
    /// How often two revisions hashed to the same name. It salts the next name.
    pub collision_count: Option<i32>,
    /// Kruise writes none.
    pub conditions: Option<Vec<DaemonSetCondition>>,
    /// The hash of the newest revision.
    pub update_revision: Option<String>,
}
