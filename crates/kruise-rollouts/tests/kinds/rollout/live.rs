//! Each test installs the v1beta1 CRD under a group of its own, so that it shares nothing.

use kruise_rollouts::Admission;
use kruise_rollouts::v1beta1::{CanaryStepState, Rollout};
use kube_core::CustomResourceExt;
use kube_core::params::Patch;
use serde_json::{Value, json};
use testkit::{dry_run_create, edited, install_crd, kubectl};

use super::V1BETA1;

/// Installs the CRD, and gives the edits that move the fixture into its group.
fn install(group: &str) -> String {
    let mut crd = Rollout::crd();
    crd.metadata.name = Some(format!("rollouts.{group}"));
    crd.spec.group = group.into();
    crd.spec.versions.retain(|it| it.storage);
    install_crd(&json!(crd));
    format!("apiVersion={group}/v1beta1; metadata.namespace=default")
}

fn typed(mut object: Value) -> Rollout {
    object["apiVersion"] = "rollouts.kruise.io/v1beta1".into();
    serde_json::from_value(object).unwrap()
}

const APPROVALS: &str = "approvals.example.com";

fn patch_status(patch: &Patch<Value>) -> Result<Rollout, String> {
    let Patch::Merge(body) = patch else {
        panic!("{patch:?} is no merge patch");
    };
    let (object, body) = (format!("rollouts.{APPROVALS}/storefront"), body.to_string());
    let args = [
        "patch",
        &object,
        "--subresource=status",
        "--type=merge",
        "-ojson",
        "-p",
        &body,
    ];
    let output = kubectl(&args, "");
    let stored = serde_json::from_slice(&output.stdout);
    stored
        .map(typed)
        .map_err(|_| String::from_utf8_lossy(&output.stderr).into_owned())
}

/// Writes the status as the operator would.
fn pause_at(step: i32) -> Rollout {
    let status = json!({ "status": {
        "phase": "Progressing", "currentStepIndex": step, "currentStepState": "StepPaused",
        "canaryStatus": {
            "currentStepIndex": step, "nextStepIndex": step + 1, "currentStepState": "StepPaused",
            "finalisingStep": "", "podTemplateHash": "7f6b", "canaryRevision": "7f6b",
            "canaryReplicas": step, "canaryReadyReplicas": step,
        },
    }});
    patch_status(&Patch::Merge(status)).unwrap()
}

#[test]
#[ignore = "needs an API server"]
fn live_a_late_approval_or_jump_is_a_conflict() {
    let rollout = edited(V1BETA1, &install(APPROVALS));
    assert!(
        kubectl(&["create", "-f", "-"], &rollout.to_string())
            .status
            .success()
    );
    let (earlier, current) = (pause_at(1), pause_at(2));
    for late in [earlier.approve(), earlier.jump_to(3)] {
        let refusal = patch_status(&late.unwrap()).unwrap_err();
        assert!(refusal.contains("Conflict"), "{refusal}");
    }

    let approved = patch_status(&current.approve().unwrap()).unwrap();
    let step = approved.current_step().unwrap();
    assert_eq!((step.number, step.state), (2, &CanaryStepState::Ready));

    let jumped = patch_status(&approved.jump_to(1).unwrap()).unwrap();
    assert_eq!(
        jumped
            .status
            .unwrap()
            .canary_status
            .unwrap()
            .common
            .next_step_index,
        Some(1)
    );
}

#[test]
#[ignore = "needs an API server"]
fn live_the_server_agrees_on_the_bounds_of_headers() {
    let group = install("headers.example.com");
    let step = "spec.strategy.canary.steps[0]";
    let cases = [
        (
            format!("matches[0].headers[0].value={}", "é".repeat(4096)),
            true,
        ),
        (
            format!("matches[0].headers[0].value={}", "é".repeat(4097)),
            false,
        ),
        ("matches[0].headers[0].name='x`~|'".into(), true),
        ("matches[0].headers[0].name=\"x\\n\"".into(), false),
        ("matches[0].headers[0].name=é".into(), false),
        (
            "matches[0].headers[1]={name: X-Tester, value: b}".into(),
            true,
        ),
        (
            "matches[0].headers[1]={name: x-tester, value: b}".into(),
            false,
        ),
        (
            "matches[0].queryParams=[{name: a, value: b}, {name: a, value: b}]".into(),
            false,
        ),
        ("matches[0].path.value=''".into(), true),
        (
            "requestHeaderModifier.set[1]={name: x-track, value: b}".into(),
            false,
        ),
        (
            "requestHeaderModifier.add[0]={name: x-track, value: b}".into(),
            true,
        ),
        ("requestHeaderModifier.remove=[a, a]".into(), true),
    ];
    let objects = cases
        .each_ref()
        .map(|(edit, _)| edited(V1BETA1, &format!("{group}; {step}.{edit}")));
    let verdicts = dry_run_create(&objects);
    for (((edit, expected), object), stored) in cases.iter().zip(objects).zip(verdicts) {
        let ours = typed(object).check().is_accepted();
        assert_eq!(
            (stored.is_some(), ours),
            (*expected, *expected),
            "{edit:.80}"
        );
    }
}
