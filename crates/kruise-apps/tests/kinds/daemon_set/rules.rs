use kruise_apps::Release::KruiseV1_8_4;
use testkit::RuleSuite;

use super::{AGENT, ROLLING};
use crate::workload::{as_v1alpha1, common_rules};

#[test]
fn every_rule_passes_and_fails() {
    let mut suite = RuleSuite::new(kruise_apps::KINDS, "DaemonSet");
    suite.on(&[AGENT, &as_v1alpha1(AGENT)]);
    crate::workload::own_keys(&mut suite, "spec.template");
    let hook = |name: &str| format!("spec.lifecycle.{name}.labelsHandler.held=yes-please");
    suite.rule(
        "hook-ignored",
        "spec.lifecycle.preNormal",
        &hook("preDelete"),
        &hook("preNormal"),
    );
    common_rules(&mut suite, "daemonset");
    spec(&mut suite);
    rolling_update(&mut suite);

    suite.on(&[AGENT]);
    suite.table("rolling-update-type | spec.updateStrategy.rollingUpdate.rollingUpdateType | =Standard | =Surging");
    suite.on(&[&as_v1alpha1(AGENT)]);
    suite.table(
        "~ spec.updateStrategy.rollingUpdate
         unavailable-xor-surge | ~ | ={rollingUpdateType: Surging} | ~={rollingUpdateType: Surging}; ~.maxUnavailable=1",
    );
    let disk = "spec.template.spec.volumes[1]";
    let [good, bad] = [true, false].map(|it| {
        format!("{disk}={{name: maps, gcePersistentDisk: {{pdName: maps, readOnly: {it}}}}}")
    });
    suite.rule(
        "disks-read-only",
        &format!("{disk}.gcePersistentDisk.readOnly"),
        &good,
        &bad,
    );
    suite.accepts_in(KruiseV1_8_4, &bad);
    suite.config.set_release(KruiseV1_8_4);
    suite.table("partition-valid | spec.updateStrategy.rollingUpdate.partition | =3 | =30%");
    suite.finish();
}

fn spec(suite: &mut RuleSuite) {
    suite.table(
        "selector-valid | spec.selector | ={matchLabels: {app: agent}} | =null
         selector-matches-template | spec.template.metadata.labels | ={app: agent, a: b} | ={a: b}
         template-core | spec.template.spec.containers[0].volumeMounts[0].name | =logs | =data
         min-ready-seconds-nonnegative | spec.minReadySeconds | =0 | =-1
         revision-history-nonnegative | spec.revisionHistoryLimit | =0 | =-1
         no-in-place-hook | spec.lifecycle.inPlaceUpdate | =null | ={}
         update-type | spec.updateStrategy.type | =OnDelete | =Standard
         update-selector-immutable | spec.selector | | spec.template.spec.containers[0].args=[a] | spec.selector.matchLabels.a=b",
    );
}

fn rolling_update(suite: &mut RuleSuite) {
    suite.table(
        "~ spec.updateStrategy.rollingUpdate
         max-unavailable-valid | ~.maxUnavailable | =100% | =101%
         max-unavailable-valid | ~.maxUnavailable | =2147483647 | =-1
         max-unavailable-valid | ~.maxUnavailable | =5 | ='5'
         max-unavailable-valid | ~.maxUnavailable | =007% | =99999999999999999999%
         rolling-update-type | ~.rollingUpdateType | ='' | =InPlaceOnly
         partition-valid | ~.partition | =100% | =101%
         partition-valid | ~.partition | =0 | =some
         count-unreadable | ~.maxSurge | =0% | =2.5%
         count-unreadable | ~.maxSurge | =0 | =-5%",
    );
    let rolling = |fields| format!("{ROLLING}={{{fields}}}");
    let surge = format!("{ROLLING}.maxSurge");
    suite.rule(
        "max-surge-valid",
        &surge,
        &rolling("maxSurge: 100%"),
        &rolling("maxSurge: 101%"),
    );
    for bad in [
        "maxUnavailable: 1, maxSurge: 1%",
        "maxUnavailable: 0%",
        "maxSurge: some",
    ] {
        suite.rule(
            "unavailable-xor-surge",
            ROLLING,
            &rolling("maxUnavailable: 0, maxSurge: 1"),
            &rolling(bad),
        );
    }
    suite.rule(
        "in-place-no-surge",
        &surge,
        "",
        &rolling("rollingUpdateType: InPlaceIfPossible, maxSurge: 1"),
    );
    suite.accepts(
        "spec.updateStrategy={type: OnDelete, rollingUpdate: {maxUnavailable: -1, maxSurge: -1}}",
    );
}
