use testkit::RuleSuite;

use super::V1ALPHA1;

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
    suite.table(
        "container-in-pod | spec.containers[1].name | =shipper | =shiper
         containers-required | spec.containers[1].name | =shipper | =''",
    );
    suite.gate("gate", "KruiseDaemon");
    suite.table(
        "~ metadata.annotations[crr.apps.kruise.io/unready-acquired]
         pod-name-required | spec.podName | | =null
         containers-required | spec.containers | spec.containers[1].name=proxy | =[]
         deadline-min | spec.activeDeadlineSeconds | =3 | =2
         grace-nonnegative | spec.strategy.terminationGracePeriodSeconds | =0 | =-1
         grace-nonnegative | spec.strategy.unreadyGracePeriodSeconds | =0 | =-1
         failure-policy | spec.strategy.failurePolicy | =Ignore | =Continue
         read-only-fields | spec.containers[1].preStop | | ={}
         read-only-fields | spec.containers[1].ports | | =[{containerPort: 80}]
         read-only-fields | spec.containers[1].statusContext | | ={containerID: x, restartCount: 0}
         // What Kruise has filled in is no fault in an update.
         update-spec-immutable | spec | spec.containers[0].statusContext={containerID: 'containerd://1', restartCount: 0}; metadata.labels[crr.apps.kruise.io/active]='true' | metadata.labels[crr.apps.kruise.io/active]=null | spec.ttlSecondsAfterFinished=60
         update-labels-immutable | metadata.labels[crr.apps.kruise.io/pod-uid] | | metadata.labels.team=shop | =a1
         update-labels-immutable | metadata.labels[crr.apps.kruise.io/node-name] | =node-a | metadata.labels.team=shop | metadata.labels=null
         update-unready-immutable | ~ | =earlier | | =later
         update-spec-immutable | spec | | ~=now | spec.podName=other",
    );
    crate::unreleased::container_recreate_request(&mut suite, V1ALPHA1, &[NODE, POD]);
    suite.finish();
}
