use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use axum::http::StatusCode;
use axum::{Json, Router, routing};
use kruise_apps::v1alpha1::CloneSet;
use kube::CustomResourceExt;
use serde_json::json;
use testkit::{Installed, assert_same, edit, edited, kubectl_ok};

use crate::cluster::{create, get, set_status, take_turn};
use crate::program::{Program, assert_holds};

const CLONE_SETS: &str = "clonesets.apps.kruise.io";
/// No type has `novelty`, and k8s-openapi alone would write the CPU limit back as a string.
const CLONE_SET: &str = "
apiVersion: apps.kruise.io/v1alpha1
kind: CloneSet
spec:
  replicas: 4
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      novelty: pod
      containers:
        - {name: proxy, image: example.com/proxy:1, novelty: proxy}
        - {name: web, image: example.com/web:1, novelty: web, resources: {limits: {cpu: 2}}}
";

/// Creates a CloneSet with all its pods available.
fn create_complete(name: &str, edits: &str) {
    create(&edited(
        CLONE_SET,
        &format!("metadata.name={name}; {edits}"),
    ));
    report(name, 1, 4);
}

/// Says that this many of the four pods have the template of this generation.
fn report(name: &str, generation: i64, updated: i32) {
    let status = json!({
        "observedGeneration": generation,
        "replicas": 4,
        "readyReplicas": 4,
        "availableReplicas": 4,
        "updatedReplicas": updated,
        "updatedReadyReplicas": updated,
        "updatedAvailableReplicas": updated,
        "updateRevision": format!("r{generation}"),
        "currentRevision": format!("r{}", if updated == 4 { generation } else { 1 }),
    });
    set_status(CLONE_SETS, name, status);
}

fn run(args: &[&str]) -> Program {
    Program::start_in_cluster(env!("CARGO_BIN_EXE_bump-image"), args)
}

/// Returns once the program has written the image.
fn bump(name: &str) -> Program {
    let mut program = run(&["--namespace=default", name, "web", "example.com/web:2"]);
    program.wait_for("waiting for example.com/web:2");
    program
}

#[test]
#[ignore = "needs an API server: cargo xtask e2e"]
fn live_changes_only_the_image_and_waits_for_the_update() {
    let _turn = take_turn();
    let _crd = Installed::crd(&CloneSet::crd());
    create_complete("web", "");
    let program = bump("web");
    let expected = edited(
        CLONE_SET,
        "spec.template.spec.containers[1].image=example.com/web:2",
    );
    assert_same(&expected["spec"], &get(CLONE_SETS, "web")["spec"], "spec");
    report("web", 2, 1);
    report("web", 2, 4);
    assert_holds(&program.finish().unwrap(), "web: complete: 4 of 4");

    create_complete("canary", "spec.updateStrategy.partition=3");
    let program = bump("canary");
    report("canary", 2, 0);
    report("canary", 2, 1);
    assert_holds(&program.finish().unwrap(), "canary: at partition: 1 of 4");
}

#[test]
#[ignore = "needs an API server: cargo xtask e2e"]
fn live_fails_unless_its_own_update_is_done() {
    let _turn = take_turn();
    let _crd = Installed::crd(&CloneSet::crd());
    let failure = |program: Program| program.finish().unwrap_err();

    create_complete("web", "");
    assert_holds(
        &failure(run(&["web", "wbe", "x"])),
        r#"web has no container "wbe""#,
    );
    assert_holds(&failure(run(&["absent", "web", "x"])), "not found");
    // The status says that all pods are updated, but of the old template.
    let impatient = run(&["--timeout=2", "web", "web", "example.com/web:2"]);
    assert_holds(&failure(impatient), "web has not settled after 2s");

    create_complete("paused", "spec.updateStrategy.paused=true");
    let program = bump("paused");
    report("paused", 2, 0);
    assert_holds(&failure(program), "paused: paused: 0 of 4");

    create_complete("reverted", "");
    let program = bump("reverted");
    let mut set = get(CLONE_SETS, "reverted");
    edit(
        &mut set,
        "spec.template.spec.containers[1].image=example.com/web:1",
    );
    kubectl_ok(&["replace", "-f", "-"], &set.to_string());
    report("reverted", 3, 4);
    assert_holds(&failure(program), "someone else has changed the template");

    create_complete("deleted", "");
    let program = bump("deleted");
    kubectl_ok(&["delete", CLONE_SETS, "deleted"], "");
    assert_holds(&failure(program), "deleted was deleted");
}

#[test]
fn the_wait_survives_an_error_of_its_watch() {
    const SETS: &str = "/apis/apps.kruise.io/v1alpha1/namespaces/default/clonesets";
    let done =
        "metadata.name=web; status={replicas: 4, updatedReplicas: 4, updatedAvailableReplicas: 4}";
    let set = edited(CLONE_SET, done);
    let list = json!({ "metadata": { "resourceVersion": "1" }, "items": [set] });
    let has_failed = Arc::new(AtomicBool::new(false));
    let fails_once = async move || match has_failed.swap(true, Ordering::SeqCst) {
        true => Ok(Json(list)),
        false => Err(StatusCode::INTERNAL_SERVER_ERROR),
    };
    let server = Router::new()
        .route(SETS, routing::get(fails_once))
        .route(&format!("{SETS}/web"), routing::any(Json(set)));

    let runtime = tokio::runtime::Runtime::new().unwrap();
    let listener = runtime
        .block_on(tokio::net::TcpListener::bind("127.0.0.1:0"))
        .unwrap();
    let kubeconfig = json!({
        "current-context": "mock",
        "contexts": [{ "name": "mock", "context": { "cluster": "mock" } }],
        "clusters": [{
            "name": "mock",
            "cluster": { "server": format!("http://{}", listener.local_addr().unwrap()) },
        }],
    });
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, kubeconfig.to_string()).unwrap();
    runtime.spawn(axum::serve(listener, server).into_future());

    let (program, args) = (
        env!("CARGO_BIN_EXE_bump-image"),
        ["web", "web", "example.com/web:1"],
    );
    let log = Program::start_with(file.path(), program, &args)
        .finish()
        .unwrap();
    assert_holds(&log, "watching again");
    assert_holds(&log, "web: complete: 4 of 4");
}
