//! A template, a pod spec, and the spec's fields that belong to no larger family.

use std::collections::HashSet;

use super::{annotations, containers, network, os, resources, scheduling, security, volumes};
use crate::name::Name;
use crate::node::Node;
use crate::pod::rules::PodRules;

pub(crate) fn template(template: Node, rules: &PodRules) {
    template_metadata(template, rules);
    annotations::profiles_agree(template, rules);
    check(template.get("spec"), rules);
}

pub(crate) fn template_metadata(template: Node, rules: &PodRules) {
    template.get("metadata.labels").labels();
    template.get("metadata.annotations").annotations();
    annotations::check(template, rules);
}

pub(crate) fn check(spec: Node, rules: &PodRules) {
    let volumes = volumes::check(spec.get("volumes"), rules);
    containers::check(spec, &volumes, rules);
    resources::of_pod(spec, rules);
    life_is_bounded(spec, rules);
    names_are_valid(spec);
    gates_are_named(spec);
    scheduling::check(spec, rules);
    network::check(spec, rules);
    security::of_pod(spec, rules);
    os::check(spec);
}

fn life_is_bounded(spec: Node, rules: &PodRules) {
    spec.get("restartPolicy")
        .one_of(&["Always", "OnFailure", "Never"]);
    if let Some(deadline) = spec.given("activeDeadlineSeconds") {
        deadline.within(1..=i32::MAX.into());
    }
    let grace = spec.get("terminationGracePeriodSeconds");
    if rules.since(32) && !grace.is_set() {
        grace.missing("give the seconds that a pod may take to stop");
    }
}

fn names_are_valid(spec: Node) {
    let account = spec
        .filled("serviceAccountName")
        .or(spec.filled("serviceAccount"));
    let names = [
        account,
        spec.filled("nodeName"),
        spec.filled("priorityClassName"),
        spec.given("runtimeClassName"),
    ];
    for name in names.iter().flatten() {
        name.name(Name::DnsSubdomain);
    }
}

fn gates_are_named(spec: Node) {
    for gate in spec.items("readinessGates") {
        gate.get("conditionType").name(Name::Qualified);
    }
    let mut names = HashSet::new();
    for gate in spec.items("schedulingGates") {
        gate.get("name").name(Name::Qualified);
        gate.get("name").unique(&mut names, "gate");
    }
}
