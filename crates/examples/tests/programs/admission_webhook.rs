use std::time::{Duration, Instant};
use std::{fs, thread};

use k8s_openapi::ByteString;
use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition;
use kruise_apps::v1beta1::SidecarSet;
use kruise_rollouts::v1beta1::Rollout;
use kube::CustomResourceExt;
use serde_json::{Value, json};
use testkit::{Installed, edit, edited, kubectl, kubectl_ok, yaml};

use crate::cluster::{create, get, take_turn};
use crate::program::{PATIENCE, Program, assert_holds};

const PROGRAM: &str = env!("CARGO_BIN_EXE_admission-webhook");
const ROLLOUT: &str = "
apiVersion: rollouts.kruise.io/v1alpha1
kind: Rollout
metadata: {name: web}
spec:
  rolloutID: r7
  objectRef:
    workloadRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  strategy:
    canary:
      steps: [{weight: 20}, {weight: 100}]
";
const SIDECAR_SET: &str = "
apiVersion: apps.kruise.io/v1beta1
kind: SidecarSet
metadata: {name: logging}
spec:
  selector: {matchLabels: {logs: ship}}
  containers: [{name: shipper, image: example.com/shipper:2}]
";
const NOVELTY: &str = "spec.containers[0].novelty=true";

/// Declare it before what calls it, so that it is dropped last.
struct Webhook {
    program: Program,
    address: String,
    certificate: ByteString,
}

impl Webhook {
    fn start() -> Self {
        let pair = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
        let dir = tempfile::tempdir().unwrap();
        let [cert, key] =
            ["tls.crt", "tls.key"].map(|it| dir.path().join(it).display().to_string());
        fs::write(&cert, pair.cert.pem()).unwrap();
        fs::write(&key, pair.signing_key.serialize_pem()).unwrap();
        let args = ["--listen=127.0.0.1:0", "--cert", &cert, "--key", &key];
        let mut program = Program::start(PROGRAM, &args);
        Self {
            address: program.wait_for("listening on https://"),
            certificate: ByteString(pair.cert.pem().into()),
            program,
        }
    }

    fn client_config(&self, path: &str) -> Value {
        json!({ "url": format!("https://{}{path}", self.address), "caBundle": self.certificate })
    }

    fn convert(&self, crd: CustomResourceDefinition) -> Installed {
        let mut crd = json!(crd);
        crd["spec"]["conversion"] = json!({
            "strategy": "Webhook",
            "webhook": { "conversionReviewVersions": ["v1"], "clientConfig": self.client_config("/convert") },
        });
        Installed::crd(&crd)
    }

    fn admit(&self, kind: &str, path: &str) -> Installed {
        Installed::object(&json!({
            "apiVersion": "admissionregistration.k8s.io/v1",
            "kind": kind,
            "metadata": { "name": "example" },
            "webhooks": [{
                "name": "admission.example.com",
                "admissionReviewVersions": ["v1"],
                "sideEffects": "None",
                "timeoutSeconds": 30,
                "clientConfig": self.client_config(path),
                "rules": [{
                    "operations": ["CREATE", "UPDATE", "DELETE"],
                    "apiGroups": ["apps.kruise.io", "rollouts.kruise.io"],
                    "apiVersions": ["*"],
                    "resources": ["*"],
                }],
            }],
        }))
    }
}

/// Sends an object in a dry run. Returns what would be stored and the warnings, or the refusal.
fn try_to(verb: &str, object: &Value) -> Result<(Value, String), String> {
    let output = kubectl(
        &[verb, "--dry-run=server", "-o=json", "-f", "-"],
        &object.to_string(),
    );
    let stderr = String::from_utf8(output.stderr).unwrap();
    match output.status.success() {
        true => Ok((serde_json::from_slice(&output.stdout).unwrap(), stderr)),
        false => Err(stderr),
    }
}

fn try_sidecar_set(edits: &str) -> Result<(Value, String), String> {
    try_to("create", &edited(SIDECAR_SET, edits))
}

/// The API server starts to use a webhook configuration a moment after it has stored it.
#[track_caller]
fn until(is_in_force: impl Fn() -> bool) {
    let started = Instant::now();
    while !is_in_force() {
        assert!(started.elapsed() < PATIENCE, "the webhook has no effect");
        thread::sleep(Duration::from_millis(100));
    }
}

