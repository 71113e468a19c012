use kusionstack_apps::v1alpha1::CollaSet;
use testkit::{RuleSuite, edited};

use super::FIXTURE;
use crate::support::{DECORATION, findings};

const SERVER: &str = "spec.template.spec.containers[0]";

#[test]
fn every_rule_passes_and_fails() {
    let mut suite = RuleSuite::new(kusionstack_apps::KINDS, "CollaSet");
    suite.on(&[FIXTURE]);
    fields(&mut suite);
    across_fields(&mut suite);
    names_and_decorations(&mut suite);
    let context = "spec.scaleStrategy.context";
    suite.update(
        "collaset.update-context",
        context,
        "",
        &format!("{context}=''"),
        &format!("{context}=checkout"),
    );
    suite.accepts(&format!("{SERVER}.securityContext.privileged=true"));
    suite.finish();
}

#[rustfmt::skip]
fn names_and_decorations(suite: &mut RuleSuite) {
    let numbered = |edits: &str| format!("spec.namingStrategy.podNamingSuffixPolicy=PersistentSequence; {edits}");
    let name = |length| numbered(&format!("metadata.name={}", "a".repeat(length)));
    suite.rule("collaset.name-fits-hostname", "metadata.name", &name(61), &name(62));
    suite.rule("collaset.name-fits-hostname", "metadata.name", "metadata.name=a.b", &numbered("metadata.name=a.b"));
    let deletion = "spec.scaleStrategy.podToDelete=[checkout-0]";
    suite.rule("collaset.delete-repeats", "spec.scaleStrategy.podToDelete", deletion, &numbered(deletion));
    for setting in ["podToExclude=[checkout-x7k2p]", "persistentVolumeClaimRetentionPolicy.whenDeleted=Retain"] {
        let good = format!("spec.scaleStrategy.{setting}");
        let bad = format!("{good}; spec.selector={{matchExpressions: [{{key: app, operator: Exists}}]}}");
        suite.rule("collaset.release-needs-labels", "spec.selector", &good, &bad);
    }
    let control = "spec.selector.matchLabels[kusionstack.io/control]";
    let clash = "spec.template.containers[0].name=server";
    for (rule, good, bad) in [
        ("decorated-pod-invalid", "", clash),
        ("decorated-pod-invalid", &format!("{clash}; metadata.namespace=other"), "spec.template.volumes=null"),
        ("decorated-pod-invalid", &format!("{clash}; spec.selector.matchLabels.app=other"), &format!("{clash}; spec.selector={{}}")),
        ("decorated-pod-invalid", &format!("{clash}; {control}='false'"), &format!("{clash}; {control}='true'")),
        ("decoration-conflict", "", "spec.template.primaryContainers[0].volumeMounts[0].name=carts"),
    ] {
        let [good, bad] = [good, bad].map(|it| edited(DECORATION, it).to_string());
        suite.rule_among(&format!("collaset.{rule}"), "spec.template", "", &[&good], &[&bad]);
    }
}

/// Rules that one field's value decides, and that are reported there.
#[rustfmt::skip]
fn fields(suite: &mut RuleSuite) {
    for (rule, path, good, bad) in [
        ("replicas", "spec.replicas", "0", "-1"),
        ("template", &format!("{SERVER}.image"), "checkout", "null"),
        ("template", &format!("{SERVER}.volumeMounts[0].name"), "carts", "orders"),
        ("template", "spec.volumeClaimTemplates[1].metadata.name", "orders", "carts"),
        ("selector-required", "spec.selector", "{}", "null"),
        ("selector-valid", "spec.selector.matchLabels[app]", "checkout", "'check out'"),
        ("template-labels", "spec.template.metadata.labels", "{app: checkout}", "{}"),
        ("selector-matches", "spec.template.metadata.labels", "{app: checkout, a: b}", "{a: b}"),
        ("scale-delay", "spec.scaleStrategy.operationDelaySeconds", "0", "-1"),
        ("naming-policy", "spec.namingStrategy.podNamingSuffixPolicy", "''", "Ordinal"),
        ("update-policy", "spec.updateStrategy.podUpgradePolicy", "''", "ReCreate"),
        ("partition", "spec.updateStrategy.rollingUpdate.byPartition.partition", "0", "-1"),
        ("update-delay", "spec.updateStrategy.operationDelaySeconds", "0", "-1"),
        ("context-refused", "spec.scaleStrategy.context", "checkout", "pool"),
        ("field-ignored", "spec.scaleStrategy.operationDelaySeconds", "10", "60"),
        ("field-ignored", "spec.paused", "false", "true"),
        ("field-ignored", "spec.updateStrategy.podUpgradePolicy", "InPlaceIfPossible", "InPlaceOnly"),
        ("claim-incomplete", "spec.volumeClaimTemplates[0].spec.accessModes", "[ReadWriteMany]", "null"),
        ("template-field-dropped", "spec.template.spec.hostUsers", "null", "false"),
        ("template-field-dropped", &format!("{SERVER}.volumeMounts[0].recursiveReadOnly"), "null", "Disabled"),
        ("template-field-dropped", "spec.volumeClaimTemplates[0].spec.volumeAttributesClassName", "null", "fast"),
    ] {
        let [good, bad] = [good, bad].map(|value| format!("{path}={value}"));
        suite.rule(&format!("collaset.{rule}"), path, &good, &bad);
    }
}

