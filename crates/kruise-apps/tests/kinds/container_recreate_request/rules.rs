use testkit::RuleSuite;

use super::V1ALPHA1;
use crate::workload::field;

const NODE: &str = "{apiVersion: v1, kind: Node, metadata: {name: node-a}}";
const POD: &str = "
    apiVersion: v1
    kind: Pod
    metadata: {name: shop-7xk2p, namespace: shop}
    spec:
      nodeName: node-a
      containers: [{name: proxy, image: proxy}, {name: shipper, image: shipper}]
    status:
      phase: Running
      containerStatuses:
        - {name: proxy, image: proxy, imageID: a, containerID: 'cri://a', ready: true, restartCount: 0}
        - {name: shipper, image: shipper, imageID: b, containerID: 'cri://b', ready: true, restartCount: 0}";

#[test]
fn every_rule_passes_and_fails() {
    let mut suite = RuleSuite::new(kruise_apps::KINDS, "ContainerRecreateRequest");
    suite.on(&[V1ALPHA1]);
    suite.among(&[NODE, POD]);
    let name = "spec.containers[1].name";
    for (rule, bad) in [
        ("container-in-pod", "shiper"),
        ("containers-required", "''"),
    ] {
        field(
            &mut suite,
            &format!("containerrecreaterequest.{rule}"),
            name,
            "shipper",
            bad,
        );
    }
    suite.gate("containerrecreaterequest.gate", "KruiseDaemon");
    suite.rule(
        "containerrecreaterequest.pod-name-required",
        "spec.podName",
        "",
        "spec.podName=null",
    );
    suite.rule(
        "containerrecreaterequest.containers-required",
        "spec.containers",
        "spec.containers[1].name=proxy",
        "spec.containers=[]",
    );
    suite.rule(
        "containerrecreaterequest.deadline-min",
        "spec.activeDeadlineSeconds",
        "spec.activeDeadlineSeconds=3",
        "spec.activeDeadlineSeconds=2",
    );
    suite.rule(
        "containerrecreaterequest.grace-nonnegative",
        "spec.strategy.terminationGracePeriodSeconds",
        "spec.strategy.terminationGracePeriodSeconds=0",
        "spec.strategy.terminationGracePeriodSeconds=-1",
    );
    suite.rule(
        "containerrecreaterequest.grace-nonnegative",
        "spec.strategy.unreadyGracePeriodSeconds",
        "spec.strategy.unreadyGracePeriodSeconds=0",
        "spec.strategy.unreadyGracePeriodSeconds=-1",
    );
    suite.rule(
        "containerrecreaterequest.failure-policy",
        "spec.strategy.failurePolicy",
        "spec.strategy.failurePolicy=Ignore",
        "spec.strategy.failurePolicy=Continue",
    );
    suite.rule(
        "containerrecreaterequest.read-only-fields",
        "spec.containers[1].preStop",
        "",
        "spec.containers[1].preStop={}",
    );
    suite.rule(
        "containerrecreaterequest.read-only-fields",
        "spec.containers[1].ports",
        "",
        "spec.containers[1].ports=[{containerPort: 80}]",
    );
    suite.rule(
        "containerrecreaterequest.read-only-fields",
        "spec.containers[1].statusContext",
        "",
        "spec.containers[1].statusContext={containerID: x, restartCount: 0}",
    );
    // What Kruise has filled in is no fault in an update.
    suite.update("containerrecreaterequest.update-spec-immutable", "spec", "spec.containers[0].statusContext={containerID: 'containerd://1', restartCount: 0}; metadata.labels[crr.apps.kruise.io/active]='true'", "metadata.labels[crr.apps.kruise.io/active]=null", "spec.ttlSecondsAfterFinished=60");
    suite.update(
        "containerrecreaterequest.update-labels-immutable",
        "metadata.labels[crr.apps.kruise.io/pod-uid]",
        "",
        "metadata.labels.team=shop",
        "metadata.labels[crr.apps.kruise.io/pod-uid]=a1",
    );
    suite.update(
        "containerrecreaterequest.update-labels-immutable",
        "metadata.labels[crr.apps.kruise.io/node-name]",
        "metadata.labels[crr.apps.kruise.io/node-name]=node-a",
        "metadata.labels.team=shop",
        "metadata.labels=null",
    );
    suite.update(
        "containerrecreaterequest.update-unready-immutable",
        "metadata.annotations[crr.apps.kruise.io/unready-acquired]",
        "metadata.annotations[crr.apps.kruise.io/unready-acquired]=earlier",
        "",
        "metadata.annotations[crr.apps.kruise.io/unready-acquired]=later",
    );
    suite.update(
        "containerrecreaterequest.update-spec-immutable",
        "spec",
        "",
        "metadata.annotations[crr.apps.kruise.io/unready-acquired]=now",
        "spec.podName=other",
    );
    crate::unreleased::container_recreate_request(&mut suite, V1ALPHA1, &[NODE, POD]);
    suite.finish();
}
