use testkit::RuleSuite;

use super::V1BETA1;
use crate::job_support::as_v1alpha1;

#[test]
fn every_rule_passes_and_fails() {
    let mut suite = RuleSuite::new(kruise_apps::KINDS, "BroadcastJob");
    suite.on(&[V1BETA1, &as_v1alpha1(V1BETA1)]);
    crate::workload::own_keys(&mut suite, "broadcastjob", "spec.template");
    suite.rule(
        "broadcastjob.metadata",
        "metadata.name",
        "",
        "metadata.name=trim.disks",
    );
    suite.rule(
        "broadcastjob.never-no-ttl",
        "spec.completionPolicy.ttlSecondsAfterFinished",
        "spec.completionPolicy={type: Never}",
        "spec.completionPolicy={type: Never, ttlSecondsAfterFinished: 0}",
    );
    suite.rule(
        "broadcastjob.never-no-deadline",
        "spec.completionPolicy.activeDeadlineSeconds",
        "spec.completionPolicy={type: Never}",
        "spec.completionPolicy={type: Never, activeDeadlineSeconds: 60}",
    );
    suite.rule(
        "broadcastjob.restart-policy",
        "spec.template.spec.restartPolicy",
        "",
        "spec.template.spec.restartPolicy=null",
    );
    suite.rule(
        "broadcastjob.restart-policy",
        "spec.template.spec.restartPolicy",
        "spec.template.spec.restartPolicy=Never",
        "spec.template.spec.restartPolicy=Always",
    );
    suite.rule(
        "broadcastjob.reserved-labels",
        "spec.template.metadata.labels[broadcastjob-name]",
        "spec.template.metadata.labels[broadcastjob-name]=''",
        "spec.template.metadata.labels[broadcastjob-name]=mine",
    );
    suite.rule(
        "broadcastjob.reserved-labels",
        "spec.template.metadata.labels[broadcastjob-controller-uid]",
        "spec.template.metadata.labels[broadcastjob-controller-uid]=''",
        "spec.template.metadata.labels[broadcastjob-controller-uid]=mine",
    );
    suite.rule(
        "broadcastjob.template-core",
        "spec.template.spec.containers[0].volumeMounts[0].name",
        "",
        "spec.template.spec.volumes=null",
    );
    suite.rule(
        "broadcastjob.parallelism-usable",
        "spec.parallelism",
        "spec.parallelism=null",
        "spec.parallelism='3'",
    );
    suite.rule(
        "crd.unknown-value",
        "spec.failurePolicy.type",
        "",
        "spec.failurePolicy.type=Retry",
    );
    suite.accepts("spec.completionPolicy.type=Sometimes; spec.parallelism=-1");
    suite.finish();
}
