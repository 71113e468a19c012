//! Ports, host names and DNS.

use std::collections::HashSet;
use std::net::IpAddr;

use crate::name::Name;
use crate::node::Node;
use crate::pod::rules::PodRules;

pub(crate) const PROTOCOLS: &[&str] = &["TCP", "UDP", "SCTP"];

pub(super) fn check(spec: Node, rules: &PodRules) {
    host_ports_are_free(spec.items("containers"));
    // Init containers take turns, so each has the host's ports to itself.
    spec.items("initContainers")
        .for_each(|it| host_ports_are_free([it]));
    if spec.get("hostNetwork").is_true() {
        ports_are_the_hosts(spec, rules);
    }
    spec.get("hostname").optional_name(Name::DnsLabel);
    spec.get("subdomain").optional_name(Name::DnsLabel);
    for alias in spec.items("hostAliases") {
        address(alias.get("ip"));
        alias
            .items("hostnames")
            .for_each(|it| it.name(Name::DnsSubdomain));
    }
    dns_is_valid(spec, rules);
}

pub(super) fn ports_are_valid(container: Node) {
    let mut names = HashSet::new();
    for port in container.items("ports") {
        port.get("name").optional_name(Name::Port);
        port.get("name").unique(&mut names, "port");
        port.get("containerPort").within(1..=65535);
        if port.get("hostPort").number() != 0 {
            port.get("hostPort").within(1..=65535);
        }
        port.get("protocol").one_of(PROTOCOLS);
    }
}

fn host_ports_are_free<'v, 'p>(containers: impl IntoIterator<Item = Node<'v, 'p>>) {
    let mut taken = HashSet::new();
    for container in containers {
        for port in container.items("ports") {
            let number = port.get("hostPort").number();
            let socket = (
                port.get("protocol").text(),
                port.get("hostIP").text(),
                number,
            );
            if number != 0 && !taken.insert(socket) {
                let message =
                    format!("another port takes the host's port {number} too; change one");
                port.get("hostPort").fail(message);
            }
        }
    }
}

fn ports_are_the_hosts(spec: Node, rules: &PodRules) {
    let may_be_unset = !rules.is_pod && rules.since(28);
    for container in spec.items("containers") {
        for port in container.items("ports") {
            let (host, own) = (port.get("hostPort"), port.get("containerPort").number());
            if host.number() != own && !(host.number() == 0 && may_be_unset) {
                host.fail(format!(
                    "under hostNetwork it must equal containerPort; use {own}"
                ));
            }
        }
    }
}

fn dns_is_valid(spec: Node, rules: &PodRules) {
    let (policy, config) = (spec.get("dnsPolicy"), spec.get("dnsConfig"));
    policy.one_of(&["ClusterFirst", "ClusterFirstWithHostNet", "Default", "None"]);
    let servers = config.get("nameservers");
    if policy.text() == "None" {
        servers.require("the dnsPolicy None needs a name server");
    }
    if servers.count() > 3 {
        servers.fail("there are too many name servers; keep at most 3");
    }
    servers.each().for_each(|it| _ = address(it));
    let searches = config.get("searches");
    let bytes: usize = searches.each().map(|it| it.text().len() + 1).sum();
    if searches.count() > 32 || bytes > 2049 {
        searches.fail("the list is too long; keep at most 32 domains and 2048 bytes");
    }
    for search in searches
        .each()
        .filter(|it| !is_search_domain(it.text(), rules))
    {
        let advice = Name::DnsSubdomain.advice();
        search.refuse(format_args!("is not a search domain; use {advice}"));
    }
    for option in config.items("options") {
        option.get("name").require("name the resolver's option");
    }
}

fn is_search_domain(text: &str, rules: &PodRules) -> bool {
    let domain = text.strip_suffix('.').unwrap_or(text);
    if !rules.has_gate(33) {
        return Name::DnsSubdomain.allows(domain);
    }
    let is_label = |label: &str| {
        let label = label.strip_prefix('_').unwrap_or(label);
        Name::DnsSubdomain.allows(&label.replace('_', "-"))
    };
    text == "." || (domain.len() <= 253 && domain.split('.').all(is_label))
}

/// The IP address in a field. Text that is not one is reported.
pub(crate) fn address(field: Node) -> Option<IpAddr> {
    let address = parse_address(field.text());
    if field.require("give an IP address") && address.is_none() {
        field.refuse("is not an IP address; write one such as 192.0.2.1 or 2001:db8::1");
    }
    address
}

/// Kubernetes passes over leading zeros, which the standard library refuses.
pub(crate) fn parse_address(text: &str) -> Option<IpAddr> {
    let trim = |mut part: &str| {
        while part.starts_with('0') && part[1..].starts_with(|it: char| it.is_ascii_hexdigit()) {
            part = &part[1..];
        }
        part.to_owned()
    };
    let trimmed: String = text.split_inclusive(['.', ':']).map(trim).collect();
    trimmed.parse().ok().map(|it: IpAddr| it.to_canonical())
}
