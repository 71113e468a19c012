use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use kcrd_core::internal::{api, resource};

use crate::shared::v1alpha1::{TrafficRoutingRef, TrafficRoutingStrategy};

/// One split of traffic that several Rollouts share, in force while any of them is releasing.
///
/// A Rollout names it in the annotation `rollouts.kruise.io/trafficrouting`. Release 0.1 lacks it.
///
/// ```
/// use kruise_rollouts::v1alpha1::{
///     IngressTrafficRouting, TrafficRouting, TrafficRoutingRef, TrafficRoutingSpec,
///     TrafficRoutingStrategy,
/// };
///
/// let routing = TrafficRouting::new("shop", TrafficRoutingSpec {
///     object_ref: vec![TrafficRoutingRef {
///         service: "storefront".into(),
///         ingress: Some(IngressTrafficRouting { name: "shop".into(), ..Default::default() }),
///         ..Default::default()
///     }],
///     strategy: TrafficRoutingStrategy { weight: Some(10), ..Default::default() },
///     ..Default::default()
/// });
///
/// let json = serde_json::to_value(&routing)?;
/// assert_eq!(json["spec"]["objectRef"][0]["service"], "storefront");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("rollouts.kruise.io/v1alpha1", since = RolloutsV0_5_5)]
#[kube(plural = "trafficroutings", namespaced)]
#[column("STATUS": string = ".status.phase", "Whether the split is in force.")]
#[column("MESSAGE": string = ".status.message", "What it is doing.")]
#[column("AGE": date = ".metadata.creationTimestamp", "Time since it was created.")]
pub struct TrafficRouting {
    /// It has a finalizer for each Rollout that is using it.
    pub metadata: ObjectMeta,
    /// Where and how to split traffic.
    pub spec: TrafficRoutingSpec,
    /// Whether the split is in force.
    pub status: Option<TrafficRoutingStatus>,
}

/// Where and how a TrafficRouting splits traffic.
#[api]
pub struct TrafficRoutingSpec {
    /// The Service and its routes. Kruise reads the first item alone, and adds no second Service.
    pub object_ref: Vec<TrafficRoutingRef>,
    /// Which requests count as canary traffic.
    pub strategy: TrafficRoutingStrategy,
}

/// Whether a TrafficRouting's split is in force.
#[api]
pub struct TrafficRoutingStatus {
    /// The `metadata.generation` that this is for.
    pub observed_generation: Option<i64>,
    /// Where it is in its life.
    pub phase: Option<TrafficRoutingPhase>,
    /// What it is doing, for a person to read.
    pub message: Option<String>,
}

/// Where a TrafficRouting is in its life.
#[api]
pub enum TrafficRoutingPhase {
    /// It is new.
    Initial,
    /// No Rollout is using it, and traffic is not split.
    Healthy,
    /// A Rollout is using it, and traffic is split.
    Progressing,
    /// The last Rollout has ended, and the split is being removed.
    Finalizing,
    /// It is being deleted.
    Terminating,
}
