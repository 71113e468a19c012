use testkit::{RuleSuite, edited};

use super::{BROADCAST, PULL, V1BETA1};
use crate::job_support::{as_v1alpha1, images};
use crate::workload::{finalizers_need_domains, name_leaves_room};

#[test]
fn every_rule_passes_and_fails() {
    let mut suite = RuleSuite::new(kruise_apps::KINDS, "AdvancedCronJob");
    suite.on(&[V1BETA1, &as_v1alpha1(V1BETA1)]);
    crate::workload::own_keys(
        &mut suite,
        "advancedcronjob",
        "spec.template.jobTemplate.spec.template",
    );
    slots(&mut suite);
    schedule_and_limits(&mut suite);
    job(&mut suite);
    let broadcast = edited(V1BETA1, BROADCAST).to_string();
    suite.on(&[&broadcast, &as_v1alpha1(&broadcast)]);
    broadcast_job(&mut suite);
    let ttl = "spec.template.broadcastJobTemplate.spec.completionPolicy.ttlSecondsAfterFinished";
    suite.rule(
        "advancedcronjob.record-kept",
        ttl,
        &format!("{ttl}=300"),
        &format!("{ttl}=299"),
    );
    suite.on(&[&edited(V1BETA1, PULL).to_string()]);
    image_job(&mut suite);
    suite.finish();
}

fn schedule_and_limits(suite: &mut RuleSuite) {
    suite.rule(
        "advancedcronjob.metadata",
        "metadata.name",
        "",
        "metadata.name=nightly.report",
    );
    suite.rule(
        "advancedcronjob.schedule-valid",
        "spec.schedule",
        "",
        "spec.schedule=null",
    );
    suite.rule(
        "advancedcronjob.schedule-comes",
        "spec.schedule",
        "spec.schedule=0 0 29 2 *",
        "spec.schedule=0 0 30 2 *",
    );
    suite.rule(
        "advancedcronjob.schedule-tz-xor-time-zone",
        "spec.schedule",
        "spec.schedule=TZ=UTC @daily; spec.timeZone=null",
        "spec.schedule=TZ=UTC @daily",
    );
    for bad in [
        "''",
        "Local",
        "local",
        "europe/lisbon",
        "Mars/Olympus",
        "/Asia/Tokyo",
        "Asia/Tokyo/",
    ] {
        suite.rule(
            "advancedcronjob.time-zone-valid",
            "spec.timeZone",
            "spec.timeZone=UTC",
            &format!("spec.timeZone={bad}"),
        );
    }
    for zone in ["Asia//Tokyo", "./Asia/Tokyo", "Factory"] {
        suite.accepts(&format!("spec.timeZone={zone}"));
    }
    finalizers_need_domains(suite, "advancedcronjob", false);
    name_leaves_room(suite, "advancedcronjob.name-fits-jobs");
    suite.rule(
        "advancedcronjob.starting-deadline-nonnegative",
        "spec.startingDeadlineSeconds",
        "spec.startingDeadlineSeconds=0",
        "spec.startingDeadlineSeconds=-1",
    );
    suite.rule(
        "advancedcronjob.history-limits-nonnegative",
        "spec.successfulJobsHistoryLimit",
        "spec.successfulJobsHistoryLimit=0",
        "spec.successfulJobsHistoryLimit=-1",
    );
    suite.rule(
        "advancedcronjob.history-limits-nonnegative",
        "spec.failedJobsHistoryLimit",
        "spec.failedJobsHistoryLimit=0",
        "spec.failedJobsHistoryLimit=-1",
    );
    suite.rule(
        "crd.enum",
        "spec.concurrencyPolicy",
        "spec.concurrencyPolicy=''",
        "spec.concurrencyPolicy=Queue",
    );
    suite.update(
        "advancedcronjob.update-metadata",
        "metadata.name",
        "",
        "spec.schedule='@hourly'; spec.paused=true",
        "metadata.name=other",
    );
}

