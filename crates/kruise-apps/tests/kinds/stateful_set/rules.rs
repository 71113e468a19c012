use kruise_apps::Release::KruiseV1_7_3;
use kruise_apps::v1beta1::StatefulSet;
use kruise_apps::{Admission, OperatorConfig};
use testkit::{RuleSuite, object};

use super::{ROLLING, STORE};
use crate::workload::{as_v1alpha1, common_rules, field, name_leaves_room};

const ORDERED: &str =
    "spec.podManagementPolicy=OrderedReady; spec.updateStrategy.rollingUpdate.maxUnavailable=1";
const RESIZING: &str = "spec.volumeClaimUpdateStrategy.type=OnPodRollingUpdate";

#[test]
fn every_rule_passes_and_fails() {
    let mut suite = RuleSuite::new(kruise_apps::KINDS, "StatefulSet");
    suite.on(&[STORE, &as_v1alpha1(STORE)]);
    crate::workload::own_keys(&mut suite, "statefulset", "spec.template");
    common_rules(&mut suite, "statefulset");
    name_leaves_room(&mut suite, "statefulset.name-fits-label");
    template(&mut suite);
    update_strategy(&mut suite);
    updates(&mut suite);
    suite.on(&[STORE]);
    newer_fields(&mut suite);
    claim_updates(&mut suite);
    suite.config = OperatorConfig::bare();
    suite.accepts("spec.reserveOrdinals=[1, 1]");
    suite.config.set_release(KruiseV1_7_3);
    for (rule, bad) in [
        ("reserve-ordinals-unique", "[1, 1]"),
        ("reserve-ordinals", "[1, 2-3]"),
    ] {
        let [good, bad] = ["[1, 2]", bad].map(|it| format!("spec.reserveOrdinals={it}"));
        suite.rule(
            &format!("statefulset.{rule}"),
            "spec.reserveOrdinals[1]",
            &good,
            &bad,
        );
    }
    suite.finish();
}

fn template(suite: &mut RuleSuite) {
    let seccomp = "spec.template.metadata.annotations[seccomp.security.alpha.kubernetes.io/pod]";
    field(
        suite,
        "statefulset.template-core",
        seccomp,
        "runtime/default",
        "tight",
    );
    field(suite, "statefulset.metadata", "metadata.name", "a-b", "a.b");
    field(
        suite,
        "statefulset.pod-management-policy",
        "spec.podManagementPolicy",
        "Parallel",
        "Random",
    );
    field(
        suite,
        "statefulset.template-core",
        "spec.template.metadata.labels",
        "{app: store, a: b}",
        "{a: b}",
    );
    field(
        suite,
        "statefulset.template-core",
        "spec.template.metadata.labels[a]",
        "b",
        "b c",
    );
    field(
        suite,
        "statefulset.pod-invalid",
        "spec.template.spec.containers[0].image",
        "store",
        "null",
    );
    suite.rule(
        "statefulset.pod-invalid",
        "spec.template.spec.containers[0].volumeMounts[0].name",
        "spec.template.spec.volumes=[{name: data}]",
        "spec.volumeClaimTemplates=[]",
    );
    field(
        suite,
        "statefulset.claim-incomplete",
        "spec.volumeClaimTemplates[0].spec.accessModes",
        "[ReadWriteMany]",
        "null",
    );
}

fn update_strategy(suite: &mut RuleSuite) {
    field(
        suite,
        "statefulset.update-type",
        "spec.updateStrategy.type",
        "''",
        "ReCreate",
    );
    suite.rule(
        "statefulset.on-delete-no-rolling-update",
        ROLLING,
        "spec.updateStrategy={type: OnDelete}",
        "spec.updateStrategy.type=OnDelete",
    );
    for (rule, name, good, bad) in [
        ("partition-nonnegative", "partition", "99", "-1"),
        ("min-ready-seconds-range", "minReadySeconds", "300", "301"),
        ("min-ready-seconds-range", "minReadySeconds", "0", "-1"),
        ("max-unavailable-positive", "maxUnavailable", "150%", "00%"),
        ("max-unavailable-positive", "maxUnavailable", "1%", "0"),
        ("max-unavailable-positive", "maxUnavailable", "null", "2.5%"),
        (
            "pod-update-policy",
            "podUpdatePolicy",
            "InPlaceOnly",
            "Recreate",
        ),
        (
            "priority-strategy",
            "unorderedUpdate.priorityStrategy.orderPriority[0].orderedKey",
            "zone",
            "''",
        ),
    ] {
        field(
            suite,
            &format!("statefulset.{rule}"),
            &format!("{ROLLING}.{name}"),
            good,
            bad,
        );
    }
    needs_parallel(
        suite,
        "max-unavailable",
        &format!("{ROLLING}.maxUnavailable"),
        "1",
        "1%",
    );
    needs_parallel(
        suite,
        "unordered",
        &format!("{ROLLING}.unorderedUpdate"),
        "null",
        "{}",
    );
    suite.rule(
        "statefulset.in-place-readiness-gate",
        "spec.template.spec.readinessGates",
        "spec.template.spec.readinessGates=null; spec.updateStrategy=null",
        "spec.template.spec.readinessGates=[{conditionType: Other}]",
    );
}

