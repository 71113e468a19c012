/// On a pod: where it stands in its workload's lifecycle, as a `LifecycleStateType`.
pub const LIFECYCLE_STATE_LABEL: &str = "lifecycle.apps.kruise.io/state";
/// On a pod: when its lifecycle state last changed, in RFC 3339.
pub const LIFECYCLE_TIMESTAMP_ANNOTATION: &str = "lifecycle.apps.kruise.io/timestamp";

/// On a pod: its last in-place update, as an `InPlaceUpdateState` in JSON.
pub const IN_PLACE_UPDATE_STATE_ANNOTATION: &str = "apps.kruise.io/inplace-update-state";
/// The earlier name of [`IN_PLACE_UPDATE_STATE_ANNOTATION`], which Kruise still reads.
pub const IN_PLACE_UPDATE_STATE_LEGACY_ANNOTATION: &str = "inplace-update-state";
/// On a pod: the update that waits for its grace period, as an `InPlaceUpdateSpec` in JSON.
pub const IN_PLACE_UPDATE_GRACE_ANNOTATION: &str = "apps.kruise.io/inplace-update-grace";
/// The earlier name of [`IN_PLACE_UPDATE_GRACE_ANNOTATION`], which Kruise still reads.
pub const IN_PLACE_UPDATE_GRACE_LEGACY_ANNOTATION: &str = "inplace-update-grace";
/// A pod's readiness gate and condition, false during an in-place update.
pub const IN_PLACE_UPDATE_READY_CONDITION: &str = "InPlaceUpdateReady";
/// On a pod: the containers that its node really runs, as a `RuntimeContainerMetaSet` in JSON.
pub const RUNTIME_CONTAINER_META_ANNOTATION: &str = "apps.kruise.io/runtime-containers-meta";

/// On a pod: `Ordered` starts its containers one after another, as they are listed.
pub const CONTAINER_LAUNCH_PRIORITY_ANNOTATION: &str = "apps.kruise.io/container-launch-priority";
/// On a pod: `true` once Kruise has let all its containers start.
pub const CONTAINER_LAUNCH_PRIORITY_COMPLETED_ANNOTATION: &str =
    "apps.kruise.io/container-launch-priority-completed";
/// In a container: an integer. Containers with a higher one start first.
pub const CONTAINER_LAUNCH_PRIORITY_ENV: &str = "KRUISE_CONTAINER_PRIORITY";
/// In a container: the variable that Kruise adds to hold it back until its turn.
pub const CONTAINER_LAUNCH_BARRIER_ENV: &str = "KRUISE_CONTAINER_BARRIER";

/// On a pod: any label whose key starts with this makes it count as unavailable.
pub const UNAVAILABLE_POD_LABEL_PREFIX: &str = "unavailable-pod.kruise.io/";
/// On a pod, with any value: asks its CloneSet or StatefulSet to delete it, within
/// `maxUnavailable`.
pub const SPECIFIED_DELETE_LABEL: &str = "apps.kruise.io/specified-delete";
/// A pod's readiness gate and condition, by which Kruise takes it out of service.
pub const KRUISE_POD_READY_CONDITION: &str = "KruisePodReady";

/// On a pod: `true` takes the liveness probes away from the kubelet.
pub const USING_ENHANCED_LIVENESS_ANNOTATION: &str = "apps.kruise.io/using-enhanced-liveness";
/// On a pod: the liveness probes that were taken away, as a JSON list of `ContainerLivenessProbe`.
pub const CONTAINER_PROBE_CONTEXT_ANNOTATION: &str = "apps.kruise.io/container-probe-context";

/// On a workload: how many nodes pull a new revision's images at once, ahead of the update.
pub const IMAGE_PRE_DOWNLOAD_PARALLELISM_ANNOTATION: &str =
    "apps.kruise.io/image-predownload-parallelism";
/// On a workload: the seconds that one such pull may take.
pub const IMAGE_PRE_DOWNLOAD_TIMEOUT_SECONDS_ANNOTATION: &str =
    "apps.kruise.io/image-predownload-timeout-seconds";
/// On a workload: how many pods must be updated and ready before those pulls start.
pub const IMAGE_PRE_DOWNLOAD_MIN_UPDATED_READY_PODS_ANNOTATION: &str =
    "apps.kruise.io/image-predownload-min-updated-ready-pods";
/// On a ControllerRevision: the pulls of its images have been started. The spelling is upstream's.
pub const IMAGE_PRE_DOWNLOAD_CREATED_LABEL: &str = "apps.kruise.io/pre-predownload-created";
/// On a ControllerRevision: its images are not pulled ahead of the update.
pub const IMAGE_PRE_DOWNLOAD_IGNORED_LABEL: &str = "apps.kruise.io/image-predownload-ignored";

/// On an object: `Always` refuses its deletion, and `Cascading` refuses it while it has replicas.
/// It needs the feature gate `ResourcesDeletionProtection`.
pub const DELETION_PROTECTION_LABEL: &str = "policy.kruise.io/delete-protection";

/// In a container of a job's pod: `true` stops it once the other containers have ended.
pub const TERMINATE_SIDECAR_ENV: &str = "KRUISE_TERMINATE_SIDECAR_WHEN_JOB_EXIT";
/// Like [`TERMINATE_SIDECAR_ENV`], for nodes without Kruise's daemon: an image that exits at once,
/// to swap in.
pub const TERMINATE_SIDECAR_WITH_IMAGE_ENV: &str =
    "KRUISE_TERMINATE_SIDECAR_WHEN_JOB_EXIT_WITH_IMAGE";
/// In such a container: `true` keeps its exit code from failing the pod.
pub const TERMINATE_SIDECAR_IGNORE_EXIT_CODE_ENV: &str =
    "KRUISE_TERMINATE_SIDECAR_IGNORE_EXIT_CODE";
/// A pod's condition once Kruise has stopped those containers.
pub const SIDECAR_TERMINATED_CONDITION: &str = "SidecarTerminated";

/// On an ImagePullJob: keeps it until Kruise has cleaned up the pull secrets that it copied.
pub const IMAGE_PULL_JOB_FINALIZER: &str = "apps.kruise.io/deletion-protection";
/// On an EphemeralJob: keeps it until Kruise has dealt with the containers that it started.
pub const EPHEMERAL_JOB_FINALIZER: &str = "apps.kruise.io/ephemeralcontainers-cleanup";
/// On a PodProbeMarker: keeps it until its probes are gone from the NodePodProbes.
pub const POD_PROBE_MARKER_FINALIZER: &str = "kruise.io/node-pod-probe-cleanup";
/// On a ContainerRecreateRequest: keeps it until its pod may be ready again.
pub const CONTAINER_RECREATE_REQUEST_FINALIZER: &str = "crr.apps.kruise.io/unready-acquired";
