//! Requests, limits and resource claims.

use std::collections::HashSet;

use crate::name::Name;
use crate::node::Node;
use crate::pod::amounts::{is_huge_pages, is_pod_level, nanos, totals, written};
use crate::pod::rules::PodRules;
use crate::problem::quoted;
use crate::quantity::{self, NANOS};

/// The value of a quantity, in billionths. One that cannot be read is reported.
pub(crate) fn amount(quantity: Node) -> Option<i128> {
    let value = nanos(quantity.value);
    if value.is_none() {
        let text = quoted(&written(quantity.value));
        quantity.fail(format!(
            "{text} is not a quantity; write one such as 500m, 2 or 1.5Gi"
        ));
    }
    value
}

/// Like [`amount`], and it is not negative.
pub(super) fn size(quantity: Node) -> Option<i128> {
    let value = amount(quantity)?;
    if value < 0 {
        let text = quoted(&written(quantity.value));
        quantity.fail(format!("{text} is negative; use 0 or more"));
    }
    (value >= 0).then_some(value)
}

pub(super) fn claim_names<'v>(spec: Node<'v, '_>) -> HashSet<&'v str> {
    let claims = spec.items("resourceClaims");
    claims.map(|it| it.get("name").text()).collect()
}

pub(super) fn of_container(resources: Node, claims: &HashSet<&str>, rules: &PodRules) {
    requirements_are_valid(resources, container_resource_is_known, rules);
    // A claim is used whole and once, or once for each of its requests.
    let (mut used, mut parts) = (HashSet::new(), HashSet::new());
    for claim in resources.items("claims") {
        let (name, request) = (claim.get("name"), claim.get("request"));
        request.optional_name(Name::DnsLabel);
        if name.require("name one of the pod's resourceClaims") && !claims.contains(name.text()) {
            name.refuse("is not among the pod's resourceClaims; add it there");
        }
        let is_used = !used.insert(name.text());
        let overlaps = parts.contains(&(name.text(), "")) || (is_used && request.text().is_empty());
        if !parts.insert((name.text(), request.text())) || overlaps {
            claim.fail("the container uses this claim already; remove the repeat");
        }
    }
}

pub(super) fn of_pod(spec: Node, rules: &PodRules) {
    claims_have_sources(spec, rules);
    let overhead = spec.get("overhead");
    amounts_are_valid(overhead, container_resource_is_known, rules);
    huge_pages_have_company(overhead, &[overhead]);
    let Some(resources) = spec.given("resources") else {
        return;
    };
    if !rules.has_gate(34) {
        for side in ["limits", "requests"] {
            resources
                .get(side)
                .entries()
                .for_each(|(_, it)| _ = amount(it));
        }
    } else if spec.get("os.name").text() == "windows" {
        resources.forbid("a Windows pod cannot have resources of its own");
    } else {
        if let Some(claims) = resources.given("claims") {
            claims.fail("only a container can use a claim; remove it");
        }
        requirements_are_valid(resources, pod_resource_is_known, rules);
        covers_containers(resources, spec);
    }
}

fn claims_have_sources(spec: Node, rules: &PodRules) {
    let mut names = HashSet::new();
    for claim in spec.items("resourceClaims") {
        claim.get("name").name(Name::DnsLabel);
        claim.get("name").unique(&mut names, "claim");
        let source = claim.get(if rules.since(31) { "" } else { "source" });
        let fields = ["resourceClaimName", "resourceClaimTemplateName"];
        source.exactly_one(&fields);
        for name in fields.iter().filter_map(|it| source.given(it)) {
            name.name(Name::DnsSubdomain);
        }
    }
}

