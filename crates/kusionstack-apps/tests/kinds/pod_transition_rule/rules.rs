use kusionstack_apps::v1alpha1::PodTransitionRule;
use testkit::RuleSuite;

use super::FIXTURE;
use crate::support::findings;

#[test]
#[rustfmt::skip]
fn every_rule_passes_and_fails() {
    let mut suite = RuleSuite::new(kusionstack_apps::KINDS, "PodTransitionRule");
    suite.on(&[FIXTURE]);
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
    ] {
        let path = format!("spec.{path}");
        let [good, bad] = [good, bad].map(|value| format!("{path}={value}"));
        suite.rule(&format!("ptr.{rule}"), &path, &good, &bad);
    }
    suite.accepts("spec.rules=null");
    suite.accepts("spec.rules[2].webhook.clientConfig.poll.caBundle=unchecked");
    suite.finish();
}

#[test]
fn the_fixture_has_no_finding() {
    assert_eq!(findings::<PodTransitionRule>(FIXTURE, ""), [""; 0]);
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
