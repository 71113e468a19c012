//! The example `web-app-operator`.
//!
//! On running operators the program itself runs. On the recording, what it would apply and report is
//! held against the objects that it made.

#[allow(dead_code, reason = "only its decisions are called here")]
#[path = "../../../../examples/src/bin/web-app-operator/web_app.rs"]
mod resource;

use std::time::Duration;

use kcrd_core::{Apply, OperatorConfig, Verdict, Workload};
use kruise_apps::v1alpha1::CloneSet;
use kruise_apps::v1beta1::SidecarSet;
use kube::api::Patch;
use kube::{CustomResourceExt, ResourceExt};
use serde_json::json;
use testkit::Installed;

use self::resource::{Children, WebApp};
use crate::example::Example;
use crate::fixtures::WEB;
use crate::scene::{Scene, play};

const MANAGER: &str = "web-app-operator";
const APP: &str = "
apiVersion: example.com/v1
kind: WebApp
metadata: {name: web}
spec: {image: 'web:1', shipperImage: 'shipper:1', steps: [{replicas: 200%}]}
";

fn change(scene: &mut Scene, fields: serde_json::Value) -> WebApp {
    scene.patch(WEB, &Patch::Merge(fields)).unwrap()
}

/// Waits until the WebApp reports that all its parts are complete, with this many pods.
fn completes(scene: &mut Scene, app: WebApp, pods: i32) -> WebApp {
    scene.wait(app, |app| {
        let (meta, status) = (&app.unwrap().metadata, &app.unwrap().status);
        status.as_ref().is_some_and(|status| {
            let parts = &status.progress;
            let counted = |part: &str| [parts[part].done, parts[part].desired] == [pods; 2];
            status.observed_generation == meta.generation
                && parts.len() == 3
                && parts.values().all(|it| it.verdict == Verdict::Complete)
                && counted("pods")
                && counted("sidecars")
        })
    })
}

/// A change that means nothing to the operator wakes it, and it finds nothing to write.
fn is_at_rest(scene: &mut Scene, operator: Option<&Example>, poke: &str) {
    let writes = || operator.map(|it| it.lines_starting("wrote "));
    scene.rest(Duration::from_secs(6));
    let before = writes();
    let app = change(scene, json!({"metadata": {"annotations": {"poke": poke}}}));
    scene.rest(Duration::from_secs(4));
    assert_eq!(writes(), before);

    let live = Children {
        sidecars: scene.get(&app.sidecar_set()),
        workload: scene.get(WEB),
        budget: scene.get(WEB),
        rollout: scene.get(WEB),
    };
    let (wanted, config) = (app.children(), &OperatorConfig::default());
    let changes = [
        Apply::from(wanted.sidecars).would_change(&live.sidecars, MANAGER, config),
        Apply::from(wanted.workload).would_change(&live.workload, MANAGER, config),
        Apply::from(wanted.budget).would_change(&live.budget, MANAGER, config),
        Apply::from(wanted.rollout).would_change(&live.rollout, MANAGER, config),
    ];
    assert_eq!(changes, [false; 4]);
    assert_eq!(
        app.status,
        Some(app.status_of(app.findings(config), Some(&live)))
    );
}

#[test]
fn scenario_the_example_operator_converges_beside_another_manager() {
    play("web-app", |scene| {
        let _crd = scene.is_live().then(|| Installed::crd(&WebApp::crd()));
        let app: WebApp = scene.create(APP, "");
        let operator = scene.is_live().then(|| Example::start(MANAGER, "wrote "));

        let app = scene.wait(app, |it| it.unwrap().status.is_some());
        let findings = &app.status.as_ref().unwrap().findings;
        let refused = Vec::from_iter(findings.errors().map(|it| it.path.as_str()));
        assert_eq!(refused, ["spec.steps[0].replicas"]);
        assert!(scene.find::<CloneSet>(WEB).is_none());

        let steps = json!([
            {"replicas": "50%", "pause": {"duration": 1}},
            {"replicas": "100%", "pause": {"duration": 0}},
        ]);
        let app = change(scene, json!({"spec": {"steps": steps}}));
        let app = completes(scene, app, 1);

        // Another manager takes the fields that the operator leaves unset.
        scene.act(WEB, |set: &CloneSet| set.scale(4));
        let team = json!({"metadata": {"labels": {"team": "a"}}});
        scene.patch::<CloneSet>(WEB, &Patch::Merge(team)).unwrap();
        completes(scene, app, 4);
        assert_eq!(scene.tally(), "4 shipper:1+web:1");
        is_at_rest(scene, operator.as_ref(), "1");

        let app = change(scene, json!({"spec": {"image": "web:2"}}));
        let app = completes(scene, app, 4);
        assert_eq!(scene.tally(), "4 shipper:1+web:2");
        is_at_rest(scene, operator.as_ref(), "2");
        let set: CloneSet = scene.get(WEB);
        assert_eq!((set.replicas(), &*set.labels()["team"]), (Some(4), "a"));

        scene.delete::<WebApp>(WEB);
        while scene.find::<WebApp>(WEB).is_some() {
            scene.rest(Duration::from_secs(1));
        }
        assert!(scene.find::<SidecarSet>(&app.sidecar_set()).is_none());
    });
}
