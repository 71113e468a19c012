//! Node selection, affinity, tolerations and spread.

use std::collections::HashSet;

use crate::name::Name;
use crate::node::Node;
use crate::pod::rules::PodRules;
use crate::pod::shape::{PREFERRED, REQUIRED};
use crate::selector::{Expression, Selector};

pub(super) fn check(spec: Node, rules: &PodRules) {
    spec.get("nodeSelector").labels();
    spec.get("preemptionPolicy")
        .optional_one_of(&["PreemptLowerPriority", "Never"]);
    tolerations(spec.get("tolerations"));
    let nodes = spec.get("affinity.nodeAffinity");
    if let Some(selector) = nodes.given(REQUIRED) {
        let terms = selector.get("nodeSelectorTerms");
        terms.require("add a term, or remove the selector");
        terms
            .each()
            .for_each(|it| node_term(it, rules.since(33) && !rules.tolerates_selectors));
    }
    preferred_node_terms(nodes.get(PREFERRED));
    for pods in ["affinity.podAffinity", "affinity.podAntiAffinity"].map(|it| spec.get(it)) {
        pods.items(REQUIRED).for_each(|it| pod_term(it, rules));
        for weighted in pods.items(PREFERRED) {
            weighted.get("weight").within(1..=100);
            pod_term(weighted.get("podAffinityTerm"), rules);
        }
    }
    let mut seen = HashSet::new();
    for constraint in spec.items("topologySpreadConstraints") {
        spread_is_valid(constraint, rules);
        if !seen.insert(["topologyKey", "whenUnsatisfiable"].map(|it| constraint.get(it).text())) {
            constraint.fail(
                "another constraint has the same topologyKey and whenUnsatisfiable; keep one",
            );
        }
    }
}

pub(super) fn tolerations(tolerations: Node) {
    for toleration in tolerations.each() {
        let [key, operator, value, effect] =
            ["key", "operator", "value", "effect"].map(|it| toleration.get(it));
        key.optional_name(Name::Qualified);
        match operator.text() {
            "Exists" if value.text().is_empty() => {}
            "Exists" => value.fail("the operator Exists takes no value"),
            _ if key.text().is_empty() => {
                operator.fail("a toleration without a key needs the operator Exists");
            }
            "" | "Equal" => value.name(Name::LabelValue),
            _ => operator.one_of(&["Equal", "Exists"]),
        }
        if toleration.has("tolerationSeconds") && effect.text() != "NoExecute" {
            effect.fail("tolerationSeconds needs the effect NoExecute");
        } else {
            effect.one_of(&["", "NoSchedule", "PreferNoSchedule", "NoExecute"]);
        }
    }
}

pub(super) fn node_term(term: Node, judge_values: bool) {
    for node in term.items("matchExpressions") {
        node.get("key").name(Name::Qualified);
        let expression = Expression::from_json(node.value);
        match (expression.operator, expression.values.len()) {
            ("Gt" | "Lt", 1) => {}
            ("Gt" | "Lt", _) => node.get("values").fail("Gt and Lt take exactly one value"),
            _ => node.report(|at, problems| {
                expression.check_operator(
                    "In, NotIn, Exists, DoesNotExist, Gt or Lt",
                    at,
                    problems,
                );
            }),
        }
        if judge_values {
            node.report(|at, problems| expression.check_values(at, problems));
        }
    }
    for field in term.items("matchFields") {
        field.get("key").one_of(&["metadata.name"]);
        field.get("operator").one_of(&["In", "NotIn"]);
        if field.get("values").count() != 1 {
            field.get("values").fail("give exactly one node name");
        }
        field
            .items("values")
            .for_each(|it| it.name(Name::DnsSubdomain));
    }
}

pub(super) fn preferred_node_terms(terms: Node) {
    for term in terms.each() {
        term.get("weight").within(1..=100);
        node_term(term.get("preference"), false);
    }
}

fn pod_term(term: Node, rules: &PodRules) {
    let judge_values = rules.since(27) && !rules.tolerates_selectors;
    term.get("labelSelector").selector(judge_values);
    term.get("namespaceSelector").selector(judge_values);
    term.items("namespaces")
        .for_each(|it| it.name(Name::DnsLabel));
    term.get("topologyKey").name(Name::Qualified);
    label_keys_are_valid(term, "matchLabelKeys");
    label_keys_are_valid(term, "mismatchLabelKeys");
    label_keys_are_new(term, true);
    let unlike: HashSet<_> = term
        .items("mismatchLabelKeys")
        .map(|it| it.text())
        .collect();
    for key in term
        .items("matchLabelKeys")
        .filter(|it| unlike.contains(it.text()))
    {
        key.refuse("is in mismatchLabelKeys too; keep it in one list");
    }
}

fn spread_is_valid(constraint: Node, rules: &PodRules) {
    constraint.get("maxSkew").at_least(1);
    constraint
        .get("topologyKey")
        .require("name a node label, such as kubernetes.io/hostname");
    let action = constraint.get("whenUnsatisfiable");
    action.one_of(&["DoNotSchedule", "ScheduleAnyway"]);
    if let Some(domains) = constraint.given("minDomains") {
        domains.at_least(1);
        if action.text() == "ScheduleAnyway" {
            domains.forbid("it goes only with DoNotSchedule");
        }
    }
    for policy in ["nodeAffinityPolicy", "nodeTaintsPolicy"] {
        constraint.get(policy).optional_one_of(&["Honor", "Ignore"]);
    }
    if rules.since(27) && !rules.tolerates_selectors {
        constraint.get("labelSelector").selector(true);
    }
    label_keys_are_valid(constraint, "matchLabelKeys");
    label_keys_are_new(constraint, rules.has_gate(34));
}

fn label_keys_are_valid(term: Node, field: &str) {
    if term.has("labelSelector") {
        term.items(field).for_each(|it| it.name(Name::Qualified));
    } else {
        term.get(field).forbid("it needs a labelSelector beside it");
    }
}

/// The selector does not ask about any of `matchLabelKeys`. Where the API server merges those into
/// a pod's selector before it validates, the last mention of a key is taken for its own.
fn label_keys_are_new(term: Node, is_merged: bool) {
    if term.get("matchLabelKeys").count() == 0 {
        return;
    }
    let selector = Selector::from_json(&term.value["labelSelector"]);
    let labels = selector.labels.iter().map(|(key, _)| *key);
    let mut seen = HashSet::new();
    let taken: HashSet<_> = labels
        .chain(selector.expressions.iter().map(|it| it.key))
        .filter(|key| !seen.insert(*key) || !is_merged)
        .collect();
    for key in term
        .items("matchLabelKeys")
        .filter(|it| taken.contains(it.text()))
    {
        key.refuse("is in the labelSelector too; keep it in one place");
    }
}
