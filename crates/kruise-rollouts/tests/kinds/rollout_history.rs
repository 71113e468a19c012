use kruise_rollouts::v1alpha1::{RolloutHistory, RolloutHistoryPhase, RolloutSpec};
use kruise_rollouts::{Admission, History, Release};
use testkit::{edited, object};

const V1ALPHA1: &str = include_str!("../fixtures/rollout_history.yaml");

#[test]
fn a_record_keeps_its_specs_with_their_nulls() {
    let status = "status={phase: completed, canarySteps: [{canaryStepIndex: 1, pods: [{name: a, ip: 10.0.0.7, nodeName: n1}]}]}";
    let history: RolloutHistory = object(V1ALPHA1, status);
    assert_eq!(
        serde_json::to_value(&history).unwrap(),
        edited(V1ALPHA1, status)
    );
    assert!(history.check().is_empty());
    assert_eq!(
        history.status.unwrap().phase,
        Some(RolloutHistoryPhase::Completed)
    );

    let data = history.spec.rollout.unwrap().object.data.unwrap();
    let spec: RolloutSpec = serde_json::from_value(data).unwrap();
    assert_eq!(spec.object_ref.workload_ref.unwrap().name, "storefront");
}

#[test]
fn a_new_record_as_go_writes_it_decodes() {
    let empty = "spec={rollout: {name: '', rolloutID: '', data: null}, trafficRouting: {}}";
    let history: RolloutHistory = object(V1ALPHA1, empty);
    assert_eq!(history.spec.rollout, Some(Default::default()));
}

#[test]
fn the_first_release_lacks_the_kind() {
    assert!(RolloutHistory::crd_for(Release::RolloutsV0_1_1).is_none());
    assert!(RolloutHistory::crd_for(Release::RolloutsV0_5_5).is_some());
}
