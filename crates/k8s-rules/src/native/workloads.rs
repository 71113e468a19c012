//! Pods, and the workloads whose pods run for ever.

use serde_json::{Value, json};

use super::request::{IMMUTABLE, Request, count_or_percent, is_valid, selects_template};
use crate::json::{list, pairs};
use crate::name::Name;
use crate::node::Node;
use crate::path::Path;
use crate::pod::check::{claim, spec};
use crate::pod::edit::{items, remove, set};
use crate::pod::server::{add_claim_volumes, judge_pod};
use crate::pod::{Part, PodDefaults, default_pod};
use crate::selector::Selector;

pub(super) fn pod(pod: Node, request: &Request) {
    let version = request.rules.version;
    // A stored pod has what admission and the scheduler gave it, which a new one may not have.
    let is_stored = |it: &Value| !it["metadata"]["uid"].is_null();
    if request.old.is_some() && is_stored(pod.value) {
        return;
    }
    judge_pod(pod, pod.value.clone(), version);
    let Some(old) = request.old.filter(|it| !is_stored(it)) else {
        return;
    };
    let [new, old] = [pod.value, old].map(|pod| {
        let mut pod = pod.clone();
        default_pod(&mut pod, version);
        let mut spec = pod.get_mut("spec").map(Value::take).unwrap_or_default();
        for list in ["containers", "initContainers"] {
            items(&mut spec, list).for_each(|it| remove(it, "image"));
        }
        let is_gated = !list(&old["spec"]["schedulingGates"]).is_empty();
        let free = [
            "activeDeadlineSeconds",
            "tolerations",
            "schedulingGates",
            "ephemeralContainers",
        ];
        let directives = ["nodeSelector", "affinity"]
            .into_iter()
            .filter(|_| is_gated);
        free.into_iter()
            .chain(directives)
            .for_each(|it| remove(&mut spec, it));
        spec
    });
    request.keeps(pod.get("spec").holding(&new), &old, Part::Spec);
}

pub(super) fn replication_controller(controller: Node, request: &Request) {
    let spec = controller.get("spec");
    let selector = Selector {
        labels: pairs(spec.get("selector").value).collect(),
        expressions: Vec::new(),
    };
    if selector.is_empty()
        && spec
            .get("template.metadata.labels")
            .entries()
            .next()
            .is_none()
    {
        spec.get("selector")
            .missing("select the pods, or give the template labels");
    }
    selects_template(&selector, spec);
    runs_for_ever(spec);
    request.template_is_valid(controller, "spec.template");
}

pub(super) fn replica_set(set: Node, request: &Request) {
    owns_its_pods(set, request);
    request.template_is_valid(set, "spec.template");
}

pub(super) fn deployment(deployment: Node, request: &Request) {
    replica_set(deployment, request);
    let spec = deployment.get("spec");
    spec.get("revisionHistoryLimit").at_least(0);
    let deadline = spec
        .given("progressDeadlineSeconds")
        .map_or(600, |it| it.number());
    if deadline <= spec.get("minReadySeconds").number() {
        let message =
            format!("{deadline} leaves no time to become available; use more than minReadySeconds");
        spec.get("progressDeadlineSeconds").fail(message);
    }
    let strategy = spec.get("strategy");
    if is_rolling(strategy, "Recreate") {
        let unavailable = strategy.get("rollingUpdate.maxUnavailable");
        let surge = count_or_percent(strategy.get("rollingUpdate.maxSurge"), 25, i64::MAX);
        if count_or_percent(unavailable, 25, 100) == 0 && surge == 0 {
            unavailable.fail(NO_PROGRESS);
        }
    } else {
        strategy.get("rollingUpdate").forbid(ONLY_ROLLING);
    }
}

pub(super) fn daemon_set(set: Node, request: &Request) {
    replica_set(set, request);
    set.get("spec.revisionHistoryLimit").at_least(0);
    let strategy = set.get("spec.updateStrategy");
    if is_rolling(strategy, "OnDelete") {
        let unavailable = strategy.get("rollingUpdate.maxUnavailable");
        let surge = strategy.get("rollingUpdate.maxSurge");
        match (
            count_or_percent(unavailable, 1, 100),
            count_or_percent(surge, 0, 100),
        ) {
            (0, 0) => unavailable.fail(NO_PROGRESS),
            (1.., 1..) => surge
                .fail("a DaemonSet surges only with maxUnavailable: 0; set one of the two to 0"),
            _ => {}
        }
    }
}

