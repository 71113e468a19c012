//! NetworkPolicies.

use super::range::Range;
use super::request::Request;
use crate::node::Node;
use crate::path::Path;
use crate::pod::check::network::PROTOCOLS;
use crate::problem::Problems;
use crate::selector::Selector;

pub(super) fn check(policy: Node, request: &Request) {
    // An update may keep odd values in all selectors, if the old policy's own selector has one.
    let mut old_faults = Problems::default();
    if let Some(old) = request.old("spec.podSelector") {
        Selector::from_json(old).check_with(true, Path::TOP, &mut old_faults);
    }
    let judge_values = request.rules.since(27) && old_faults.is_empty();
    let spec = policy.get("spec");
    spec.get("podSelector").selector(judge_values);
    for (direction, peers) in [("ingress", "from"), ("egress", "to")] {
        for rule in spec.items(direction) {
            rule.items("ports").for_each(port_is_valid);
            rule.items(peers)
                .for_each(|it| peer_is_valid(it, judge_values));
        }
    }
    let types = spec.get("policyTypes");
    if types.count() > 2 {
        types.fail("the list is too long; name Ingress and Egress at most once each");
    }
    types
        .each()
        .for_each(|it| it.one_of(&["Ingress", "Egress"]));
}

fn port_is_valid(entry: Node) {
    entry.get("protocol").optional_one_of(PROTOCOLS);
    let (port, end) = (entry.get("port"), entry.get("endPort"));
    if port.is_set() {
        port.port();
    }
    if !port.value.is_number() {
        end.forbid("a range needs a number in port");
    } else if end.is_set() {
        end.within(port.number().clamp(1, 65535)..=65535);
    }
}

fn peer_is_valid(peer: Node, judge_values: bool) {
    let selectors = ["podSelector", "namespaceSelector"].map(|it| peer.get(it));
    selectors.iter().for_each(|it| it.selector(judge_values));
    match (peer.given("ipBlock"), selectors.iter().any(Node::is_set)) {
        (None, true) => {}
        (None, false) => peer.fail("set podSelector, namespaceSelector or ipBlock"),
        (Some(block), true) => {
            block.fail("it cannot go with a selector; make it an item of its own")
        }
        (Some(block), false) => block_is_valid(block),
    }
}

fn block_is_valid(block: Node) {
    let range = |field: Node| Range::read(field, field.text());
    let Some(whole) = range(block.get("cidr")) else {
        return;
    };
    for exception in block.items("except") {
        if range(exception).is_some_and(|it| !whole.encloses(it)) {
            exception.refuse("is not a part of cidr; use a smaller range inside it");
        }
    }
}