fn job(suite: &mut RuleSuite) {
    let pod = "spec.template.jobTemplate.spec.template.spec";
    let spelt = format!(
        "{pod}.dnsPolicy=Default; {pod}.terminationGracePeriodSeconds=5; \
         {pod}.containers[0].imagePullPolicy=Never; {pod}.containers[0].terminationMessagePolicy=File"
    );
    suite.config.template_no_defaults_gate = true;
    suite.rule(
        "advancedcronjob.template-core",
        &format!("{pod}.dnsPolicy"),
        &spelt,
        "",
    );
    suite.config.template_no_defaults_gate = false;
    suite.rule(
        "advancedcronjob.one-template",
        "spec.template",
        "",
        "spec.template={}",
    );
    suite.rule(
        "advancedcronjob.one-template",
        "spec.template",
        "",
        "spec.template.broadcastJobTemplate={}",
    );
    suite.rule(
        "advancedcronjob.template-core",
        "spec.template.jobTemplate.spec.template.spec.containers[0].image",
        "",
        "spec.template.jobTemplate.spec.template.spec.containers[0].image=null",
    );
    suite.rule(
        "advancedcronjob.template-core",
        "spec.template.jobTemplate.spec.template.spec.containers",
        "",
        "spec.template.jobTemplate={}",
    );
    suite.rule(
        "advancedcronjob.job-acceptable",
        "spec.template.jobTemplate.spec.template.spec.restartPolicy",
        "",
        "spec.template.jobTemplate.spec.template.spec.restartPolicy=Always",
    );
    suite.update(
        "advancedcronjob.update-template-immutable",
        "spec.template",
        "",
        "spec.template.jobTemplate.spec.template.spec.containers[0].resources.limits.memory=1024Mi",
        "spec.template.jobTemplate.spec.template.spec.containers[0].image=report:4",
    );
}

fn broadcast_job(suite: &mut RuleSuite) {
    suite.rule(
        "advancedcronjob.template-core",
        "spec.template.broadcastJobTemplate.spec.template.spec.containers",
        "",
        "spec.template.broadcastJobTemplate.spec=null",
    );
    suite.rule(
        "advancedcronjob.job-acceptable",
        "spec.template.broadcastJobTemplate.spec.template.spec.restartPolicy",
        "",
        "spec.template.broadcastJobTemplate.spec.template.spec.restartPolicy=null",
    );
    suite.rule(
        "advancedcronjob.job-acceptable",
        "spec.template.broadcastJobTemplate.spec.template.metadata.labels[broadcastjob-name]",
        "",
        "spec.template.broadcastJobTemplate.spec.template.metadata.labels.broadcastjob-name=trim",
    );
    suite.rule("advancedcronjob.job-acceptable", "spec.template.broadcastJobTemplate.spec.completionPolicy.activeDeadlineSeconds", "", "spec.template.broadcastJobTemplate.spec.completionPolicy={type: Never, activeDeadlineSeconds: 60}");
    suite.update(
        "advancedcronjob.update-template-immutable",
        "spec.template",
        "",
        "spec.template.broadcastJobTemplate.metadata.labels.pruned=anyway",
        "spec.template.broadcastJobTemplate.spec.parallelism=2",
    );
}

