use k8s_openapi::api::core::v1::{PersistentVolumeClaim, PodTemplateSpec};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{LabelSelector, ObjectMeta, Time};
use kcrd_core::ConditionStatus;
use kcrd_core::Lossless;
use kcrd_core::internal::{api, resource};

/// A set of pods that Kuperator scales and updates, in place where it can, taking each pod out of
/// service first.
///
/// It has no `scale` subresource.
///
/// ```
/// use kusionstack_apps::v1alpha1::{CollaSet, CollaSetSpec, PodUpdateStrategyType, UpdateStrategy};
///
/// let set = CollaSet::new("checkout", CollaSetSpec {
///     replicas: Some(5),
///     update_strategy: Some(UpdateStrategy {
///         pod_upgrade_policy: Some(PodUpdateStrategyType::Replace),
///         ..Default::default()
///     }),
///     ..Default::default()
/// });
///
/// let json = serde_json::to_value(&set)?;
/// assert_eq!(json["spec"]["updateStrategy"]["podUpgradePolicy"], "Replace");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("apps.kusionstack.io/v1alpha1")]
#[kube(plural = "collasets", shortname = "cls", namespaced)]
#[column("DESIRED": integer = ".spec.replicas", "Pods that the spec asks for.")]
#[column("CURRENT": integer = ".status.replicas", "Pods that exist.")]
#[column("AVAILABLE": integer = ".status.availableReplicas", "Pods that serve traffic.")]
#[column("UPDATED": integer = ".status.updatedReplicas", "Pods on the newest revision.")]
#[column("UPDATED_READY": integer = ".status.updatedReadyReplicas", "Ready pods on the newest revision.")]
#[column("UPDATED_AVAILABLE": integer = ".status.updatedAvailableReplicas", "Pods on the newest revision that serve traffic.")]
#[column("CURRENT_REVISION": string = ".status.currentRevision", "The last revision that was fully rolled out.")]
#[column("UPDATED_REVISION": string = ".status.updatedRevision", "The newest revision.")]
#[column("AGE": date = ".metadata.creationTimestamp")]
pub struct CollaSet {
    /// The pods' names start with this name.
    pub metadata: ObjectMeta,
    /// The pods, their number, and how they change.
    pub spec: CollaSetSpec,
    /// How many pods exist, serve and are updated.
    pub status: Option<CollaSetStatus>,
}

/// The pods that a CollaSet keeps, and how it scales and updates them.
#[api]
pub struct CollaSetSpec {
    /// Meant to stop scaling and updating, but Kuperator 0.7 does not act on it. Hold an update
    /// with a partition.
    pub paused: Option<bool>,
    /// The number of pods. Kuperator assumes 0.
    pub replicas: Option<i32>,
    /// The pods that belong to the set. Kuperator demands it, and it must match the template. It may
    /// change, and the set then lets go of the pods that no longer match.
    pub selector: Option<LabelSelector>,
    /// The pods to make. Kuperator 0.7 drops each field that Kubernetes 1.22 did not have.
    #[api(always_written, schemaless)]
    pub template: Option<Lossless<PodTemplateSpec>>,
    /// Claims to make for each pod. Containers mount them by name, with no entry in `volumes`.
    /// Any change to one, even to its size, recreates the pods with new, empty claims.
    pub volume_claim_templates: Option<Vec<PersistentVolumeClaim>>,
    /// Which pods move to a new revision, and how.
    #[api(always_written)]
    pub update_strategy: Option<UpdateStrategy>,
    /// Which pods leave or join, and what becomes of their claims.
    #[api(always_written)]
    pub scale_strategy: Option<ScaleStrategy>,
    /// How pods are named.
    pub naming_strategy: Option<NamingStrategy>,
    /// How many revisions to keep, beside two spare ones and those that pods are on. Upstream
    /// documents 20, but Kuperator assumes 0.
    #[api(by_value)]
    pub history_limit: Option<i32>,
}

/// Which pods of a CollaSet move to a new revision, and how.
#[api]
pub struct UpdateStrategy {
    /// Which pods are updated. Kuperator stores `byPartition: {}`, which is all of them, when
    /// neither way is set. All that are chosen leave service at once, unless a PodTransitionRule
    /// holds some back.
    pub rolling_update: Option<RollingUpdateCollaSetStrategy>,
    /// How one pod is updated. Kuperator stores `InPlaceIfPossible` when it is unset.
    pub pod_upgrade_policy: Option<PodUpdateStrategyType>,
    /// Seconds to wait between taking a pod out of service and updating it. A scale-in waits as
    /// long, and the policy `Replace` does not wait.
    pub operation_delay_seconds: Option<i32>,
}

/// The two ways to choose the pods to update. If both are set, `byLabel` wins.
#[api]
pub struct RollingUpdateCollaSetStrategy {
    /// Updates all but a number of pods.
    pub by_partition: Option<ByPartition>,
    /// Updates the pods with the label `collaset.kusionstack.io/update-included`.
    pub by_label: Option<ByLabel>,
}

/// Updates all but a number of pods.
#[api]
pub struct ByPartition {
    /// The number of pods kept on the old revision. Kuperator assumes 0.
    pub partition: Option<i32>,
}

/// Updates the pods that carry a label. It has no settings: its presence is the switch.
#[api]
pub struct ByLabel {}

/// How one pod moves to a new revision.
#[api]
pub enum PodUpdateStrategyType {
    /// The pod is deleted, and then made again.
    Recreate,
    /// The pod is changed where it runs if only its metadata or its containers' images differ, and
    /// else recreated. It leaves service either way.
    InPlaceIfPossible,
    /// The pod is only changed where it runs. That needs a build of Kuperator with an updater of
    /// its own; the stock one acts as for `InPlaceIfPossible`.
    InPlaceOnly,
    /// A new pod is made first, and the old one goes when the new one is available.
    Replace,
}

