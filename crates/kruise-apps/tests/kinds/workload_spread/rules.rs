use kruise_apps::Release::{KruiseV1_7_3, KruiseV1_8_4};
use kruise_apps::v1alpha1::WorkloadSpread;
use kruise_apps::{Admission, OperatorConfig};
use testkit::{RuleSuite, edited, object};

use super::V1ALPHA1;
use crate::workload::{DEPLOYMENT, finalizers_need_domains, target_rules};

const FIRST: &str = "spec.subsets[0].maxReplicas";
const LAST: &str = "spec.subsets[1].maxReplicas";

/// Edits that give the two subsets these limits, under the fixed strategy.
fn limits(first: &str, last: &str) -> String {
    format!("spec.scheduleStrategy=null; {FIRST}={first}; {LAST}={last}")
}

#[test]
fn every_rule_passes_and_fails() {
    let mut suite = RuleSuite::new(kruise_apps::KINDS, "WorkloadSpread");
    suite.on(&[V1ALPHA1]);
    target(&mut suite);
    subsets(&mut suite);
    max_replicas(&mut suite);
    schedule(&mut suite);
    updates(&mut suite);
    suite.gate("workloadspread.gate", "WorkloadSpread");
    suite.gate("workloadspread.gate", "PodWebhook");
    let value = "spec.subsets[0].requiredNodeSelectorTerm.matchExpressions[0].values[0]";
    suite.accepts_in(KruiseV1_8_4, &format!("{value}=a b"));
    let whitelist = "WorkloadSpread_Watch_Custom_Workload_WhiteList";
    target_rules(
        &mut suite,
        "workloadspread",
        whitelist,
        V1ALPHA1,
        DEPLOYMENT,
    );
    patches(&mut suite);
    priorities(&mut suite);
    crate::unreleased::workload_spread(&mut suite, V1ALPHA1);
    suite.finish();
}

fn target(suite: &mut RuleSuite) {
    for path in [
        "spec.targetRef.apiVersion",
        "spec.targetRef.kind",
        "spec.targetRef.name",
    ] {
        suite.rule(
            "workloadspread.target-required",
            path,
            "",
            &format!("{path}=''"),
        );
        suite.rule(
            "workloadspread.target-required",
            path,
            "",
            "spec.targetRef=null",
        );
    }
    let path = "spec.targetRef.apiVersion";
    for (kind, good, bad) in [
        ("CloneSet", "apps.kruise.io/v9", "apps/v1"),
        ("Deployment", "apps/v1", "apps"),
        ("ReplicaSet", "apps/v1", "extensions/v1beta1"),
        ("Job", "batch/v1", "apps/v1"),
        ("StatefulSet", "apps/v1", "v1"),
        ("StatefulSet", "apps.kruise.io/v1beta1", "apps/v1/x"),
    ] {
        let [good, bad] = [good, bad].map(|it| format!("spec.targetRef.kind={kind}; {path}={it}"));
        suite.rule("workloadspread.target-group", path, &good, &bad);
    }
    suite.rule(
        "workloadspread.target-filter-valid",
        "spec.targetFilter.selector.matchExpressions[0].values",
        "spec.targetFilter.selector={}",
        "spec.targetFilter.selector.matchExpressions=[{key: role, operator: In}]",
    );
}

fn subsets(suite: &mut RuleSuite) {
    let one = "spec.subsets=[{name: all}]";
    suite.rule(
        "workloadspread.subsets-required",
        "spec.subsets",
        one,
        "spec.subsets=[]",
    );
    let name = "spec.subsets[1].name";
    for (id, good, bad) in [
        ("workloadspread.subset-name-required", "Any text!", "''"),
        ("workloadspread.subset-name-unique", "Reserved", "reserved"),
    ] {
        suite.rule(
            id,
            name,
            &format!("{name}={good}"),
            &format!("{name}={bad}"),
        );
    }
    for (path, good, bad) in [
        (
            "spec.subsets[0].requiredNodeSelectorTerm.matchExpressions[0].values[0]",
            "a-b",
            "a b",
        ),
        (
            "spec.subsets[1].preferredNodeSelectorTerms[0].weight",
            "100",
            "0",
        ),
        (
            "spec.subsets[1].tolerations[0].effect",
            "NoExecute",
            "Never",
        ),
    ] {
        let id = "workloadspread.subset-scheduling-core";
        suite.rule(
            id,
            path,
            &format!("{path}={good}"),
            &format!("{path}={bad}"),
        );
    }
    let patch = "spec.subsets[1].patch";
    for (place, bad) in [
        ("", "[{op: remove, path: /spec/priority}]"),
        (".labels", "{labels: {a: b}}"),
        (
            ".spec.template",
            "{spec: {template: {spec: {priority: 1}}}}",
        ),
    ] {
        suite.rule(
            "workloadspread.patch-fits-pod",
            &format!("{patch}{place}"),
            &format!("{patch}={{$retainKeys: [metadata, spec], spec: {{priority: 1}}}}"),
            &format!("{patch}={bad}"),
        );
    }
}

