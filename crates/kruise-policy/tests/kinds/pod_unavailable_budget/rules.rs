use kruise_policy::Release::KruiseV1_8_4;
use kruise_policy::v1alpha1::PodUnavailableBudget;
use kruise_policy::{Admission, OperatorConfig};
use testkit::{RuleSuite, edited, object};

use super::V1ALPHA1;

const OPERATIONS: &str = "metadata.annotations[kruise.io/pub-protect-operations]";
const TOTAL: &str = "metadata.annotations[pub.kruise.io/protect-total-replicas]";
const BY_LABEL: &str = "spec.targetRef=null; spec.selector.matchLabels.app=checkout";

#[test]
fn every_rule_passes_and_fails() {
    let mut suite = RuleSuite::new(kruise_policy::KINDS, "PodUnavailableBudget");
    suite.on(&[V1ALPHA1]);
    annotations(&mut suite);
    pods(&mut suite);
    budget(&mut suite);
    updates(&mut suite);
    suite.gate("gate", "PodUnavailableBudgetDeleteGate");
    suite.gate("gate", "PodWebhook");
    neighbours(&mut suite);
    suite.config.set_release(KruiseV1_8_4);
    suite.table("operations-annotation | metadata.annotations[kruise.io/pub-protect-operations] | ='UPDATE,EVICT' | ='RESIZE,EVICT'");
    super::unreleased::rules(&mut suite);
    suite.finish();
}

fn annotations(suite: &mut RuleSuite) {
    let set = |path: &str, value: &str| format!("{path}='{value}'");
    let good = set(OPERATIONS, "UPDATE,DELETE,EVICT,RESIZE,EVICT");
    for bad in ["", "DELETE, EVICT", "delete", "DELETE,"] {
        let id = "operations-annotation";
        suite.rule(id, OPERATIONS, &good, &set(OPERATIONS, bad));
    }
    let id = "operations-enforced";
    suite.rule(
        id,
        OPERATIONS,
        "metadata.annotations=null",
        &set(OPERATIONS, "UPDATE,RESIZE"),
    );
    for (good, bad) in [
        ("12", "twelve"),
        ("-1", ""),
        ("2147483647", "2147483648"),
        ("+3", " 3"),
    ] {
        let id = "total-replicas-annotation";
        suite.rule(id, TOTAL, &set(TOTAL, good), &set(TOTAL, bad));
    }
}

fn pods(suite: &mut RuleSuite) {
    suite.table(
        "~ spec.selector.matchLabels
         selector-xor-target | spec.selector | spec.targetRef=null; ~.app=checkout | spec.targetRef=null
         selector-xor-target | spec.targetRef | | spec.selector={}
         target-valid | spec.targetRef.apiVersion | =other | =null
         target-valid | spec.targetRef.kind | =other | =null
         target-valid | spec.targetRef.name | =other | =null
         target-valid | spec.targetRef.apiVersion | | =apps/v1/x
         selector-valid | spec.selector | spec.targetRef=null; ~.app=checkout | spec.targetRef=null; spec.selector={}
         selector-valid | ~[app] | spec.targetRef=null; ~.app=checkout | spec.targetRef=null; ~.app=checkout; ~.app=check out",
    );
}

fn budget(suite: &mut RuleSuite) {
    suite.table(
        "max-xor-min | spec.maxUnavailable | | =null
         max-xor-min | spec.minAvailable | spec.maxUnavailable=null; spec.minAvailable=0 | =0",
    );
    let values = [
        ("0", "-1"),
        ("100%", "101%"),
        ("2147483647", "'3'"),
        ("0%", "99999999999999999999%"),
    ];
    for path in ["spec.maxUnavailable", "spec.minAvailable"] {
        for (good, bad) in values {
            let [good, bad] =
                [good, bad].map(|it| format!("spec.maxUnavailable=null; {path}={it}"));
            suite.rule("budget-valid", path, &good, &bad);
        }
    }
}

fn updates(suite: &mut RuleSuite) {
    suite.table(
        "~ spec.selector.matchLabels.app
         update-target-immutable | spec.targetRef | | spec.maxUnavailable=1 | spec.targetRef.apiVersion=apps.kruise.io/v1beta1
         update-target-immutable | spec.selector | | spec.maxUnavailable=1 | spec.targetRef=null; ~=checkout
         update-target-immutable | spec.selector | spec.targetRef=null; ~=checkout | spec.maxUnavailable=1 | ~=cart
         update-target-immutable | spec.selector | spec.targetRef=null; ~=checkout | spec.maxUnavailable=1 | spec.selector.matchExpressions=[]",
    );
}

fn neighbours(suite: &mut RuleSuite) {
    let id = "no-overlap";
    let other =
        |edits: &str| edited(V1ALPHA1, &format!("metadata.name=second; {edits}")).to_string();
    let same = other("spec.targetRef.apiVersion=apps.kruise.io/v1beta1");
    for apart in [
        "spec.targetRef.name=cart",
        "metadata.namespace=lab",
        BY_LABEL,
    ] {
        suite.rule_among(id, "spec.targetRef", "", &[&other(apart)], &[&same]);
    }
    let by_labels =
        |labels: &str| format!("spec.targetRef=null; spec.selector.matchLabels={{{labels}}}");
    let by = |operator: &str, values: &str| {
        format!(
            "spec.targetRef=null; spec.selector.matchExpressions=[{{key: app, operator: {operator}, values: [{values}]}}]"
        )
    };
    for (own, apart, overlapping) in [
        (
            by_labels("app: a"),
            by_labels("app: b"),
            by_labels("app: a"),
        ),
        (
            by_labels("app: a"),
            by_labels("app: a, tier: b"),
            by("In", "b, a"),
        ),
        (
            by_labels("app: a"),
            by("DoesNotExist", ""),
            by("Exists", ""),
        ),
        (
            by("NotIn", "a, b"),
            by_labels("app: a"),
            by_labels("app: c"),
        ),
        (by("DoesNotExist", ""), by("Exists", ""), by("NotIn", "a")),
        (by("NotIn", "a"), by("In", "a"), by("NotIn", "b")),
    ] {
        suite.rule_among(
            id,
            "spec.selector",
            &own,
            &[&other(&apart)],
            &[&other(&overlapping)],
        );
    }
    let workload = "
        apiVersion: apps.kruise.io/v1alpha1
        kind: CloneSet
        metadata: {name: checkout}
        spec:
          selector: {matchLabels: {app: checkout}}
          template:
            metadata: {labels: {app: checkout}}
            spec: {containers: [{name: app, image: example.com/checkout}]}";
    let id = "target-exists";
    suite.rule_among(id, "spec.targetRef.name", "", &[workload], &[]);
}

#[test]
fn the_update_gate_alone_admits_a_budget_and_guards_only_updates() {
    let mut config = OperatorConfig::default();
    config.pod_unavailable_budget_delete_gate = false;
    config.pod_unavailable_budget_update_gate = true;
    let rules = |edits: &str| -> Vec<&str> {
        let findings = object::<PodUnavailableBudget>(V1ALPHA1, edits).check_with(&config);
        findings.iter().map(|it| it.rule).collect()
    };
    assert_eq!(rules(""), ["podunavailablebudget.operations-enforced"]);
    assert_eq!(rules(&format!("{OPERATIONS}=UPDATE")), [""; 0]);
}