/// Which pods leave or join a CollaSet, and what becomes of their claims.
///
/// No pod may be in two of the three lists.
#[api]
pub struct ScaleStrategy {
    /// The ResourceContext that the pods' instance ids come from. Kuperator assumes the CollaSet's
    /// name, and its own webhook refuses the ResourceContext of any other, so that the set gets no
    /// pods. It cannot be changed later.
    pub context: Option<String>,
    /// Pods to release from the set without deleting them. Each is replaced unless `replicas` is
    /// lowered too. It needs a selector with `matchLabels`.
    pub pod_to_exclude: Option<Vec<String>>,
    /// Pods to adopt into the set. Each must have no other controller, and carry the label
    /// `kusionstack.io/control: "true"`.
    pub pod_to_include: Option<Vec<String>>,
    /// Pods to delete. Each is replaced unless `replicas` is lowered too. By default Kuperator
    /// leaves the names in the list, so with `PersistentSequence` naming it deletes each successor too.
    pub pod_to_delete: Option<Vec<String>>,
    /// Whether claims outlive their pods.
    pub persistent_volume_claim_retention_policy: Option<PersistentVolumeClaimRetentionPolicy>,
    /// Kuperator 0.7 never reads it: a scale-in waits for `updateStrategy.operationDelaySeconds`.
    pub operation_delay_seconds: Option<i32>,
}

impl ScaleStrategy {
    /// The pods to release and to adopt, each list under its JSON name.
    pub(super) fn membership_lists(&self) -> [(&'static str, &[String]); 2] {
        [
            ("podToExclude", &self.pod_to_exclude),
            ("podToInclude", &self.pod_to_include),
        ]
        .map(|(field, pods)| (field, pods.as_deref().unwrap_or_default()))
    }
}

/// Whether the claims from `volumeClaimTemplates` outlive their pods.
#[api]
pub struct PersistentVolumeClaimRetentionPolicy {
    /// When the CollaSet is deleted. Kuperator assumes `Delete`, unlike a StatefulSet. `Retain`
    /// needs a selector with `matchLabels`.
    pub when_deleted: Option<PersistentVolumeClaimRetentionPolicyType>,
    /// When the CollaSet is scaled in, or a changed claim template gives a pod a new claim. Kuperator
    /// assumes `Delete`, unlike a StatefulSet. A pod that is replaced loses its claims either way.
    pub when_scaled: Option<PersistentVolumeClaimRetentionPolicyType>,
}

/// What becomes of a claim whose pod is gone.
#[api]
pub enum PersistentVolumeClaimRetentionPolicyType {
    /// It stays.
    Retain,
    /// It is deleted.
    Delete,
}

/// How the pods of a CollaSet are named.
#[api]
pub struct NamingStrategy {
    /// Kuperator stores `Random` when it is unset.
    pub pod_naming_suffix_policy: Option<PodNamingSuffixPolicy>,
}

/// What follows the CollaSet's name in a pod's name.
#[api]
pub enum PodNamingSuffixPolicy {
    /// A number that a recreated pod keeps. The name is the pod's hostname too. It rules out
    /// `podToExclude` and `podToInclude`.
    PersistentSequence,
    /// Random characters.
    Random,
}

/// The pods of a CollaSet, counted. Kuperator leaves out a count of 0.
#[api]
pub struct CollaSetStatus {
    /// The `metadata.generation` that was last handled, with or without success.
    pub observed_generation: Option<i64>,
    /// The last revision that was fully rolled out and ready.
    pub current_revision: Option<String>,
    /// The revision of the present template.
    pub updated_revision: Option<String>,
    /// Raised to get another revision name when two revisions hash alike.
    pub collision_count: Option<i32>,
    /// Pods that exist. Terminating ones count only with `PersistentSequence` naming.
    pub replicas: Option<i32>,
    /// Pods that have a node.
    pub scheduled_replicas: Option<i32>,
    /// Pods that are ready.
    pub ready_replicas: Option<i32>,
    /// Pods with the label `podopslifecycle.kusionstack.io/service-available`.
    pub available_replicas: Option<i32>,
    /// Pods that are being operated on.
    pub operating_replicas: Option<i32>,
    /// Pods that are being deleted.
    pub terminating_replicas: Option<i32>,
    /// Pods on `updatedRevision`.
    pub updated_replicas: Option<i32>,
    /// Ready pods on `updatedRevision`.
    pub updated_ready_replicas: Option<i32>,
    /// Available pods on `updatedRevision`.
    pub updated_available_replicas: Option<i32>,
    /// Whether the last attempts to scale and to update met an error.
    pub conditions: Option<Vec<CollaSetCondition>>,
}

/// The outcome of one of a CollaSet's activities.
#[api]
pub struct CollaSetCondition {
    /// The activity.
    pub type_: Option<CollaSetConditionType>,
    /// `False` after an error, which Kuperator retries. `True` does not mean that it is done.
    pub status: Option<ConditionStatus>,
    /// When `status` last changed.
    pub last_transition_time: Option<Time>,
    /// One word for programs, such as `ScaleOutFailed`, `ScaleInFailed` or `UpdateFailed`.
    pub reason: Option<String>,
    /// A sentence for people.
    pub message: Option<String>,
}

/// An activity of a CollaSet.
#[api]
pub enum CollaSetConditionType {
    /// Making and deleting pods.
    Scale,
    /// Moving pods to a new revision.
    Update,
    /// Cleaning up after the CollaSet's deletion.
    Terminating,
}
