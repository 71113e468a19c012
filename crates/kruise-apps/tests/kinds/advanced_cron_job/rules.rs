use testkit::{RuleSuite, edited};

use super::{BROADCAST, PULL, V1BETA1};
use crate::job_support::{as_v1alpha1, images};
use crate::workload::{finalizers_need_domains, name_leaves_room};

#[test]
fn every_rule_passes_and_fails() {
    let mut suite = RuleSuite::new(kruise_apps::KINDS, "AdvancedCronJob");
    suite.on(&[V1BETA1, &as_v1alpha1(V1BETA1)]);
    crate::workload::own_keys(&mut suite, "spec.template.jobTemplate.spec.template");
    slots(&mut suite);
    schedule_and_limits(&mut suite);
    job(&mut suite);
    let broadcast = edited(V1BETA1, BROADCAST).to_string();
    suite.on(&[&broadcast, &as_v1alpha1(&broadcast)]);
    broadcast_job(&mut suite);
    suite.table("record-kept | spec.template.broadcastJobTemplate.spec.completionPolicy.ttlSecondsAfterFinished | =300 | =299");
    suite.on(&[&edited(V1BETA1, PULL).to_string()]);
    image_job(&mut suite);
    suite.finish();
}

fn schedule_and_limits(suite: &mut RuleSuite) {
    suite.table(
        "metadata | metadata.name | | =nightly.report
         schedule-valid | spec.schedule | | =null
         schedule-comes | spec.schedule | =0 0 29 2 * | =0 0 30 2 *
         schedule-tz-xor-time-zone | spec.schedule | spec.schedule=TZ=UTC @daily; spec.timeZone=null | =TZ=UTC @daily
         time-zone-valid | spec.timeZone | =UTC | =''
         time-zone-valid | spec.timeZone | =UTC | =Local
         time-zone-valid | spec.timeZone | =UTC | =local
         time-zone-valid | spec.timeZone | =UTC | =europe/lisbon
         time-zone-valid | spec.timeZone | =UTC | =Mars/Olympus
         time-zone-valid | spec.timeZone | =UTC | =/Asia/Tokyo
         time-zone-valid | spec.timeZone | =UTC | =Asia/Tokyo/",
    );
    for zone in ["Asia//Tokyo", "./Asia/Tokyo", "Factory"] {
        suite.accepts(&format!("spec.timeZone={zone}"));
    }
    finalizers_need_domains(suite, false);
    name_leaves_room(suite, "name-fits-jobs");
    suite.table(
        "starting-deadline-nonnegative | spec.startingDeadlineSeconds | =0 | =-1
         history-limits-nonnegative | spec.successfulJobsHistoryLimit | =0 | =-1
         history-limits-nonnegative | spec.failedJobsHistoryLimit | =0 | =-1
         crd.enum | spec.concurrencyPolicy | ='' | =Queue
         update-metadata | metadata.name | | spec.schedule='@hourly'; spec.paused=true | =other",
    );
}

fn job(suite: &mut RuleSuite) {
    suite.config.template_no_defaults_gate = true;
    suite.table(
        "~ spec.template.jobTemplate.spec.template.spec
         template-core | ~.dnsPolicy | ~.dnsPolicy=Default; ~.terminationGracePeriodSeconds=5; ~.containers[0].imagePullPolicy=Never; ~.containers[0].terminationMessagePolicy=File |",
    );
    suite.config.template_no_defaults_gate = false;
    suite.table(
        "~ spec.template.jobTemplate.spec.template.spec
         one-template | spec.template | | ={}
         one-template | spec.template | | spec.template.broadcastJobTemplate={}
         template-core | ~.containers[0].image | | =null
         template-core | ~.containers | | spec.template.jobTemplate={}
         job-acceptable | ~.restartPolicy | | =Always
         update-template-immutable | spec.template | | ~.containers[0].resources.limits.memory=1024Mi | ~.containers[0].image=report:4",
    );
}

