use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use kcrd_core::internal::{api, resource};

pub use super::v1alpha1::{
    PersistentPodAnnotation, PersistentPodStateRetentionPolicyType, PersistentPodStateStatus,
    PodState,
};
use crate::workload_spread::v1alpha1::TargetReference;

/// Remembers where each pod of a StatefulSet ran, and sends a new pod of the same name back there.
///
/// No release serves this version yet. v1alpha1's `nodeTopologyKeys` are `keys` here.
#[resource("apps.kruise.io/v1beta1", since = KruiseNext, like = super::v1alpha1::PersistentPodState)]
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
    #[api(keywords("enum": ["WhenScaled", "WhenDeleted"]))]
    pub persistent_pod_state_retention_policy: Option<PersistentPodStateRetentionPolicyType>,
}

/// Node labels that together name a place.
#[api]
pub struct NodeTopologyTerm {
    /// Label keys, such as `topology.kubernetes.io/zone`, or `kubernetes.io/hostname` for the very
    /// same node.
    pub keys: Vec<String>,
}

/// A place that a new pod is drawn back to. It becomes a term of its preferred node affinity.
#[api]
pub struct PreferredTopologyTerm {
    /// From 1 to 100. Kruise takes any number from 0 up, but Kubernetes then refuses the new pod.
    #[api(keywords("minimum": 0))]
    pub weight: i32,
    /// The labels that name the place.
    pub preference: NodeTopologyTerm,
}
