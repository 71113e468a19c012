use kruise_apps::Release::KruiseV1_8_4;
use testkit::RuleSuite;

use super::{MEMBERS, SHOP, shop_of};
use crate::workload::{common_rules, field, name_leaves_room};

const SUBSETS: &str = "spec.topology.subsets";
const ADAPTIVE: &str = "spec.topology.scheduleStrategy.type=Adaptive";

fn id(rule: &str) -> String {
    format!("uniteddeployment.{rule}")
}

#[test]
fn every_rule_passes_and_fails() {
    let mut suite = RuleSuite::new(kruise_apps::KINDS, "UnitedDeployment");
    suite.on(&[SHOP]);
    crate::workload::own_keys(
        &mut suite,
        "uniteddeployment",
        "spec.template.cloneSetTemplate.spec.template",
    );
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
    let [good, bad] = ["shop", "shoop"]
        .map(|it| format!("{{spec: {{containers: [{{name: {it}, args: [a]}}]}}}}"));
    field(
        suite,
        &id("pod-invalid"),
        &format!("{SUBSETS}[1].patch"),
        &good,
        &bad,
    );
    if member == "deploymentTemplate" {
        name_leaves_room(suite, &id("name-fits-label"));
    } else {
        let [good, bad] = [41, 42].map(|length| "n".repeat(length));
        field(
            suite,
            &id("name-fits-label"),
            &format!("{SUBSETS}[1].name"),
            &good,
            &bad,
        );
    }
    if matches!(member, "deploymentTemplate" | "statefulSetTemplate") {
        let gate = format!("spec.template.{member}.spec.template.spec.readinessGates[0]");
        let [good, bad] =
            ["KruisePodReady", "InPlaceUpdateReady"].map(|it| format!("{{conditionType: {it}}}"));
        field(suite, &id("no-in-place-gate"), &gate, &good, &bad);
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
        field(
            suite,
            &id("selector-matches-workload"),
            &at("metadata.labels"),
            "{app: shop, a: b}",
            "null",
        );
        field(
            suite,
            &id("template-no-replicas"),
            &at("spec.replicas"),
            "null",
            "0",
        );
    }
    if member == "deploymentTemplate" {
        let core = id("deployment-template-core");
        field(suite, &core, &image, "shop", "null");
        field(suite, &core, &labels, "{app: shop}", "{a: b}");
        field(
            suite,
            &core,
            &at("spec.template.spec.restartPolicy"),
            "Always",
            "Never",
        );
        field(
            suite,
            &core,
            &at("spec.template.spec.activeDeadlineSeconds"),
            "null",
            "60",
        );
    } else {
        let patch = "patch.spec.containers=[{name: shop, image: a}]";
        let patched = format!("{image}=null; {SUBSETS}[0].{patch}; {SUBSETS}[1].{patch}");
        suite.rule(
            &id("pod-invalid"),
            &image,
            &patched,
            &format!("{image}=null"),
        );
    }
    if member.ends_with("tatefulSetTemplate") {
        field(
            suite,
            &id("stateful-template-core"),
            &labels,
            "{app: shop}",
            "{a: b}",
        );
        let partition = at("spec.updateStrategy.rollingUpdate.partition");
        let typed = format!(
            "{partition}=0; {}=RollingUpdate",
            at("spec.updateStrategy.type")
        );
        suite.rule(
            &id("template-no-partition"),
            &partition,
            &format!("{partition}=0"),
            &typed,
        );
        let fixed = format!("{reserving}; spec.topology.scheduleStrategy.type=Fixed");
        suite.rule(
            &id("reserve-stateless-only"),
            "spec.topology.scheduleStrategy",
            &fixed,
            &reserving,
        );
        let (service, good) = (at("spec.serviceName"), format!("{image}=b; {partition}=1"));
        suite.update(
            &id("update-stateful-template"),
            &service,
            "",
            &good,
            &format!("{service}=shop"),
        );
        let claim = at("spec.volumeClaimTemplates[0]");
        suite.update(
            &id("update-stateful-template"),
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
    let tolerations = format!("{SUBSETS}[0].tolerations");
    let [good, bad] = ["[]", "[{operator: Exists}]"].map(|it| format!("{tolerations}={it}"));
    suite.update(
        &id("update-subset-tolerations"),
        &tolerations,
        "",
        &good,
        &bad,
    );
    for bad in ["spec.template=null", "spec.template.deploymentTemplate={}"] {
        suite.rule(&id("one-template"), "spec.template", "", bad);
    }
    for (rule, path, good, bad) in [
        ("no-subsets", "", "[{name: all}]", "[]"),
        ("subset-name-valid", "[0].name", "east-1", "East"),
        ("subset-name-unique", "[1].name", "north", "east"),
        (
            "subset-node-selector-core",
            "[0].nodeSelectorTerm.matchExpressions[0].values",
            "[not a label]",
            "[]",
        ),
        (
            "subset-tolerations-core",
            "[1].tolerations[0].effect",
            "NoSchedule",
            "Never",
        ),
    ] {
        field(suite, &id(rule), &format!("{SUBSETS}{path}"), good, bad);
    }
    let replicas = format!("{SUBSETS}[0].replicas");
    suite.rule(
        &id("adaptive-no-replicas"),
        &replicas,
        &format!("{ADAPTIVE}; {replicas}=null"),
        ADAPTIVE,
    );
    let partitions = "spec.updateStrategy.manualUpdate.partitions";
    suite.rule(
        &id("partition-subset-exists"),
        &format!("{partitions}[north]"),
        &format!("{partitions}.east=-1"),
        &format!("{partitions}.north=1"),
    );

    for (rule, name) in [
        ("update-subset-node-selector", "nodeSelectorTerm"),
        ("update-subset-tolerations", "tolerations"),
    ] {
        let (path, renamed) = (
            format!("{SUBSETS}[1].{name}"),
            format!("{SUBSETS}[1]={{name: north}}"),
        );
        suite.update(&id(rule), &path, "", &renamed, &format!("{path}=null"));
    }
}

fn shares(suite: &mut RuleSuite) {
    let of = |total, a, b| {
        format!("spec.replicas={total}; {SUBSETS}=[{{name: a, {a}}}, {{name: b, {b}}}]")
    };
    let first = |name| format!("{SUBSETS}[0].{name}");
    for (good, bad) in [
        ("0", "-1"),
        ("+100%", "101%"),
        ("0%", "'3'"),
        ("50%", "2.5%"),
    ] {
        field(
            suite,
            &id("subset-count-valid"),
            &first("replicas"),
            good,
            bad,
        );
    }
    for (rule, path, good, bad) in [
        (
            "subset-count-valid",
            first("replicas"),
            of("null", "replicas: 1", "replicas: 1"),
            of("null", "replicas: 50%", "replicas: 1"),
        ),
        (
            "subset-count-valid",
            first("maxReplicas"),
            of("6", "maxReplicas: 99", ""),
            of("6", "maxReplicas: -1", ""),
        ),
        (
            "subset-min-le-max",
            first("minReplicas"),
            of("6", "minReplicas: 3, maxReplicas: 50%", ""),
            of("6", "minReplicas: 4, maxReplicas: 50%", ""),
        ),
        (
            "subset-min-le-max",
            first("minReplicas"),
            of("6", "minReplicas: 1000000", ""),
            of("6", "minReplicas: 1000001", ""),
        ),
        (
            "replicas-xor-capacity",
            SUBSETS.into(),
            of("6", "minReplicas: 1", ""),
            of("6", "minReplicas: 1", "replicas: 1"),
        ),
        (
            "capacity-needs-replicas",
            "spec.replicas".into(),
            of("0", "minReplicas: 1", ""),
            of("null", "minReplicas: 1", ""),
        ),
        (
            "capacity-one-unbounded",
            SUBSETS.into(),
            of("6", "", "maxReplicas: 9"),
            of("6", "maxReplicas: 9", "maxReplicas: 9"),
        ),
        (
            "capacity-sum",
            SUBSETS.into(),
            of("6", "minReplicas: 9", ""),
            of("6", "minReplicas: 2147483647", "minReplicas: 2147483647"),
        ),
        // Half of 5 rounds to 3, and 49% of it to 2.
        (
            "subset-sum-le-replicas",
            SUBSETS.into(),
            of("5", "replicas: 50%", "replicas: 49%"),
            of("5", "replicas: 50%", "replicas: 50%"),
        ),
        (
            "subset-sum-le-replicas",
            SUBSETS.into(),
            of("2147483647", "replicas: 100%", ""),
            of("2147483647", "replicas: 100%", "replicas: 100%"),
        ),
        (
            "subset-sum-eq-replicas",
            SUBSETS.into(),
            of("6", "replicas: 1", ""),
            of("6", "replicas: 1", "replicas: 4"),
        ),
        (
            "subset-replicas-required",
            first("replicas"),
            of("null", "replicas: 0", "replicas: 4"),
            of("null", "", "replicas: 4"),
        ),
    ] {
        suite.rule(&id(rule), &path, &good, &bad);
    }
}