fn max_replicas(suite: &mut RuleSuite) {
    let huge = "9223372036854775807%";
    for (id, path, good, bad) in [
        ("max-replicas-same-type", LAST, ["1", "2"], ["1", "100%"]),
        ("max-replicas-same-type", LAST, ["1%", "99%"], ["100%", "0"]),
        (
            "max-replicas-valid",
            FIRST,
            ["0", "2147483647"],
            ["-1", "1"],
        ),
        (
            "max-replicas-valid",
            FIRST,
            ["'%5%0'", "+50%"],
            ["-1%", "null"],
        ),
        (
            "max-replicas-valid",
            FIRST,
            ["2147483647", "2147483647"],
            ["2.5%", "null"],
        ),
        (
            "max-replicas-valid",
            FIRST,
            ["0%", "null"],
            ["99999999999999999999%", "null"],
        ),
        (
            "max-replicas-percent-sign",
            FIRST,
            ["5%", "null"],
            ["'5'", "null"],
        ),
        ("percent-sum-max", LAST, ["60%", "40%"], ["60%", "41%"]),
        ("percent-sum-max", FIRST, ["100%", "null"], [huge, huge]),
        ("percent-sum-full", LAST, ["60%", "null"], ["60%", "39%"]),
    ] {
        let [good, bad] = [good, bad].map(|[first, last]| limits(first, last));
        suite.rule(&format!("workloadspread.{id}"), path, &good, &bad);
    }
    suite.rule(
        "workloadspread.max-replicas-int-for-statefulset",
        FIRST,
        "spec.targetRef.kind=StatefulSet",
        &format!("spec.targetRef.kind=StatefulSet; {FIRST}=50%"),
    );
}

fn schedule(suite: &mut RuleSuite) {
    let type_ = "spec.scheduleStrategy.type";
    let bad = "spec.scheduleStrategy={type: fixed}";
    for good in [
        "spec.scheduleStrategy={type: ''}",
        "spec.scheduleStrategy={type: Fixed}",
    ] {
        suite.rule("workloadspread.schedule-type", type_, good, bad);
    }
    for bad in ["null", "Fixed"] {
        suite.rule(
            "workloadspread.adaptive-needs-type",
            type_,
            "",
            &format!("{type_}={bad}"),
        );
    }
    let bounded = format!("{LAST}=5");
    for good in [
        "spec.subsets=[{name: all, maxReplicas: 5}]",
        &format!("{bounded}; spec.scheduleStrategy.adaptive=null"),
    ] {
        suite.rule(
            "workloadspread.adaptive-last-unbounded",
            LAST,
            good,
            &bounded,
        );
    }
    let seconds = "spec.scheduleStrategy.adaptive.rescheduleCriticalSeconds";
    for (subsets, good, bad) in [
        ("", 0, -1),
        ("", 295, 296),
        ("spec.subsets[2].name=third", 147, 148),
        ("spec.subsets=[{name: all}]", i32::MAX, i32::MIN),
    ] {
        let [good, bad] = [good, bad].map(|it| format!("{subsets}; {seconds}={it}"));
        suite.rule(
            "workloadspread.reschedule-seconds-range",
            seconds,
            &good,
            &bad,
        );
    }
    for good in [format!("{FIRST}=null"), limits("1", "null")] {
        let bad = limits("null", "1");
        suite.rule(
            "workloadspread.subset-reachable",
            "spec.subsets[0]",
            &good,
            &bad,
        );
    }
}

fn updates(suite: &mut RuleSuite) {
    let (good, bad) = ("metadata.labels.team=shop", "metadata.name=cart");
    suite.update(
        "workloadspread.update-metadata",
        "metadata.name",
        "",
        good,
        bad,
    );
    finalizers_need_domains(suite, "workloadspread", false);
    let old = "spec.targetRef.kind=StatefulSet";
    for bad in [
        "apiVersion=apps.kruise.io/v1",
        "kind=Deployment",
        "name=cart",
    ] {
        suite.update(
            "workloadspread.update-target-immutable",
            "spec.targetRef",
            old,
            "spec.targetRef.apiVersion=apps/v2",
            &format!("spec.targetRef.{bad}"),
        );
    }
}

