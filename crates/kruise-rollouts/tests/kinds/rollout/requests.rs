use kruise_rollouts::steps::Outcome::{Overwritten, Pending, Superseded, TookEffect};

use super::{FORMS, at_step, with_rollout};

const LATER: &str = "metadata.resourceVersion='80'";

#[test]
#[rustfmt::skip]
fn an_approval_has_taken_effect_once_the_step_has_moved() {
    for (base, field) in FORMS {
        let revision = if field == "canaryStatus" { "canaryRevision" } else { "updatedRevision" };
        let (request, patch) = with_rollout!(base, &at_step(field, 2, "StepPaused"), |it| (it.request_approval().unwrap(), it.approve()));
        assert_eq!((Ok(request.patch().clone()), request.step()), (patch, 2));
        for (step, state, edits, expected) in [
            (2, "StepPaused", "metadata.resourceVersion='77'", Pending),
            (2, "StepReady", "", Pending),
            (2, "StepReady", "status.conditions[0].reason=Paused", Pending),
            (2, "StepPaused", "", Overwritten),
            (2, "StepMetricsAnalysis", "", Overwritten),
            (3, "BeforeStepUpgrade", "", TookEffect),
            (3, "Completed", "status.conditions[0].reason=Finalising", TookEffect),
            (1, "StepUpgrade", "", Superseded),
            (2, "StepPaused", "status.conditions[0].reason=Cancelling", Superseded),
            (2, "StepPaused", &format!("status.{field}.{revision}=b2"), Superseded),
            (2, "StepPaused", "metadata.uid=another", Superseded),
            (2, "StepPaused", "status=null", Superseded),
        ] {
            let edits = format!("{}; {LATER}; {edits}", at_step(field, step, state));
            assert_eq!(with_rollout!(base, &edits, |it| it.outcome_of(&request)), expected, "{edits}");
        }
    }
}

#[test]
#[rustfmt::skip]
fn a_jump_has_taken_effect_once_the_release_is_at_its_target() {
    for (base, field) in FORMS {
        let next = |step| format!("status.{field}.nextStepIndex={step}");
        let renewed = format!("status.{field}.lastUpdateTime=2030-01-01T00:00:00Z");
        for (from, to, step, state, edits, expected) in [
            (1, 3, 1, "StepPaused", &*next(3), Pending),
            (1, 3, 1, "StepPaused", &next(1), Superseded),
            (1, 3, 1, "StepPaused", "", Overwritten),
            (1, 3, 2, "StepUpgrade", "", Superseded),
            (1, 3, 3, "StepUpgrade", "", TookEffect),
            (1, 3, 3, "Completed", "status.conditions[0].reason=Finalising", TookEffect),
            (3, 1, 1, "StepUpgrade", "", TookEffect),
            (3, 1, 2, "StepUpgrade", "", TookEffect),
            (3, 1, 3, "StepPaused", "", Overwritten),
            (3, 1, 3, "Completed", "status.conditions[0].reason=Finalising", Superseded),
            (2, 2, 2, "StepPaused", &next(2), Pending),
            (2, 2, 2, "StepPaused", "", Overwritten),
            (2, 2, 2, "StepTrafficRouting", "", TookEffect),
            (2, 2, 2, "StepPaused", &renewed, TookEffect),
        ] {
            let before = format!("{}; {}", at_step(field, from, "StepPaused"), super::all_ready(field));
            let request = with_rollout!(base, &before, |it| it.request_jump(to)).unwrap();
            let edits = format!("{}; {LATER}; {edits}", at_step(field, step, state));
            assert_eq!(with_rollout!(base, &edits, |it| it.outcome_of(&request)), expected, "{from} to {to}: {edits}");
        }
    }
}
