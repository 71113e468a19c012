use k8s_openapi::apimachinery::pkg::apis::meta::v1::{ObjectMeta, Time};
use kcrd_core::internal::{api, resource};

pub use super::v1alpha1::{
    ContainerRecreateRequestContainer, ContainerRecreateRequestContainerContext,
    ContainerRecreateRequestContainerRecreateState, ContainerRecreateRequestFailurePolicyType,
    ContainerRecreateRequestPhase, ContainerRecreateRequestSpec, ContainerRecreateRequestStrategy,
    ContainerRecreateRequestSyncContainerStatus, ProbeHandler as CRRProbeHandler,
};
use crate::shared::condition::Condition;

/// Restarts containers of one running pod, and keeps the pod.
///
/// No release serves this version yet. Its status has what v1alpha1 keeps in two annotations.
#[resource(
    "apps.kruise.io/v1beta1",
    since = KruiseNext,
    like = super::v1alpha1::ContainerRecreateRequest,
    same_spec
)]
pub struct ContainerRecreateRequest {
    /// The namespace must be the pod's.
    pub metadata: ObjectMeta,
    /// The containers to restart. It cannot be changed later.
    pub spec: ContainerRecreateRequestSpec,
    /// How far the restarts have come.
    pub status: Option<ContainerRecreateRequestStatus>,
}

/// How far the restarts have come.
#[api]
pub struct ContainerRecreateRequestStatus {
    /// `Completed` only says that the request has ended. Each container's own phase says how.
    #[api(keywords("enum": ["Pending", "Recreating", "Succeeded", "Failed", "Completed"]))]
    pub phase: ContainerRecreateRequestPhase,
    /// When the request ended, well or not.
    pub completion_time: Option<Time>,
    /// Why the request ended early, for people.
    pub message: Option<String>,
    /// One entry for each container.
    pub container_recreate_states: Option<Vec<ContainerRecreateRequestContainerRecreateState>>,
    /// The containers as the pod's status last showed them.
    pub container_status_snapshot: Option<Vec<ContainerRecreateRequestSyncContainerStatus>>,
    /// `PreRecreateGrace` is true once the pod has been marked not ready, and says since when.
    #[api(keywords("x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": ["type"]))]
    pub conditions: Option<Vec<Condition>>,
}
