use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use kusionstack_apps::Admission;
use kusionstack_apps::v1alpha1::PodTransitionRule;
use testkit::{RuleSuite, edited, object};

use super::{FIXTURE, polling};
use crate::support::{COLLA_SET, findings};

#[test]
#[rustfmt::skip]
fn every_rule_passes_and_fails() {
    let mut suite = RuleSuite::new(kusionstack_apps::KINDS, "PodTransitionRule");
    suite.on(&[&polling()]);
    // Under `spec`: the field, which is also the place of the finding, a good value and a bad one.
    for (rule, path, good, bad) in [
        ("selector-required", "selector", "{}", "null"),
        ("rule-name-required", "rules[1].name", "a", "''"),
        ("webhook-url", "rules[2].webhook.clientConfig.url", "drainer", "http://drainer:port"),
        ("webhook-ca-bundle", "rules[2].webhook.clientConfig.caBundle", "Cg==", "Cg"),
        ("label-check-requires", "rules[1].labelCheck.requires", "{}", "null"),
        ("available-value-required", "rules[0].availablePolicy", "{minAvailableValue: 0}", "{minAvailablePolicy: {expFunc: {}}}"),
        ("selector-valid", "selector.matchLabels[app]", "a", "a b"),
        ("selector-valid", "rules[1].filter.labelSelector.matchLabels[tier]", "a", "a b"),
        ("selector-valid", "rules[1].labelCheck.requires.matchExpressions[0].operator", "NotIn", "Is"),
        ("rule-name-unique", "rules[2].name", "a", "budget"),
        ("one-definition", "rules[3]", "{name: a, disabled: true}", "{name: a}"),
        ("one-definition", "rules[0].labelCheck", "null", "{requires: {}}"),
        ("stage-empty", "rules[2].stage", "null", "''"),
        ("conditions-unmet", "rules[0].conditions", "[]", "[online]"),
        ("available-value-form", "rules[0].availablePolicy.maxUnavailableValue", "3", "'3'"),
        ("available-value-form", "rules[0].availablePolicy.minAvailableValue", "+150%", "2.5%"),
        ("exp-func-ignored", "rules[0].availablePolicy.maxUnavailablePolicy.expFunc", "null", "{pow: '0.7'}"),
        ("url-absolute", "rules[2].webhook.clientConfig.url", "HTTPS://drainer", "drainer:8080/drain"),
        ("url-absolute", "rules[2].webhook.clientConfig.poll.url", "http://drainer", "http://drainer:port"),
        ("poll-url-query", "rules[2].webhook.clientConfig.poll.url", "http://drainer/t", "http://drainer/t?a=b"),
        ("parameter-source", "rules[2].webhook.parameters[0]", "{value: a}", "{key: a, value: '', valueFrom: {}}"),
        ("poll-interval", "rules[2].webhook.clientConfig.poll.intervalSeconds", "59", "60"),
        ("poll-interval", "rules[2].webhook.clientConfig.poll.intervalSeconds", "1", "0"),
        ("poll-restart", "rules[2].webhook.clientConfig.poll", "null", "{url: 'http://drainer'}"),
        ("policy-stage", "rules[0].stage", "PreCheck", "PostCheck"),
        ("no-budget", "rules[0].availablePolicy.maxUnavailableValue", "1", "0"),
        ("no-budget", "rules[0].availablePolicy.maxUnavailableValue", "1%", "0%"),
        ("no-budget", "rules[0].availablePolicy.minAvailableValue", "99%", "100%"),
        ("field-path", "rules[2].webhook.parameters[1].valueFrom.fieldRef.fieldPath", "spec.nodeName", "spec.containers.0.image"),
    ] {
        let path = format!("spec.{path}");
        let [good, bad] = [good, bad].map(|value| format!("{path}={value}"));
        suite.rule(&format!("ptr.{rule}"), &path, &good, &bad);
    }
    let name = |length| format!("metadata.name={}", "a".repeat(length));
    suite.rule("ptr.name-fits-annotation", "metadata.name", &name(63), &name(64));
    let bundle = STANDARD.encode(include_str!("../../fixtures/ca.pem"));
    for config in ["spec.rules[2].webhook.clientConfig", "spec.rules[2].webhook.clientConfig.poll"] {
        let [plain, secure] = ["http", "https"].map(|it| format!("{config}.url={it}://drainer; {config}.caBundle={bundle}"));
        suite.rule("ptr.ca-bundle-ignored", &format!("{config}.caBundle"), &plain, &secure);
    }
    let set = |edits: &str| edited(COLLA_SET, edits).to_string();
    let least = "spec.rules[0].availablePolicy.minAvailableValue";
    suite.rule_among("ptr.no-budget", least, "", &[&set("spec.replicas=3")], &[&set("spec.replicas=2")]);
    suite.rule_among("ptr.no-budget", least, "", &[&set("spec.replicas=2; metadata.namespace=other")], &[&set("spec.replicas=1")]);
    let numbered = "spec.namingStrategy.podNamingSuffixPolicy=PersistentSequence";
    let [own, random, twin] = [numbered, "metadata.namespace=other", &format!("{numbered}; metadata.namespace=other")].map(set);
    suite.rule_among("ptr.pod-names-shared", "spec.selector", "", &[&own, &random], &[&own, &twin]);
    suite.accepts("spec.rules=null");
    suite.accepts("spec.rules[2].webhook.clientConfig.poll.caBundle=unchecked");
    suite.finish();
}

