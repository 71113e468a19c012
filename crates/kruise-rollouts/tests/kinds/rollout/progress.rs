use k8s_openapi::api::apps::v1::Deployment;
use kruise_rollouts::Verdict;
use kruise_rollouts::steps::StepWait;
use kruise_rollouts::v1beta1::CanaryStepState;
use testkit::object;

use super::{BLUE_GREEN, DEPLOYMENT, FORMS, V1BETA1, at_step, with_rollout};

const HEALTHY: &str = "status.phase=Healthy";

fn reason(reason: &str) -> String {
    format!("status.conditions[0].reason={reason}")
}

fn ended(succeeded: &str) -> String {
    format!(
        "{}; status.conditions[1]={{type: Succeeded, status: '{succeeded}'}}",
        reason("Completed")
    )
}

#[test]
#[rustfmt::skip]
fn each_state_has_its_verdict_in_each_form() {
    let rows = [
        (1, "StepPaused", "status=null".into(), "stale: the controller has not reported on this spec yet"),
        (1, "StepPaused", "metadata.generation=3".into(), "stale: the controller has not reported on this spec yet"),
        (3, "Completed", "status.phase=Initial".into(), "progressing: 0 of 3 steps done (the Rollout is new, or its workload does not exist)"),
        (3, "Completed", format!("{HEALTHY}; status.conditions=null"), "complete: 0 of 0 steps done (the Rollout has nothing to release)"),
        (3, "Completed", reason("Initializing"), "progressing: 0 of 3 steps done (the Rollout is starting a release)"),
        (3, "Completed", reason("Finalising"), "progressing: 3 of 3 steps done (the Rollout is cleaning up after its last step)"),
        (2, "StepUpgrade", String::new(), "progressing: 1 of 3 steps done (step 2 is in StepUpgrade, with 2 of 3 new pods ready)"),
        (2, "StepReady", String::new(), "progressing: 2 of 3 steps done (step 2 is in StepReady, with 2 of 3 new pods ready)"),
        (1, "StepPaused", String::new(), "paused: 0 of 3 steps done (step 1 awaits approval)"),
        (2, "StepUpgrade", reason("Paused"), "paused: 1 of 3 steps done (the Rollout is held by spec.strategy.paused)"),
        (1, "StepPaused", reason("Cancelling"), "progressing: 0 of 3 steps done (the Rollout is rolling back)"),
        (3, "Completed", ended("True"), "complete: 3 of 3 steps done"),
        (3, "Completed", format!("{HEALTHY}; {}", ended("True")), "complete: 3 of 3 steps done"),
        (2, "StepPaused", format!("{HEALTHY}; {}", ended("False")), "failed: 0 of 3 steps done (the Rollout was rolled back)"),
        (3, "Completed", format!("{HEALTHY}; {}", reason("Succeeded")), "complete: 3 of 3 steps done"),
        (2, "StepPaused", format!("{HEALTHY}; {}", reason("Canceled")), "failed: 0 of 3 steps done (the Rollout was rolled back)"),
        (1, "StepPaused", "status.phase=Disabling".into(), "progressing: 0 of 3 steps done (the Rollout is being disabled)"),
        (1, "StepPaused", "status.phase=Disabled".into(), "paused: 0 of 3 steps done (the Rollout is disabled)"),
        (1, "StepPaused", "status.phase=Terminating".into(), "progressing: 0 of 3 steps done (the Rollout is being deleted)"),
        (1, "StepPaused", "status.phase=Sideways".into(), "progressing: 0 of 3 steps done (the Rollout has an unknown phase or reason)"),
        (i32::MIN, "StepPaused", String::new(), "progressing: 0 of 3 steps done (the Rollout is running its steps)"),
        (i32::MAX, "StepPaused", String::new(), "progressing: 0 of 3 steps done (the Rollout is running its steps)"),
    ];
    for (base, field) in FORMS {
        for (step, state, edits, expected) in &rows {
            let edits = format!("{}; {edits}", at_step(field, *step, state));
            assert_eq!(with_rollout!(base, &edits, |it| it.progress().to_string()), *expected, "{edits}");
        }
    }
}

