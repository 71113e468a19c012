//! Ingresses.

use super::request::Request;
use super::service::name_form;
use crate::name::Name;
use crate::node::Node;
use crate::pod::check::network::parse_address;

pub(super) fn check(ingress: Node, request: &Request) {
    let spec = ingress.get("spec");
    match spec.given("defaultBackend") {
        Some(backend) => backend_is_complete(backend, request),
        None => _ = spec.get("rules").require("add a rule, or a defaultBackend"),
    }
    for rule in spec.items("rules") {
        if let Some(host) = rule.filled("host") {
            host_is_valid(host);
            if parse_address(host.text()).is_some() {
                host.refuse("is an IP address; use a DNS name, or remove the host");
            }
        }
        if let Some(http) = rule.given("http") {
            http.get("paths").require("add a path");
            for path in http.items("paths") {
                path_is_valid(path);
                backend_is_complete(path.get("backend"), request);
            }
        }
    }
    for tls in spec.items("tls") {
        tls.items("hosts").for_each(host_is_valid);
        tls.get("secretName").optional_name(Name::DnsSubdomain);
    }
    if let Some(class) = spec.given("ingressClassName") {
        class.name(Name::DnsSubdomain);
        let annotations = ingress.get("metadata.annotations");
        let annotation = annotations.entry("kubernetes.io/ingress.class");
        if request.old.is_none() && annotation.is_set() && annotation.text() != class.text() {
            annotation.forbid("it differs from spec.ingressClassName");
        }
    }
}

/// A DNS name, whose first label may be `*`.
fn host_is_valid(host: Node) {
    let name = host.text().strip_prefix("*.");
    if !name.is_some_and(|it| Name::DnsSubdomain.allows(it) && host.text().len() <= 253) {
        host.name(Name::DnsSubdomain);
    }
}

fn path_is_valid(entry: Node) {
    let (kind, path) = (entry.get("pathType"), entry.get("path"));
    kind.one_of(&["Prefix", "Exact", "ImplementationSpecific"]);
    let is_literal = matches!(kind.text(), "Prefix" | "Exact");
    let text = path.text();
    if !text.starts_with('/') && (is_literal || !text.is_empty()) {
        path.refuse("is not absolute; start it with '/'");
    }
    let has_odd_step = text.split('/').skip(1).any(|it| matches!(it, "." | ".."));
    if is_literal && (has_odd_step || ["//", "%2f", "%2F"].iter().any(|it| text.contains(it))) {
        path.refuse("is not in its plain form; remove '//', '%2F' and the steps '.' and '..'");
    }
}

fn backend_is_complete(backend: Node, request: &Request) {
    backend.exactly_one(&["service", "resource"]);
    if let Some(service) = backend.given("service") {
        service.get("name").name(name_form(request.rules.version));
        let port = service.get("port");
        match (port.filled("name"), port.get("number").number()) {
            (Some(name), 0) => name.name(Name::Port),
            (None, number) if number != 0 => port.get("number").within(1..=65535),
            _ => port.fail("set exactly one of name and number"),
        }
    }
    if let Some(resource) = backend.given("resource") {
        resource
            .given("apiGroup")
            .inspect(|it| it.name(Name::DnsSubdomain));
        resource.get("kind").name(Name::PathSegment);
        resource.get("name").name(Name::PathSegment);
    }
}
