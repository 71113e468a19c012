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
    suite.gate("gate", "WorkloadSpread");
    suite.gate("gate", "PodWebhook");
    let value = "spec.subsets[0].requiredNodeSelectorTerm.matchExpressions[0].values[0]";
    suite.accepts_in(KruiseV1_8_4, &format!("{value}=a b"));
    let whitelist = "WorkloadSpread_Watch_Custom_Workload_WhiteList";
    target_rules(&mut suite, whitelist, V1ALPHA1, DEPLOYMENT);
    patches(&mut suite);
    priorities(&mut suite);
    crate::unreleased::workload_spread(&mut suite, V1ALPHA1);
    suite.finish();
}

fn target(suite: &mut RuleSuite) {
    suite.table(
        "~ spec.targetRef.apiVersion
         target-required | ~ | | =''
         target-required | ~ | | spec.targetRef=null
         target-required | spec.targetRef.kind | | =''
         target-required | spec.targetRef.kind | | spec.targetRef=null
         target-required | spec.targetRef.name | | =''
         target-required | spec.targetRef.name | | spec.targetRef=null
         target-group | ~ | spec.targetRef.kind=CloneSet; ~=apps.kruise.io/v9 | spec.targetRef.kind=CloneSet; ~=apps/v1
         target-group | ~ | spec.targetRef.kind=Deployment; ~=apps/v1 | spec.targetRef.kind=Deployment; ~=apps
         target-group | ~ | spec.targetRef.kind=ReplicaSet; ~=apps/v1 | spec.targetRef.kind=ReplicaSet; ~=extensions/v1beta1
         target-group | ~ | spec.targetRef.kind=Job; ~=batch/v1 | spec.targetRef.kind=Job; ~=apps/v1
         target-group | ~ | spec.targetRef.kind=StatefulSet; ~=apps/v1 | spec.targetRef.kind=StatefulSet; ~=v1
         target-group | ~ | spec.targetRef.kind=StatefulSet; ~=apps.kruise.io/v1beta1 | spec.targetRef.kind=StatefulSet; ~=apps/v1/x
         target-filter-valid | spec.targetFilter.selector.matchExpressions[0].values | spec.targetFilter.selector={} | spec.targetFilter.selector.matchExpressions=[{key: role, operator: In}]",
    );
}

fn subsets(suite: &mut RuleSuite) {
    suite.table(
        "~ spec.subsets[1].patch
         subsets-required | spec.subsets | =[{name: all}] | =[]
         subset-name-required | spec.subsets[1].name | =Any text! | =''
         subset-name-unique | spec.subsets[1].name | =Reserved | =reserved
         subset-scheduling-core | spec.subsets[0].requiredNodeSelectorTerm.matchExpressions[0].values[0] | =a-b | =a b
         subset-scheduling-core | spec.subsets[1].preferredNodeSelectorTerms[0].weight | =100 | =0
         subset-scheduling-core | spec.subsets[1].tolerations[0].effect | =NoExecute | =Never
         patch-fits-pod | ~ | ={$retainKeys: [metadata, spec], spec: {priority: 1}} | =[{op: remove, path: /spec/priority}]
         patch-fits-pod | ~.labels | ~={$retainKeys: [metadata, spec], spec: {priority: 1}} | ~={labels: {a: b}}
         patch-fits-pod | ~.spec.template | ~={$retainKeys: [metadata, spec], spec: {priority: 1}} | ~={spec: {template: {spec: {priority: 1}}}}",
    );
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
        suite.rule(id, path, &good, &bad);
    }
    suite.table("max-replicas-int-for-statefulset | spec.subsets[0].maxReplicas | spec.targetRef.kind=StatefulSet | spec.targetRef.kind=StatefulSet; spec.subsets[0].maxReplicas=50%");
}

fn schedule(suite: &mut RuleSuite) {
    suite.table(
        "~ spec.scheduleStrategy
         schedule-type | ~.type | ~={type: ''} | ~={type: fixed}
         schedule-type | ~.type | ~={type: Fixed} | ~={type: fixed}
         adaptive-needs-type | ~.type | | =null
         adaptive-needs-type | ~.type | | =Fixed
         adaptive-last-unbounded | spec.subsets[1].maxReplicas | spec.subsets=[{name: all, maxReplicas: 5}] | =5
         adaptive-last-unbounded | spec.subsets[1].maxReplicas | spec.subsets[1].maxReplicas=5; ~.adaptive=null | =5",
    );
    let seconds = "spec.scheduleStrategy.adaptive.rescheduleCriticalSeconds";
    for (subsets, good, bad) in [
        ("", 0, -1),
        ("", 295, 296),
        ("spec.subsets[2].name=third", 147, 148),
        ("spec.subsets=[{name: all}]", i32::MAX, i32::MIN),
    ] {
        let [good, bad] = [good, bad].map(|it| format!("{subsets}; {seconds}={it}"));
        suite.rule("reschedule-seconds-range", seconds, &good, &bad);
    }
    for good in [format!("{FIRST}=null"), limits("1", "null")] {
        let bad = limits("null", "1");
        suite.rule("subset-reachable", "spec.subsets[0]", &good, &bad);
    }
}

fn updates(suite: &mut RuleSuite) {
    suite.table("update-metadata | metadata.name | | metadata.labels.team=shop | =cart");
    finalizers_need_domains(suite, false);
    suite.table(
        "~ spec.targetRef
         update-target-immutable | ~ | ~.kind=StatefulSet | ~.apiVersion=apps/v2 | ~.apiVersion=apps.kruise.io/v1
         update-target-immutable | ~ | ~.kind=StatefulSet | ~.apiVersion=apps/v2 | ~.kind=Deployment
         update-target-immutable | ~ | ~.kind=StatefulSet | ~.apiVersion=apps/v2 | ~.name=cart",
    );
}

fn patches(suite: &mut RuleSuite) {
    let (id, at) = ("patch-valid", "spec.subsets[1].patch");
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
    suite.table("patch-valid | spec.subsets[1].patch | | =text");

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
    let (id, at) = ("patch-priority", "spec.subsets[0].patch.spec");
    let (path, urgent) = (
        format!("{at}.priorityClassName"),
        format!("{at}.priorityClassName=urgent"),
    );
    suite.config = OperatorConfig::bare();
    suite.alone();
    suite.on(&[&edited(V1ALPHA1, "spec.subsets[1].patch=null").to_string()]);
    suite.table("patch-priority | spec.subsets[0].patch.spec.priority | spec.subsets[0].patch.spec.priorityClassName=urgent | =7");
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
    suite.table("patch-priority | spec.subsets[0].patch.spec.priorityClassName | spec.subsets[0].patch.spec.priorityClassName=urgent; spec.subsets[0].patch.spec.preemptionPolicy=Never | =urgent");
    suite.alone();
    suite.config.set_release(KruiseV1_7_3);
    suite.table("patch-priority | spec.subsets[0].patch.spec.priorityClassName | spec.subsets[0].patch.spec.priorityClassName=urgent; spec.subsets[0].patch.spec.priority=7 | =urgent");
}
