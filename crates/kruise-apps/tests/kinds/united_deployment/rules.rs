use kruise_apps::Release::KruiseV1_8_4;
use testkit::RuleSuite;

use super::{MEMBERS, SHOP, shop_of};
use crate::workload::{common_rules, name_leaves_room};

const SUBSETS: &str = "spec.topology.subsets";
const ADAPTIVE: &str = "spec.topology.scheduleStrategy.type=Adaptive";

#[test]
fn every_rule_passes_and_fails() {
    let mut suite = RuleSuite::new(kruise_apps::KINDS, "UnitedDeployment");
    suite.on(&[SHOP]);
    crate::workload::own_keys(&mut suite, "spec.template.cloneSetTemplate.spec.template");
    common_rules(&mut suite, "uniteddeployment");
    subsets(&mut suite);
    shares(&mut suite);
    suite.accepts_in(KruiseV1_8_4, ADAPTIVE);
    for member in MEMBERS {
        suite.on(&[&shop_of(member)]);
        workload(&mut suite, member);
        pods_can_start(&mut suite, member);
    }
    crate::unreleased::united_deployment(&mut suite);
    suite.finish();
}

fn pods_can_start(suite: &mut RuleSuite, member: &str) {
    suite.table("pod-invalid | spec.topology.subsets[1].patch | ={spec: {containers: [{name: shop, args: [a]}]}} | ={spec: {containers: [{name: shoop, args: [a]}]}}");
    if member == "deploymentTemplate" {
        name_leaves_room(suite, "name-fits-label");
    } else {
        let [good, bad] = [41, 42].map(|length| "n".repeat(length));
        suite.field(
            "name-fits-label",
            &format!("{SUBSETS}[1].name"),
            &good,
            &bad,
        );
    }
    if matches!(member, "deploymentTemplate" | "statefulSetTemplate") {
        let gate = format!("spec.template.{member}.spec.template.spec.readinessGates[0]");
        let [good, bad] =
            ["KruisePodReady", "InPlaceUpdateReady"].map(|it| format!("{{conditionType: {it}}}"));
        suite.field("no-in-place-gate", &gate, &good, &bad);
    }
}

fn workload(suite: &mut RuleSuite, member: &str) {
    let at = |path| format!("spec.template.{member}.{path}");
    let (image, labels) = (
        at("spec.template.spec.containers[0].image"),
        at("spec.template.metadata.labels"),
    );
    let reserving = format!(
        "{ADAPTIVE}; {SUBSETS}[0].replicas=null; spec.topology.scheduleStrategy.adaptive.reserveUnschedulablePods=true"
    );
    if member == "cloneSetTemplate" {
        suite.accepts(&format!(
            "{}=null; {labels}=null; {}=3",
            at("metadata"),
            at("spec.replicas")
        ));
    } else {
        suite.field(
            "selector-matches-workload",
            &at("metadata.labels"),
            "{app: shop, a: b}",
            "null",
        );
        suite.field("template-no-replicas", &at("spec.replicas"), "null", "0");
    }
    if member == "deploymentTemplate" {
        let core = "deployment-template-core";
        suite.field(core, &image, "shop", "null");
        suite.field(core, &labels, "{app: shop}", "{a: b}");
        suite.field(
            core,
            &at("spec.template.spec.restartPolicy"),
            "Always",
            "Never",
        );
        suite.field(
            core,
            &at("spec.template.spec.activeDeadlineSeconds"),
            "null",
            "60",
        );
    } else {
        let patch = "patch.spec.containers=[{name: shop, image: a}]";
        let patched = format!("{image}=null; {SUBSETS}[0].{patch}; {SUBSETS}[1].{patch}");
        suite.rule("pod-invalid", &image, &patched, &format!("{image}=null"));
    }
    if member.ends_with("tatefulSetTemplate") {
        suite.field("stateful-template-core", &labels, "{app: shop}", "{a: b}");
        let partition = at("spec.updateStrategy.rollingUpdate.partition");
        let typed = format!(
            "{partition}=0; {}=RollingUpdate",
            at("spec.updateStrategy.type")
        );
        suite.rule(
            "template-no-partition",
            &partition,
            &format!("{partition}=0"),
            &typed,
        );
        let fixed = format!("{reserving}; spec.topology.scheduleStrategy.type=Fixed");
        suite.rule(
            "reserve-stateless-only",
            "spec.topology.scheduleStrategy",
            &fixed,
            &reserving,
        );
        let (service, good) = (at("spec.serviceName"), format!("{image}=b; {partition}=1"));
        suite.update(
            "update-stateful-template",
            &service,
            "",
            &good,
            &format!("{service}=shop"),
        );
        let claim = at("spec.volumeClaimTemplates[0]");
        suite.update(
            "update-stateful-template",
            &format!("{claim}.kind"),
            &format!("{claim}={{metadata: {{name: data}}, spec: {{resources: {{requests: {{storage: 1Gi}}}}}}}}"),
            &format!("{claim}.spec.resources.requests.storage=1024Mi"),
            &format!("{claim}.apiVersion=v1; {claim}.kind=PersistentVolumeClaim"),
        );
    } else {
        suite.accepts(&reserving);
    }
}

