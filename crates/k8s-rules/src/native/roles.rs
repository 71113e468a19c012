//! Roles, ClusterRoles and their bindings.

use super::request::Request;
use crate::name::Name;
use crate::node::Node;

const GROUP: &str = "rbac.authorization.k8s.io";

pub(super) fn role(role: Node, _: &Request) {
    for rule in role.items("rules") {
        rule_is_complete(rule);
        let paths = rule.get("nonResourceURLs");
        paths.forbid("only a ClusterRole can grant access to a URL");
    }
}

pub(super) fn cluster_role(role: Node, _: &Request) {
    for rule in role.items("rules") {
        rule_is_complete(rule);
        let has = |field: &str| rule.get(field).count() > 0;
        if has("nonResourceURLs") && (has("apiGroups") || has("resources") || has("resourceNames"))
        {
            let message = "it cannot go with resources; make it a rule of its own";
            rule.get("nonResourceURLs").fail(message);
        }
    }
    if let Some(aggregation) = role.given("aggregationRule") {
        let selectors = aggregation.get("clusterRoleSelectors");
        selectors.require("select the roles to gather");
        selectors.each().for_each(|it| it.selector(true));
    }
}

fn rule_is_complete(rule: Node) {
    rule.get("verbs").require("list verbs, such as get");
    if rule.get("nonResourceURLs").count() == 0 {
        rule.get("apiGroups")
            .require("list groups, with \"\" for the core group");
        rule.get("resources")
            .require("list resources, such as pods");
    }
}

pub(super) fn binding(binding: Node, request: &Request) {
    let is_namespaced = binding.get("kind").text() == "RoleBinding";
    let role = binding.get("roleRef");
    role.get("apiGroup").one_of(&["", GROUP]);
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
            subject.get("apiGroup").one_of(&["", GROUP]);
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
