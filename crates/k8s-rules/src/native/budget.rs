//! PodDisruptionBudgets.

use super::request::{Request, count_or_percent};
use crate::node::Node;

pub(super) fn check(budget: Node, request: &Request) {
    let spec = budget.get("spec");
    let bounds = ["minAvailable", "maxUnavailable"].map(|it| spec.get(it));
    bounds
        .iter()
        .for_each(|it| _ = count_or_percent(*it, 0, 100));
    if bounds.iter().all(Node::is_set) {
        bounds[1].fail("it cannot go with minAvailable; keep one of the two");
    }
    spec.get("selector")
        .selector(request.rules.since(27) && request.old.is_none());
    if request.rules.since(27) {
        let policy = spec.get("unhealthyPodEvictionPolicy");
        policy.optional_one_of(&["IfHealthyBudget", "AlwaysAllow"]);
    }
}
