use kruise_apps::Admission;
use kruise_apps::v1alpha1::ResourceDistribution;
use testkit::{RuleSuite, object};

use super::V1ALPHA1;

const SECRET: &str = "spec.resource.kind=Secret; spec.resource.data=null";

#[test]
fn every_rule_passes_and_fails() {
    let mut suite = RuleSuite::new(kruise_apps::KINDS, "ResourceDistribution");
    suite.config.resource_distribution_gate = true;
    suite.on(&[V1ALPHA1]);
    fields(&mut suite);
    content(&mut suite);
    targets(&mut suite);
    for (path, bad) in [
        ("spec.resource.apiVersion", "spec.resource.apiVersion=v2"),
        ("spec.resource.kind", SECRET),
        (
            "spec.resource.metadata.name",
            "spec.resource.metadata.name=zone",
        ),
    ] {
        let id = "resourcedistribution.update-resource-identity";
        suite.update(id, path, "", "spec.resource.data.name=south", bad);
    }
    suite.gate("resourcedistribution.gate", "ResourceDistributionGate");
    crate::unreleased::resource_distribution(&mut suite, V1ALPHA1);
    suite.finish();
}

fn fields(suite: &mut RuleSuite) {
    let included = "spec.targets.includedNamespaces.list[0].name";
    let excluded = "spec.targets.excludedNamespaces.list[0].name";
    let generated = "{apiVersion: v1, kind: Secret, metadata: {generateName: a-}}";
    for (id, path, good, bad) in [
        ("metadata", "metadata.name", "region.north", "Region"),
        ("resource-required", "spec.resource", generated, "null"),
        ("resource-required", "spec.resource", generated, "[a]"),
        (
            "resource-required",
            "spec.resource.kind",
            "ConfigMap",
            "null",
        ),
        (
            "resource-required",
            "spec.resource.apiVersion",
            "v1",
            "null",
        ),
        (
            "resource-kind",
            "spec.resource.kind",
            "ConfigMap",
            "Service",
        ),
        ("resource-kind", "spec.resource.apiVersion", "v1", "core/v1"),
        ("resource-kind", "spec.resource.apiVersion", "v1", "v1beta1"),
        (
            "resource-content",
            "spec.resource.metadata.namespace",
            "lab",
            "Lab",
        ),
        (
            "resource-content",
            "spec.resource.metadata.labels[tier]",
            "a",
            "a b",
        ),
        (
            "resource-content",
            "spec.resource.metadata.annotations[port]",
            "'80'",
            "80",
        ),
        (
            "resource-content",
            "spec.resource.metadata.finalizers[0]",
            "example.com/keep",
            "keep",
        ),
        (
            "resource-content",
            "spec.resource.immutable",
            "true",
            "'true'",
        ),
        (
            "resource-content",
            "spec.resource.data",
            "{a.b_C-1: ''}",
            "text",
        ),
        (
            "resource-content",
            "spec.resource.metadata.name",
            "a.b",
            "null",
        ),
        (
            "resource-content",
            "spec.resource.data[port]",
            "'4317'",
            "4317",
        ),
        (
            "resource-content",
            "spec.resource.binaryData[key]",
            "aGk=",
            "hi",
        ),
        ("namespace-name-valid", included, "shop-2", "shop-*"),
        ("namespace-name-valid", excluded, "lab", "null"),
        ("namespaces-disjoint", excluded, "lab", "shop"),
        (
            "selector-valid",
            "spec.targets.namespaceLabelSelector.matchLabels[tier]",
            "null",
            "a b",
        ),
    ] {
        let [good, bad] = [good, bad].map(|it| format!("{path}={it}"));
        suite.rule(&format!("resourcedistribution.{id}"), path, &good, &bad);
    }
}

fn content(suite: &mut RuleSuite) {
    for (path, good, bad) in [
        ("spec.resource.type", "Opaque", "[Opaque]"),
        ("spec.resource.stringData[on]", "'true'", "true"),
        ("spec.resource.data[key]", r#""aGVs\nbG8=\n""#, "aGVsbG8"),
        ("spec.resource.data[key]", "aB==", "a==="),
        ("spec.resource.data[key]", "''", "a-_b"),
    ] {
        let [good, bad] = [good, bad].map(|it| format!("{SECRET}; {path}={it}"));
        suite.rule("resourcedistribution.resource-content", path, &good, &bad);
    }
    let id = "resourcedistribution.resource-content";
    suite.rule(
        id,
        "spec.resource.data[a/b]",
        "",
        "spec.resource.data[a/b]=c",
    );
    let both = "spec.resource.data.a=b; spec.resource.binaryData";
    suite.rule(
        id,
        "spec.resource.binaryData[a]",
        &format!("{both}.b=aGk="),
        &format!("{both}.a=aGk="),
    );
    let account = "metadata.annotations[kubernetes.io/service-account.name]";
    for (type_, at, good, bad) in [
        (
            "basic-auth",
            "data[password]",
            "stringData={password: ''}",
            "stringData={user: a}",
        ),
        (
            "dockercfg",
            "data[.dockercfg]",
            "data={.dockercfg: e30=}",
            "data={.dockercfg: W10=}",
        ),
        (
            "dockerconfigjson",
            "stringData[.dockerconfigjson]",
            "stringData={.dockerconfigjson: '{}'}",
            "stringData={.dockerconfigjson: '{'}",
        ),
        (
            "service-account-token",
            account,
            &format!("{account}=a"),
            "data={}",
        ),
        (
            "ssh-auth",
            "stringData[ssh-privatekey]",
            "stringData={ssh-privatekey: a}",
            "stringData={ssh-privatekey: ''}",
        ),
        (
            "tls",
            "data[tls.key]",
            "data={tls.crt: '', tls.key: ''}",
            "data={tls.crt: ''}",
        ),
    ] {
        let secret = format!("{SECRET}; spec.resource.type=kubernetes.io/{type_}");
        let [good, bad] = [good, bad].map(|it| format!("{secret}; spec.resource.{it}"));
        suite.rule(id, &format!("spec.resource.{at}"), &good, &bad);
    }
}

fn targets(suite: &mut RuleSuite) {
    for (good, bad) in [
        ("{allNamespaces: true}", "{allNamespaces: false}"),
        (
            "{includedNamespaces: {list: [{name: a}]}}",
            "{excludedNamespaces: {list: [{name: a}]}}",
        ),
        (
            "{namespaceLabelSelector: {matchLabels: {a: b}}}",
            "{namespaceLabelSelector: {}}",
        ),
    ] {
        let [good, bad] = [good, bad].map(|it| format!("spec.targets={it}"));
        suite.rule(
            "resourcedistribution.targets-nonempty",
            "spec.targets",
            &good,
            &bad,
        );
    }
}

#[test]
fn a_finding_does_not_quote_a_secret() {
    let edits = format!("{SECRET}; spec.resource.data.password=open sesame");
    let report = object::<ResourceDistribution>(V1ALPHA1, &edits)
        .check()
        .to_string();
    assert!(report.contains("spec.resource.data[password]"), "{report}");
    assert!(!report.contains("sesame"), "{report}");
}

#[test]
fn the_values_fit_in_one_mebibyte() {
    let mut copy: ResourceDistribution = object(V1ALPHA1, "");
    for (size, is_too_big) in [(1 << 20, false), ((1 << 20) + 1, true)] {
        copy.spec.resource["data"] = serde_json::json!({ "a": "x".repeat(size) });
        let is_found = copy
            .check()
            .iter()
            .any(|it| it.path == "spec.resource.data");
        assert_eq!(is_found, is_too_big);
    }
}