fn subsets(suite: &mut RuleSuite) {
    suite.table(
        "~ spec.topology.subsets
         update-subset-tolerations | ~[0].tolerations | | =[] | =[{operator: Exists}]
         one-template | spec.template | | =null
         one-template | spec.template | | spec.template.deploymentTemplate={}
         no-subsets | ~ | =[{name: all}] | =[]
         subset-name-valid | ~[0].name | =east-1 | =East
         subset-name-unique | ~[1].name | =north | =east
         subset-node-selector-core | ~[0].nodeSelectorTerm.matchExpressions[0].values | =[not a label] | =[]
         subset-tolerations-core | ~[1].tolerations[0].effect | =NoSchedule | =Never
         adaptive-no-replicas | ~[0].replicas | spec.topology.scheduleStrategy.type=Adaptive; ~[0].replicas=null | spec.topology.scheduleStrategy.type=Adaptive
         partition-subset-exists | spec.updateStrategy.manualUpdate.partitions[north] | spec.updateStrategy.manualUpdate.partitions.east=-1 | spec.updateStrategy.manualUpdate.partitions.north=1
         update-subset-node-selector | ~[1].nodeSelectorTerm | | ~[1]={name: north} | =null
         update-subset-tolerations | ~[1].tolerations | | ~[1]={name: north} | =null",
    );
}

fn shares(suite: &mut RuleSuite) {
    for (good, bad) in [
        ("0", "-1"),
        ("+100%", "101%"),
        ("0%", "'3'"),
        ("50%", "2.5%"),
    ] {
        suite.field(
            "subset-count-valid",
            "spec.topology.subsets[0].replicas",
            good,
            bad,
        );
    }
    suite.table(
        "~ spec.topology.subsets
         subset-count-valid | ~[0].replicas | spec.replicas=null; ~=[{name: a, replicas: 1}, {name: b, replicas: 1}] | spec.replicas=null; ~=[{name: a, replicas: 50%}, {name: b, replicas: 1}]
         subset-count-valid | ~[0].maxReplicas | spec.replicas=6; ~=[{name: a, maxReplicas: 99}, {name: b, }] | spec.replicas=6; ~=[{name: a, maxReplicas: -1}, {name: b, }]
         subset-min-le-max | ~[0].minReplicas | spec.replicas=6; ~=[{name: a, minReplicas: 3, maxReplicas: 50%}, {name: b, }] | spec.replicas=6; ~=[{name: a, minReplicas: 4, maxReplicas: 50%}, {name: b, }]
         subset-min-le-max | ~[0].minReplicas | spec.replicas=6; ~=[{name: a, minReplicas: 1000000}, {name: b, }] | spec.replicas=6; ~=[{name: a, minReplicas: 1000001}, {name: b, }]
         replicas-xor-capacity | ~ | spec.replicas=6; ~=[{name: a, minReplicas: 1}, {name: b, }] | spec.replicas=6; ~=[{name: a, minReplicas: 1}, {name: b, replicas: 1}]
         capacity-needs-replicas | spec.replicas | spec.replicas=0; ~=[{name: a, minReplicas: 1}, {name: b, }] | spec.replicas=null; ~=[{name: a, minReplicas: 1}, {name: b, }]
         capacity-one-unbounded | ~ | spec.replicas=6; ~=[{name: a, }, {name: b, maxReplicas: 9}] | spec.replicas=6; ~=[{name: a, maxReplicas: 9}, {name: b, maxReplicas: 9}]
         capacity-sum | ~ | spec.replicas=6; ~=[{name: a, minReplicas: 9}, {name: b, }] | spec.replicas=6; ~=[{name: a, minReplicas: 2147483647}, {name: b, minReplicas: 2147483647}]
         // Half of 5 rounds to 3, and 49% of it to 2.
         subset-sum-le-replicas | ~ | spec.replicas=5; ~=[{name: a, replicas: 50%}, {name: b, replicas: 49%}] | spec.replicas=5; ~=[{name: a, replicas: 50%}, {name: b, replicas: 50%}]
         subset-sum-le-replicas | ~ | spec.replicas=2147483647; ~=[{name: a, replicas: 100%}, {name: b, }] | spec.replicas=2147483647; ~=[{name: a, replicas: 100%}, {name: b, replicas: 100%}]
         subset-sum-eq-replicas | ~ | spec.replicas=6; ~=[{name: a, replicas: 1}, {name: b, }] | spec.replicas=6; ~=[{name: a, replicas: 1}, {name: b, replicas: 4}]
         subset-replicas-required | ~[0].replicas | spec.replicas=null; ~=[{name: a, replicas: 0}, {name: b, replicas: 4}] | spec.replicas=null; ~=[{name: a, }, {name: b, replicas: 4}]",
    );
}
