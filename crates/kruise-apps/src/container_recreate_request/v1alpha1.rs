use k8s_openapi::api::core::v1::{ContainerPort, ExecAction, HTTPGetAction, TCPSocketAction};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{ObjectMeta, Time};
use kcrd_core::AnnotationError;
use kcrd_core::internal::{api, json_annotation, resource};

use super::keys::CONTAINER_RECREATE_REQUEST_SYNC_CONTAINER_STATUSES_ANNOTATION as SYNC_ANNOTATION;

/// Restarts containers of one running pod, and keeps the pod.
///
/// Every supported Kruise release serves this version. Kruise sets defaults on creation only, so
/// `apply_defaults` leaves an object that has a `resourceVersion` without them.
///
/// ```
/// use kruise_apps::v1alpha1::{
///     ContainerRecreateRequest, ContainerRecreateRequestContainer, ContainerRecreateRequestSpec,
/// };
///
/// let proxy = ContainerRecreateRequestContainer { name: "proxy".into(), ..Default::default() };
/// let request = ContainerRecreateRequest::new("restart-proxy", ContainerRecreateRequestSpec {
///     pod_name: "shop-7xk2p".into(),
///     containers: vec![proxy],
///     ttl_seconds_after_finished: Some(600),
///     ..Default::default()
/// });
///
/// assert_eq!(serde_json::to_value(&request)?["spec"]["podName"], "shop-7xk2p");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("apps.kruise.io/v1alpha1")]
#[kube(plural = "containerrecreaterequests", shortname = "crr", namespaced)]
#[column("PHASE": string = ".status.phase", "Where the request stands.")]
#[column("POD": string = ".spec.podName", "The pod whose containers restart.")]
#[column("NODE": string = ".metadata.labels.crr\\.apps\\.kruise\\.io/node-name", "The node of that pod.")]
#[column("AGE": date = ".metadata.creationTimestamp", "Time since it was created.")]
pub struct ContainerRecreateRequest {
    /// The namespace must be the pod's.
    pub metadata: ObjectMeta,
    /// The containers to restart. It cannot be changed later.
    pub spec: ContainerRecreateRequestSpec,
    /// How far the restarts have come.
    pub status: Option<ContainerRecreateRequestStatus>,
}

/// The containers to restart, and how.
#[api]
pub struct ContainerRecreateRequestSpec {
    /// The pod, which must be running on a node when the request is created.
    pub pod_name: String,
    /// At least one container of that pod.
    pub containers: Vec<ContainerRecreateRequestContainer>,
    /// The order and timing of the restarts.
    pub strategy: Option<ContainerRecreateRequestStrategy>,
    /// Seconds after which the request ends, done or not. At least 3.
    #[api(keywords(only = v1beta1, "minimum": 0))]
    pub active_deadline_seconds: Option<i64>,
    /// Seconds from the request's end after which it is deleted.
    #[api(keywords(only = v1beta1, "minimum": 0))]
    pub ttl_seconds_after_finished: Option<i32>,
}

/// A container to restart. Give only its name: Kruise fills in the rest from the pod, and refuses
/// a new request that has any of it.
#[api]
pub struct ContainerRecreateRequestContainer {
    /// The container's name in the pod.
    pub name: String,
    /// Kruise's copy of the container's `preStop` hook.
    pub pre_stop: Option<Box<ProbeHandler>>,
    /// Kruise's copy of the container's ports, when the hook is `httpGet` and may name one.
    pub ports: Option<Vec<ContainerPort>>,
    /// Kruise's note of which instance of the container ran when the request was made.
    pub status_context: Option<ContainerRecreateRequestContainerContext>,
}

/// What a container's `preStop` hook does. One field is set.
#[api]
pub struct ProbeHandler {
    /// Runs a command in the container.
    pub exec: Option<ExecAction>,
    /// Sends an HTTP request.
    pub http_get: Option<HTTPGetAction>,
    /// Opens a TCP connection.
    pub tcp_socket: Option<TCPSocketAction>,
}

