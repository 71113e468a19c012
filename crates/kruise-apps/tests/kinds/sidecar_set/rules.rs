use crd_testkit::{RuleSuite, edited};

use super::V1BETA1;

#[test]
fn every_rule_passes_and_fails() {
    let v1alpha1 = edited(V1BETA1, "apiVersion=apps.kruise.io/v1alpha1").to_string();
    let mut suite = RuleSuite::new(kruise_apps::KINDS, "SidecarSet");
    suite.on(&[V1BETA1, &v1alpha1]);
    suite.rule(
        "sidecarset.selector-required",
        "spec.selector",
        "",
        "spec.selector=null",
    );
    suite.rule(
        "sidecarset.containers-required",
        "spec",
        "spec.containers=[]; spec.initContainers=[{name: setup, image: setup}]",
        "spec.containers=[]",
    );
    suite.finish();
}