pub(super) fn stateful_set(set: Node, request: &Request) {
    owns_its_pods(set, request);
    let spec = set.get("spec");
    spec.get("podManagementPolicy")
        .one_of(&["", "OrderedReady", "Parallel"]);
    let strategy = spec.get("updateStrategy");
    if is_rolling(strategy, "OnDelete") {
        strategy.get("rollingUpdate.partition").at_least(0);
    } else {
        strategy.get("rollingUpdate").forbid(ONLY_ROLLING);
    }
    if request.rules.since(27) {
        spec.get("ordinals.start").at_least(0);
        let retention = spec.get("persistentVolumeClaimRetentionPolicy");
        for event in ["whenDeleted", "whenScaled"] {
            retention.get(event).one_of(&["", "Retain", "Delete"]);
        }
    }
    stateful_template_is_valid(spec, request);
    match request.old("spec.volumeClaimTemplates") {
        Some(old) => {
            request.keeps_text(set, "spec.serviceName", "");
            request.keeps_text(set, "spec.podManagementPolicy", "OrderedReady");
            keeps_claims(spec.get("volumeClaimTemplates"), old, request);
        }
        None if request.rules.since(33) => {
            spec.get("serviceName").optional_name(Name::DnsLabel);
            for template in spec
                .items("volumeClaimTemplates")
                .filter(|_| request.rules.since(34))
            {
                claim::spec(template.get("spec"), &request.rules);
            }
        }
        None => {}
    }
}

const NO_PROGRESS: &str = "with maxSurge at 0 too, no pod could be replaced; raise one of the two";
const ONLY_ROLLING: &str = "it goes only with the type RollingUpdate";

/// The strategy's type is `RollingUpdate`, which is the default, or the `other` one.
fn is_rolling(strategy: Node, other: &str) -> bool {
    strategy.get("type").one_of(&["", "RollingUpdate", other]);
    strategy.get("type").text() != other
}

/// It has a selector of its own pods, which never changes.
fn owns_its_pods(workload: Node, request: &Request) {
    let spec = workload.get("spec");
    let node = spec.get("selector");
    let selector = Selector::from_json(node.value);
    if selector.is_empty() {
        node.missing("select the labels of the pod template");
    }
    node.selector(request.rules.since(27));
    selects_template(&selector, spec);
    if let Some(old) = request.old("spec.selector") {
        let at = Path::TOP;
        if !request
            .rules
            .differences(node.value, old, Part::Selector, at)
            .is_empty()
        {
            node.fail(IMMUTABLE);
        }
    }
    runs_for_ever(spec);
}

fn runs_for_ever(spec: Node) {
    spec.get("replicas").at_least(0);
    spec.get("minReadySeconds").at_least(0);
    let policy = spec.get("template.spec.restartPolicy");
    if matches!(policy.text(), "OnFailure" | "Never") {
        policy.one_of(&["Always"]);
    }
    let deadline = spec.get("template.spec.activeDeadlineSeconds");
    deadline.forbid("this workload's pods cannot have a deadline");
}

/// The API server looks into a StatefulSet's pod spec from 1.34, unless the old one is invalid.
fn stateful_template_is_valid(spec: Node, request: &Request) {
    let pod_of = |spec: &Value| {
        let mut template = request.prepared(&spec["template"]);
        let claims = list(&spec["volumeClaimTemplates"]).iter();
        add_claim_volumes(
            &mut template,
            claims.filter_map(|it| it["metadata"]["name"].as_str()),
        );
        if let Some(pod) = template.get_mut("spec") {
            remove(pod, "hostname");
            remove(pod, "subdomain");
        }
        template
    };
    let rules = &request.rules;
    let (node, template) = (spec.get("template"), pod_of(spec.value));
    if rules.since(34)
        && request
            .old("spec")
            .is_none_or(|old| is_valid(&pod_of(old), rules))
    {
        spec::template(node.holding(&template), rules);
        for claim in spec.items("volumeClaimTemplates") {
            claim.get("metadata.name").name(Name::DnsLabel);
        }
    } else {
        spec::template_metadata(node.holding(&template), rules);
    }
}

fn keeps_claims(claims: Node, old: &Value, request: &Request) {
    let [new, old] = [claims.value, old].map(|claims| {
        let mut claims = json!({ "items": list(claims) });
        for claim in items(&mut claims, "items") {
            PodDefaults::server(request.rules.version).claim(claim);
            set(claim, "apiVersion", "v1");
            set(claim, "kind", "PersistentVolumeClaim");
        }
        claims["items"].take()
    });
    request.keeps(claims.holding(&new), &old, Part::Claim);
}
