use kruise_rollouts::{Admission, Convert, KINDS, v1alpha1, v1beta1};
use serde_json::{Value, json};
use testkit::{Difference, ThereAndBack, edit, edited, object, value_at, yaml};

use super::{BLUE_GREEN, SHARED_ROUTING, STYLE, V1ALPHA1, V1BETA1, at_step};
use crate::losses::{converted, drops_a_zero};

const CANARY: &str = "spec.strategy.canary";

fn up(edits: &str) -> (Value, Vec<String>) {
    converted::<v1alpha1::Rollout, v1beta1::Rollout>(V1ALPHA1, edits)
}

fn down(edits: &str) -> (Value, Vec<String>) {
    converted::<v1beta1::Rollout, v1alpha1::Rollout>(V1BETA1, edits)
}

fn canary(rollout: &Value) -> &Value {
    &rollout["spec"]["strategy"]["canary"]
}

#[test]
fn the_workload_moves_and_a_weight_becomes_traffic_and_replicas() {
    assert_eq!(up(""), (yaml(V1BETA1), vec![]));
    let added = format!("{STYLE}=canary; {CANARY}.steps[2].replicas=100%");
    assert_eq!(down(""), (edited(V1ALPHA1, &added), vec![]));
}

#[test]
fn traffic_that_is_no_weight_becomes_zero() {
    let path = format!("{CANARY}.steps[1].traffic");
    for (traffic, weight, is_lost) in [
        ("+020%", 20, false),
        ("-5%", -5, false),
        ("'20'", 0, true),
        ("4294967297%", 0, true),
    ] {
        let (rollout, lost) = down(&format!("{path}={traffic}"));
        assert_eq!(canary(&rollout)["steps"][1]["weight"], weight, "{traffic}");
        assert_eq!(lost, Vec::from_iter(is_lost.then_some(&*path)), "{traffic}");
    }
}

#[test]
fn a_valid_weight_can_become_invalid_traffic() {
    let rollout: v1alpha1::Rollout = object(V1ALPHA1, &format!("{CANARY}.steps[1].weight=0"));
    assert!(rollout.check().is_accepted());
    let findings = rollout.convert().unwrap().object.check();
    assert_eq!(
        Vec::from_iter(findings.iter().map(|it| it.rule)),
        ["rollout.step-traffic-range"]
    );
}

#[test]
fn only_partition_turns_the_extra_workload_off() {
    for (style, extra) in [("Partition", json!(null)), ("sideways", json!(true))] {
        let (rollout, _) = up(&format!(
            "{STYLE}={style}; spec.objectRef.workloadRef.kind=StatefulSet"
        ));
        assert_eq!(canary(&rollout)["enableExtraWorkloadForCanary"], extra);
        assert_eq!(value_at(&rollout, STYLE).unwrap(), style);
    }
    let (rollout, lost) = down(&format!(
        "{STYLE}=canary; {CANARY}.enableExtraWorkloadForCanary=null"
    ));
    assert_eq!(value_at(&rollout, STYLE).unwrap(), "partition");
    assert_eq!(lost, [STYLE]);
}

#[test]
fn the_traffic_routing_is_an_annotation_too() {
    let (rollout, _) = up(&format!("{SHARED_ROUTING}=shop"));
    assert_eq!(canary(&rollout)["trafficRoutingRef"], "shop");
    assert_eq!(value_at(&rollout, SHARED_ROUTING).unwrap(), "shop");

    for (reference, annotation, lost) in
        [("new", "new", vec![SHARED_ROUTING]), ("''", "old", vec![])]
    {
        let result = down(&format!(
            "{SHARED_ROUTING}=old; {CANARY}.trafficRoutingRef={reference}"
        ));
        assert_eq!(value_at(&result.0, SHARED_ROUTING).unwrap(), annotation);
        assert_eq!(result.1, lost);
    }
}

