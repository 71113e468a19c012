use kruise_apps::Release::KruiseV1_8_4;
use kruise_apps::v1alpha1::CloneSet;
use kruise_apps::{Admission, OperatorConfig};
use testkit::{RuleSuite, object};

use super::WEB;
use crate::workload::{common_rules, name_leaves_room};

#[test]
fn every_rule_passes_and_fails() {
    let mut suite = RuleSuite::new(kruise_apps::KINDS, "CloneSet");
    suite.on(&[WEB]);
    crate::workload::own_keys(&mut suite, "spec.template");
    keys_of_a_workload(&mut suite);
    common_rules(&mut suite, "cloneset");
    template(&mut suite);
    strategies(&mut suite);
    updates(&mut suite);
    name_leaves_room(&mut suite, "name-fits-label");
    // A percentage had no fraction, and needed no sign.
    suite.config.set_release(KruiseV1_8_4);
    suite.table(
        "max-unavailable-valid | spec.updateStrategy.maxUnavailable | ='25' | =12.5%
         max-surge-valid | spec.updateStrategy.maxSurge | ='25' | =12.5%",
    );
    crate::unreleased::clone_set(&mut suite);
    suite.finish();
}

fn template(suite: &mut RuleSuite) {
    suite.table(
        "selector-matches-template | spec.template.metadata.labels | ={app: web, a: b} | ={a: b}
         template-core | spec.template.spec.containers[0].image | =web | =null
         template-core | spec.template.spec.containers[0].volumeMounts[0].name | | spec.volumeClaimTemplates=null
         template-core | spec.template.spec.volumes[0].name | =scratch | =cache
         claim-incomplete | spec.volumeClaimTemplates[0].spec.accessModes | =[ReadWriteMany] | =[]
         claim-incomplete | spec.volumeClaimTemplates[0].spec.resources.requests | ={storage: 1} | =null",
    );
}

fn strategies(suite: &mut RuleSuite) {
    suite.table(
        "~ spec.updateStrategy
         pods-to-delete-unique | spec.scaleStrategy.podsToDelete[2] | spec.scaleStrategy.podsToDelete=[] | spec.scaleStrategy.podsToDelete=[a, b, a]
         update-type | ~.type | ='' | =OnDelete
         partition-valid | ~.partition | =12.5% | ='5'
         partition-valid | ~.partition | =1e3% | =-1
         // Of 10 pods, -5% rounds up to 0.
         partition-valid | ~.partition | =-5% | =-10%
         max-unavailable-valid | ~.maxUnavailable | =0.1% | =some
         max-surge-valid | ~.maxSurge | =-3 | ='%'
         unavailable-or-surge | ~.maxUnavailable | =1% | =0%
         priority-strategy | ~.priorityStrategy | ={orderPriority: [{orderedKey: a}]} | ={orderPriority: [{orderedKey: a}], weightPriority: [{weight: 1}]}
         scatter-strategy | ~.scatterStrategy[0].key | =zone | =''
         in-place-only-no-surge | ~.maxSurge | ~={type: InPlaceOnly, maxSurge: 50%}; spec.replicas=0 | ~={type: InPlaceOnly, maxSurge: 1%}",
    );
    suite.accepts("spec.updateStrategy={maxUnavailable: -1, maxSurge: 1}");
    suite.accepts("spec.updateStrategy.maxUnavailable=0; spec.replicas=0");
    suite.accepts("spec.updateStrategy.maxUnavailable=2147483647%; spec.replicas=2147483647");

    suite.table(
        "progress-deadline-nonnegative | spec.progressDeadlineSeconds | =600 | =-1
         progress-deadline-exceeds-min-ready | spec.progressDeadlineSeconds | =6 | =5",
    );
    suite.accepts("spec.progressDeadlineSeconds=2147483647; spec.minReadySeconds=2147483647");
}

fn updates(suite: &mut RuleSuite) {
    suite.table("update-selector-immutable | spec.selector | spec.template.metadata.labels.tier=a | spec.selector.matchExpressions=[]; spec.volumeClaimTemplates[0].spec.resources.requests.storage=2Gi | spec.selector.matchLabels.tier=a");
    suite.table(
        "update-in-place-only | spec.template.spec.containers[0].resources.limits.memory | spec.updateStrategy.type=InPlaceOnly | =0.25Gi | =268435456
         // Spelling out a default is a change only if the old template was stored without it.
         update-in-place-only | spec.template.spec.dnsPolicy | spec.updateStrategy.type=InPlaceOnly | =ClusterFirst | =Default",
    );
    suite.config.template_no_defaults_gate = true;
    suite.table("update-in-place-only | spec.template.spec.dnsPolicy | spec.updateStrategy.type=InPlaceOnly | spec.replicas=4 | =ClusterFirst");
    suite.config.template_no_defaults_gate = false;
    // The old object is as a cluster stores it, and the new one as its manifest has it.
    let stored = "spec.template.spec.dnsPolicy=ClusterFirst; spec.template.spec.initContainers=[{name: setup, image: a}]";
    let allowed = "spec.updateStrategy.type=InPlaceOnly; spec.template.spec.dnsPolicy=null; spec.template.metadata.labels.a=b; \
                   spec.template.spec.containers[0].image=b; spec.template.spec.containers[0].resources.limits.cpu=0.5";
    for (name, value) in [
        ("initContainers[0].image", "b"),
        ("containers[0].imagePullPolicy", "Never"),
        ("containers[0].args", "[a]"),
    ] {
        let path = format!("spec.template.spec.{name}");
        let change = format!("{path}={value}");
        for good in [allowed, &change] {
            suite.update(
                "update-in-place-only",
                &path,
                stored,
                good,
                &format!("{allowed}; {change}"),
            );
        }
    }
}

#[test]
fn a_short_hash_leaves_room_for_any_name() {
    let set: CloneSet = object(WEB, &format!("metadata.name={}", "n".repeat(70)));
    let mut config = OperatorConfig::default();
    assert_eq!(set.check_with(&config).warnings().count(), 1);
    config.clone_set_short_hash_gate = true;
    assert!(set.check_with(&config).is_empty());
}

#[rustfmt::skip]
fn keys_of_a_workload(suite: &mut RuleSuite) {
    let order = "spec.template.metadata.annotations[apps.kruise.io/container-launch-priority]";
    let on_workload = "metadata.annotations[apps.kruise.io/container-launch-priority]";
    let protection = "metadata.annotations[policy.kruise.io/delete-protection]";
    let download = "spec.template.metadata.annotations[apps.kruise.io/image-predownload-parallelism]";
    let second = |value| format!("spec.template.spec.containers[1]={{name: b, image: b, env: [{{name: KRUISE_CONTAINER_PRIORITY, value: '{value}'}}]}}");
    for (path, good, bad) in [
        (order, format!("{order}=Ordered"), format!("{order}=ordered")),
        (on_workload, format!("{on_workload}=Ordered; {order}=Ordered"), format!("{on_workload}=Ordered")),
        (protection, String::new(), format!("{protection}=Always")),
        (download, "metadata.annotations[apps.kruise.io/image-predownload-parallelism]='2'".into(), format!("{download}='2'")),
        ("spec.template.spec.containers[1].env[0]", second("-1"), second("high")),
    ] {
        suite.rule("key-ignored", path, &good, &bad);
    }
}
