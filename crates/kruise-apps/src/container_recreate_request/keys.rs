/// On a ContainerRecreateRequest: the UID of its pod. It cannot be changed.
pub const CONTAINER_RECREATE_REQUEST_POD_UID_LABEL: &str = "crr.apps.kruise.io/pod-uid";

/// On a ContainerRecreateRequest: the node of its pod. It cannot be changed.
pub const CONTAINER_RECREATE_REQUEST_NODE_NAME_LABEL: &str = "crr.apps.kruise.io/node-name";

/// On a ContainerRecreateRequest: `true` until it ends, and then removed.
pub const CONTAINER_RECREATE_REQUEST_ACTIVE_LABEL: &str = "crr.apps.kruise.io/active";

/// On a ContainerRecreateRequest: when its pod was marked not ready, in RFC 3339. Once set, it
/// cannot be changed.
pub const CONTAINER_RECREATE_REQUEST_UNREADY_ACQUIRED_ANNOTATION: &str =
    "crr.apps.kruise.io/unready-acquired";

/// On a ContainerRecreateRequest: a JSON list of
/// [`ContainerRecreateRequestSyncContainerStatus`](crate::v1alpha1::ContainerRecreateRequestSyncContainerStatus).
pub const CONTAINER_RECREATE_REQUEST_SYNC_CONTAINER_STATUSES_ANNOTATION: &str =
    "crr.apps.kruise.io/sync-container-statuses";