#[test]
fn each_loss_is_reported_at_its_path() {
    let flag = (format!("{CANARY}.disableGenerateCanaryService"), "true");
    let grace = (
        format!("{CANARY}.trafficRoutings[0].gracePeriodSeconds"),
        "0",
    );
    let upwards = [
        ("spec.rolloutID".into(), "'7'"),
        flag.clone(),
        grace.clone(),
    ];
    let downwards = [
        flag,
        grace,
        (
            format!("{CANARY}.steps[0].matches[0].path"),
            "{value: /beta}",
        ),
        (
            format!("{CANARY}.steps[0].matches[0].queryParams"),
            "[{name: a, value: b}]",
        ),
        ("status.currentStepIndex".into(), "2"),
        ("status.currentStepState".into(), "StepPaused"),
        ("status.blueGreenStatus".into(), "{currentStepIndex: 1}"),
    ];
    let upwards = upwards.map(|(path, value)| (up(&format!("{path}={value}")), path));
    let downwards = downwards.map(|(path, value)| (down(&format!("{path}={value}")), path));
    for ((rollout, lost), path) in upwards.into_iter().chain(downwards) {
        assert_eq!(value_at(&rollout, &path), None, "{path}");
        assert_eq!(lost, [path]);
    }
}

#[test]
fn a_match_stays_when_all_its_tests_are_lost() {
    let (rollout, _) = down(&format!(
        "{CANARY}.steps[0].matches=[{{path: {{value: /beta}}}}]"
    ));
    assert_eq!(canary(&rollout)["steps"][0]["matches"], json!([{}]));
}

#[test]
fn the_status_gains_zeros_for_its_copies_of_the_step() {
    let (rollout, lost) = up(&at_step("canaryStatus", 2, "StepPaused"));
    let status = &rollout["status"];
    assert_eq!(
        (&status["currentStepIndex"], &status["currentStepState"]),
        (&json!(0), &json!(""))
    );
    assert_eq!(status["canaryStatus"]["currentStepIndex"], 2);
    assert_eq!(lost, [""; 0]);
}

#[test]
fn what_upstream_cannot_convert_is_an_error() {
    let up = |edits| {
        object::<v1alpha1::Rollout>(V1ALPHA1, edits)
            .convert()
            .unwrap_err()
    };
    let down = |edits| {
        object::<v1beta1::Rollout>(BLUE_GREEN, edits)
            .convert()
            .unwrap_err()
    };
    for (error, path) in [
        (up("spec.objectRef={}"), "spec.objectRef.workloadRef: "),
        (up("spec.strategy={}"), "spec.strategy.canary: "),
        (down(""), "spec.strategy.blueGreen: "),
        (down("spec.strategy.canary={}"), "spec.strategy.blueGreen: "),
        (down("spec.strategy={}"), "spec.strategy.canary: "),
    ] {
        assert!(error.to_string().starts_with(path), "{error}");
    }
}

/// Gives a generated object a canary strategy and no other.
fn make_canary(rollout: &mut Value) {
    edit(
        rollout,
        "spec.strategy.paused=true; spec.strategy.blueGreen=null",
    );
    if canary(rollout).is_null() {
        edit(rollout, "spec.strategy.canary={}");
    }
}

/// Whether it is the `replicas` that a step without them gets from its weight.
fn fills_in_replicas(change: &Difference) -> bool {
    change.is_under("spec.strategy.canary.steps.*.replicas") && change.before.is_none()
}

#[test]
fn a_conversion_from_v1alpha1_and_its_return_report_every_loss() {
    ThereAndBack::new(KINDS, "Rollout", "v1alpha1")
        .prepare(|rollout, _| {
            make_canary(rollout);
            edit(
                rollout,
                "spec.objectRef.workloadRef={apiVersion: v, kind: k, name: w}",
            );
        })
        .may_change(&[STYLE])
        .may_change_if(|change, _| fills_in_replicas(change) || drops_a_zero(change))
        .run();
}

#[test]
fn a_conversion_from_v1beta1_and_its_return_report_every_loss() {
    ThereAndBack::new(KINDS, "Rollout", "v1beta1")
        .prepare(|rollout, _| make_canary(rollout))
        .may_change(&[STYLE, SHARED_ROUTING])
        .may_change_if(|change, _| fills_in_replicas(change) || drops_a_zero(change))
        .run();
}
