use kruise_apps::Release::KruiseV1_7_3;
use kruise_apps::v1beta1::StatefulSet;
use kruise_apps::{Admission, OperatorConfig};
use testkit::{RuleSuite, object};

use super::{ROLLING, STORE};
use crate::workload::{as_v1alpha1, common_rules, name_leaves_room};

const ORDERED: &str =
    "spec.podManagementPolicy=OrderedReady; spec.updateStrategy.rollingUpdate.maxUnavailable=1";
const RESIZING: &str = "spec.volumeClaimUpdateStrategy.type=OnPodRollingUpdate";

#[test]
fn every_rule_passes_and_fails() {
    let mut suite = RuleSuite::new(kruise_apps::KINDS, "StatefulSet");
    suite.on(&[STORE, &as_v1alpha1(STORE)]);
    crate::workload::own_keys(&mut suite, "spec.template");
    common_rules(&mut suite, "statefulset");
    name_leaves_room(&mut suite, "name-fits-label");
    template(&mut suite);
    update_strategy(&mut suite);
    updates(&mut suite);
    suite.on(&[STORE]);
    newer_fields(&mut suite);
    claim_updates(&mut suite);
    suite.config = OperatorConfig::bare();
    suite.accepts("spec.reserveOrdinals=[1, 1]");
    suite.config.set_release(KruiseV1_7_3);
    suite.table(
        "~ spec.reserveOrdinals
         reserve-ordinals-unique | ~[1] | ~=[1, 2] | ~=[1, 1]
         reserve-ordinals | ~[1] | ~=[1, 2] | ~=[1, 2-3]",
    );
    suite.finish();
}

fn template(suite: &mut RuleSuite) {
    suite.table(
        "template-core | spec.template.metadata.annotations[seccomp.security.alpha.kubernetes.io/pod] | =runtime/default | =tight
         metadata | metadata.name | =a-b | =a.b
         pod-management-policy | spec.podManagementPolicy | =Parallel | =Random
         template-core | spec.template.metadata.labels | ={app: store, a: b} | ={a: b}
         template-core | spec.template.metadata.labels[a] | =b | =b c
         pod-invalid | spec.template.spec.containers[0].image | =store | =null
         pod-invalid | spec.template.spec.containers[0].volumeMounts[0].name | spec.template.spec.volumes=[{name: data}] | spec.volumeClaimTemplates=[]
         claim-incomplete | spec.volumeClaimTemplates[0].spec.accessModes | =[ReadWriteMany] | =null",
    );
}

fn update_strategy(suite: &mut RuleSuite) {
    suite.table(
        "~ spec.updateStrategy.rollingUpdate
         update-type | spec.updateStrategy.type | ='' | =ReCreate
         on-delete-no-rolling-update | ~ | spec.updateStrategy={type: OnDelete} | spec.updateStrategy.type=OnDelete
         partition-nonnegative | ~.partition | =99 | =-1
         min-ready-seconds-range | ~.minReadySeconds | =300 | =301
         min-ready-seconds-range | ~.minReadySeconds | =0 | =-1
         max-unavailable-positive | ~.maxUnavailable | =150% | =00%
         max-unavailable-positive | ~.maxUnavailable | =1% | =0
         max-unavailable-positive | ~.maxUnavailable | =null | =2.5%
         pod-update-policy | ~.podUpdatePolicy | =InPlaceOnly | =Recreate
         priority-strategy | ~.unorderedUpdate.priorityStrategy.orderPriority[0].orderedKey | =zone | =''",
    );
    needs_parallel(
        suite,
        "max-unavailable",
        &format!("{ROLLING}.maxUnavailable"),
        "1",
        "1%",
    );
    needs_parallel(
        suite,
        "unordered",
        &format!("{ROLLING}.unorderedUpdate"),
        "null",
        "{}",
    );
    suite.table("in-place-readiness-gate | spec.template.spec.readinessGates | spec.template.spec.readinessGates=null; spec.updateStrategy=null | =[{conditionType: Other}]");
}

fn needs_parallel(suite: &mut RuleSuite, what: &str, path: &str, ordered: &str, parallel: &str) {
    let (id, bad) = (
        format!("statefulset.{what}-needs-parallel"),
        format!("{ORDERED}; {path}={parallel}"),
    );
    suite.rule(&id, path, &format!("{ORDERED}; {path}={ordered}"), &bad);
    suite.accepts(&format!("{path}={parallel}"));
}

