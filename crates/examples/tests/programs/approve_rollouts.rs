use kruise_rollouts::v1beta1::Rollout;
use kube::CustomResourceExt;
use serde_json::{Value, json};
use testkit::{Installed, edited};

use crate::cluster::{create, get, set_status, take_turn};
use crate::program::Program;

const PROGRAM: &str = env!("CARGO_BIN_EXE_approve-rollouts");
const ROLLOUTS: &str = "rollouts.v1beta1.rollouts.kruise.io";
const ROLLOUT: &str = r#"
apiVersion: rollouts.kruise.io/v1beta1
kind: Rollout
metadata:
  labels: {example.com/auto-approve: "true"}
spec:
  workloadRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  strategy:
    canary:
      steps: [{replicas: 1}, {replicas: 50%}, {replicas: 80%}, {replicas: 100%}]
"#;
/// The API server takes it, but an `IntOrString` holds 32 bits.
const UNREADABLE: &str = "spec.strategy.canary.steps[0].replicas=3000000000";

/// Creates a Rollout whose first step is paused.
fn create_paused(name: &str, edits: &str, observed_generation: i64) {
    create(&edited(ROLLOUT, &format!("metadata.name={name}; {edits}")));
    pause_at(name, 1, observed_generation);
}

fn pause_at(name: &str, step: i32, observed_generation: i64) {
    let status = json!({
        "observedGeneration": observed_generation,
        "phase": "Progressing",
        "conditions": [{ "type": "Progressing", "status": "True", "reason": "InRolling", "message": "" }],
        "currentStepIndex": step,
        "currentStepState": "StepPaused",
        "canaryStatus": {
            "currentStepIndex": step,
            "currentStepState": "StepPaused",
            "nextStepIndex": step + 1,
            "finalisingStep": "",
            "canaryReplicas": 1,
            "canaryReadyReplicas": 1,
            "canaryRevision": "7d9c",
            "podTemplateHash": "7d9c",
        },
    });
    set_status(ROLLOUTS, name, status);
}

fn state(name: &str) -> Value {
    get(ROLLOUTS, name)["status"]["canaryStatus"]["currentStepState"].take()
}

#[test]
#[ignore = "needs an API server: cargo xtask e2e"]
fn live_approves_only_what_waits_and_opted_in_and_survives_unreadable_values() {
    let _turn = take_turn();
    let _crd = Installed::crd(&Rollout::crd());
    create_paused("listed", UNREADABLE, 1);
    create_paused("manual", "metadata.labels=null", 1);
    create_paused(
        "timed",
        "spec.strategy.canary.steps[0].pause.duration=600",
        1,
    );
    create_paused("held", "spec.strategy.paused=true", 1);
    create_paused("stale", "", 0);
    set_status(
        ROLLOUTS,
        "held",
        json!({ "conditions": [
            { "type": "Progressing", "status": "True", "reason": "Paused", "message": "" },
        ]}),
    );

    let mut controller = Program::start_in_cluster(PROGRAM, &[]);
    controller.wait_for("default/listed: stale");
    controller.wait_for("default/timed: progressing");
    controller.wait_for("default/held: paused");
    controller.wait_for("default/stale: stale");
    create_paused("watched", UNREADABLE, 1);
    controller.wait_for("default/watched: stale");

    create_paused("web", "", 1);
    controller.wait_for("default/web: approved step 1");
    assert_eq!(state("web"), "StepReady");
    pause_at("web", 2, 1);
    controller.wait_for("default/web: approved step 2");
    assert_eq!(state("web"), "StepReady");

    for name in ["listed", "watched", "manual", "timed", "held", "stale"] {
        assert_eq!(state(name), "StepPaused", "{name}");
    }
}

#[test]
#[ignore = "needs an API server: cargo xtask e2e"]
fn live_a_stale_approval_gets_a_conflict() {
    let _turn = take_turn();
    let _crd = Installed::crd(&Rollout::crd());
    create_paused("web", "", 1);
    // The check runs until the test sends its exit code.
    let check = r#"echo "checking $ROLLOUT_NAMESPACE/$ROLLOUT_NAME at $ROLLOUT_STEP" >&2
        read code && exit "$code""#;
    let mut controller = Program::start_in_cluster(PROGRAM, &["/bin/sh", "-c", check]);

    controller.wait_for("checking default/web at 1");
    pause_at("web", 2, 1);
    controller.send("0");
    controller.wait_for("default/web: conflict, as it changed before step 1 was approved");
    controller.wait_for("checking default/web at 2");
    assert_eq!(state("web"), "StepPaused");

    controller.send("1");
    controller.wait_for("default/web: step 2 failed its check");
    assert_eq!(state("web"), "StepPaused");

    pause_at("web", 3, 1);
    controller.wait_for("checking default/web at 3");
    controller.send("0");
    controller.wait_for("default/web: approved step 3");
    assert_eq!(state("web"), "StepReady");
}

#[test]
#[ignore = "needs an API server: cargo xtask e2e"]
fn live_an_overwritten_approval_is_sent_again_without_a_second_check() {
    let _turn = take_turn();
    let _crd = Installed::crd(&Rollout::crd());
    create_paused("web", "", 1);
    let check = r#"echo "checking at $ROLLOUT_STEP" >&2; read code && exit "$code""#;
    let mut controller = Program::start_in_cluster(PROGRAM, &["/bin/sh", "-c", check]);
    controller.wait_for("checking at 1");
    controller.send("0");
    controller.wait_for("default/web: approved step 1");

    // As the Rollouts controller does when it writes a status that it worked out earlier.
    pause_at("web", 1, 1);
    controller.wait_for("default/web: the approval of step 1 was overwritten");
    controller.wait_for("default/web: approved step 1");
    assert_eq!(state("web"), "StepReady");

    pause_at("web", 2, 1);
    controller.wait_for("default/web: moved on from step 1");
    controller.wait_for("checking at 2");
    assert_eq!(state("web"), "StepPaused");
}