fn broadcast_job(suite: &mut RuleSuite) {
    suite.table(
        "~ spec.template.broadcastJobTemplate.spec
         template-core | ~.template.spec.containers | | ~=null
         job-acceptable | ~.template.spec.restartPolicy | | =null
         job-acceptable | ~.template.metadata.labels[broadcastjob-name] | | ~.template.metadata.labels.broadcastjob-name=trim
         job-acceptable | ~.completionPolicy.activeDeadlineSeconds | | ~.completionPolicy={type: Never, activeDeadlineSeconds: 60}
         update-template-immutable | spec.template | | spec.template.broadcastJobTemplate.metadata.labels.pruned=anyway | ~.parallelism=2",
    );
}

fn image_job(suite: &mut RuleSuite) {
    suite.table(
        "~ spec.template.imageListPullJobTemplate.spec
         image-concurrency | spec.concurrencyPolicy | =null | =Allow
         image-selectors | ~.selector | ={names: [a, b]} | ={names: [a], matchLabels: {pool: web}}
         image-selectors | ~.selector.matchExpressions[0].values | ~.selector={} | ~.selector={matchExpressions: [{key: pool, operator: In}]}
         image-selectors | ~.selector.names[2] | ~.selector={names: [a, b]} | ~.selector={names: [a, b, a]}
         image-selectors | ~.podSelector | ~.selector=null | ~.selector={}; ~.podSelector={}
         image-selectors | ~.podSelector.matchLabels[app] | ~.selector=null; ~.podSelector={} | ~.selector=null; ~.podSelector.matchLabels.app=a b",
    );
    let list = "spec.template.imageListPullJobTemplate.spec.images";
    suite.rule("image-list", list, &images(list, 255), &images(list, 256));
    suite.table(
        "~ spec.template.imageListPullJobTemplate.spec
         image-list | ~.images | | ~=null
         image-list | ~.images[1] | | =redis
         image-list | ~.images[0] | | =Redis
         image-completion-always | ~.completionPolicy.type | | =Never
         image-deadline-max | ~.completionPolicy.activeDeadlineSeconds | =86400 | =86401",
    );
    let policy = "spec.template.imageListPullJobTemplate.spec.completionPolicy";
    let [good, bad] =
        [600, 599].map(|it| format!("{policy}={{type: Always, activeDeadlineSeconds: {it}}}"));
    suite.rule(
        "job-acceptable",
        &format!("{policy}.activeDeadlineSeconds"),
        &good,
        &bad,
    );
    suite.table(
        "~ spec.template.imageListPullJobTemplate.spec
         // The timeout gets its default only when the type does.
         image-deadline-covers-timeout | ~.completionPolicy.activeDeadlineSeconds | ~.completionPolicy={type: Always, activeDeadlineSeconds: 599} | ~.completionPolicy={activeDeadlineSeconds: 599}
         image-no-ttl | ~.completionPolicy.ttlSecondsAfterFinished | | =0
         job-acceptable | ~.parallelism | =5 | =5%
         update-template-immutable | spec.template | | ~.images=[nginx] | ={broadcastJobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: trim, image: trim}]}}}}}
         update-template-immutable | spec.template | ={broadcastJobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: trim, image: trim}]}}}}} | | ={imageListPullJobTemplate: {spec: {images: [redis], completionPolicy: {}}}}",
    );
}

#[rustfmt::skip]
fn slots(suite: &mut RuleSuite) {
    for (rule, path) in [
        ("record-kept", "spec.successfulJobsHistoryLimit"),
        ("record-kept", "spec.failedJobsHistoryLimit"),
        ("starts-in-time", "spec.startingDeadlineSeconds"),
    ] {
        suite.rule(rule, path, &format!("{path}=1"), &format!("{path}=0"));
    }
    let ttl = "spec.template.jobTemplate.spec.ttlSecondsAfterFinished";
    for (schedule, rest) in [("30 2 * * mon-fri", 3 * 86_400), ("0,20 * * * *", 2400), ("@every 90s", 90), ("@daily", 86_400)] {
        let [good, bad] = [rest, rest - 1].map(|it| format!("spec.schedule='{schedule}'; spec.startingDeadlineSeconds=null; {ttl}={it}"));
        suite.rule("record-kept", ttl, &good, &bad);
    }
}
