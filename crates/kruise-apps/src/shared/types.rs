use std::collections::BTreeMap;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use kcrd_core::internal::api;

/// Which pods an update takes first. Set one of the two lists, not both.
#[api]
pub struct UpdatePriorityStrategy {
    /// Sorts pods by the number at the end of a label's value, highest first. Pods that have an
    /// earlier term's label come before those that only have a later one's.
    pub order_priority: Option<Vec<UpdatePriorityOrderTerm>>,
    /// Sorts pods by the sum of the weights of the terms that they match, highest first.
    pub weight_priority: Option<Vec<UpdatePriorityWeightTerm>>,
}

/// A pod label to sort by.
#[api]
pub struct UpdatePriorityOrderTerm {
    /// The label's key. Of a value such as `zone-12`, only the 12 counts.
    pub ordered_key: String,
}

/// A weight for the pods that match a selector.
#[api]
pub struct UpdatePriorityWeightTerm {
    /// From 0 to 100.
    pub weight: i32,
    /// The pods that get the weight. It may not be empty.
    pub match_selector: LabelSelector,
}

/// Labels whose pods are spread evenly over an update, so that they do not all restart together.
pub type UpdateScatterStrategy = Vec<UpdateScatterTerm>;

/// A pod label to spread over an update. No two terms may be equal.
#[api]
pub struct UpdateScatterTerm {
    /// The label's key, which may not be empty.
    pub key: String,
    /// The value that the label must have.
    pub value: String,
}

/// Timing of updates that replace a pod's containers and keep the pod.
#[api]
pub struct InPlaceUpdateStrategy {
    /// Seconds between marking the pod not ready and changing it, so that traffic can drain.
    #[api(by_value)]
    pub grace_period_seconds: Option<i32>,
    /// On how many nodes the next images are pulled at once. Kruise reads this and the next two
    /// only in a v1beta1 CloneSet, and elsewhere reads the annotations.
    #[api(since = KruiseNext)]
    pub image_pre_download_parallelism:
        Option<k8s_openapi::apimachinery::pkg::util::intstr::IntOrString>,
    /// How long one such pull may take.
    #[api(since = KruiseNext)]
    pub image_pre_download_timeout_seconds: Option<i32>,
    /// How many pods must be updated and ready before those pulls begin.
    #[api(since = KruiseNext)]
    pub image_pre_download_min_updated_ready_pods: Option<i32>,
}

/// Points in a pod's life at which Kruise waits for another controller.
#[api]
pub struct Lifecycle {
    /// Holds a pod in `PreparingDelete` until the hook's labels and finalizers are gone from it.
    pub pre_delete: Option<LifecycleHook>,
    /// Holds a pod in `PreparingUpdate` until the hook's labels and finalizers are gone from it,
    /// and afterwards in `Updated` until they are back.
    pub in_place_update: Option<LifecycleHook>,
    /// Holds a new pod in `PreparingNormal` until it has the hook's labels and finalizers.
    pub pre_normal: Option<LifecycleHook>,
}

/// The marks on a pod by which another controller tells Kruise to wait or to go on.
#[api]
pub struct LifecycleHook {
    /// Labels, which count only with these exact values.
    pub labels_handler: Option<BTreeMap<String, String>>,
    /// Names of finalizers.
    pub finalizers_handler: Option<Vec<String>>,
    /// Makes the pod not ready while it is held for a deletion or an update.
    pub mark_pod_not_ready: Option<bool>,
}

/// Where a pod stands in its [`Lifecycle`]; the value of the label
/// `lifecycle.apps.kruise.io/state`.
#[api]
pub enum LifecycleStateType {
    /// New, and waiting for the `preNormal` hook.
    PreparingNormal,
    /// In service. Only such pods count as available.
    Normal,
    /// Waiting for the `inPlaceUpdate` hook to let it change.
    PreparingUpdate,
    /// Its containers are being replaced.
    Updating,
    /// Changed, and waiting for the `inPlaceUpdate` hook to take it back.
    Updated,
    /// Waiting for the `preDelete` hook.
    PreparingDelete,
}
