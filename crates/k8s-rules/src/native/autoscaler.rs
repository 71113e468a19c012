//! HorizontalPodAutoscalers, in both versions.

use serde_json::Value;

use super::request::Request;
use crate::json::{list, text};
use crate::name::Name;
use crate::node::{Node, whole_number};
use crate::pod::check::resources::{amount, container_resource_is_known};

/// Each type of metric, and the field that holds it.
const SOURCES: [(&str, &str); 5] = [
    ("Resource", "resource"),
    ("ContainerResource", "containerResource"),
    ("Pods", "pods"),
    ("Object", "object"),
    ("External", "external"),
];

pub(super) fn check(autoscaler: Node, request: &Request) {
    let spec = autoscaler.get("spec");
    target_is_named(spec.get("scaleTargetRef"), request);
    counts_are_in_order(spec, request);
    if let Some(percentage) = spec.given("targetCPUUtilizationPercentage") {
        percentage.at_least(1);
    }
    for metric in spec.items("metrics") {
        metric_is_valid(metric, request);
    }
    for direction in ["behavior.scaleUp", "behavior.scaleDown"] {
        pace_is_valid(spec.get(direction), request);
    }
}

fn target_is_named(target: Node, request: &Request) {
    reference_is_complete(target);
    let (version, kind) = (target.get("apiVersion"), target.get("kind").text());
    let is_kept =
        |old: &Value| text(&old["apiVersion"]) == version.text() && text(&old["kind"]) == kind;
    if !request.rules.since(34) || request.old("spec.scaleTargetRef").is_some_and(is_kept) {
        return;
    }
    let names_a_group =
        matches!(version.text().split_once('/'), Some((group, _)) if !group.is_empty());
    if !is_api_version(version.text()) {
        version.refuse(NO_API_VERSION);
    } else if !names_a_group
        && kind != "ReplicationController"
        && version.require("give the target's group and version, such as apps/v1")
    {
        version.refuse("names no group; use a form such as apps/v1");
    }
}

const NO_API_VERSION: &str = "has too many parts; use a form such as apps/v1";

fn is_api_version(text: &str) -> bool {
    text.matches('/').count() < 2
}

fn reference_is_complete(reference: Node) {
    reference.get("kind").name(Name::PathSegment);
    reference.get("name").name(Name::PathSegment);
}

fn counts_are_in_order(spec: Node, request: &Request) {
    let least = spec.given("minReplicas").map_or(1, |it| it.number());
    spec.get("maxReplicas").at_least(least.max(1));
    // The gate for scaling to zero is off up to 1.34.
    let was_zero = request.old("spec.minReplicas").and_then(whole_number) == Some(0);
    let sees_load_without_pods = |it: Node| matches!(it.get("type").text(), "Object" | "External");
    let count = spec.get("minReplicas");
    match least {
        1.. => {}
        0 if was_zero || request.rules.since(35) => {
            if !spec.items("metrics").any(sees_load_without_pods) {
                count.fail("0 needs a metric of the type Object or External; add one, or use 1");
            }
        }
        0 => count.fail("0 needs the feature gate HPAScaleToZero, which is off; use 1 or more"),
        _ => count.at_least(1),
    }
}

fn metric_is_valid(metric: Node, request: &Request) {
    let kind = metric.get("type");
    kind.one_of(&SOURCES.map(|(kind, _)| kind));
    let Some((kind, own)) = SOURCES.into_iter().find(|it| it.0 == kind.text()) else {
        return;
    };
    for (_, other) in SOURCES.into_iter().filter(|it| it.1 != own) {
        let reason = format_args!("a metric of the type {kind} cannot have it");
        metric.get(other).forbid(reason);
    }
    let source = metric.get(own);
    if !source.is_set() {
        return source.missing(format_args!("a metric of the type {kind} needs it"));
    }
    let (name, target) = (source.get("name"), source.get("target"));
    goals_are_positive(target);
    if kind.ends_with("Resource") {
        target.exactly_one(&["averageUtilization", "averageValue"]);
    } else {
        source.get("metric.name").name(Name::PathSegment);
    }
    match kind {
        "Resource" => _ = name.require("name a resource, such as cpu"),
        "ContainerResource" => {
            name.name(Name::Qualified);
            if Name::Qualified.allows(name.text()) {
                container_resource_is_known(name.text(), name);
            }
            source.get("container").name(Name::DnsLabel);
        }
        "Pods" if !target.has("averageValue") => {
            target
                .get("averageValue")
                .missing("give the goal for each pod");
        }
        "Object" => {
            described_object_is_named(source.get("describedObject"), request);
            if !target.has("value") && !target.has("averageValue") {
                target.fail("set value or averageValue");
            }
        }
        "External" => target.exactly_one(&["value", "averageValue"]),
        _ => {}
    }
}

fn described_object_is_named(object: Node, request: &Request) {
    reference_is_complete(object);
    let is_valid =
        |metric: &Value| is_api_version(text(&metric["object"]["describedObject"]["apiVersion"]));
    let old = request.old("spec.metrics").map_or(&[][..], list);
    let version = object.get("apiVersion");
    if request.rules.since(34) && old.iter().all(is_valid) && !is_api_version(version.text()) {
        version.refuse(NO_API_VERSION);
    }
}

fn goals_are_positive(target: Node) {
    target
        .get("type")
        .one_of(&["Utilization", "Value", "AverageValue"]);
    let goals = ["value", "averageValue"].map(|it| target.given(it));
    for goal in goals.into_iter().flatten() {
        if amount(goal).is_some_and(|it| it <= 0) {
            goal.fail("it is too low; use more than 0");
        }
    }
    if let Some(percentage) = target.given("averageUtilization") {
        percentage.at_least(1);
    }
}

fn pace_is_valid(pace: Node, request: &Request) {
    pace.get("stabilizationWindowSeconds").within(0..=3600);
    pace.get("selectPolicy")
        .optional_one_of(&["Max", "Min", "Disabled"]);
    if let Some(policies) = pace.given("policies") {
        policies.require("give a policy, or leave the list out");
    }
    for policy in pace.items("policies") {
        policy.get("type").one_of(&["Pods", "Percent"]);
        policy.get("value").at_least(1);
        policy.get("periodSeconds").within(1..=1800);
    }
    // Up to 1.34 its gate is off, and the server drops it.
    if let Some(tolerance) = pace.given("tolerance").filter(|_| request.rules.since(35))
        && amount(tolerance).is_some_and(|it| it < 0)
    {
        tolerance.fail("it is too low; use 0 or more");
    }
}
