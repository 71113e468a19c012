use k8s_openapi::api::core::v1::{PersistentVolumeClaim, PodTemplateSpec};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{LabelSelector, ObjectMeta};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::Lossless;
use kcrd_core::internal::{api, resource};

pub use super::v1alpha1::{
    CloneSetCondition, CloneSetConditionReason, CloneSetConditionType, CloneSetStatus,
};
use crate::shared::types::{
    InPlaceUpdateStrategy, Lifecycle, UpdatePriorityStrategy, UpdateScatterStrategy,
};

/// Stateless pods, like a Deployment's, with in-place updates, partitions and a claim for each pod.
///
/// No release serves this version yet. The settings of an update are in `rollingUpdate` here, and a
/// pod inherits no claims unless `enablePVCReuse` says so.
#[resource("apps.kruise.io/v1beta1", since = KruiseNext, like = super::v1alpha1::CloneSet)]
pub struct CloneSet {
    /// Each pod is named after it, with a random suffix.
    pub metadata: ObjectMeta,
    /// The pods to run, and how to change them.
    pub spec: CloneSetSpec,
    /// What Kruise last saw of the pods.
    pub status: Option<CloneSetStatus>,
}

/// The pods of a CloneSet, and how they are scaled and updated.
#[api]
pub struct CloneSetSpec {
    /// How many pods to run. Kruise assumes 1.
    pub replicas: Option<i32>,
    /// The pods that it owns. It must match the template's labels, and cannot be changed.
    #[api(pointer)]
    pub selector: LabelSelector,
    /// What each pod is made from. Any change to it is a new revision.
    #[api(schemaless)]
    pub template: Lossless<PodTemplateSpec>,
    /// Claims that each pod gets a copy of, mounted by their names. They go when Kruise deletes the
    /// pod. A change here alone starts no update.
    #[api(schemaless)]
    pub volume_claim_templates: Option<Vec<Lossless<PersistentVolumeClaim>>>,
    /// How pods are added and removed.
    #[api(always_written)]
    pub scale_strategy: Option<CloneSetScaleStrategy>,
    /// Whether and how pods move to a new revision.
    #[api(always_written)]
    pub update_strategy: Option<CloneSetUpdateStrategy>,
    /// How many old revisions to keep. Kruise assumes 10.
    pub revision_history_limit: Option<i32>,
    /// How long a pod must have been ready to count as available. Kruise assumes 0.
    #[api(by_value)]
    pub min_ready_seconds: Option<i32>,
    /// How long an update may take before the `Progressing` condition reports a failure. Kruise
    /// checks it only in v1alpha1, where it must be more than `minReadySeconds`.
    pub progress_deadline_seconds: Option<i32>,
    /// Points at which a pod waits for another controller.
    pub lifecycle: Option<Box<Lifecycle>>,
}

/// How a CloneSet adds and removes pods.
#[api]
pub struct CloneSetScaleStrategy {
    /// Names of pods to delete. Each is replaced unless `replicas` is lowered too. Kruise takes a
    /// name off the list once its pod is going.
    pub pods_to_delete: Option<Vec<String>>,
    /// Holds back new pods while this many are unavailable: a count or a percentage. There is no
    /// limit when it is absent.
    pub max_unavailable: Option<IntOrString>,
    /// Lets the successor of a pod that something else deleted or evicted inherit its claims.
    /// Without it their data is deleted, which is the opposite of v1alpha1's default.
    #[api(rename = "enablePVCReuse", default = false)]
    pub enable_pvc_reuse: Option<bool>,
    /// Replaces a pod that waits for its `preDelete` hook at once, as if it were gone. In v1alpha1
    /// a label says this.
    pub exclude_preparing_delete: Option<bool>,
}

/// Whether and how a CloneSet's pods move to a new revision.
#[api]
pub struct CloneSetUpdateStrategy {
    /// Kruise assumes `RollingUpdate`.
    pub type_: Option<CloneSetUpdateStrategyType>,
    /// Under `OnDelete` it gets no defaults, and is refused without a `partition` and a
    /// `maxUnavailable`.
    pub rolling_update: Option<RollingUpdateCloneSetStrategy>,
}

/// Who starts the update of a CloneSet's pod.
#[api]
pub enum CloneSetUpdateStrategyType {
    /// Kruise does.
    RollingUpdate,
    /// You do, by deleting it. v1alpha1 can read such a CloneSet, but not write it.
    OnDelete,
}

/// The pace and the order of a CloneSet's update.
#[api]
pub struct RollingUpdateCloneSetStrategy {
    /// How many pods an update leaves alone. A percentage is rounded up, but one below 100 lets at
    /// least one of several pods update. Kruise assumes 0.
    pub partition: Option<IntOrString>,
    /// Pods that may be unavailable at once: a count or a percentage. Kruise assumes 20%. In this
    /// version it must come to one pod or more, even beside a `maxSurge`.
    pub max_unavailable: Option<IntOrString>,
    /// Pods that may exist beyond `replicas` during an update. A percentage is rounded up. Kruise
    /// assumes 0, which `InPlaceOnly` demands.
    pub max_surge: Option<IntOrString>,
    /// Kruise assumes `ReCreate`.
    pub pod_update_policy: Option<CloneSetPodUpdateStrategyType>,
    /// Stops updating pods. Scaling goes on.
    pub paused: Option<bool>,
    /// Which pods go first.
    pub priority_strategy: Option<UpdatePriorityStrategy>,
    /// Labels whose pods are spread evenly over the update.
    pub scatter_strategy: Option<UpdateScatterStrategy>,
    /// Timing of in-place updates.
    pub in_place_update_strategy: Option<InPlaceUpdateStrategy>,
}

/// Whether a CloneSet's pods survive an update.
#[api]
pub enum CloneSetPodUpdateStrategyType {
    /// Each pod is deleted with its claims, and a new one is made. Note the capital C.
    ReCreate,
    /// A pod is kept if the change allows it, as one of images or metadata does, and else
    /// recreated.
    InPlaceIfPossible,
    /// Pods are always kept. In this version Kruise admits a change that cannot be made in place,
    /// and then never makes it.
    InPlaceOnly,
}
