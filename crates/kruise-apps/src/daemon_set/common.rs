use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::internal::api;

/// How a DaemonSet's pods move to a new revision.
#[api]
pub struct DaemonSetUpdateStrategy {
    /// Kruise assumes `RollingUpdate`.
    pub type_: Option<DaemonSetUpdateStrategyType>,
    /// Settings for `RollingUpdate`.
    pub rolling_update: Option<RollingUpdateDaemonSet>,
}

/// Who moves a DaemonSet's pods to a new revision.
#[api]
pub enum DaemonSetUpdateStrategyType {
    /// Kruise does, a few nodes at a time.
    RollingUpdate,
    /// You do: a node gets the new revision when you delete its pod.
    OnDelete,
}

/// The pace and the reach of a DaemonSet's update. Either `maxUnavailable` or `maxSurge` must be
/// above zero, but not both.
#[api]
pub struct RollingUpdateDaemonSet {
    /// Whether pods survive the update. Kruise assumes `Standard`.
    pub rolling_update_type: Option<RollingUpdateType>,
    /// Nodes that may lack an available pod at once: a count or a percentage. Kruise assumes 1, but
    /// only if `maxSurge` is absent too.
    pub max_unavailable: Option<IntOrString>,
    /// Nodes that may run the new pod beside the old one at once: a count or a percentage.
    pub max_surge: Option<IntOrString>,
    /// Updates only the nodes that match it. It selects nodes, not pods.
    pub selector: Option<LabelSelector>,
    /// How many nodes an update leaves alone. Since Kruise 1.9 it may be a percentage, which is
    /// rounded down.
    #[api(keywords(until = KruiseV1_8_4, "anyOf": null, "x-kubernetes-int-or-string": null))]
    #[api(keywords(until = KruiseV1_8_4, "type": "integer", "format": "int32"))]
    pub partition: Option<IntOrString>,
    /// Stops updating pods. New nodes still get one.
    #[api(pointer)]
    pub paused: Option<bool>,
}

/// Whether a DaemonSet's pods survive an update.
#[api]
pub enum RollingUpdateType {
    /// Each pod is replaced by a new one.
    Standard,
    /// A pod is kept if the change allows it, and else replaced. It rules out `maxSurge`.
    InPlaceIfPossible,
    /// An old way to say `Standard` with a `maxSurge` of 1. Only v1alpha1 accepts it.
    Surging,
}
