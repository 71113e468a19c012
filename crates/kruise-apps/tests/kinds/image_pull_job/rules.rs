use kruise_apps::Release::{KruiseV1_7_3, KruiseV1_8_4};
use kruise_apps::v1alpha1::ImagePullJob;
use kruise_apps::{Admission, OperatorConfig};
use testkit::{RuleSuite, object};

use super::V1BETA1;
use crate::job_support::as_v1alpha1;

#[test]
fn every_rule_passes_and_fails() {
    let mut suite = RuleSuite::new(kruise_apps::KINDS, "ImagePullJob");
    suite.on(&[V1BETA1, &as_v1alpha1(V1BETA1)]);
    suite.config.image_pull_job_gate = true;
    suite.gate("gate", "KruiseDaemon");
    suite.gate("gate", "ImagePullJobGate");
    suite.table(
        "~ spec.completionPolicy
         names-xor-labels | spec.selector | ={names: [a, b]} | ={names: [a], matchLabels: {pool: web}}
         selector-valid | spec.selector.matchExpressions[0].values | spec.selector={} | spec.selector={matchExpressions: [{key: pool, operator: In}]}
         names-unique | spec.selector.names[2] | spec.selector={names: [a, b]} | spec.selector={names: [a, b, a]}
         selector-xor-pod-selector | spec.podSelector | spec.selector=null | spec.selector={}; spec.podSelector={}
         pod-selector-valid | spec.podSelector.matchLabels[app] | spec.selector=null; spec.podSelector={} | spec.selector=null; spec.podSelector.matchLabels.app=a b
         // An empty list reaches the rules only when no default is due.
         names-xor-labels | spec.selector | spec.selector.names=[] | metadata.finalizers=[apps.kruise.io/deletion-protection]; spec.imagePullPolicy=Always; spec.pullPolicy={timeoutSeconds: 60, backoffLimit: 1}; spec.selector.names=[]
         image-valid | spec.image | | =null
         parallelism-valid | spec.parallelism | ='+5' | =50%
         parallelism-valid | spec.parallelism | =0 | =-1
         parallelism-valid | spec.parallelism | ='2147483647' | ='2147483648'
         completion-type | ~.type | ~={} | =Once
         never-no-limits | ~.activeDeadlineSeconds | ~={type: Never} | ~={type: Never, activeDeadlineSeconds: 900}
         never-no-limits | ~.ttlSecondsAfterFinished | ~={type: Never} | ~={type: Never, ttlSecondsAfterFinished: 900}
         deadline-covers-timeout | ~.activeDeadlineSeconds | =600 | =599
         deadline-covers-timeout | ~.activeDeadlineSeconds | spec.pullPolicy.timeoutSeconds=1200 | spec.pullPolicy.timeoutSeconds=1201
         update-pull-secrets-immutable | spec.pullSecrets | | spec.image=example.com/shop:5.1 | =[mirror, registry]
         image-valid | spec.image | | | =Shop",
    );
    let (deadline, unstored) = (
        "spec.completionPolicy.activeDeadlineSeconds",
        "spec.pullPolicy={}; spec.imagePullPolicy=Always",
    );
    let [good, bad] = [600, 599].map(|it| format!("{unstored}; {deadline}={it}"));
    suite.rule("deadline-covers-timeout", deadline, &good, &bad);
    suite.accepts_in(KruiseV1_8_4, "spec.parallelism=50%");
    suite.accepts_in(
        KruiseV1_7_3,
        "spec.completionPolicy.activeDeadlineSeconds=599",
    );
    suite.config.image_pull_job_gate = false;
    suite.gate("gate", "PreDownloadImageForInPlaceUpdate");
    suite.gate("gate", "PreDownloadImageForDaemonSetUpdate");
    suite.finish();
}

#[test]
fn a_create_gets_its_finalizer_even_with_a_resource_version() {
    let edits = "metadata.resourceVersion='4'; spec.imagePullPolicy=Always; \
                 spec.pullPolicy={timeoutSeconds: 60, backoffLimit: 1}; spec.selector.names=[]";
    // Adding it makes Kruise write the job anew, without the empty list.
    let job: ImagePullJob = object(&as_v1alpha1(V1BETA1), edits);
    assert!(job.check_with(&OperatorConfig::helm()).is_accepted());
    assert!(
        !job.check_update_with(&job, &OperatorConfig::helm())
            .is_accepted()
    );
}

#[test]
fn the_default_configuration_admits_a_job_and_a_bare_binary_does_not() {
    let job: ImagePullJob = object(&as_v1alpha1(V1BETA1), "");
    assert!(job.check().is_accepted());
    assert!(!job.check_with(&OperatorConfig::bare()).is_accepted());
}
