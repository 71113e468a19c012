use testkit::RuleSuite;

use super::V1BETA1;
use crate::job_support::as_v1alpha1;

#[test]
fn every_rule_passes_and_fails() {
    let mut suite = RuleSuite::new(kruise_apps::KINDS, "BroadcastJob");
    suite.on(&[V1BETA1, &as_v1alpha1(V1BETA1)]);
    crate::workload::own_keys(&mut suite, "spec.template");
    suite.table(
        "~ spec.completionPolicy
         metadata | metadata.name | | =trim.disks
         never-no-ttl | ~.ttlSecondsAfterFinished | ~={type: Never} | ~={type: Never, ttlSecondsAfterFinished: 0}
         never-no-deadline | ~.activeDeadlineSeconds | ~={type: Never} | ~={type: Never, activeDeadlineSeconds: 60}
         restart-policy | spec.template.spec.restartPolicy | | =null
         restart-policy | spec.template.spec.restartPolicy | =Never | =Always
         reserved-labels | spec.template.metadata.labels[broadcastjob-name] | ='' | =mine
         reserved-labels | spec.template.metadata.labels[broadcastjob-controller-uid] | ='' | =mine
         template-core | spec.template.spec.containers[0].volumeMounts[0].name | | spec.template.spec.volumes=null
         parallelism-usable | spec.parallelism | =null | ='3'
         crd.unknown-value | spec.failurePolicy.type | | =Retry",
    );
    suite.accepts("spec.completionPolicy.type=Sometimes; spec.parallelism=-1");
    suite.finish();
}