fn patches(suite: &mut RuleSuite) {
    let (id, at) = ("workloadspread.patch-valid", "spec.subsets[1].patch");
    let patch = |spec: &str| format!("{at}={{spec: {spec}}}");
    suite.among(&[DEPLOYMENT]);
    for (good, bad) in [
        (
            "{containers: [{name: app, args: [a]}]}",
            "{containers: [{name: ap, args: [a]}]}",
        ),
        (
            "{containers: [{name: aide, image: a}]}",
            "{containers: [{image: a}]}",
        ),
        (
            "{containers: [{name: app, env: null}]}",
            "{containers: [{name: app, image: null}]}",
        ),
        ("{priority: 1}", "{priority: high}"),
        (
            "{containers: [{name: aide, $patch: delete}]}",
            "{containers: [{name: app, $patch: delete}]}",
        ),
        (
            "{containers: [{$patch: replace}, {name: app, image: a}]}",
            "{containers: [{$patch: replace}, {name: app}]}",
        ),
        (
            "{$patch: replace, containers: [{name: a, image: a}]}",
            "{$patch: merge}",
        ),
        (
            "{volumes: [{name: scratch, hostPath: {path: /a}, $retainKeys: [name, hostPath]}]}",
            "{volumes: [{name: scratch, hostPath: {path: /a}}]}",
        ),
    ] {
        suite.rule(id, at, &patch(good), &patch(bad));
    }
    suite.rule(id, at, "", &format!("{at}=text"));

    // Since 1.8 a claim template counts as a volume.
    let clone_set = edited(
        include_str!("../../fixtures/clone_set.yaml"),
        "metadata.name=checkout",
    );
    suite.among(&[&clone_set.to_string()]);
    let edits = format!(
        "spec.targetRef.apiVersion=apps.kruise.io/v1alpha1; spec.targetRef.kind=CloneSet; {}",
        patch("{priority: 1}")
    );
    suite.accepts(&edits);
    suite.config.set_release(KruiseV1_7_3);
    suite.rule(id, at, &format!("{edits}; {at}=null"), &edits);
    suite.config = OperatorConfig::bare();

    // Kubernetes' StatefulSet is tried since 1.9, and Kruise's never is.
    let native = edited(DEPLOYMENT, "kind=StatefulSet").to_string();
    let advanced = edited(&native, "apiVersion=apps.kruise.io/v1beta1").to_string();
    let edits = format!(
        "spec.targetRef.kind=StatefulSet; {}",
        patch("{containers: [{name: ap}]}")
    );
    suite.rule_among(id, at, &edits, &[&advanced], &[&native]);
    suite.among(&[&native]);
    suite.accepts_in(KruiseV1_8_4, &edits);
    suite.alone();
}

#[test]
fn one_mistake_gives_one_finding() {
    for (edits, rule) in [
        (&*limits("half", "50%"), "workloadspread.max-replicas-valid"),
        (&limits("50%", "5"), "workloadspread.max-replicas-same-type"),
        (
            "spec.targetRef.apiVersion=null",
            "workloadspread.target-required",
        ),
        (
            "spec.scheduleStrategy={type: Sideways}",
            "workloadspread.schedule-type",
        ),
    ] {
        let findings = object::<WorkloadSpread>(V1ALPHA1, edits).check();
        assert_eq!(
            findings.iter().map(|it| it.rule).collect::<Vec<_>>(),
            [rule]
        );
    }
}

fn priorities(suite: &mut RuleSuite) {
    let (id, at) = (
        "workloadspread.patch-priority",
        "spec.subsets[0].patch.spec",
    );
    let (path, urgent) = (
        format!("{at}.priorityClassName"),
        format!("{at}.priorityClassName=urgent"),
    );
    suite.config = OperatorConfig::bare();
    suite.alone();
    suite.on(&[&edited(V1ALPHA1, "spec.subsets[1].patch=null").to_string()]);
    suite.rule(
        id,
        &format!("{at}.priority"),
        &urgent,
        &format!("{at}.priority=7"),
    );
    let class = "{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: urgent}, value: 7}";
    let meek = edited(class, "preemptionPolicy=Never").to_string();
    suite.rule_among(
        id,
        &path,
        &urgent,
        &[DEPLOYMENT, class],
        &[DEPLOYMENT, &meek],
    );
    suite.among(&[DEPLOYMENT, &meek]);
    suite.rule(
        id,
        &path,
        &format!("{urgent}; {at}.preemptionPolicy=Never"),
        &urgent,
    );
    suite.alone();
    suite.config.set_release(KruiseV1_7_3);
    suite.rule(id, &path, &format!("{urgent}; {at}.priority=7"), &urgent);
}