#[test]
#[ignore = "needs an API server: cargo xtask e2e"]
fn live_a_v1alpha1_rollout_reads_back_as_v1beta1() {
    let _turn = take_turn();
    let mut webhook = Webhook::start();
    let _crd = webhook.convert(Rollout::crd());
    create(&yaml(ROLLOUT));
    webhook
        .program
        .wait_for("Rollout default/web: v1beta1 loses spec.rolloutID");

    let workload = json!({ "apiVersion": "apps/v1", "kind": "Deployment", "name": "web" });
    let mut new = get("rollouts.v1beta1.rollouts.kruise.io", "web");
    assert_eq!(new["spec"]["workloadRef"], workload);
    assert_eq!(
        new["spec"]["strategy"]["canary"]["steps"][0]["traffic"],
        "20%"
    );
    let old = get("rollouts.v1alpha1.rollouts.kruise.io", "web");
    assert_eq!(old["spec"]["objectRef"]["workloadRef"], workload);
    assert_eq!(old["spec"]["strategy"]["canary"]["steps"][0]["weight"], 20);

    edit(
        &mut new,
        "metadata={name: blue}; spec.strategy={blueGreen: {steps: [{replicas: 1}]}}",
    );
    create(&new);
    let refusal = kubectl(&["get", "rollouts.v1alpha1.rollouts.kruise.io", "blue"], "").stderr;
    assert_holds(
        &String::from_utf8_lossy(&refusal),
        "Rollout default/blue: spec.strategy.blueGreen",
    );
}

#[test]
#[ignore = "needs an API server: cargo xtask e2e"]
fn live_conversion_refuses_to_drop_an_unknown_field() {
    let _turn = take_turn();
    let webhook = Webhook::start();
    let _crd = webhook.convert(SidecarSet::crd());
    let old = "apiVersion=apps.kruise.io/v1alpha1";
    try_sidecar_set(old).unwrap();
    assert_holds(
        &try_sidecar_set(&format!("{old}; {NOVELTY}")).unwrap_err(),
        "SidecarSet logging: v1beta1 would lose the unknown fields spec.containers[0].novelty",
    );

    // The way out that the message names.
    create(&edited(SIDECAR_SET, NOVELTY));
    let stored = get("sidecarsets.v1beta1.apps.kruise.io", "logging");
    assert_eq!(stored["spec"]["containers"][0]["novelty"], true);
}

#[test]
#[ignore = "needs an API server: cargo xtask e2e"]
fn live_an_invalid_sidecar_set_is_refused_with_our_message() {
    let _turn = take_turn();
    let webhook = Webhook::start();
    let _crd = webhook.convert(SidecarSet::crd());
    let invalid = "spec.selector=null; spec.containers[0].podInjectPolicy=Sideways";
    let undecodable = r#"spec.containers[0].ports=[{containerPort: "80"}]"#;
    try_sidecar_set(invalid).expect("the CRD alone accepts it");
    let _validating = webhook.admit("ValidatingWebhookConfiguration", "/validate");
    until(|| try_sidecar_set(invalid).is_err());

    let refusal = try_sidecar_set(invalid).unwrap_err();
    assert_holds(
        &refusal,
        r#"admission webhook "admission.example.com" denied the request"#,
    );
    assert_holds(&refusal, "[sidecarset.selector-required]");
    assert_holds(&refusal, "spec.containers[0].podInjectPolicy: ");
    assert_holds(
        &try_sidecar_set(undecodable).unwrap_err(),
        "spec.containers[0].ports[0].containerPort: expected a 32-bit integer",
    );

    assert_eq!(try_sidecar_set("").unwrap().1, "");
    let (_, warnings) = try_sidecar_set("spec.updateStrategy.type=Sideways").unwrap();
    assert_holds(
        &warnings,
        r#"Warning: spec.updateStrategy.type: "Sideways" is not a known value"#,
    );

    // This would be a valid new object, so only an update rule can refuse it.
    let hot =
        "spec.containers[0].upgradeStrategy={upgradeType: HotUpgrade, hotUpgradeEmptyImage: e}";
    try_sidecar_set(hot).unwrap();
    create(&yaml(SIDECAR_SET));
    let refusal = try_to("replace", &edited(SIDECAR_SET, hot)).unwrap_err();
    assert_holds(&refusal, "[sidecarset.update-upgrade-type-immutable]");
    kubectl_ok(&["delete", "sidecarsets.apps.kruise.io", "logging"], "");
}

#[test]
#[ignore = "needs an API server: cargo xtask e2e"]
fn live_defaults_are_filled_in_and_unknown_fields_stay() {
    let _turn = take_turn();
    let webhook = Webhook::start();
    let _crd = webhook.convert(SidecarSet::crd());
    let stored = || try_sidecar_set(NOVELTY).unwrap().0["spec"].take();
    assert_eq!(stored()["revisionHistoryLimit"], Value::Null);
    let _mutating = webhook.admit("MutatingWebhookConfiguration", "/mutate");
    until(|| stored()["revisionHistoryLimit"] == 10);

    let container = &stored()["containers"][0];
    assert_eq!(container["podInjectPolicy"], "BeforeAppContainer");
    assert_eq!(container["novelty"], true);
}

#[test]
fn a_missing_or_broken_certificate_is_named() {
    let dir = tempfile::tempdir().unwrap();
    let file = dir.path().join("tls.pem").display().to_string();
    let args = ["--listen=127.0.0.1:0", "--cert", &file, "--key", &file];
    let failure = || Program::start(PROGRAM, &args).finish().unwrap_err();
    assert_holds(&failure(), &format!("cannot use {file}"));
    fs::write(&file, "not PEM").unwrap();
    assert_holds(&failure(), "contained no keys");
}
