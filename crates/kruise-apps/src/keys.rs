//! Well-known labels, annotations, finalizers, condition types and environment variables.

pub use crate::container_recreate_request::keys::*;
pub use crate::persistent_pod_state::keys::*;
pub use crate::shared::keys::*;
pub use crate::sidecar_set::keys::*;

/// On a job that an AdvancedCronJob started: when it was due, in RFC 3339.
pub const ADVANCED_CRON_JOB_SCHEDULED_AT_ANNOTATION: &str = "apps.kruise.io/scheduled-at";

/// On a BroadcastJob's pod: the job's name. The template may not set it.
pub const BROADCAST_JOB_NAME_LABEL: &str = "broadcastjob-name";

/// On a BroadcastJob's pod: the job's UID. The template may not set it.
pub const BROADCAST_JOB_CONTROLLER_UID_LABEL: &str = "broadcastjob-controller-uid";

/// On a CloneSet's pod and on its claims: the random ID that ties them together.
pub const CLONE_SET_INSTANCE_ID_LABEL: &str = "apps.kruise.io/cloneset-instance-id";
/// On a CloneSet: `true` replaces a pod while it still waits for the `preDelete` hook.
pub const CLONE_SET_SCALING_EXCLUDE_PREPARING_DELETE_LABEL: &str =
    "apps.kruise.io/cloneset-scaling-exclude-preparing-delete";

/// On a v1alpha1 DaemonSet: `true` lets the partition hold back new pods too. In v1beta1 it is
/// `spec.scaleStrategy.partitionedScaling`.
pub const DAEMON_SET_PROGRESSIVE_CREATE_POD_ANNOTATION: &str =
    "daemonset.kruise.io/progressive-create-pod";

/// In an ephemeral container: identifies the EphemeralJob that added it.
pub const EPHEMERAL_JOB_ID_ENV: &str = "KRUISE_EJOB_ID";

/// On a pod: the probes that its serverless platform should run, as a JSON list of
/// [`PodContainerProbe`](crate::v1alpha1::PodContainerProbe) without `markerPolicy`.
pub const POD_PROBE_MARKER_PROBES_ANNOTATION: &str = "kruise.io/podprobe";

/// On a pod: the comma-separated names of the PodProbeMarkers that those probes came from.
pub const POD_PROBE_MARKER_LIST_ANNOTATION: &str = "kruise.io/podprobemarker-list";

/// On a copy: a hash of the `spec.resource` that it was made from.
pub const RESOURCE_DISTRIBUTION_HASH_ANNOTATION: &str =
    "kruise.io/resourcedistribution.resource.hashcode";

/// On a copy: the name of the ResourceDistribution that made it.
pub const RESOURCE_DISTRIBUTION_SOURCE_ANNOTATION: &str =
    "kruise.io/resourcedistribution.resource.from";

/// A StatefulSet's condition: a pod could not be created.
pub const STATEFUL_SET_FAILED_CREATE_POD_CONDITION: &str = "FailedCreatePod";
/// A StatefulSet's condition: a pod could not be updated.
pub const STATEFUL_SET_FAILED_UPDATE_POD_CONDITION: &str = "FailedUpdatePod";

/// On a UnitedDeployment's workload and pods: the name of their subset.
pub const UNITED_DEPLOYMENT_SUBSET_NAME_LABEL: &str = "apps.kruise.io/subset-name";
/// On a UnitedDeployment's workload and pods: the revision that they were made from.
pub const UNITED_DEPLOYMENT_REVISION_HASH_LABEL: &str = "apps.kruise.io/controller-revision-hash";
/// On a UnitedDeployment's pod: whether it is kept pending while a stand-in runs elsewhere.
pub const UNITED_DEPLOYMENT_RESERVED_POD_LABEL: &str =
    "apps.kruise.io/united-deployment-reserved-pod";
/// On a UnitedDeployment's workload: the JSON of its subset's `patch`.
pub const UNITED_DEPLOYMENT_SUBSET_PATCH_ANNOTATION: &str = "apps.kruise.io/subset-patch";

/// On a pod: the subset that it was given, as the JSON of an
/// [`InjectWorkloadSpread`](crate::v1alpha1::InjectWorkloadSpread).
pub const WORKLOAD_SPREAD_MATCHED_ANNOTATION: &str = "apps.kruise.io/matched-workloadspread";

/// On a WorkloadSpread: `true` keeps the labels and annotations of a subset's `patch` off the pods
/// that existed before it.
pub const WORKLOAD_SPREAD_IGNORE_PATCH_EXISTING_PODS_METADATA_ANNOTATION: &str =
    "workloadspread.kruise.io/ignore-patch-existing-pods-metadata";
