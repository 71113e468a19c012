use testkit::RuleSuite;

use super::V1BETA1;
use crate::job_support::{as_v1alpha1, images};

#[test]
fn every_rule_passes_and_fails() {
    let mut suite = RuleSuite::new(kruise_apps::KINDS, "ImageListPullJob");
    suite.on(&[V1BETA1, &as_v1alpha1(V1BETA1)]);
    suite.config.image_pull_job_gate = true;
    suite.gate("imagelistpulljob.gate", "KruiseDaemon");
    suite.gate("imagelistpulljob.gate", "ImagePullJobGate");
    suite.rule(
        "imagelistpulljob.selectors",
        "spec.selector",
        "spec.selector={names: [a, b]}",
        "spec.selector={names: [a], matchLabels: {pool: web}}",
    );
    suite.rule(
        "imagelistpulljob.selectors",
        "spec.selector.matchExpressions[0].values",
        "spec.selector={}",
        "spec.selector={matchExpressions: [{key: pool, operator: In}]}",
    );
    suite.rule(
        "imagelistpulljob.selectors",
        "spec.selector.names[2]",
        "spec.selector={names: [a, b]}",
        "spec.selector={names: [a, b, a]}",
    );
    suite.rule(
        "imagelistpulljob.selectors",
        "spec.podSelector",
        "spec.selector=null",
        "spec.selector={}; spec.podSelector={}",
    );
    suite.rule(
        "imagelistpulljob.selectors",
        "spec.podSelector.matchLabels[app]",
        "spec.selector=null; spec.podSelector={}",
        "spec.selector=null; spec.podSelector.matchLabels.app=a b",
    );
    suite.rule(
        "imagelistpulljob.images-count",
        "spec.images",
        "spec.images=[redis]",
        "spec.images=null",
    );
    suite.rule(
        "imagelistpulljob.images-count",
        "spec.images",
        &images("spec.images", 255),
        &images("spec.images", 256),
    );
    suite.rule(
        "imagelistpulljob.images-unique",
        "spec.images[1]",
        "spec.images=[redis, 'redis:latest']",
        "spec.images=[redis, redis]",
    );
    suite.rule(
        "imagelistpulljob.images-valid",
        "spec.images[1]",
        "",
        "spec.images[1]=Proxy",
    );
    suite.rule(
        "imagelistpulljob.completion-type",
        "spec.completionPolicy.type",
        "spec.completionPolicy={}",
        "spec.completionPolicy.type=Once",
    );
    suite.rule(
        "imagelistpulljob.never-no-limits",
        "spec.completionPolicy.activeDeadlineSeconds",
        "spec.completionPolicy={type: Never}",
        "spec.completionPolicy={type: Never, activeDeadlineSeconds: 900}",
    );
    suite.rule(
        "imagelistpulljob.never-no-limits",
        "spec.completionPolicy.ttlSecondsAfterFinished",
        "spec.completionPolicy={type: Never}",
        "spec.completionPolicy={type: Never, ttlSecondsAfterFinished: 900}",
    );
    suite.rule(
        "imagelistpulljob.jobs-acceptable",
        "spec.parallelism",
        "",
        "spec.parallelism=50%",
    );
    suite.rule(
        "imagelistpulljob.jobs-acceptable",
        "spec.completionPolicy.activeDeadlineSeconds",
        "spec.completionPolicy.activeDeadlineSeconds=600",
        "spec.completionPolicy.activeDeadlineSeconds=599",
    );
    suite.update(
        "imagelistpulljob.images-valid",
        "spec.images[0]",
        "",
        "spec.pullSecrets=[other]",
        "spec.images[0]=''",
    );
    crate::unreleased::image_list_pull_job(&mut suite, &[V1BETA1, &as_v1alpha1(V1BETA1)]);
    suite.finish();
}