#[test]
fn a_timed_pause_is_progress() {
    let report = with_rollout!(V1BETA1, &at_step("canaryStatus", 2, "StepPaused"), |it| it
        .progress());
    assert_eq!(
        report.to_string(),
        "progressing: 1 of 3 steps done (step 2 is in its pause of 600s)"
    );
}

#[test]
fn the_current_step_is_that_of_the_strategy() {
    for (base, field) in FORMS {
        with_rollout!(base, &at_step(field, 2, "StepPaused"), |rollout| {
            let step = rollout.current_step().unwrap();
            assert_eq!(
                (step.number, step.count, step.new_pods, step.ready_pods),
                (2, 3, 3, 2)
            );
            assert_eq!(
                (step.spec, step.state),
                (&rollout.steps()[1], &CanaryStepState::Paused)
            );
            assert!(matches!(step.wait, StepWait::Seconds(_)) && !step.awaits_approval);
        });
    }
    let leftover = format!(
        "{}; status.canaryStatus.currentStepIndex=3",
        at_step("blueGreenStatus", 1, "StepPaused")
    );
    assert_eq!(
        with_rollout!(BLUE_GREEN, &leftover, |it| it
            .current_step()
            .unwrap()
            .number),
        1
    );
}

#[test]
fn a_step_awaits_approval_only_when_nothing_else_will_end_it() {
    for (base, field) in FORMS {
        let awaits = |step, state, edits: &str| {
            let edits = format!("{}; {edits}", at_step(field, step, state));
            with_rollout!(base, &edits, |it| it
                .current_step()
                .map(|it| it.awaits_approval))
        };
        assert_eq!(awaits(1, "StepPaused", ""), Some(true));
        assert_eq!(awaits(1, "StepUpgrade", ""), Some(false));
        assert_eq!(awaits(1, "StepPaused", &reason("Paused")), Some(false));
        let unseen_pause = "spec.strategy.paused=true; metadata.generation=3";
        assert_eq!(awaits(1, "StepPaused", unseen_pause), Some(false));
        assert_eq!(awaits(3, "StepPaused", ""), Some(base == BLUE_GREEN));
        assert_eq!(awaits(1, "StepPaused", &reason("Initializing")), None);
        assert_eq!(
            awaits(
                3,
                "Completed",
                &format!("{HEALTHY}; status.conditions=null")
            ),
            None
        );
        assert_eq!(awaits(0, "StepPaused", ""), None);
        assert_eq!(awaits(4, "StepPaused", ""), None);
    }
}

#[test]
#[rustfmt::skip]
fn a_step_is_not_settled_while_a_jump_or_an_edit_is_pending() {
    for (base, field) in FORMS {
        let hashes = |latest| format!("status.{field}.rolloutHash=a1; metadata.annotations[rollouts.kruise.io/hash]={latest}");
        for (edits, expected) in [
            (format!("status.{field}.nextStepIndex=3"), "progressing: 0 of 3 steps done (a jump to step 3 is pending)"),
            (format!("status.{field}.nextStepIndex=1"), "progressing: 0 of 3 steps done (a jump to step 1 is pending)"),
            (format!("status.{field}.nextStepIndex=9"), "paused: 0 of 3 steps done (step 1 awaits approval)"),
            (hashes("b2"), "progressing: 0 of 3 steps done (the controller has yet to take up the edited steps)"),
            (hashes("a1"), "paused: 0 of 3 steps done (step 1 awaits approval)"),
        ] {
            let edits = format!("{}; {edits}", at_step(field, 1, "StepPaused"));
            assert_eq!(with_rollout!(base, &edits, |it| it.progress().to_string()), expected);
        }
    }
}

