use kusionstack_apps::v1alpha1::{CollaSet, CollaSetConditionType};
use kusionstack_apps::{HasConditions, History, Release};
use serde_json::json;
use testkit::{assert_same, edited, object};

use super::FIXTURE;
use crate::support::assert_defaults;

#[test]
fn defaults() {
    let policy = "spec.updateStrategy.podUpgradePolicy=InPlaceIfPossible";
    let all = format!("{policy}; spec.updateStrategy.rollingUpdate.byPartition={{}}");
    assert_defaults::<CollaSet>(FIXTURE, "spec.updateStrategy=null", &all);
    assert_defaults::<CollaSet>(
        FIXTURE,
        "spec.updateStrategy={podUpgradePolicy: '', rollingUpdate: {}}",
        &all,
    );
    assert_defaults::<CollaSet>(
        FIXTURE,
        "spec.updateStrategy.rollingUpdate.byLabel={}",
        policy,
    );
    assert_defaults::<CollaSet>(
        FIXTURE,
        "spec.namingStrategy={}",
        &format!("{all}; spec.namingStrategy.podNamingSuffixPolicy=Random"),
    );
    assert_defaults::<CollaSet>(
        FIXTURE,
        "spec.updateStrategy={podUpgradePolicy: Replace, rollingUpdate: {byPartition: {partition: 2}}}",
        "",
    );
}

#[test]
fn the_nulls_that_go_writes_decode() {
    let mut json = edited(
        FIXTURE,
        "status.conditions=[{type: Scale, status: 'True', lastTransitionTime: null}]",
    );
    json["spec"]["template"] =
        json!({ "metadata": { "creationTimestamp": null }, "spec": { "containers": null } });
    let set: CollaSet = serde_json::from_value(json).unwrap();
    assert!(set.is_condition_true(CollaSetConditionType::Scale));
    assert!(set.condition(CollaSetConditionType::Update).is_none());
}

#[test]
fn an_unknown_policy_is_written_back() {
    let edits = "spec.updateStrategy.podUpgradePolicy=Sideways";
    assert_same(
        &edited(FIXTURE, edits),
        &json!(object::<CollaSet>(FIXTURE, edits)),
        edits,
    );
}

#[test]
fn a_claim_loses_what_kubernetes_1_22_lacked() {
    let dropped = |edits| {
        let dropped = object::<CollaSet>(FIXTURE, edits).dropped_by(Release::KuperatorV0_7_4);
        dropped
            .unwrap()
            .into_iter()
            .map(|it| it.path)
            .collect::<Vec<_>>()
    };
    assert_eq!(dropped(""), [""; 0]);
    assert_eq!(
        dropped("spec.volumeClaimTemplates[0].spec.volumeAttributesClassName=fast"),
        ["spec.volumeClaimTemplates[0].spec.volumeAttributesClassName"]
    );
}