fn across_fields(suite: &mut RuleSuite) {
    let sequence = "spec.namingStrategy.podNamingSuffixPolicy=PersistentSequence";
    for list in ["podToExclude", "podToInclude"] {
        let path = format!("spec.scaleStrategy.{list}");
        suite.rule(
            "collaset.sequence-no-exclude-include",
            &path,
            &format!("{sequence}; {path}=[]"),
            &format!("{sequence}; {path}=[a]"),
        );
    }
    for (one, other) in [
        ("podToExclude", "podToInclude"),
        ("podToExclude", "podToDelete"),
        ("podToInclude", "podToDelete"),
    ] {
        suite.rule(
            "collaset.pod-lists-disjoint",
            &format!("spec.scaleStrategy.{other}[1]"),
            &format!("spec.scaleStrategy={{{one}: [a, a], {other}: [b]}}"),
            &format!("spec.scaleStrategy={{{one}: [a], {other}: [b, a]}}"),
        );
    }
    suite.rule(
        "collaset.partition-ignored",
        "spec.updateStrategy.rollingUpdate.byPartition.partition",
        "spec.updateStrategy.rollingUpdate={byLabel: {}, byPartition: {}}",
        "spec.updateStrategy.rollingUpdate={byLabel: {}, byPartition: {partition: 2}}",
    );
}

#[test]
fn the_fixture_has_no_finding() {
    assert_eq!(findings::<CollaSet>(FIXTURE, ""), [""; 0]);
}

#[test]
fn a_claim_may_not_take_a_volumes_name() {
    assert_eq!(
        findings::<CollaSet>(FIXTURE, "spec.template.spec.volumes=[{name: carts}]"),
        ["collaset.template spec.template.spec.volumes[0].name"]
    );
}

#[test]
fn a_handler_after_kubernetes_1_22_is_refused_unless_there_is_another() {
    for (field, newer) in [
        ("readinessProbe", "grpc={port: 80}"),
        ("lifecycle.preStop", "sleep={seconds: 5}"),
    ] {
        let edit = format!("{SERVER}.{field}.{newer}");
        let (path, _) = edit.split_once('=').unwrap();
        assert_eq!(
            findings::<CollaSet>(FIXTURE, &edit),
            [
                format!("collaset.template {SERVER}.{field}"),
                format!("collaset.template-field-dropped {path}"),
            ]
        );
        let with_other = format!("{edit}; {SERVER}.{field}.httpGet.port=80");
        assert_eq!(
            findings::<CollaSet>(FIXTURE, &with_other),
            [format!("collaset.template-field-dropped {path}")]
        );
    }
}

#[test]
fn a_native_sidecar_gets_a_warning() {
    let edits =
        "spec.template.spec.initContainers=[{name: proxy, image: proxy, restartPolicy: Always}]";
    assert_eq!(
        findings::<CollaSet>(FIXTURE, edits),
        ["collaset.template-field-dropped spec.template.spec.initContainers[0].restartPolicy"]
    );
}

#[test]
fn an_init_container_has_no_probe_or_hook_even_as_a_native_sidecar() {
    let init = "spec.template.spec.initContainers[0]";
    let sidecar = format!("{init}={{name: proxy, image: proxy, restartPolicy: Always}}");
    for (field, handler) in [
        ("livenessProbe", "tcpSocket.port"),
        ("readinessProbe", "tcpSocket.port"),
        ("startupProbe", "tcpSocket.port"),
        ("lifecycle", "preStop.httpGet.port"),
    ] {
        assert_eq!(
            findings::<CollaSet>(FIXTURE, &format!("{sidecar}; {init}.{field}.{handler}=80")),
            [
                format!("collaset.template {init}.{field}"),
                format!("collaset.template-field-dropped {init}.restartPolicy"),
            ]
        );
    }
}
