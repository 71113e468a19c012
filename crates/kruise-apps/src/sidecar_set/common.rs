use std::collections::BTreeMap;

use k8s_openapi::api::core::v1::{Container, ObjectFieldSelector};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::Lossless;
use kcrd_core::internal::api;

use crate::shared::types::{UpdatePriorityStrategy, UpdateScatterStrategy};

/// A Kubernetes container, with Kruise's settings for injecting it beside its own fields.
#[api]
pub struct SidecarContainer {
    /// Name, image and the rest. In JSON these fields stand directly in the sidecar.
    #[api(inline, schemaless)]
    pub container: Lossless<Container>,
    /// Where it goes in the pod's list. Kruise assumes before the pod's own containers, and after
    /// its own init containers.
    pub pod_inject_policy: Option<PodInjectPolicyType>,
    /// How a new image reaches running pods.
    #[api(always_written)]
    pub upgrade_strategy: Option<SidecarContainerUpgradeStrategy>,
    /// Whether it also gets the volume mounts of the pod's own containers.
    #[api(always_written)]
    pub share_volume_policy: Option<ShareVolumePolicy>,
    /// Whether it also gets the block devices of the pod's own containers.
    #[api(since = KruiseV1_9_0)]
    pub share_volume_device_policy: Option<ShareVolumePolicy>,
    /// Environment variables to copy from the pod's own containers.
    pub transfer_env: Option<Vec<TransferEnvVar>>,
    /// Computes its resources from those of the pod's own containers, in place of `resources`.
    #[api(since = KruiseV1_9_0)]
    pub resources_policy: Option<Box<ResourcesPolicy>>,
}

/// Where a sidecar goes in a pod's list of containers, which is also the order in which they start.
#[api]
pub enum PodInjectPolicyType {
    /// Ahead of the pod's own containers.
    BeforeAppContainer,
    /// Behind the pod's own containers.
    AfterAppContainer,
}

/// How a sidecar's new image reaches running pods.
#[api]
pub struct SidecarContainerUpgradeStrategy {
    /// Kruise assumes `ColdUpgrade`. It cannot be changed later.
    pub upgrade_type: Option<SidecarContainerUpgradeType>,
    /// The image of the idle half of a hot-upgrade pair. It must pass the sidecar's probes and do
    /// nothing else.
    pub hot_upgrade_empty_image: Option<String>,
}

/// Whether a sidecar stops during its upgrade.
#[api]
pub enum SidecarContainerUpgradeType {
    /// The old container stops before the new one starts.
    ColdUpgrade,
    /// The pod gets two containers, `NAME-1` and `NAME-2`, which take turns at doing the work.
    HotUpgrade,
}

/// Whether a sidecar shares the mounts or devices of the pod's own containers.
#[api]
pub struct ShareVolumePolicy {
    /// Nothing is shared unless it is `enabled`.
    pub type_: Option<ShareVolumePolicyType>,
}

/// Sharing, on or off. The values are in lower case.
#[api]
pub enum ShareVolumePolicyType {
    /// The sidecar gets them too.
    #[api(rename = "enabled")]
    Enabled,
    /// The sidecar has only its own.
    #[api(rename = "disabled")]
    Disabled,
}

/// Environment variables that a sidecar copies from one of the pod's own containers.
#[api]
pub struct TransferEnvVar {
    /// The container to copy from.
    pub source_container_name: Option<String>,
    /// Reads that container's name from the pod, and wins over `sourceContainerName`.
    pub source_container_name_from: Option<SourceContainerNameSource>,
    /// One variable to copy.
    pub env_name: Option<String>,
    /// More variables to copy.
    pub env_names: Option<Vec<String>>,
}

/// Where in a pod a container's name is written.
#[api]
pub struct SourceContainerNameSource {
    /// `metadata.labels['KEY']` or `metadata.annotations['KEY']`. Kruise needs it, and refuses
    /// every other path, `metadata.name` too.
    pub field_ref: Option<ObjectFieldSelector>,
}

/// A sidecar's resources as a function of those of the pod's own containers.
#[api]
pub struct ResourcesPolicy {
    /// How the values of the chosen containers become one.
    pub target_containers_mode: TargetContainersModeType,
    /// A Go regular expression that chooses containers by any part of their name.
    #[api(default = ".*")]
    pub target_containers_name_regex: Option<String>,
    /// The formulas. It needs `limits` or `requests`.
    pub resources_expr: ResourcesExpr,
}

/// How the resources of several containers become one value.
#[api(closed)]
pub enum TargetContainersModeType {
    /// Their total.
    #[api(rename = "sum")]
    Sum,
    /// The largest.
    #[api(rename = "max")]
    Max,
}

