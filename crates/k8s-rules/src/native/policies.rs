//! Autoscalers, disruption budgets and role bindings.

use super::request::{Request, count_or_percent};
use crate::name::Name;
use crate::node::Node;

pub(super) fn autoscaler(autoscaler: Node, request: &Request) {
    let spec = autoscaler.get("spec");
    spec.get("scaleTargetRef.kind").name(Name::PathSegment);
    spec.get("scaleTargetRef.name").name(Name::PathSegment);
    let version = spec.get("scaleTargetRef.apiVersion");
    if request.rules.since(34)
        && request.old.is_none()
        && spec.get("scaleTargetRef.kind").text() != "ReplicationController"
        && version.require("give the target's group and version, such as apps/v1")
        && !matches!(version.text().split('/').collect::<Vec<_>>()[..], [group, _] if !group.is_empty())
    {
        version.refuse("names no group; use a form such as apps/v1");
    }
    // A feature gate allows 0.
    spec.get("minReplicas").at_least(0);
    spec.get("maxReplicas")
        .at_least(spec.get("minReplicas").number().max(1));
}

pub(super) fn budget(budget: Node, request: &Request) {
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

pub(super) fn binding(binding: Node, request: &Request) {
    let is_namespaced = binding.get("kind").text() == "RoleBinding";
    let role = binding.get("roleRef");
    role.get("apiGroup")
        .one_of(&["", "rbac.authorization.k8s.io"]);
    role.get("kind")
        .one_of(&["ClusterRole", "Role"][..if is_namespaced { 2 } else { 1 }]);
    role.get("name").name(Name::PathSegment);
    request.keeps_text(binding, "roleRef.kind", "");
    request.keeps_text(binding, "roleRef.name", "");
    for subject in binding.items("subjects") {
        subject
            .get("kind")
            .one_of(&["ServiceAccount", "User", "Group"]);
        if subject.get("kind").text() != "ServiceAccount" {
            subject.get("name").require("name the user or the group");
            continue;
        }
        subject.get("name").name(Name::DnsSubdomain);
        subject
            .filled("apiGroup")
            .inspect(|it| it.forbid("a ServiceAccount is in the core group"));
        if !is_namespaced {
            subject
                .get("namespace")
                .require("give the account's namespace");
        }
    }
}
