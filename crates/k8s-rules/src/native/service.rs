//! Services.

use std::collections::HashSet;
use std::net::IpAddr;

use super::range::Range;
use super::request::{IMMUTABLE, Request};
use crate::json::text;
use crate::name::Name;
use crate::node::Node;
use crate::pod::check::network::{PROTOCOLS, address};
use crate::pod::edit::is_zero;
use crate::version::Kubernetes;

/// A feature gate lets the name start with a digit, and may be on after 1.34.
pub(super) fn name_form(version: Kubernetes) -> Name {
    match version.minor() {
        ..=34 => Name::Dns1035Label,
        _ => Name::DnsLabel,
    }
}

pub(super) fn check(service: Node, request: &Request) {
    let spec = service.get("spec");
    spec.get("type")
        .one_of(&["", "ClusterIP", "NodePort", "LoadBalancer", "ExternalName"]);
    spec.get("selector").labels();
    ports_are_valid(spec, request);
    addresses_are_valid(spec);
    policies_are_known(spec, request);
    let old_type = request.old("spec.type").map(|it| type_or_default(text(it)));
    // When the type changes, the API server clears what only the old type needed.
    if old_type.is_none_or(|it| it == type_of(spec)) {
        fields_suit_the_type(spec, request);
    }
    if let Some(old_type) = old_type.filter(|it| ![*it, type_of(spec)].contains(&"ExternalName")) {
        keeps_its_address(spec, request);
        if [old_type, type_of(spec)] == ["LoadBalancer"; 2] && spec.has("loadBalancerClass") {
            request.keeps_text(service, "spec.loadBalancerClass", "");
        }
    }
}

fn type_or_default(text: &str) -> &str {
    if text.is_empty() { "ClusterIP" } else { text }
}

fn type_of<'v>(spec: Node<'v, '_>) -> &'v str {
    type_or_default(spec.get("type").text())
}

fn is_headless(spec: Node) -> bool {
    spec.get("clusterIP").text() == "None"
}

fn ports_are_valid(spec: Node, request: &Request) {
    let ports = spec.get("ports");
    let was_headless = request.old("spec.clusterIP").is_some_and(|it| it == "None");
    if !is_headless(spec) && !was_headless && type_of(spec) != "ExternalName" {
        ports.require("add a port, or set clusterIP: None");
    }
    let (mut names, mut numbers) = (HashSet::new(), HashSet::new());
    for port in ports.each() {
        let name = port.get("name");
        if ports.count() > 1 {
            name.require("each of several ports needs a name");
        }
        name.optional_name(Name::DnsLabel);
        name.unique(&mut names, "port");
        port.get("port").within(1..=65535);
        if !is_zero(port.get("targetPort").value) {
            port.get("targetPort").port();
        }
        if let Some(protocol) = port.given("appProtocol") {
            protocol.name(Name::Qualified);
        }
        let protocol = port.filled("protocol").inspect(|it| it.one_of(PROTOCOLS));
        let protocol = protocol.map_or("TCP", |it| it.text());
        for field in ["port", "nodePort"] {
            let number = port.get(field).number();
            if number != 0 && !numbers.insert((field, protocol, number)) {
                port.get(field)
                    .fail(format!("another port has {number} too; change one"));
            }
        }
        if matches!(type_of(spec), "NodePort" | "LoadBalancer") {
            port.get("nodePort").within(0..=65535);
        }
    }
}

fn addresses_are_valid(spec: Node) {
    if let Some(own) = spec.filled("clusterIP").filter(|_| !is_headless(spec)) {
        address(own);
    }
    if is_headless(spec) && matches!(type_of(spec), "NodePort" | "LoadBalancer") {
        spec.get("clusterIP")
            .fail("a Service of this type cannot be headless; remove it");
    }
    if type_of(spec) == "ExternalName" {
        let name = spec.get("externalName");
        let host = name.text().strip_suffix('.').unwrap_or(name.text());
        name.report(|at, problems| Name::DnsSubdomain.check(host, at, problems));
    }
    for external in spec.items("externalIPs") {
        if address(external).is_some_and(is_special) {
            external.refuse("reaches no other host; use a routable address");
        }
    }
    for range in spec.items("loadBalancerSourceRanges") {
        Range::read(range, range.text().trim());
    }
}

fn is_special(address: IpAddr) -> bool {
    let is_link_local = match address {
        IpAddr::V4(address) => address.is_link_local(),
        IpAddr::V6(address) => address.is_unicast_link_local(),
    };
    is_link_local || address.is_loopback() || address.is_unspecified()
}

fn policies_are_known(spec: Node, request: &Request) {
    let affinity = spec.get("sessionAffinity");
    affinity.one_of(&["", "None", "ClientIP"]);
    if let Some(timeout) = spec.given("sessionAffinityConfig.clientIP.timeoutSeconds")
        && affinity.text() == "ClientIP"
    {
        timeout.within(1..=86400);
    }
    spec.get("externalTrafficPolicy")
        .one_of(&["", "Cluster", "Local"]);
    if type_of(spec) != "ExternalName" {
        spec.get("internalTrafficPolicy")
            .optional_one_of(&["Cluster", "Local"]);
    }
    let families = ["SingleStack", "PreferDualStack", "RequireDualStack"];
    spec.get("ipFamilyPolicy").optional_one_of(&families);
    spec.items("ipFamilies")
        .for_each(|it| it.one_of(&["IPv4", "IPv6"]));
    if request.rules.since(31) {
        let known = ["PreferClose", "PreferSameZone", "PreferSameNode"];
        let known = &known[..if request.rules.since(34) { 3 } else { 1 }];
        spec.get("trafficDistribution").optional_one_of(known);
    }
}

fn fields_suit_the_type(spec: Node, request: &Request) {
    let kind = type_of(spec);
    let reason = format!(
        "a Service of the type {} cannot have it",
        kind.escape_debug()
    );
    let forbid = |field: Node| {
        if !is_zero(field.value) {
            field.forbid(&reason);
        }
    };
    if kind == "LoadBalancer" {
        spec.given("loadBalancerClass")
            .inspect(|it| it.name(Name::Qualified));
    } else {
        for field in [
            "allocateLoadBalancerNodePorts",
            "loadBalancerClass",
            "loadBalancerSourceRanges",
        ] {
            spec.get(field).forbid(&reason);
        }
        forbid(spec.get("healthCheckNodePort"));
    }
    let was_external = request
        .old("spec.externalIPs")
        .is_some_and(|it| !is_zero(it));
    let is_external = was_external || spec.get("externalIPs").count() > 0;
    match kind {
        "ClusterIP" => {
            spec.items("ports")
                .for_each(|it| forbid(it.get("nodePort")));
            if !is_external {
                forbid(spec.get("externalTrafficPolicy"));
            }
        }
        "ExternalName" => {
            for field in [
                "clusterIP",
                "ipFamilies",
                "ipFamilyPolicy",
                "externalTrafficPolicy",
            ] {
                forbid(spec.get(field));
            }
        }
        _ => {}
    }
}

/// An address that is left out stays, and one that the old manifest left out was allocated.
fn keeps_its_address(spec: Node, request: &Request) {
    let old = request.old("spec.clusterIP").map_or("", text);
    if let Some(new) = spec.filled("clusterIP")
        && new.text() != old
        && (!old.is_empty() || is_headless(spec))
    {
        new.fail(IMMUTABLE);
    }
}
