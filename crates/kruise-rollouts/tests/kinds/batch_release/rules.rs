use testkit::RuleSuite;

use super::{STYLE, V1BETA1, v1alpha1};
use crate::rollout::DEPLOYMENT;

#[test]
#[rustfmt::skip]
fn every_rule_passes_and_fails() {
    let mut suite = RuleSuite::new(kruise_rollouts::KINDS, "BatchRelease");
    suite.on(&[V1BETA1, &v1alpha1()]);
    for path in ["spec.releasePlan.batches[1].canaryReplicas", "spec.releasePlan.failureThreshold"] {
        suite.rule("batchrelease.pods-readable", path, &format!("{path}=0"), &format!("{path}='4'"));
        suite.rule("batchrelease.pods-readable", path, &format!("{path}=150%"), &format!("{path}=-1"));
    }
    suite.rule("crd.unknown-value", "spec.releasePlan.finalizingPolicy",
        "", "spec.releasePlan.finalizingPolicy=Wait");

    suite.on(&[V1BETA1]);
    suite.rule("batchrelease.workload", "spec.workloadRef", "", "spec.workloadRef=null");
    let named = "{apiVersion: apps/v1, kind: Deployment, name: storefront}";
    suite.rule_among("batchrelease.workload-missing", "spec.workloadRef.name",
        &format!("spec.workloadRef={named}"), &[DEPLOYMENT], &[]);

    suite.on(&[&v1alpha1()]);
    suite.rule("batchrelease.workload", "spec.targetReference.workloadRef",
        "", "spec.targetReference.workloadRef.name=''");
    suite.rule("batchrelease.workload-required", "spec.targetReference.workloadRef",
        "", "spec.targetReference.workloadRef=null");
    suite.rule("batchrelease.style-annotated", "spec.releasePlan.rollingStyle",
        &format!("{STYLE}=PARTITION"), &format!("{STYLE}=null"));
    suite.rule_among("batchrelease.workload-missing", "spec.targetReference.workloadRef.name",
        &format!("spec.targetReference.workloadRef={named}"), &[DEPLOYMENT], &[]);
    suite.finish();
}
