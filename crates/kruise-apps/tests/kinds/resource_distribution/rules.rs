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
    suite.table(
        "update-resource-identity | spec.resource.apiVersion | | spec.resource.data.name=south | =v2
         update-resource-identity | spec.resource.kind | | spec.resource.data.name=south | spec.resource.kind=Secret; spec.resource.data=null
         update-resource-identity | spec.resource.metadata.name | | spec.resource.data.name=south | =zone",
    );
    suite.gate("gate", "ResourceDistributionGate");
    crate::unreleased::resource_distribution(&mut suite, V1ALPHA1);
    suite.finish();
}

fn fields(suite: &mut RuleSuite) {
    suite.table(
        "~ spec.resource.metadata
         metadata | metadata.name | =region.north | =Region
         resource-required | spec.resource | ={apiVersion: v1, kind: Secret, metadata: {generateName: a-}} | =null
         resource-required | spec.resource | ={apiVersion: v1, kind: Secret, metadata: {generateName: a-}} | =[a]
         resource-required | spec.resource.kind | =ConfigMap | =null
         resource-required | spec.resource.apiVersion | =v1 | =null
         resource-kind | spec.resource.kind | =ConfigMap | =Service
         resource-kind | spec.resource.apiVersion | =v1 | =core/v1
         resource-kind | spec.resource.apiVersion | =v1 | =v1beta1
         resource-content | ~.namespace | =lab | =Lab
         resource-content | ~.labels[tier] | =a | =a b
         resource-content | ~.annotations[port] | ='80' | =80
         resource-content | ~.finalizers[0] | =example.com/keep | =keep
         resource-content | spec.resource.immutable | =true | ='true'
         resource-content | spec.resource.data | ={a.b_C-1: ''} | =text
         resource-content | ~.name | =a.b | =null
         resource-content | spec.resource.data[port] | ='4317' | =4317
         resource-content | spec.resource.binaryData[key] | =aGk= | =hi
         namespace-name-valid | spec.targets.includedNamespaces.list[0].name | =shop-2 | =shop-*
         namespace-name-valid | spec.targets.excludedNamespaces.list[0].name | =lab | =null
         namespaces-disjoint | spec.targets.excludedNamespaces.list[0].name | =lab | =shop
         selector-valid | spec.targets.namespaceLabelSelector.matchLabels[tier] | =null | =a b",
    );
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
        suite.rule("resource-content", path, &good, &bad);
    }
    suite.table(
        "~ spec.resource.data
         resource-content | ~[a/b] | | =c
         resource-content | spec.resource.binaryData[a] | ~.a=b; spec.resource.binaryData.b=aGk= | ~.a=b; spec.resource.binaryData.a=aGk=
         resource-content | ~[password] | spec.resource.kind=Secret; ~=null; spec.resource.type=kubernetes.io/basic-auth; spec.resource.stringData={password: ''} | spec.resource.kind=Secret; ~=null; spec.resource.type=kubernetes.io/basic-auth; spec.resource.stringData={user: a}
         resource-content | ~[.dockercfg] | spec.resource.kind=Secret; ~=null; spec.resource.type=kubernetes.io/dockercfg; ~={.dockercfg: e30=} | spec.resource.kind=Secret; ~=null; spec.resource.type=kubernetes.io/dockercfg; ~={.dockercfg: W10=}
         resource-content | spec.resource.stringData[.dockerconfigjson] | spec.resource.kind=Secret; ~=null; spec.resource.type=kubernetes.io/dockerconfigjson; spec.resource.stringData={.dockerconfigjson: '{}'} | spec.resource.kind=Secret; ~=null; spec.resource.type=kubernetes.io/dockerconfigjson; spec.resource.stringData={.dockerconfigjson: '{'}
         resource-content | spec.resource.metadata.annotations[kubernetes.io/service-account.name] | spec.resource.kind=Secret; ~=null; spec.resource.type=kubernetes.io/service-account-token; spec.resource.metadata.annotations[kubernetes.io/service-account.name]=a | spec.resource.kind=Secret; ~=null; spec.resource.type=kubernetes.io/service-account-token; ~={}
         resource-content | spec.resource.stringData[ssh-privatekey] | spec.resource.kind=Secret; ~=null; spec.resource.type=kubernetes.io/ssh-auth; spec.resource.stringData={ssh-privatekey: a} | spec.resource.kind=Secret; ~=null; spec.resource.type=kubernetes.io/ssh-auth; spec.resource.stringData={ssh-privatekey: ''}
         resource-content | ~[tls.key] | spec.resource.kind=Secret; ~=null; spec.resource.type=kubernetes.io/tls; ~={tls.crt: '', tls.key: ''} | spec.resource.kind=Secret; ~=null; spec.resource.type=kubernetes.io/tls; ~={tls.crt: ''}",
    );
}

fn targets(suite: &mut RuleSuite) {
    suite.table(
        "targets-nonempty | spec.targets | ={allNamespaces: true} | ={allNamespaces: false}
         targets-nonempty | spec.targets | ={includedNamespaces: {list: [{name: a}]}} | ={excludedNamespaces: {list: [{name: a}]}}
         targets-nonempty | spec.targets | ={namespaceLabelSelector: {matchLabels: {a: b}}} | ={namespaceLabelSelector: {}}",
    );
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