fn image_job(suite: &mut RuleSuite) {
    suite.rule(
        "advancedcronjob.image-concurrency",
        "spec.concurrencyPolicy",
        "spec.concurrencyPolicy=null",
        "spec.concurrencyPolicy=Allow",
    );
    suite.rule("advancedcronjob.image-selectors", "spec.template.imageListPullJobTemplate.spec.selector", "spec.template.imageListPullJobTemplate.spec.selector={names: [a, b]}", "spec.template.imageListPullJobTemplate.spec.selector={names: [a], matchLabels: {pool: web}}");
    suite.rule("advancedcronjob.image-selectors", "spec.template.imageListPullJobTemplate.spec.selector.matchExpressions[0].values", "spec.template.imageListPullJobTemplate.spec.selector={}", "spec.template.imageListPullJobTemplate.spec.selector={matchExpressions: [{key: pool, operator: In}]}");
    suite.rule(
        "advancedcronjob.image-selectors",
        "spec.template.imageListPullJobTemplate.spec.selector.names[2]",
        "spec.template.imageListPullJobTemplate.spec.selector={names: [a, b]}",
        "spec.template.imageListPullJobTemplate.spec.selector={names: [a, b, a]}",
    );
    suite.rule("advancedcronjob.image-selectors", "spec.template.imageListPullJobTemplate.spec.podSelector", "spec.template.imageListPullJobTemplate.spec.selector=null", "spec.template.imageListPullJobTemplate.spec.selector={}; spec.template.imageListPullJobTemplate.spec.podSelector={}");
    suite.rule("advancedcronjob.image-selectors", "spec.template.imageListPullJobTemplate.spec.podSelector.matchLabels[app]", "spec.template.imageListPullJobTemplate.spec.selector=null; spec.template.imageListPullJobTemplate.spec.podSelector={}", "spec.template.imageListPullJobTemplate.spec.selector=null; spec.template.imageListPullJobTemplate.spec.podSelector.matchLabels.app=a b");
    let list = "spec.template.imageListPullJobTemplate.spec.images";
    suite.rule(
        "advancedcronjob.image-list",
        list,
        &images(list, 255),
        &images(list, 256),
    );
    suite.rule(
        "advancedcronjob.image-list",
        "spec.template.imageListPullJobTemplate.spec.images",
        "",
        "spec.template.imageListPullJobTemplate.spec=null",
    );
    suite.rule(
        "advancedcronjob.image-list",
        "spec.template.imageListPullJobTemplate.spec.images[1]",
        "",
        "spec.template.imageListPullJobTemplate.spec.images[1]=redis",
    );
    suite.rule(
        "advancedcronjob.image-list",
        "spec.template.imageListPullJobTemplate.spec.images[0]",
        "",
        "spec.template.imageListPullJobTemplate.spec.images[0]=Redis",
    );
    suite.rule(
        "advancedcronjob.image-completion-always",
        "spec.template.imageListPullJobTemplate.spec.completionPolicy.type",
        "",
        "spec.template.imageListPullJobTemplate.spec.completionPolicy.type=Never",
    );
    suite.rule(
        "advancedcronjob.image-deadline-max",
        "spec.template.imageListPullJobTemplate.spec.completionPolicy.activeDeadlineSeconds",
        "spec.template.imageListPullJobTemplate.spec.completionPolicy.activeDeadlineSeconds=86400",
        "spec.template.imageListPullJobTemplate.spec.completionPolicy.activeDeadlineSeconds=86401",
    );
    let policy = "spec.template.imageListPullJobTemplate.spec.completionPolicy";
    let [good, bad] =
        [600, 599].map(|it| format!("{policy}={{type: Always, activeDeadlineSeconds: {it}}}"));
    suite.rule(
        "advancedcronjob.job-acceptable",
        &format!("{policy}.activeDeadlineSeconds"),
        &good,
        &bad,
    );
    // The timeout gets its default only when the type does.
    suite.rule("advancedcronjob.image-deadline-covers-timeout", "spec.template.imageListPullJobTemplate.spec.completionPolicy.activeDeadlineSeconds", "spec.template.imageListPullJobTemplate.spec.completionPolicy={type: Always, activeDeadlineSeconds: 599}", "spec.template.imageListPullJobTemplate.spec.completionPolicy={activeDeadlineSeconds: 599}");
    suite.rule(
        "advancedcronjob.image-no-ttl",
        "spec.template.imageListPullJobTemplate.spec.completionPolicy.ttlSecondsAfterFinished",
        "",
        "spec.template.imageListPullJobTemplate.spec.completionPolicy.ttlSecondsAfterFinished=0",
    );
    suite.rule(
        "advancedcronjob.job-acceptable",
        "spec.template.imageListPullJobTemplate.spec.parallelism",
        "spec.template.imageListPullJobTemplate.spec.parallelism=5",
        "spec.template.imageListPullJobTemplate.spec.parallelism=5%",
    );
    suite.update(
        "advancedcronjob.update-template-immutable",
        "spec.template",
        "",
        "spec.template.imageListPullJobTemplate.spec.images=[nginx]",
        BROADCAST,
    );
    suite.update(
        "advancedcronjob.update-template-immutable",
        "spec.template",
        BROADCAST,
        "",
        PULL,
    );
}

#[rustfmt::skip]
fn slots(suite: &mut RuleSuite) {
    for (rule, path) in [
        ("record-kept", "spec.successfulJobsHistoryLimit"),
        ("record-kept", "spec.failedJobsHistoryLimit"),
        ("starts-in-time", "spec.startingDeadlineSeconds"),
    ] {
        suite.rule(&format!("advancedcronjob.{rule}"), path, &format!("{path}=1"), &format!("{path}=0"));
    }
    let ttl = "spec.template.jobTemplate.spec.ttlSecondsAfterFinished";
    for (schedule, rest) in [("30 2 * * mon-fri", 3 * 86_400), ("0,20 * * * *", 2400), ("@every 90s", 90), ("@daily", 86_400)] {
        let [good, bad] = [rest, rest - 1].map(|it| format!("spec.schedule='{schedule}'; spec.startingDeadlineSeconds=null; {ttl}={it}"));
        suite.rule("advancedcronjob.record-kept", ttl, &good, &bad);
    }
}
