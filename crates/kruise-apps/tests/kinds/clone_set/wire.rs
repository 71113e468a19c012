use kruise_apps::v1alpha1::{CloneSet, CloneSetConditionType, CloneSetUpdateStrategyType};
use kruise_apps::{Admission, HasConditions, OperatorConfig, Release};
use kube_core::ObjectList;
use serde_json::json;
use testkit::{assert_same, edited, object};

use super::WEB;
use crate::workload::{assert_defaults, dropped};

#[test]
fn an_unknown_update_type_survives_a_list_and_is_flagged() {
    let items = json!([
        edited(WEB, ""),
        edited(WEB, "spec.updateStrategy.type=Sideways")
    ]);
    let list: ObjectList<CloneSet> =
        serde_json::from_value(json!({ "metadata": {}, "items": items })).unwrap();
    assert_same(&items, &json!(list.items), "the list");

    let odd = &list.items[1];
    let strategy = odd.spec.update_strategy.as_ref().unwrap();
    assert_eq!(
        strategy.type_,
        Some(CloneSetUpdateStrategyType::Other("Sideways".into()))
    );
    assert!(list.items[0].check().is_empty());
    assert_eq!(
        odd.check().iter().map(|it| it.rule).collect::<Vec<_>>(),
        ["cloneset.update-type"]
    );
}

#[test]
fn a_condition_needs_no_transition_time() {
    for transition in ["", ", lastTransitionTime: null"] {
        let condition = format!(
            "{{type: Progressing, status: 'True', lastUpdateTime: '2025-03-01T10:00:00Z'{transition}}}"
        );
        let set: CloneSet = object(WEB, &format!("status.conditions=[{condition}]"));
        assert_eq!(
            json!(set.condition(CloneSetConditionType::Progressing)),
            testkit::yaml(&condition)
        );
    }
}

#[test]
fn unquoted_limits_are_quantities() {
    let set: CloneSet = object(
        WEB,
        "spec.template.spec.containers[0].resources.limits={nvidia.com/gpu: 1, cpu: 0.5}",
    );
    assert_eq!(
        json!(set.spec.template.spec.as_ref().unwrap().containers[0].resources),
        json!({ "limits": { "nvidia.com/gpu": "1", "cpu": "0.5" } })
    );
}

#[test]
fn an_older_release_drops_the_deadline() {
    assert_eq!(
        dropped::<CloneSet>(
            WEB,
            "spec.progressDeadlineSeconds=600",
            Release::KruiseV1_8_4
        ),
        ["spec.progressDeadlineSeconds (first kept by kruise-v1.9.0)"]
    );
}

#[test]
fn defaults_fill_what_is_absent_or_empty() {
    let defaults =
        |given, added| assert_defaults::<CloneSet>(WEB, &OperatorConfig::default(), given, added);
    defaults(
        "spec.replicas=null; spec.updateStrategy={type: ''}",
        "spec.replicas=1; spec.revisionHistoryLimit=10; \
         spec.updateStrategy={type: ReCreate, partition: 0, maxUnavailable: 20%, maxSurge: 0}",
    );
    defaults(
        "spec.replicas=0; spec.revisionHistoryLimit=0; \
         spec.updateStrategy={type: InPlaceOnly, partition: 1, maxUnavailable: 0, maxSurge: 2}",
        "spec.updateStrategy.inPlaceUpdateStrategy={}",
    );
}
