//! Types that several v1alpha1 kinds use.

use kcrd_core::internal::api;

use super::gateway::{HTTPHeaderFilter, HTTPHeaderMatch};
use super::types::{GatewayTrafficRouting, IngressTrafficRouting};

/// A workload in the same namespace.
pub type WorkloadRef = super::v1beta1::ObjectRef;

/// An object of another network provider, such as an Istio VirtualService, in the same namespace.
pub type CustomNetworkRef = super::v1beta1::ObjectRef;

/// What is released.
#[api]
pub struct ObjectRef {
    /// The workload. Kruise cannot do without it, although the CRD can.
    pub workload_ref: Option<WorkloadRef>,
}

/// A Service, and the objects through which Kruise splits its traffic. It needs `ingress`, `gateway`
/// or `customNetworkRefs`, and may have several of them.
#[api]
pub struct TrafficRoutingRef {
    /// The Service in front of the stable pods. A Rollout adds `<service>-canary` for the new ones.
    pub service: String,
    /// Seconds to let the network settle after each change.
    #[api(by_value, default = 3)]
    #[api(keywords(until = RolloutsV0_5_5, "default": null))]
    pub grace_period_seconds: Option<i32>,
    /// `nginx` or an empty string, which a Rollout had to give. It became `ingress.classType`.
    #[api(required, until = RolloutsV0_1_1)]
    pub type_: Option<String>,
    /// Splits traffic with a second Ingress.
    pub ingress: Option<IngressTrafficRouting>,
    /// Splits traffic in an HTTPRoute.
    #[api(since = RolloutsV0_5_5)]
    pub gateway: Option<GatewayTrafficRouting>,
    /// Splits traffic in objects that Kruise has a Lua script for.
    #[api(since = RolloutsV0_5_5)]
    pub custom_network_refs: Option<Vec<CustomNetworkRef>>,
}

/// Which requests go to the new pods.
#[api]
pub struct TrafficRoutingStrategy {
    /// Their share of the requests, in percent. In a step without `replicas` it is the share of the
    /// pods too.
    pub weight: Option<i32>,
    /// Changes to the headers of the requests that they get.
    #[api(since = RolloutsV0_5_5)]
    pub request_header_modifier: Option<Box<HTTPHeaderFilter>>,
    /// They get each request that passes any one of these. In an HTTPRoute this wins over `weight`.
    #[api(since = RolloutsV0_5_5)]
    pub matches: Option<Vec<HttpRouteMatch>>,
}

/// Tests that a request must all pass.
#[api]
pub struct HttpRouteMatch {
    /// Tests of its headers.
    #[garde(length(max = 16))]
    pub headers: Option<Vec<HTTPHeaderMatch>>,
}
