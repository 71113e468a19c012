//! What the API server does with a Pod, a template and a claim, from request to verdict.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use super::amounts::{is_huge_pages, is_pod_level, totals};
use super::check::{annotations, claim, spec};
use super::defaults::{PodDefaults, host_ports};
use super::edit::{default_if_absent, default_if_zero, items, object, remove, set, struct_in};
use super::rules::PodRules;
use super::shape::{PREFERRED, Part, REQUIRED};
use crate::json::{list, text};
use crate::metadata::Metadata;
use crate::name::Name;
use crate::node::{Node, judge, whole_number};
use crate::path::Path;
use crate::problem::Problems;
use crate::version::Kubernetes;

/// Defaults a whole Pod as the API server does before any admission plugin or webhook sees it.
///
/// Beyond a template's defaults, missing requests are copied from limits, the host's network gives
/// each port its `hostPort`, and `enableServiceLinks` is set.
pub fn default_pod(pod: &mut Value, version: Kubernetes) {
    let Some(spec) = struct_in(pod, "spec") else {
        return;
    };
    PodRules::library(version).decode(spec, Part::Spec);
    PodDefaults::server(version).spec(spec);
    for list in ["containers", "initContainers"] {
        let resources = items(spec, list).filter_map(|it| object(it, "resources"));
        resources.for_each(|it| add_missing(it, "requests", amounts(it, "limits")));
    }
    if version.minor() >= 34 && spec["resources"].is_object() {
        pod_resources(spec);
    }
    default_if_absent(spec, "enableServiceLinks", true);
    host_ports(spec);
    service_account(spec);
    if whole_number(&spec["terminationGracePeriodSeconds"]).is_some_and(|it| it < 0) {
        set(spec, "terminationGracePeriodSeconds", 1);
    }
}

/// The API server's verdict on a new Pod, under that version's default feature gates.
///
/// It assumes that the cluster allows privileged containers, and that the objects that the pod
/// names exist. Unknown fields and values of the wrong type are a schema's business.
pub fn check_pod(pod: Value, version: Kubernetes) -> Problems {
    let mut problems = Problems::default();
    let (metadata, at) = (
        Metadata::from_json(&pod["metadata"]),
        Path::root("metadata"),
    );
    metadata.check(Name::DnsSubdomain, at, &mut problems);
    metadata.check_finalizer_domains(at, &mut problems);
    judge(&Value::Null, Path::TOP, &mut problems, |top| {
        judge_pod(top, pod, version)
    });
    problems
}

/// The API server's verdict on the `spec` of a new PersistentVolumeClaim.
pub fn check_claim(claim: &Value, version: Kubernetes) -> Problems {
    let mut problems = Problems::default();
    judge(claim, Path::TOP, &mut problems, |it| {
        judge_claim(it, version)
    });
    problems
}

/// Gives a template a volume for each of a workload's claims, in the place of any volume of that
/// name, as its pods will have. A name that no volume could have is passed over.
pub fn add_claim_volumes<'a>(template: &mut Value, names: impl IntoIterator<Item = &'a str>) {
    let volume = |name| json!({ "name": name, "persistentVolumeClaim": { "claimName": name } });
    let mut unplaced: BTreeSet<_> = names
        .into_iter()
        .filter(|it| Name::DnsLabel.allows(it))
        .collect();
    let Some(spec) = struct_in(template, "spec").filter(|_| !unplaced.is_empty()) else {
        return;
    };
    for own in items(spec, "volumes") {
        if let Some(name) = unplaced.take(text(&own["name"])) {
            *own = volume(name);
        }
    }
    default_if_absent(spec, "volumes", json!([]));
    if let Some(Value::Array(volumes)) = spec.get_mut("volumes") {
        volumes.extend(unplaced.into_iter().map(volume));
    }
}

/// All of a Pod but the metadata that every object has, reported at the place of `node`.
pub(crate) fn judge_pod(node: Node, mut pod: Value, version: Kubernetes) {
    default_pod(&mut pod, version);
    let mut rules = PodRules::server(version);
    rules.is_pod = true;
    let labels = pod["metadata"]["labels"].clone();
    if let Some(spec) = object(&mut pod, "spec") {
        drop_gated(spec, &rules);
        merge_label_keys(spec, &labels, &rules);
    }
    let pod = node.holding(&pod);
    annotations::check(pod, &rules);
    annotations::profiles_agree(pod, &rules);
    spec::check(pod.get("spec"), &rules);
    only_for_pods(pod);
    passes_admission_plugins(pod.get("spec"));
}

/// A claim of its own loses a source that is gated, or that no driver could read.
pub(crate) fn judge_claim(node: Node, version: Kubernetes) {
    let mut spec = node.value["spec"].clone();
    let source = &spec["dataSource"];
    let is_known = matches!(
        (text(&source["apiGroup"]), text(&source["kind"])),
        ("", "PersistentVolumeClaim") | ("snapshot.storage.k8s.io", "VolumeSnapshot")
    );
    if !text(&spec["dataSourceRef"]["namespace"]).is_empty() {
        remove(&mut spec, "dataSourceRef");
    }
    if !is_known && spec["dataSourceRef"].is_null() {
        remove(&mut spec, "dataSource");
    }
    claim::spec(node.get("spec").holding(&spec), &PodRules::server(version));
}

/// Drops what a feature gate turns off, which happens after defaulting and before validation.
pub(crate) fn drop_gated(spec: &mut Value, rules: &PodRules) {
    for container in items(spec, "initContainers") {
        let lifecycle = container["lifecycle"].as_object().into_iter().flatten();
        let hooks: Vec<_> = lifecycle.filter(|(_, it)| !it.is_null()).collect();
        if matches!(hooks[..], [(name, _)] if name == "stopSignal") {
            remove(container, "lifecycle");
        }
        if rules.since(34) && container["restartPolicy"] != "Always" {
            remove(container, "restartPolicy");
        }
    }
    if rules.since(34) {
        items(spec, "containers").for_each(|it| remove(it, "restartPolicy"));
    }
    rules.decode(spec, Part::Spec);
}

