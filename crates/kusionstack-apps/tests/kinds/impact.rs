//! What a change does to running pods.

use kusionstack_apps::Objects;
use kusionstack_apps::impact::Effect::{Delete, InPlace, NewPodsOnly, Nothing, Recreate, Resume};
use kusionstack_apps::impact::Hazard::{AllAtOnce, DeletesData};
use kusionstack_apps::impact::{Effect, Hazard, of_json, unguarded};
use testkit::edited;

use crate::support::{COLLA_SET, DECORATION};

const GUARD: &str = include_str!("../fixtures/pod_transition_rule.yaml");

/// Edits that make the old object, edits that then make the new one, the effect, all hazards, and a
/// part of the paths and messages.
type Case<'a> = (&'a str, &'a str, Effect, &'a [Hazard], &'a str);

#[track_caller]
fn assert_cases(base: &str, cases: &[Case<'_>]) {
    let expand = |text: &str| {
        let text = text
            .replace("$C", "$T.spec.containers[0]")
            .replace("$V", "spec.volumeClaimTemplates");
        text.replace("$U", "spec.updateStrategy")
            .replace("$T", "spec.template")
    };
    for &(before, change, effect, hazards, said) in cases {
        let old = edited(base, &expand(before));
        let impact = of_json(&edited(&old.to_string(), &expand(change)), &old).unwrap();
        let found = Vec::from_iter(impact.all().filter_map(|it| it.hazard));
        assert_eq!(
            (impact.effect, &*found),
            (effect, hazards),
            "{change}: {impact}"
        );
        assert!(
            impact.to_string().contains(&expand(said)),
            "{change}: {impact}"
        );
    }
}

#[test]
fn a_colla_set_updates_all_its_pods_at_once() {
    let (resize, deleting) = (
        "$V[0].spec.resources.requests.storage=2Gi",
        "spec.scaleStrategy=null",
    );
    #[rustfmt::skip]
    assert_cases(COLLA_SET, &[
        ("", "spec.replicas=9; $C.resources.requests.cpu='0.25'; $T.spec.hostUsers=false", Nothing, &[], ""),
        ("", "$C.image=new", InPlace, &[AllAtOnce], "concerned restart; all 5 leave service at once"),
        ("", "$T.metadata.labels.a=b", InPlace, &[AllAtOnce], "no container restarts"),
        ("$U.podUpgradePolicy=InPlaceOnly", "$C.args=[-v]", Recreate, &[AllAtOnce], "$C.args"),
        ("$U.podUpgradePolicy=Recreate", "$C.image=new", Recreate, &[AllAtOnce], "every change"),
        ("$U.podUpgradePolicy=Replace", "$C.image=new", Recreate, &[], "successor"),
        ("$U.rollingUpdate.byPartition.partition=3", "$C.image=new", InPlace, &[], "holds back 3 of 5"),
        ("$U.rollingUpdate.byLabel={}", "$C.image=new", InPlace, &[], "if the update selects them"),
        ("spec.paused=true", "$C.image=new", InPlace, &[AllAtOnce], "ignores spec.paused"),
        ("spec.replicas=1", "$C.image=new", InPlace, &[], ""),
        ("$U.rollingUpdate.byPartition.partition=3", "$U=null", Resume, &[], "partition"),
        (deleting, resize, Recreate, &[AllAtOnce, DeletesData], "new, empty claim"),
        ("", resize, Recreate, &[AllAtOnce], "left behind"),
        ("", "$V=null; $C.volumeMounts=null", Recreate, &[AllAtOnce, DeletesData], "deleted with their data"),
        ("", "$V[1].metadata.name=logs", InPlace, &[AllAtOnce], "$V[1]: running pods do not get this claim"),
        (deleting, "spec.replicas=2", Delete, &[], "3 of 5 running pods, and their claims"),
        ("", "spec.scaleStrategy.podToDelete=[a]", Recreate, &[], "replace 1 of"),
        ("", "spec.selector.matchLabels.app=new; $T.metadata.labels.app=new", NewPodsOnly, &[], "lets go"),
    ]);
}

#[test]
fn a_decoration_reaches_running_pods_through_their_sets() {
    #[rustfmt::skip]
    assert_cases(DECORATION, &[
        ("", "spec.historyLimit=3; spec.weight=0; $T.containers[0].injectPolicy=BeforePrimaryContainer", Nothing, &[], ""),
        ("", "$T.containers[0].image=new", InPlace, &[AllAtOnce], "concerned restart"),
        ("", "$T.primaryContainers[0].image=new", InPlace, &[AllAtOnce], "$T.primaryContainers[0].image"),
        ("", "$T.metadata[0].labels.a=b", InPlace, &[AllAtOnce], "no container restarts"),
        ("", "$T.containers[0].injectPolicy=AfterPrimaryContainer", Recreate, &[AllAtOnce], "injectPolicy"),
        ("", "$T.primaryContainers[0].env[0].value=secret", Recreate, &[AllAtOnce], "env[0].value"),
        ("", "$T.tolerations=null; $U.rollingUpdate.partition=1", Recreate, &[], "except for"),
        ("", "spec.selector.matchLabels.tier=web", Recreate, &[AllAtOnce], "cease to match"),
        ("$T={metadata: [{labels: {a: b}}]}", "spec.selector={}", InPlace, &[AllAtOnce], "cease to match"),
        ("spec.selector=null", "$T.containers[0].image=new", Nothing, &[], ""),
    ]);
}

#[test]
fn only_a_rule_that_runs_first_guards_a_set() {
    let is_guarded = |set: &str, guard: &str| {
        let (set, decoration) = (edited(COLLA_SET, set), edited(DECORATION, ""));
        let others = Objects::from_iter([set.clone(), edited(GUARD, guard)]);
        let answers = [&set, &decoration].map(|it| unguarded(it, &others).is_none());
        assert_eq!(answers[0], answers[1]);
        answers[0]
    };
    assert!(is_guarded("", ""));
    assert!(is_guarded("", "spec.selector={}"));
    assert!(is_guarded(
        "spec.updateStrategy.podUpgradePolicy=Replace",
        "spec.rules=null"
    ));
    let only = |policy: &str| format!("spec.rules=[{{name: a, availablePolicy: {{{policy}}}}}]");
    assert!(is_guarded("", &only("maxUnavailableValue: 4")));
    assert!(is_guarded("", &only("minAvailableValue: 20%")));
    for guard in [
        &*only("maxUnavailableValue: 5"),
        &only("maxUnavailableValue: 81%"),
        &only("minAvailableValue: 19%"),
        &format!("metadata.name={}", "a".repeat(64)),
        "metadata.namespace=other",
        "spec.selector.matchLabels.app=other",
        "spec.rules[0].disabled=true; spec.rules[2].stage=PostCheck",
    ] {
        assert!(!is_guarded("", guard), "{guard}");
    }
}
