//! The v1beta1 forms of the types in `v1alpha1.rs`.

use kcrd_core::internal::api;

use super::gateway::{HTTPHeaderFilter, HTTPHeaderMatch, HTTPPathMatch, HTTPQueryParamMatch};
use super::types::{GatewayTrafficRouting, IngressTrafficRouting};

/// An object in the same namespace.
#[api]
pub struct ObjectRef {
    /// Its group and version, such as `apps/v1`.
    pub api_version: String,
    /// Its kind, such as `Deployment`.
    pub kind: String,
    /// Its name.
    pub name: String,
}

/// A Service, and the objects through which Kruise splits its traffic. It needs `ingress`, `gateway`
/// or `customNetworkRefs`, and may have several of them.
#[api]
pub struct TrafficRoutingRef {
    /// The Service in front of the stable pods. Kruise adds `<service>-canary` for the new ones.
    pub service: String,
    /// Seconds to let the network settle after each change. A 0 turns into the default whenever
    /// Kruise rewrites the Rollout.
    #[api(by_value, default = 3)]
    #[api(keywords(until = RolloutsV0_5_5, "default": null))]
    pub grace_period_seconds: Option<i32>,
    /// Splits traffic with a second Ingress.
    pub ingress: Option<IngressTrafficRouting>,
    /// Splits traffic in an HTTPRoute.
    pub gateway: Option<GatewayTrafficRouting>,
    /// Splits traffic in objects that Kruise has a Lua script for, such as an Istio VirtualService.
    pub custom_network_refs: Option<Vec<ObjectRef>>,
}

/// Which requests go to the new pods. With neither `traffic` nor `matches`, Kruise removes the split.
#[api]
pub struct TrafficRoutingStrategy {
    /// Their share of the requests, from `1%` to `100%`. Blue-green also takes `0%`.
    #[api(pointer)]
    pub traffic: Option<String>,
    /// Changes to the headers of the requests that they get.
    pub request_header_modifier: Option<Box<HTTPHeaderFilter>>,
    /// They get each request that passes any one of these. In an HTTPRoute this wins over `traffic`.
    #[api(keywords(since = RolloutsNext, "maxItems": 16))]
    pub matches: Option<Vec<HttpRouteMatch>>,
}

/// Tests that a request must all pass.
#[api]
pub struct HttpRouteMatch {
    /// A test of its path.
    #[api(since = RolloutsV0_6_2)]
    #[api(keywords(since = RolloutsNext, "x-kubernetes-validations": super::paths::validations()))]
    pub path: Option<HTTPPathMatch>,
    /// Tests of its headers. A name may occur once.
    #[api(keywords(since = RolloutsV0_6_2, "x-kubernetes-list-type": "map"))]
    #[api(keywords(since = RolloutsV0_6_2, "x-kubernetes-list-map-keys": ["name"]))]
    #[garde(length(max = 16))]
    pub headers: Option<Vec<HTTPHeaderMatch>>,
    /// Tests of its query parameters. A name may occur once.
    #[api(since = RolloutsV0_6_2)]
    #[api(keywords("x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": ["name"]))]
    #[garde(length(max = 16))]
    pub query_params: Option<Vec<HTTPQueryParamMatch>>,
}