/// Formulas for a sidecar's resources. They have numbers, percentages, quantities, `+ - * /`,
/// parentheses, `max(a, b)` and `min(a, b)`.
#[api]
pub struct ResourcesExpr {
    /// Computed from the chosen containers' limits.
    pub limits: Option<ResourceExprLimits>,
    /// Computed from the chosen containers' requests.
    pub requests: Option<ResourceExprRequests>,
}

/// Formulas for a sidecar's limits.
#[api]
pub struct ResourceExprLimits {
    /// A formula in the variable `cpu`, such as `max(cpu * 25%, 100m)`.
    pub cpu: Option<String>,
    /// A formula in the variable `memory`, such as `memory / 4 + 32Mi`.
    pub memory: Option<String>,
}

/// Formulas for a sidecar's requests.
#[api]
pub struct ResourceExprRequests {
    /// A formula in the variable `cpu`, such as `cpu * 10%`.
    pub cpu: Option<String>,
    /// A formula in the variable `memory`, such as `min(memory / 8, 256Mi)`.
    pub memory: Option<String>,
}

/// How a new revision reaches the pods that were injected before it. Only a change of image can
/// reach them; any other waits until the pod is created again.
#[api]
pub struct SidecarSetUpdateStrategy {
    /// Kruise assumes `RollingUpdate`.
    pub type_: Option<SidecarSetUpdateStrategyType>,
    /// Holds the update of running pods. Injection goes on.
    pub paused: Option<bool>,
    /// Updates only the pods that match it. It cannot go with a `partition`.
    pub selector: Option<LabelSelector>,
    /// How many pods an update leaves alone. A percentage is rounded up. Kruise assumes 0.
    pub partition: Option<IntOrString>,
    /// Matched pods that may be unavailable at once: a count or a percentage. Kruise assumes 1.
    pub max_unavailable: Option<IntOrString>,
    /// Which pods go first.
    pub priority_strategy: Option<UpdatePriorityStrategy>,
    /// Labels whose pods are spread evenly over the update.
    pub scatter_strategy: Option<UpdateScatterStrategy>,
}

/// Whether running pods get a new revision.
#[api]
pub enum SidecarSetUpdateStrategyType {
    /// They keep what they were injected with.
    NotUpdate,
    /// They are updated in place, a few at a time.
    RollingUpdate,
}

/// Whether new pods are injected, and with which revision.
#[api]
pub struct SidecarSetInjectionStrategy {
    /// New pods get no sidecars. Existing pods are still updated.
    pub paused: Option<bool>,
    /// Injects an earlier revision instead of the newest.
    pub revision: Option<SidecarSetInjectRevision>,
}

/// An earlier revision to inject. It needs one of the two names.
#[api]
pub struct SidecarSetInjectRevision {
    /// The custom version that the revision was given.
    #[api(pointer)]
    pub custom_version: Option<String>,
    /// The name of its ControllerRevision, which wins over `customVersion`.
    #[api(pointer)]
    pub revision_name: Option<String>,
    /// Which new pods get it.
    #[api(default = "Always")]
    #[api(keywords(until = KruiseV1_7_3, "default": null, "enum": null))]
    pub policy: Option<SidecarSetInjectRevisionPolicy>,
}

/// Which new pods get the pinned revision.
#[api(closed)]
pub enum SidecarSetInjectRevisionPolicy {
    /// All of them.
    Always,
    /// All while the update is paused; else those outside its `selector`, and a share drawn by lot
    /// if its `partition` is a percentage. The others get the newest.
    Partial,
}

/// Annotations to set on injected pods. A key may occur in only one item of the list.
#[api]
pub struct SidecarSetPatchPodMetadata {
    /// At least one.
    pub annotations: Option<BTreeMap<String, String>>,
    /// What happens when the pod has the key already. Kruise assumes `Retain`.
    pub patch_policy: Option<SidecarSetPatchPolicyType>,
}

/// What happens to an annotation that a pod has already.
#[api]
pub enum SidecarSetPatchPolicyType {
    /// The pod's value stays.
    Retain,
    /// The SidecarSet's value replaces it.
    Overwrite,
    /// Both are JSON, and the SidecarSet's is applied as a merge patch.
    MergePatchJson,
}

/// How far a SidecarSet's newest revision has spread. Kruise writes no condition for it.
#[api]
pub struct SidecarSetStatus {
    /// The `metadata.generation` that the counts are for.
    pub observed_generation: Option<i64>,
    /// Active pods that are selected and already carry the sidecars. Pods older than the set do not
    /// count.
    pub matched_pods: i32,
    /// Matched pods on the newest revision.
    pub updated_pods: i32,
    /// Matched pods that are ready, on any revision.
    pub ready_pods: i32,
    /// Matched pods that are on the newest revision and ready.
    pub updated_ready_pods: Option<i32>,
    /// The name of the newest ControllerRevision.
    pub latest_revision: Option<String>,
    /// How often two revisions hashed to the same name. It salts the next name.
    pub collision_count: Option<i32>,
}