fn requirements_are_valid(resources: Node, is_known: fn(&str, Node), rules: &PodRules) {
    let (limits, requests) = (resources.get("limits"), resources.get("requests"));
    amounts_are_valid(limits, is_known, rules);
    amounts_are_valid(requests, is_known, rules);
    huge_pages_have_company(resources, &[limits, requests]);
    for (name, request) in requests.entries() {
        let is_exact = is_huge_pages(name) || !is_native(name);
        let Some(limit) = limits.value.get(name) else {
            if is_exact {
                let advice =
                    "this resource cannot be overcommitted, so set a limit equal to the request";
                limits.entry(name).missing(advice);
            }
            continue;
        };
        let (Some(asked), Some(most @ 0..)) = (nanos(request.value), nanos(limit)) else {
            continue;
        };
        let (asked_text, limit) = (written(request.value), written(limit));
        if is_exact && asked != most {
            request.fail(format!(
                "the request {asked_text} differs from the limit {limit}; this resource needs them equal"
            ));
        } else if asked > most {
            request.fail(format!(
                "the request {asked_text} is above the limit {limit}; lower it or raise the limit"
            ));
        }
    }
}

fn amounts_are_valid(amounts: Node, is_known: fn(&str, Node), rules: &PodRules) {
    for (name, quantity) in amounts.entries() {
        if Name::Qualified.allows(name) {
            is_known(name, quantity);
        } else {
            quantity.report(|at, problems| Name::Qualified.check(name, at, problems));
        }
        let Some(value) = size(quantity) else {
            continue;
        };
        if !is_native(name) && value % NANOS != 0 && value != i128::MAX {
            quantity.fail("this resource is counted in whole units; use an integer");
        }
        if let Some(page) = name.strip_prefix("hugepages-")
            && !rules.tolerates_partial_huge_pages
            && !is_whole_pages(value, page)
        {
            let page = quoted(page);
            quantity.fail(format!(
                "it is not a whole number of pages; use a multiple of {page}"
            ));
        }
    }
}

fn is_whole_pages(value: i128, page: &str) -> bool {
    let units = value / NANOS + i128::from(value % NANOS != 0);
    quantity::nanos(page).is_some_and(|it| it > 0 && it % NANOS == 0 && units % (it / NANOS) == 0)
}

fn huge_pages_have_company(holder: Node, sides: &[Node]) {
    let names = || sides.iter().flat_map(Node::entries).map(|(name, _)| name);
    if names().any(is_huge_pages) && !names().any(|it| matches!(it, "cpu" | "memory")) {
        holder.fail("huge pages cannot be asked for alone; add cpu or memory");
    }
}

/// Any other resource is an extended one, which a device plugin or an administrator advertises.
fn is_native(name: &str) -> bool {
    !name.contains('/') || name.contains("kubernetes.io/")
}

pub(crate) fn container_resource_is_known(name: &str, entry: Node) {
    if !name.contains('/') && !is_pod_level(name) && name != "ephemeral-storage" {
        entry.fail(
            "there is no such resource; use cpu, memory, ephemeral-storage, hugepages-SIZE, or a name with a domain, such as example.com/gpu",
        );
    } else if !is_native(name)
        && (name.starts_with("requests.") || !Name::Qualified.allows(&format!("requests.{name}")))
    {
        entry.fail("a quota could not name this resource; use a domain of at most 244 characters that does not start with 'requests.'");
    }
}

fn pod_resource_is_known(name: &str, entry: Node) {
    if !is_pod_level(name) {
        entry.fail("a pod as a whole can ask only for cpu, memory and hugepages-SIZE");
    }
}

/// What the pod states for itself is enough for its containers.
fn covers_containers(resources: Node, spec: Node) {
    for side in ["requests", "limits"] {
        let totals = totals(spec.value, side);
        for (name, own) in resources.get(side).entries() {
            if let Some(total) = totals.get(name)
                && (side == "requests" || is_huge_pages(name))
                && nanos(own.value).is_some_and(|it| it < total.nanos)
            {
                let total = total.text();
                own.fail(format!(
                    "the containers' {side} come to {total}; use at least that"
                ));
            }
        }
    }
    for container in spec.items("containers") {
        for (name, limit) in container.get("resources.limits").entries() {
            if let Some(most) = resources.value["limits"].get(name)
                && nanos(most).is_some_and(|it| Some(it) < nanos(limit.value))
            {
                let most = written(most);
                limit.fail(format!(
                    "it is above the pod's own limit; use at most {most}"
                ));
            }
        }
    }
}
