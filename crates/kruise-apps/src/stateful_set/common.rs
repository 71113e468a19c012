use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::internal::api;

use crate::shared::types::{InPlaceUpdateStrategy, UpdatePriorityStrategy};

/// Whether a StatefulSet's pods wait for each other when it scales.
#[api]
pub enum PodManagementPolicyType {
    /// A pod is made once all lower ordinals are ready, and pods are removed from the top.
    OrderedReady,
    /// No pod waits. Updating more than one pod at a time, or out of order, needs this.
    Parallel,
}

/// How a StatefulSet's pods move to a new revision.
#[api]
pub struct StatefulSetUpdateStrategy {
    /// Kruise assumes `RollingUpdate`.
    pub type_: Option<StatefulSetUpdateStrategyType>,
    /// Settings for `RollingUpdate`. Kruise refuses them with `OnDelete`.
    pub rolling_update: Option<RollingUpdateStatefulSetStrategy>,
}

/// Who moves a StatefulSet's pods to a new revision.
#[api]
pub enum StatefulSetUpdateStrategyType {
    /// Kruise does, from the highest ordinal down.
    RollingUpdate,
    /// You do: a pod gets the new revision when you delete it.
    OnDelete,
}

/// The pace and the order of a StatefulSet's update.
#[api]
pub struct RollingUpdateStatefulSetStrategy {
    /// How many pods an update leaves alone; unlike Kubernetes' partition, it is no ordinal. They
    /// are the lowest in use, or any with `unorderedUpdate`. Kruise assumes 0.
    pub partition: Option<i32>,
    /// Pods that may be unavailable at once: a count or a percentage, not zero. Kruise assumes 1,
    /// and anything else needs the `Parallel` policy.
    pub max_unavailable: Option<IntOrString>,
    /// Whether pods survive the update. Kruise assumes `ReCreate`.
    pub pod_update_policy: Option<PodUpdateStrategyType>,
    /// Stops updating pods. Scaling goes on.
    pub paused: Option<bool>,
    /// Lets go of the order of ordinals, even when it is empty. It needs the `Parallel` policy.
    pub unordered_update: Option<UnorderedUpdateStrategy>,
    /// Timing of in-place updates.
    pub in_place_update_strategy: Option<InPlaceUpdateStrategy>,
    /// How long a pod must have been ready to count as available, at most 300. Kruise assumes 0.
    pub min_ready_seconds: Option<i32>,
}

/// Whether a StatefulSet's pods survive an update.
#[api]
pub enum PodUpdateStrategyType {
    /// Each pod is deleted and made again. Note the capital C.
    ReCreate,
    /// A pod is kept if the change allows it, as one of images or metadata does, and else
    /// recreated.
    InPlaceIfPossible,
    /// Pods are always kept. Kruise refuses any change to the pod spec but its containers' images
    /// and pull policies.
    InPlaceOnly,
}

/// The order of an update that does not go by ordinals.
#[api]
pub struct UnorderedUpdateStrategy {
    /// Which pods go first.
    pub priority_strategy: Option<UpdatePriorityStrategy>,
}
