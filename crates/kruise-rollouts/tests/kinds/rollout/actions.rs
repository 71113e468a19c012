use kruise_rollouts::{ActionError, Pause};
use kube_core::params::Patch;
use serde_json::{Value, json};

use super::{FORMS, V1ALPHA1, all_ready, at_step, with_rollout};

fn guarded(field: &str, change: Value) -> Result<Patch<Value>, ActionError> {
    Ok(Patch::Merge(
        json!({ "metadata": { "resourceVersion": "77" }, "status": { field: change } }),
    ))
}

#[test]
fn an_approval_is_a_guarded_status_patch() {
    for (base, field) in FORMS {
        for (step, edits) in [(1, ""), (2, ""), (1, "status.conditions[0].reason=Paused")] {
            let edits = format!("{}; {edits}", at_step(field, step, "StepPaused"));
            let expected = guarded(field, json!({ "currentStepState": "StepReady" }));
            assert_eq!(with_rollout!(base, &edits, |it| it.approve()), expected);
        }
    }
}

#[test]
#[rustfmt::skip]
fn an_approval_needs_a_waiting_step() {
    for (base, field) in FORMS {
        for (state, edits, expected) in [
            ("StepUpgrade", "", r#"step 1 is in state "StepUpgrade", not StepPaused"#),
            ("StepReady", "", r#"step 1 is in state "StepReady", not StepPaused"#),
            ("StepPaused", "status.conditions[0].reason=Cancelling", "no step is running: the Rollout is rolling back"),
            ("StepPaused", "status.phase=Disabled", "no step is running: the Rollout is disabled"),
            ("StepPaused", "status=null", "no step is running: the Rollout is new, or its workload does not exist"),
            ("StepPaused", &format!("status.{field}=null"), &format!("status.{field} names none of the steps")),
            ("StepPaused", &format!("status.{field}.nextStepIndex=3"), "an approval would be lost: a jump to step 3 is pending"),
            ("StepPaused", "metadata.resourceVersion=null", &ActionError::NoResourceVersion.to_string()),
        ] {
            let edits = format!("{}; {edits}", at_step(field, 1, state));
            assert_eq!(with_rollout!(base, &edits, |it| it.approve()).unwrap_err().to_string(), expected);
        }
    }
}

#[test]
fn a_jump_goes_forwards_backwards_or_to_the_same_step() {
    for (base, field) in FORMS {
        for (from, to) in [(1, 3), (3, 1), (2, 2)] {
            let edits = format!(
                "{}; {}",
                at_step(field, from, "StepPaused"),
                all_ready(field)
            );
            let patch = with_rollout!(base, &edits, |it| it.jump_to(to));
            assert_eq!(patch, guarded(field, json!({ "nextStepIndex": to })));
        }
    }
}

#[test]
#[rustfmt::skip]
fn a_jump_that_would_do_nothing_is_an_error() {
    for (base, field) in FORMS {
        for (to, edits, expected) in [
            (0, "", "there is no step 0; steps count from 1"),
            (4, "", "there is no step 4; the last is step 3"),
            (usize::MAX, "", &format!("there is no step {}; the last is step 3", usize::MAX)),
            (2, "", "step 2 comes next anyway; approve step 1 to get there"),
            (3, "status.conditions[0].reason=Paused", "the Rollout is held by spec.strategy.paused; resume it first"),
            (3, "spec.strategy.paused=true", "the Rollout is held by spec.strategy.paused; resume it first"),
            (3, "status.conditions[0].reason=Finalising", "no step is running: the Rollout is cleaning up after its last step"),
            (3, &format!("status.{field}.currentStepState=Completed"), "the last step has completed"),
            (3, &format!("status.{field}.nextStepIndex=null"), "the status has no nextStepIndex; jumping needs Kruise Rollouts 0.6"),
            (3, "metadata.resourceVersion=null", &ActionError::NoResourceVersion.to_string()),
        ] {
            let edits = format!("{}; {edits}", [&at_step(field, 1, "StepPaused"), all_ready(field)].join("; "));
            assert_eq!(with_rollout!(base, &edits, |it| it.jump_to(to)).unwrap_err().to_string(), expected);
        }
    }
}

#[test]
fn a_pause_sets_one_flag() {
    let patch = |paused| {
        Ok(Patch::Merge(
            json!({ "spec": { "strategy": { "paused": paused } } }),
        ))
    };
    for (base, _) in FORMS {
        assert_eq!(
            with_rollout!(base, "", |it| (it.pause(), it.resume())),
            (patch(true), patch(false))
        );
    }
}

#[test]
fn blue_green_cannot_be_paused_through_v1alpha1() {
    let as_read = "spec={objectRef: {}, strategy: {}, disabled: false}";
    let error = with_rollout!(V1ALPHA1, as_read, |it| it.pause()).unwrap_err();
    assert!(
        matches!(error, ActionError::NotApplicable { .. }),
        "{error}"
    );
}

#[test]
#[rustfmt::skip]
fn a_jump_may_not_skip_the_wait_for_unready_pods() {
    let count = "spec.strategy.canary.steps[0].replicas=3";
    for (state, edits, to, is_refused) in [
        ("StepUpgrade", "", 2, true),
        ("StepPaused", "", 2, true),
        ("StepUpgrade", all_ready("canaryStatus"), 2, true),
        ("StepUpgrade", count, 1, true),
        ("StepUpgrade", "", 1, false),
    ] {
        for (base, field) in &FORMS[..2] {
            let edits = format!("{}; {edits}", at_step(field, 2, state));
            let error = with_rollout!(*base, &edits, |it| it.jump_to(to)).err().map(|it| it.to_string());
            assert_eq!(error.is_some_and(|it| it.contains("not ready")), is_refused, "{edits}");
        }
    }
}

#[test]
#[rustfmt::skip]
fn v1alpha1_refuses_a_write_that_would_erase_routing() {
    let written = |version, field| format!(
        "metadata.managedFields=[{{apiVersion: rollouts.kruise.io/{version}, \
         fieldsV1: {{'f:spec': {{'f:strategy': {{'f:canary': {{'f:{field}': {{}}}}}}}}}}}}]"
    );
    let unmatched = "spec.strategy.canary.steps[0].matches=null";
    for (edits, is_refused) in [
        (written("v1beta1", "steps"), true),
        (written("v1alpha1", "steps"), false),
        (format!("{unmatched}; {}", written("v1beta1", "steps")), false),
        (format!("{unmatched}; {}", written("v1beta1", "disableGenerateCanaryService")), true),
        ("spec.strategy.canary.steps[0].matches=[{}]".into(), true),
    ] {
        let edits = format!("{}; {edits}", at_step("canaryStatus", 1, "StepPaused"));
        for result in with_rollout!(V1ALPHA1, &edits, |it| [it.approve(), it.jump_to(3), it.pause()]) {
            let is_expected = matches!((&result, is_refused), (Ok(_), false) | (Err(ActionError::WouldErase { .. }), true));
            assert!(is_expected, "{edits}: {result:?}");
        }
    }
}