fn updates(suite: &mut RuleSuite) {
    suite.table(
        "~ spec.template.spec.containers[0]
         update-immutable-fields | spec.serviceName | | spec.volumeClaimTemplates=[] | =other
         update-immutable-fields | spec.selector | | spec.replicas=9 | spec.selector.matchLabels.a=b
         update-immutable-fields | spec.podManagementPolicy | spec.podManagementPolicy=OrderedReady; spec.updateStrategy.rollingUpdate.maxUnavailable=1 | =null | =Parallel
         update-in-place-only | ~.args | spec.updateStrategy.rollingUpdate.podUpdatePolicy=InPlaceOnly | ~.image=b; ~.imagePullPolicy=Never | =[a]
         // Kruise takes a pod without an image, and lets an image be replaced but not added.
         update-in-place-only | ~.image | spec.updateStrategy.rollingUpdate.podUpdatePolicy=InPlaceOnly; ~.image=null | | =b",
    );
    // Without defaults in the stored template, Kruise finds them all added.
    suite.config.template_no_defaults_gate = true;
    suite.table(
        "~ spec.updateStrategy.rollingUpdate.podUpdatePolicy
         update-in-place-only | spec.template.spec.dnsPolicy | ~=InPlaceOnly | ~=InPlaceIfPossible | spec.replicas=4",
    );
    suite.config.template_no_defaults_gate = false;
}

fn newer_fields(suite: &mut RuleSuite) {
    suite.table(
        "reserve-ordinals | spec.reserveOrdinals[0] | =0 | =-1
         reserve-ordinals | spec.reserveOrdinals[0] | =3-3 | ='3'
         reserve-ordinals | spec.reserveOrdinals[0] | =0-9223372036854775807 | =5-3
         reserve-ordinals | spec.reserveOrdinals[0] | =03-5 | =+3-5
         reserve-ordinals | spec.reserveOrdinals[0] | =1-2 | =1-2-3",
    );
    suite.accepts("spec.reserveOrdinals=[1, 1, 0-4]");
    suite.table("scale-max-unavailable-positive | spec.scaleStrategy.maxUnavailable | =10% | =0%");
    needs_parallel(
        suite,
        "scale-max-unavailable",
        "spec.scaleStrategy.maxUnavailable",
        "1",
        "2",
    );
    suite.table(
        "retention-policy | spec.persistentVolumeClaimRetentionPolicy.whenScaled | =Delete | =Keep",
    );
    suite.config.stateful_set_auto_delete_pvc_gate = false;
    suite.table("retention-policy | spec.persistentVolumeClaimRetentionPolicy.whenDeleted | | spec.persistentVolumeClaimRetentionPolicy.whenScaled=Delete");
}

fn claim_updates(suite: &mut RuleSuite) {
    suite.config.stateful_set_auto_resize_pvc_gate = true;
    suite.table(
        "~ spec.volumeClaimTemplates[0].spec
         update-claims-same-set | spec.volumeClaimTemplates | spec.volumeClaimUpdateStrategy.type=OnPodRollingUpdate | ~.resources.requests.storage=30Gi; ~.storageClassName=null | =[]
         update-claims-same-set | spec.volumeClaimTemplates[0].metadata.name | spec.volumeClaimUpdateStrategy.type=OnPodRollingUpdate | ~.resources.requests.storage=30Gi; ~.storageClassName=null | =other
         update-claims-compatible | ~.accessModes | spec.volumeClaimUpdateStrategy.type=OnPodRollingUpdate | ~.resources.requests.storage=30Gi; ~.storageClassName=null | =[ReadWriteMany]
         update-claims-compatible | ~.storageClassName | spec.volumeClaimUpdateStrategy.type=OnPodRollingUpdate | ~.resources.requests.storage=30Gi; ~.storageClassName=null | =slow",
    );
}

#[test]
fn the_claim_rules_need_the_gate_and_the_old_objects_strategy() {
    let accepted = |gate, old: &str, new: &str| {
        let mut config = kruise_apps::OperatorConfig::default();
        config.stateful_set_auto_resize_pvc_gate = gate;
        let new: StatefulSet = object(STORE, &format!("spec.volumeClaimTemplates=[]; {new}"));
        new.check_update_with(&object(STORE, old), &config)
            .is_accepted()
    };
    assert!(!accepted(true, RESIZING, ""));
    assert!(accepted(true, "", RESIZING));
    assert!(accepted(false, RESIZING, RESIZING));
}