fn needs_parallel(suite: &mut RuleSuite, what: &str, path: &str, ordered: &str, parallel: &str) {
    let (id, bad) = (
        format!("statefulset.{what}-needs-parallel"),
        format!("{ORDERED}; {path}={parallel}"),
    );
    suite.rule(&id, path, &format!("{ORDERED}; {path}={ordered}"), &bad);
    suite.accepts(&format!("{path}={parallel}"));
}

fn updates(suite: &mut RuleSuite) {
    let id = "statefulset.update-immutable-fields";
    suite.update(
        id,
        "spec.serviceName",
        "",
        "spec.volumeClaimTemplates=[]",
        "spec.serviceName=other",
    );
    suite.update(
        id,
        "spec.selector",
        "",
        "spec.replicas=9",
        "spec.selector.matchLabels.a=b",
    );
    suite.update(
        id,
        "spec.podManagementPolicy",
        ORDERED,
        "spec.podManagementPolicy=null",
        "spec.podManagementPolicy=Parallel",
    );
    suite.update(
        "statefulset.update-in-place-only",
        "spec.template.spec.containers[0].args",
        &format!("{ROLLING}.podUpdatePolicy=InPlaceOnly"),
        "spec.template.spec.containers[0].image=b; spec.template.spec.containers[0].imagePullPolicy=Never",
        "spec.template.spec.containers[0].args=[a]", );
    let (id, only) = (
        "statefulset.update-in-place-only",
        format!("{ROLLING}.podUpdatePolicy=InPlaceOnly"),
    );
    // Kruise takes a pod without an image, and lets an image be replaced but not added.
    let image = "spec.template.spec.containers[0].image";
    suite.update(
        id,
        image,
        &format!("{only}; {image}=null"),
        "",
        &format!("{image}=b"),
    );
    // Without defaults in the stored template, Kruise finds them all added.
    suite.config.template_no_defaults_gate = true;
    let good = format!("{ROLLING}.podUpdatePolicy=InPlaceIfPossible");
    suite.update(
        id,
        "spec.template.spec.dnsPolicy",
        &only,
        &good,
        "spec.replicas=4",
    );
    suite.config.template_no_defaults_gate = false;
}

fn newer_fields(suite: &mut RuleSuite) {
    for (good, bad) in [
        ("0", "-1"),
        ("3-3", "'3'"),
        ("0-9223372036854775807", "5-3"),
        ("03-5", "+3-5"),
        ("1-2", "1-2-3"),
    ] {
        field(
            suite,
            "statefulset.reserve-ordinals",
            "spec.reserveOrdinals[0]",
            good,
            bad,
        );
    }
    suite.accepts("spec.reserveOrdinals=[1, 1, 0-4]");
    field(
        suite,
        "statefulset.scale-max-unavailable-positive",
        "spec.scaleStrategy.maxUnavailable",
        "10%",
        "0%",
    );
    needs_parallel(
        suite,
        "scale-max-unavailable",
        "spec.scaleStrategy.maxUnavailable",
        "1",
        "2",
    );

    let (id, policy) = (
        "statefulset.retention-policy",
        "spec.persistentVolumeClaimRetentionPolicy",
    );
    field(suite, id, &format!("{policy}.whenScaled"), "Delete", "Keep");
    suite.config.stateful_set_auto_delete_pvc_gate = false;
    suite.rule(
        id,
        &format!("{policy}.whenDeleted"),
        "",
        &format!("{policy}.whenScaled=Delete"),
    );
}

fn claim_updates(suite: &mut RuleSuite) {
    suite.config.stateful_set_auto_resize_pvc_gate = true;
    let claim = "spec.volumeClaimTemplates[0]";
    let good =
        format!("{claim}.spec.resources.requests.storage=30Gi; {claim}.spec.storageClassName=null");
    for (rule, path, bad) in [
        ("same-set", "spec.volumeClaimTemplates".to_owned(), "[]"),
        ("same-set", format!("{claim}.metadata.name"), "other"),
        (
            "compatible",
            format!("{claim}.spec.accessModes"),
            "[ReadWriteMany]",
        ),
        (
            "compatible",
            format!("{claim}.spec.storageClassName"),
            "slow",
        ),
    ] {
        suite.update(
            &format!("statefulset.update-claims-{rule}"),
            &path,
            RESIZING,
            &good,
            &format!("{path}={bad}"),
        );
    }
}

#[test]
fn the_claim_rules_need_the_gate_and_the_old_objects_strategy() {
    let accepted = |gate, old: &str, new: &str| {
        let mut config = kruise_apps::OperatorConfig::default();
        config.stateful_set_auto_resize_pvc_gate = gate;
        let new: StatefulSet = object(STORE, &format!("spec.volumeClaimTemplates=[]; {new}"));
        new.check_update_with(&object(STORE, old), &config)
            .is_accepted()
    };
    assert!(!accepted(true, RESIZING, ""));
    assert!(accepted(true, "", RESIZING));
    assert!(accepted(false, RESIZING, RESIZING));
}
