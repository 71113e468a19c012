use testkit::{RuleSuite, edited};

use super::V1ALPHA1;
use crate::workload::target_rules;

#[test]
fn every_rule_passes_and_fails() {
    let mut suite = RuleSuite::new(kruise_apps::KINDS, "PersistentPodState");
    suite.on(&[V1ALPHA1]);
    suite.table(
        "~ spec.preferredPersistentTopology
         target-valid | spec.targetRef.apiVersion | =apps/v1 | =null
         target-valid | spec.targetRef.apiVersion | =apps/v2 | =apps/v1/x
         target-valid | spec.targetRef.kind | =StatefulSet | =''
         target-valid | spec.targetRef.name | =other | =''
         weight-range | ~[0].weight | =1 | =0
         weight-range | ~[0].weight | =100 | =101
         topology-key-valid | spec.requiredPersistentTopology.nodeTopologyKeys[0] | =rack | =zone,rack
         topology-key-valid | ~[0].preference.nodeTopologyKeys[0] | =rack | =''
         topology-required | spec | spec.requiredPersistentTopology=null | spec.requiredPersistentTopology=null; ~=[]
         topology-required | spec | spec.requiredPersistentTopology.nodeTopologyKeys=[]; ~=null | spec.requiredPersistentTopology=null; ~=[]
         update-target-immutable | spec.targetRef | | spec.requiredPersistentTopology=null | spec.targetRef.apiVersion=apps.kruise.io/v1alpha1",
    );
    let workload = edited(
        include_str!("../../fixtures/stateful_set.yaml"),
        "metadata.name=ledger",
    );
    let whitelist = "PPS_Watch_Custom_Workload_WhiteList";
    target_rules(&mut suite, whitelist, V1ALPHA1, &workload.to_string());
    crate::unreleased::persistent_pod_state(&mut suite, V1ALPHA1);
    suite.finish();
}