/// One instance of a container, by which Kruise tells whether it has restarted since.
#[api]
pub struct ContainerRecreateRequestContainerContext {
    /// The runtime's ID, as in the pod's status: `containerd://…`.
    #[api(rename = "containerID")]
    pub container_id: String,
    /// The container's restart count at that time.
    pub restart_count: i32,
}

/// The order and timing of container restarts.
#[api]
pub struct ContainerRecreateRequestStrategy {
    /// Whether to go on after a container failed to restart. Kruise assumes `Fail`.
    #[api(keywords(only = v1beta1, "enum": ["Fail", "Ignore"]))]
    pub failure_policy: Option<ContainerRecreateRequestFailurePolicyType>,
    /// Waits for each container to be back before it stops the next.
    pub ordered_recreate: Option<bool>,
    /// Stops a container even if it has restarted since the request was made.
    pub force_recreate: Option<bool>,
    /// Seconds that a container gets to stop before it is killed. Kruise assumes the pod's own.
    #[api(keywords(only = v1beta1, "minimum": 0))]
    pub termination_grace_period_seconds: Option<i64>,
    /// Seconds between marking the pod not ready and the first stop, so that traffic can drain.
    #[api(keywords(only = v1beta1, "minimum": 0))]
    pub unready_grace_period_seconds: Option<i64>,
    /// Seconds that a new container must have been up and ready before its restart counts as a
    /// success.
    #[api(by_value)]
    #[api(keywords(only = v1beta1, "minimum": 0))]
    pub min_started_seconds: Option<i32>,
}

/// What a failed restart does to the rest of a request.
#[api]
pub enum ContainerRecreateRequestFailurePolicyType {
    /// The request ends.
    Fail,
    /// The other containers are still restarted.
    Ignore,
}

/// How far the restarts have come.
#[api]
pub struct ContainerRecreateRequestStatus {
    /// `Completed` only says that the request has ended. Each container's own phase says how.
    pub phase: ContainerRecreateRequestPhase,
    /// When the request ended, well or not.
    pub completion_time: Option<Time>,
    /// Why the request ended early, for people.
    pub message: Option<String>,
    /// One entry for each container.
    pub container_recreate_states: Option<Vec<ContainerRecreateRequestContainerRecreateState>>,
}

/// Where a request, or one of its containers, stands.
#[api]
pub enum ContainerRecreateRequestPhase {
    /// Nothing has been stopped yet.
    Pending,
    /// The restart is under way.
    Recreating,
    /// The container is back.
    Succeeded,
    /// The container did not stop, or did not come back.
    Failed,
    /// The request has ended, well or not.
    Completed,
}

/// How far the restart of one container has come.
#[api]
pub struct ContainerRecreateRequestContainerRecreateState {
    /// The container's name in the pod.
    pub name: String,
    /// Where its restart stands.
    #[api(keywords(only = v1beta1, "enum": ["Pending", "Recreating", "Succeeded", "Failed", "Completed"]))]
    pub phase: ContainerRecreateRequestPhase,
    /// What went wrong, for people.
    pub message: Option<String>,
    /// Whether this request has stopped the container.
    pub is_killed: Option<bool>,
}

/// A container's state in the pod's status. The annotation
/// `crr.apps.kruise.io/sync-container-statuses` holds a JSON list of these.
#[api]
pub struct ContainerRecreateRequestSyncContainerStatus {
    /// The container's name in the pod.
    pub name: String,
    /// Whether it passes its readiness probe.
    pub ready: bool,
    /// How often it has restarted.
    pub restart_count: i32,
    /// The runtime's ID of the current instance.
    #[api(rename = "containerID")]
    pub container_id: Option<String>,
}

impl ContainerRecreateRequestSyncContainerStatus {
    /// Reads the list from a request, not from its pod. `None` until Kruise has written it.
    pub fn from_metadata(request: &ObjectMeta) -> Result<Option<Vec<Self>>, AnnotationError> {
        json_annotation(request, &[SYNC_ANNOTATION])
    }
}
