use kruise_rollouts::v1beta1::{CanaryStepState, RolloutConditionType};
use kruise_rollouts::{Defaults, HasConditions, History, Release, v1alpha1, v1beta1};
use testkit::{edited, object, yaml};

use super::{BLUE_GREEN, V1ALPHA1, V1BETA1, at_step};

const RELEASE_0_1: &str = "
apiVersion: rollouts.kruise.io/v1alpha1
kind: Rollout
metadata: {name: web}
spec:
  objectRef: {workloadRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
  strategy:
    canary:
      steps: [{weight: 20, pause: {}}]
      trafficRoutings: [{service: web, type: nginx, ingress: {name: web}}]
status:
  phase: Progressing
  stableRevision: 5d8c
  canaryStatus:
    canaryService: web-canary
    canaryReplicas: 1
    canaryReadyReplicas: 1
    currentStepIndex: 1
    currentStepState: StepPaused
    podTemplateHash: 7f6b
    lastReadyTime: '2022-05-04T08:00:00Z'
";

#[test]
fn wire_form() {
    let canary = at_step("canaryStatus", 2, "StepPaused");
    insta::assert_json_snapshot!("v1alpha1", object::<v1alpha1::Rollout>(V1ALPHA1, &canary));
    insta::assert_json_snapshot!("v1beta1", object::<v1beta1::Rollout>(V1BETA1, &canary));
    let blue_green = at_step("blueGreenStatus", 1, "BeforeStepUpgrade");
    insta::assert_json_snapshot!(
        "blue_green",
        object::<v1beta1::Rollout>(BLUE_GREEN, &blue_green)
    );
}

#[test]
fn an_object_of_the_first_release_loses_and_gains_nothing() {
    let rollout: v1alpha1::Rollout = object(RELEASE_0_1, "");
    assert_eq!(serde_json::to_value(&rollout).unwrap(), yaml(RELEASE_0_1));
    assert_eq!(rollout.dropped_by(Release::RolloutsV0_1_1), Ok(vec![]));
}

#[test]
fn four_fields_are_only_in_the_first_release() {
    let rollout: v1alpha1::Rollout = object(RELEASE_0_1, "");
    let expected = [
        "spec.strategy.canary.trafficRoutings[0].type",
        "status.canaryStatus.canaryService",
        "status.canaryStatus.lastReadyTime",
        "status.stableRevision",
    ];
    let dropped = rollout.dropped_by(Release::RolloutsV0_6_2).unwrap();
    let mut paths: Vec<&str> = dropped.iter().map(|it| &*it.path).collect();
    paths.sort_unstable();
    assert_eq!(paths, expected);
    assert!(
        dropped
            .iter()
            .all(|it| it.first_kept_by == Some(Release::RolloutsV0_1_1))
    );

    let lost = kruise_rollouts::Convert::convert(&rollout).unwrap().lost;
    let mut paths: Vec<&str> = lost.iter().map(|it| &*it.path).collect();
    paths.sort_unstable();
    assert_eq!(paths, expected);
}

#[test]
fn an_older_release_drops_blue_green() {
    let rollout: v1beta1::Rollout = object(BLUE_GREEN, "");
    let dropped = rollout.dropped_by(Release::RolloutsV0_5_5).unwrap();
    assert_eq!(
        dropped.iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["spec.strategy.blueGreen (first kept by rollouts-v0.6.2)"]
    );
}

#[test]
fn the_other_version_is_an_error_that_names_both() {
    let error = serde_json::from_value::<v1beta1::Rollout>(yaml(V1ALPHA1))
        .unwrap_err()
        .to_string();
    assert!(
        error.contains("rollouts.kruise.io/v1alpha1")
            && error.contains("rollouts.kruise.io/v1beta1"),
        "{error}"
    );
}

#[test]
fn a_condition_needs_no_transition_time() {
    let edits = "status.conditions=[\
        {type: Progressing, status: 'True', lastUpdateTime: '2025-03-01T10:00:00Z'}, \
        {type: Succeeded, status: 'False', lastTransitionTime: null}]";
    let rollout: v1beta1::Rollout = object(V1BETA1, edits);
    let json = serde_json::to_value(rollout.condition(RolloutConditionType::Progressing)).unwrap();
    assert_eq!(json["lastUpdateTime"], "2025-03-01T10:00:00Z");
    assert!(rollout.is_condition_true("Progressing") && !rollout.is_condition_true("Succeeded"));
}

#[test]
fn empty_and_unknown_states_are_kept() {
    let edits = "status={currentStepIndex: 0, currentStepState: '', phase: Sideways}";
    let rollout: v1beta1::Rollout = object(V1BETA1, edits);
    assert_eq!(
        serde_json::to_value(&rollout).unwrap(),
        edited(V1BETA1, edits)
    );
    assert_eq!(
        rollout.status.unwrap().current_step_state,
        Some(CanaryStepState::default())
    );
}

#[test]
fn defaults_are_those_of_the_crd() {
    let matches = "spec.strategy.blueGreen.steps[0].matches";
    let written = format!(
        "{matches}=[{{path: {{}}, headers: [{{name: a, value: b}}], queryParams: [{{name: a, value: b}}]}}]"
    );
    let mut rollout: v1beta1::Rollout = object(BLUE_GREEN, &written);
    rollout.apply_defaults();
    let added = format!(
        "{written}; spec.disabled=false; spec.strategy.blueGreen.trafficRoutings[0].gracePeriodSeconds=3; \
         {matches}[0].path={{type: PathPrefix, value: /}}; {matches}[0].headers[0].type=Exact; \
         {matches}[0].queryParams[0].type=Exact"
    );
    assert_eq!(
        serde_json::to_value(rollout).unwrap(),
        edited(BLUE_GREEN, &added)
    );

    let mut rollout: v1alpha1::Rollout = object(V1ALPHA1, "");
    rollout.apply_defaults();
    let added =
        "spec.disabled=false; spec.strategy.canary.steps[0].matches[0].headers[0].type=Exact";
    assert_eq!(
        serde_json::to_value(rollout).unwrap(),
        edited(V1ALPHA1, added)
    );
}