#[test]
#[rustfmt::skip]
fn a_blocked_release_has_its_reason() {
    let count = "spec.strategy.canary.enableExtraWorkloadForCanary=false; spec.strategy.canary.steps[2]";
    let second = "status.message=a new version was found, please rollback first";
    let failing = "spec.strategy.canary.steps[2].requestHeaderModifier.remove=[a]";
    for (base, state, edits, verdict, reason) in [
        (V1BETA1, "StepUpgrade", &*format!("{count}={{replicas: 4}}"), Verdict::Progressing, Some("step 3 hangs")),
        (V1BETA1, "StepUpgrade", &format!("{count}={{replicas: 3}}"), Verdict::Progressing, None),
        (V1BETA1, "StepTrafficRouting", failing, Verdict::Progressing, Some("the script for mse fails")),
        (V1BETA1, "StepUpgrade", failing, Verdict::Progressing, None),
        (V1BETA1, "StepUpgrade", "status=null; spec.strategy.canary.steps[1].traffic=0%", Verdict::Stale, Some("never reconciles")),
        (BLUE_GREEN, "StepUpgrade", "status.blueGreenStatus.message='cannot upgrade batch, because it is unfit'", Verdict::Progressing, Some("step 3 hangs: it is unfit")),
        (BLUE_GREEN, "StepUpgrade", second, Verdict::Paused, Some("roll it back first")),
    ] {
        let field = if base == BLUE_GREEN { "blueGreenStatus" } else { "canaryStatus" };
        let report = with_rollout!(base, &format!("{}; {edits}", at_step(field, 3, state)), |it| it.progress());
        let is_expected = match (&report.blocked, reason) {
            (Some(blocked), Some(reason)) => blocked.contains(reason),
            (blocked, reason) => blocked.is_none() && reason.is_none(),
        };
        assert!(is_expected && report.verdict == verdict, "{edits}: {report:?}");
    }
}

fn deployment(edits: &str) -> Deployment {
    let done = "metadata.generation=4; status={observedGeneration: 4, replicas: 8, \
                updatedReplicas: 8, readyReplicas: 8, availableReplicas: 8}";
    object(DEPLOYMENT, &format!("{done}; {edits}"))
}

#[test]
#[rustfmt::skip]
fn the_workload_completes_the_verdict() {
    use Verdict::{Complete, Failed, Paused, Progressing, Stale};

    let held = "metadata.annotations[rollouts.kruise.io/in-progressing]='{}'";
    let (released, rolled_back) = (&*ended("True"), &*ended("False"));
    for (base, field) in FORMS {
        let seen = &*format!("status.{field}.observedWorkloadGeneration=4");
        for (edits, workload, expected) in [
            (released, "", Complete),
            (released, held, Progressing),
            (released, "metadata.generation=5", Progressing),
            (released, "status.updatedReplicas=6", Progressing),
            (released, "status.availableReplicas=7", Progressing),
            (rolled_back, "", Failed),
            (rolled_back, held, Progressing),
            (seen, held, Paused),
            (seen, "metadata.generation=5", Progressing),
            (seen, "metadata.generation=5; status.observedGeneration=5", Progressing),
            ("status.phase=Disabled", "", Paused),
            ("status.phase=Disabled", "status.updatedReplicas=6", Progressing),
            ("metadata.generation=3", "", Stale),
        ] {
            let edits = format!("{}; {edits}", at_step(field, 1, "StepPaused"));
            let report = with_rollout!(base, &edits, |it| it.progress_with(&deployment(workload)));
            assert_eq!(report.verdict, expected, "{edits} with {workload}: {report}");
        }
    }
}

#[test]
fn the_workload_shows_the_hang_that_depends_on_its_size() {
    let steps = "spec.strategy.blueGreen.steps=[{replicas: 3}, {replicas: 6}]";
    let edits = format!("{}; {steps}", at_step("blueGreenStatus", 2, "StepUpgrade"));
    // Only the counts of the workload matter, so a Deployment stands in for the CloneSet.
    let blocked = |workload| {
        with_rollout!(BLUE_GREEN, &edits, |it| it
            .progress_with(&deployment(workload)))
        .blocked
    };
    let reason = blocked("spec.replicas=6").unwrap();
    assert!(
        reason.contains("waits for 6 new pods and gets 3"),
        "{reason}"
    );
    assert_eq!(blocked("spec.replicas=9"), None);
}
