use std::collections::BTreeMap;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use kcrd_core::internal::{api, resource};

use crate::workload_spread::v1alpha1::TargetReference;

/// Remembers where each pod of a StatefulSet ran, and sends a new pod of the same name back there.
///
/// ```
/// use kruise_apps::v1alpha1::{
///     NodeTopologyTerm, PersistentPodState, PersistentPodStateSpec, TargetReference,
/// };
///
/// let state = PersistentPodState::new("db", PersistentPodStateSpec {
///     target_ref: TargetReference {
///         api_version: "apps/v1".into(),
///         kind: "StatefulSet".into(),
///         name: "db".into(),
///         ..Default::default()
///     },
///     required_persistent_topology: Some(NodeTopologyTerm {
///         node_topology_keys: vec!["topology.kubernetes.io/zone".into()],
///         ..Default::default()
///     }),
///     ..Default::default()
/// });
///
/// assert_eq!(serde_json::to_value(&state)?["spec"]["targetRef"]["kind"], "StatefulSet");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("apps.kruise.io/v1alpha1")]
#[kube(plural = "persistentpodstates", namespaced)]
pub struct PersistentPodState {
    /// The namespace must be the workload's.
    pub metadata: ObjectMeta,
    /// Whose pods to follow, and what to remember of them.
    pub spec: PersistentPodStateSpec,
    /// What is remembered. It is the only record, so it is lost with this object.
    pub status: Option<PersistentPodStateStatus>,
}

/// What to remember of a workload's pods. It needs a required or a preferred topology.
#[api]
pub struct PersistentPodStateSpec {
    /// A StatefulSet of Kubernetes or of Kruise, or a kind that Kruise's configuration allows. It
    /// cannot be changed later, not even its version.
    pub target_ref: TargetReference,
    /// Pod annotations whose values are recorded in the status.
    pub persistent_pod_annotations: Option<Vec<PersistentPodAnnotation>>,
    /// Node labels that a new pod's node must share with the old one's. The pod stays pending while
    /// no such node has room.
    pub required_persistent_topology: Option<NodeTopologyTerm>,
    /// Node labels that a new pod's node should share with the old one's.
    pub preferred_persistent_topology: Option<Vec<PreferredTopologyTerm>>,
    /// When a pod's record is dropped. Kruise assumes `WhenScaled`.
    pub persistent_pod_state_retention_policy: Option<PersistentPodStateRetentionPolicyType>,
}

/// A pod annotation to record.
#[api]
pub struct PersistentPodAnnotation {
    /// The whole key; there are no wildcards.
    pub key: String,
}

/// Node labels that together name a place.
#[api]
pub struct NodeTopologyTerm {
    /// Label keys, such as `topology.kubernetes.io/zone`, or `kubernetes.io/hostname` for the very
    /// same node.
    pub node_topology_keys: Vec<String>,
}

/// A place that a new pod is drawn back to. It becomes a term of its preferred node affinity.
#[api]
pub struct PreferredTopologyTerm {
    /// From 1 to 100. Kruise takes any number, but Kubernetes then refuses the new pod.
    pub weight: i32,
    /// The labels that name the place.
    pub preference: NodeTopologyTerm,
}

/// When Kruise forgets where a pod ran.
#[api]
pub enum PersistentPodStateRetentionPolicyType {
    /// When the workload is scaled in below that pod, or deleted.
    WhenScaled,
    /// Only when the workload is deleted.
    WhenDeleted,
}

/// What a PersistentPodState remembers.
#[api]
pub struct PersistentPodStateStatus {
    /// The `metadata.generation` that this status describes.
    pub observed_generation: i64,
    /// The records, by pod name. A pod gets one when it is ready.
    pub pod_states: Option<BTreeMap<String, PodState>>,
}

/// Where one pod last ran.
#[api]
pub struct PodState {
    /// The node that it ran on.
    pub node_name: Option<String>,
    /// That node's values for the topology keys of the spec.
    pub node_topology_labels: Option<BTreeMap<String, String>>,
    /// The pod's values for the keys in `persistentPodAnnotations`.
    pub annotations: Option<BTreeMap<String, String>>,
}
