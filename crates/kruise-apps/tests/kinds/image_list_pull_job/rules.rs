use testkit::RuleSuite;

use super::V1BETA1;
use crate::job_support::{as_v1alpha1, images};

#[test]
fn every_rule_passes_and_fails() {
    let mut suite = RuleSuite::new(kruise_apps::KINDS, "ImageListPullJob");
    suite.on(&[V1BETA1, &as_v1alpha1(V1BETA1)]);
    suite.config.image_pull_job_gate = true;
    suite.gate("gate", "KruiseDaemon");
    suite.gate("gate", "ImagePullJobGate");
    suite.table(
        "selectors | spec.selector | ={names: [a, b]} | ={names: [a], matchLabels: {pool: web}}
         selectors | spec.selector.matchExpressions[0].values | spec.selector={} | spec.selector={matchExpressions: [{key: pool, operator: In}]}
         selectors | spec.selector.names[2] | spec.selector={names: [a, b]} | spec.selector={names: [a, b, a]}
         selectors | spec.podSelector | spec.selector=null | spec.selector={}; spec.podSelector={}
         selectors | spec.podSelector.matchLabels[app] | spec.selector=null; spec.podSelector={} | spec.selector=null; spec.podSelector.matchLabels.app=a b
         images-count | spec.images | =[redis] | =null",
    );
    suite.rule(
        "images-count",
        "spec.images",
        &images("spec.images", 255),
        &images("spec.images", 256),
    );
    suite.table(
        "~ spec.completionPolicy
         images-unique | spec.images[1] | spec.images=[redis, 'redis:latest'] | spec.images=[redis, redis]
         images-valid | spec.images[1] | | =Proxy
         completion-type | ~.type | ~={} | =Once
         never-no-limits | ~.activeDeadlineSeconds | ~={type: Never} | ~={type: Never, activeDeadlineSeconds: 900}
         never-no-limits | ~.ttlSecondsAfterFinished | ~={type: Never} | ~={type: Never, ttlSecondsAfterFinished: 900}
         jobs-acceptable | spec.parallelism | | =50%
         jobs-acceptable | ~.activeDeadlineSeconds | =600 | =599
         images-valid | spec.images[0] | | spec.pullSecrets=[other] | =''",
    );
    crate::unreleased::image_list_pull_job(&mut suite, &[V1BETA1, &as_v1alpha1(V1BETA1)]);
    suite.finish();
}