/// The old field stands in for the new one, and is then kept equal to it.
fn service_account(spec: &mut Value) {
    if !text(&spec["serviceAccount"]).is_empty() {
        default_if_zero(spec, "serviceAccountName", spec["serviceAccount"].clone());
    }
    if !text(&spec["serviceAccountName"]).is_empty() {
        set(spec, "serviceAccount", spec["serviceAccountName"].clone());
    }
}

fn amounts(resources: &Value, side: &str) -> Map<String, Value> {
    resources[side].as_object().cloned().unwrap_or_default()
}

fn add_missing(resources: &mut Value, side: &str, more: impl IntoIterator<Item = (String, Value)>) {
    for (name, amount) in more {
        if let Some(Value::Object(amounts)) = struct_in(resources, side) {
            amounts.entry(name).or_insert(amount);
        }
    }
}

/// A pod that states some resources of its own gets the rest from its containers or its limits.
fn pod_resources(spec: &mut Value) {
    let total = |side: &str, wanted: &dyn Fn(&str) -> bool| -> Vec<_> {
        let totals = totals(spec, side)
            .into_iter()
            .filter(|(name, _)| wanted(name));
        totals
            .map(|(name, it)| (name.to_owned(), it.text().into()))
            .collect()
    };
    let requests = amounts(&spec["resources"], "requests");
    let pages = total("limits", &|it| {
        is_huge_pages(it) && !requests.contains_key(it)
    });
    let needed = total("requests", &|it| matches!(it, "cpu" | "memory"));
    let Some(resources) = object(spec, "resources") else {
        return;
    };
    if !requests.is_empty() || !amounts(resources, "limits").is_empty() {
        add_missing(resources, "limits", pages);
    }
    let limits = amounts(resources, "limits");
    if !limits.is_empty() {
        let limits = limits.into_iter().filter(|(name, _)| is_pod_level(name));
        add_missing(resources, "requests", needed.into_iter().chain(limits));
    }
}

/// Each of a term's `matchLabelKeys` and `mismatchLabelKeys` that the pod has becomes an expression.
fn merge_label_keys(spec: &mut Value, labels: &Value, rules: &PodRules) {
    let merge = |term: &mut Value| {
        for (field, operator) in [("matchLabelKeys", "In"), ("mismatchLabelKeys", "NotIn")] {
            let keys = list(&term[field]).iter().map(text);
            let added: Vec<_> = keys
                .filter_map(|key| Some((key, labels.get(key)?)))
                .map(|(key, value)| json!({ "key": key, "operator": operator, "values": [text(value)] }))
                .collect();
            if let Some(selector) = object(term, "labelSelector").filter(|_| !added.is_empty()) {
                let expressions = [list(&selector["matchExpressions"]), &added].concat();
                set(selector, "matchExpressions", expressions);
            }
        }
    };
    for name in ["affinity.podAffinity", "affinity.podAntiAffinity"] {
        if let Some(affinity) = object(spec, name) {
            items(affinity, REQUIRED).for_each(merge);
            let preferred = items(affinity, PREFERRED);
            preferred
                .filter_map(|it| object(it, "podAffinityTerm"))
                .for_each(merge);
        }
    }
    if rules.since(34) {
        items(spec, "topologySpreadConstraints").for_each(merge);
    }
}

/// What a template may leave to be mended, and a pod may not.
fn only_for_pods(pod: Node) {
    let spec = pod.get("spec");
    for container in spec.containers() {
        let image = container.get("image");
        if image.text() != image.text().trim() {
            image.refuse("has white space at an end; remove that");
        }
    }
    if let Some(node) = spec.filled("nodeName")
        && spec.get("schedulingGates").count() > 0
    {
        node.fail("a pod with schedulingGates cannot name its node; remove one of the two");
    }
    if pod.value["metadata"]["annotations"]
        .get(annotations::MIRROR)
        .is_some()
    {
        spec.get("resourceClaims")
            .forbid("a mirror pod cannot have claims");
    }
    let name = pod.get("metadata.name").text();
    let volumes = || {
        spec.items("volumes")
            .filter(|_| Name::DnsSubdomain.allows(name))
    };
    let mut made = BTreeSet::new();
    for volume in volumes().filter(|it| it.has("ephemeral")) {
        let claim = format!("{name}-{}", volume.get("name").text());
        if claim.len() > 253 {
            let message = "with the pod's name it is too long to name the claim; shorten one";
            volume.get("name").fail(message);
        }
        made.insert(claim);
    }
    for volume in volumes() {
        let claim = volume.get("persistentVolumeClaim.claimName");
        if made.contains(claim.text()) {
            claim.refuse("is the claim of an ephemeral volume of this pod; mount that volume");
        }
    }
}

/// The Priority and RuntimeClass plugins own three fields, and fill them from a class.
fn passes_admission_plugins(spec: Node) {
    if spec.filled("priorityClassName").is_none() {
        let reason = "it must come from a PriorityClass, and priorityClassName names none";
        if spec.get("priority").number() != 0 {
            spec.get("priority").forbid(reason);
        }
        if spec.get("preemptionPolicy").text() == "Never" {
            spec.get("preemptionPolicy").forbid(reason);
        }
    }
    let overhead = spec.get("overhead");
    if !spec.has("runtimeClassName") && overhead.entries().next().is_some() {
        overhead.forbid("it must come from a RuntimeClass, and runtimeClassName names none");
    }
}
