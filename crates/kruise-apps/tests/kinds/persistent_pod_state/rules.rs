use testkit::{RuleSuite, edited};

use super::V1ALPHA1;
use crate::workload::target_rules;

#[test]
fn every_rule_passes_and_fails() {
    let mut suite = RuleSuite::new(kruise_apps::KINDS, "PersistentPodState");
    suite.on(&[V1ALPHA1]);
    let weight = "spec.preferredPersistentTopology[0].weight";
    for (id, path, good, bad) in [
        (
            "target-valid",
            "spec.targetRef.apiVersion",
            "apps/v1",
            "null",
        ),
        (
            "target-valid",
            "spec.targetRef.apiVersion",
            "apps/v2",
            "apps/v1/x",
        ),
        ("target-valid", "spec.targetRef.kind", "StatefulSet", "''"),
        ("target-valid", "spec.targetRef.name", "other", "''"),
        ("weight-range", weight, "1", "0"),
        ("weight-range", weight, "100", "101"),
        (
            "topology-key-valid",
            "spec.requiredPersistentTopology.nodeTopologyKeys[0]",
            "rack",
            "zone,rack",
        ),
        (
            "topology-key-valid",
            "spec.preferredPersistentTopology[0].preference.nodeTopologyKeys[0]",
            "rack",
            "''",
        ),
    ] {
        let [good, bad] = [good, bad].map(|it| format!("{path}={it}"));
        suite.rule(&format!("persistentpodstate.{id}"), path, &good, &bad);
    }
    for good in [
        "spec.requiredPersistentTopology=null",
        "spec.requiredPersistentTopology.nodeTopologyKeys=[]; spec.preferredPersistentTopology=null",
    ] {
        let bad = "spec.requiredPersistentTopology=null; spec.preferredPersistentTopology=[]";
        suite.rule("persistentpodstate.topology-required", "spec", good, bad);
    }
    suite.update(
        "persistentpodstate.update-target-immutable",
        "spec.targetRef",
        "",
        "spec.requiredPersistentTopology=null",
        "spec.targetRef.apiVersion=apps.kruise.io/v1alpha1",
    );
    let workload = edited(
        include_str!("../../fixtures/stateful_set.yaml"),
        "metadata.name=ledger",
    );
    let whitelist = "PPS_Watch_Custom_Workload_WhiteList";
    target_rules(
        &mut suite,
        "persistentpodstate",
        whitelist,
        V1ALPHA1,
        &workload.to_string(),
    );
    crate::unreleased::persistent_pod_state(&mut suite, V1ALPHA1);
    suite.finish();
}