#[test]
fn the_fixture_has_no_finding() {
    assert_eq!(findings::<PodTransitionRule>(FIXTURE, ""), [""; 0]);
}

#[test]
fn a_field_path_is_followed_as_kuperator_follows_it() {
    let deep = "spec.".repeat(10_000);
    #[rustfmt::skip]
    let cases = [
        ("metadata.labels['app.kubernetes.io/name']", ""), ("metadata.annotations['Example.com/A']", ""), ("metadata.labels", ""),
        ("metadata.labels.app", ""), ("spec.containers", ""), ("status", ""), ("spec.hostNetwork", ""), ("kind", ""),
        ("spec.containers[0].image", "no pod has"), ("spec.containers.0.image", "no pod has"), ("status.conditions.type", "no pod has"),
        ("metadata.labels.app.kubernetes.io/name", "no pod has"), ("metadata.labels[\"a.b\"]", "no pod has"), (".spec", "no pod has"),
        ("staus.podIP", "no pod has"), (&deep, "no pod has"),
        ("spec.nodeSelector.zone", "a pod that lacks"), ("spec.affinity.nodeAffinity", "a pod that lacks"),
        ("spec.containers[0]", "always empty"), ("status.podIp", "always empty"), ("spec.nodeSelector['zone']", "always empty"), ("", "always empty"),
    ];
    for (path, said) in cases {
        let edit =
            format!("spec.rules[2].webhook.parameters[1].valueFrom.fieldRef.fieldPath={path:?}");
        let found = object::<PodTransitionRule>(FIXTURE, &edit)
            .check()
            .to_string();
        assert_eq!(
            found.contains("ptr.field-path"),
            !said.is_empty(),
            "{path}: {found}"
        );
        assert!(found.contains(said), "{path}: {found}");
    }
}

#[test]
fn all_findings_come_at_once() {
    let edits = "spec.selector=null; spec.rules[0].name=null; spec.rules[0].stage=precheck; \
                 spec.rules[2].webhook.clientConfig={url: ':80', caBundle: x}";
    assert_eq!(
        findings::<PodTransitionRule>(FIXTURE, edits),
        [
            "ptr.selector-required spec.selector",
            "ptr.rule-name-required spec.rules[0].name",
            "ptr.webhook-url spec.rules[2].webhook.clientConfig.url",
            "ptr.webhook-ca-bundle spec.rules[2].webhook.clientConfig.caBundle",
            "crd.unknown-value spec.rules[0].stage",
        ]
    );
}

#[test]
fn a_disabled_rule_gets_errors_but_no_warnings() {
    let edits = "spec.rules[1]={name: budget, disabled: true, conditions: [a], labelCheck: {}}";
    assert_eq!(
        findings::<PodTransitionRule>(FIXTURE, edits),
        ["ptr.label-check-requires spec.rules[1].labelCheck.requires"]
    );
}
