//! Each state of the `testing` modules, held against the one that an operator writes.

use std::collections::BTreeMap;

use k8s_openapi::api::apps::v1::Deployment;
use k8s_openapi::api::core::v1::Pod;
use kcrd_core::build::pods;
use kcrd_core::{Progress, SetImage, SetPartition, Verdict, Workload};
use kruise_apps::testing::{PatchError, Patched, Pretend};
use kruise_apps::v1alpha1::{self, CloneSet};
use kruise_apps::v1beta1::{DaemonSet, SidecarSet, StatefulSet};
use kruise_rollouts::v1beta1::Rollout;
use kube::ResourceExt;
use kube::api::Patch;
use serde::Serialize;
use serde_json::{Value, json};
use testkit::assert_same;

use crate::fixtures::{WEB, manifest, running};
use crate::rollouts::{POLL, approve, settled, start};
use crate::scene::{Object, Scene, play};

/// What a test cannot rely on: wording, times, the selector as text, and a workload's generation.
const LEFT_OUT: [&str; 6] = [
    "message",
    "lastUpdateTime",
    "lastTransitionTime",
    "labelSelector",
    "observedWorkloadGeneration",
    "podTemplateHash",
];

/// An object's status, with each revision or hash numbered, so that equal ones stay equal.
fn shape(object: &impl Serialize) -> Value {
    fn strip(value: &mut Value, hashes: &mut Vec<Value>) {
        if let Some(items) = value.as_array_mut() {
            // Kruise leaves these behind after any conflict on a pod.
            items.retain(|it| !it["type"].as_str().unwrap().starts_with("Failed"));
            items.iter_mut().for_each(|it| strip(it, hashes));
        }
        let Some(fields) = value.as_object_mut() else {
            return;
        };
        fields.sort_keys();
        fields.retain(|name, _| !LEFT_OUT.contains(&name.as_str()));
        for (name, field) in fields.iter_mut() {
            if ["Revision", "Hash", "ID"]
                .iter()
                .any(|it| name.ends_with(it))
            {
                hashes.push(field.clone());
                *field = hashes.iter().position(|it| it == field).into();
            }
            strip(field, hashes);
        }
        fields.retain(|_, it| *it != json!([]));
    }
    let mut status = json!(object)["status"].take();
    strip(&mut status, &mut Vec::new());
    status
}

/// Waits until the operator has written the status that `state` gives the object.
#[track_caller]
fn comes_to<K>(scene: &mut Scene, name: &str, state: impl Fn(K) -> K) -> K
where
    K: Object + Clone + Serialize,
{
    let mut live: K = scene.get(name);
    for _ in 0..60 {
        if shape(&live) == shape(&state(live.clone())) {
            break;
        }
        scene.rest(POLL * 2);
        live = scene.get(name);
    }
    assert_same(&shape(&live), &shape(&state(live.clone())), name);
    live
}

fn set_unready(scene: &mut Scene, pod: &str, mark: Value) {
    let patch = Patch::Merge(json!({"metadata": {"annotations": {"unready": mark}}}));
    scene.patch::<Pod>(pod, &patch).unwrap();
}

/// Takes an object of `count` pods through each state.
fn goes_through_each_state<K>(scene: &mut Scene, name: &str, container: &str, count: i32)
where
    K: Object + Clone + Serialize + Pretend + SetImage + SetPartition,
{
    let complete = comes_to(scene, name, |it: K| it.with_pods(count));
    assert_eq!(complete.progress().verdict, Verdict::Complete);

    let hold = |it: &K| it.set_partition(pods(count - 2));
    let held = scene.act(name, hold);
    let in_memory = complete.patched(&hold(&complete).unwrap()).unwrap();
    assert_same(&json!(held)["spec"], &json!(in_memory)["spec"], "patched");
    for pretended in [in_memory, complete.clone().stale()] {
        assert_eq!(pretended.meta().generation, held.meta().generation);
        assert_same(&shape(&held), &shape(&pretended), "stale");
    }
    let late = complete.set_image(container, "web:2").unwrap();
    assert!(scene.patch::<K>(name, &late).is_none());
    assert_eq!(held.patched(&late).err(), Some(PatchError::Conflict));

    scene.act(name, |it: &K| it.set_image(container, "web:2"));
    let canary = comes_to(scene, name, K::at_partition).progress();
    assert_eq!((canary.verdict, canary.done), (Verdict::AtPartition, 2));

    let mut all = scene.pods().into_iter();
    let (updated, _) = all.find(|(_, it)| it.runs.contains("web:2")).unwrap();
    set_unready(scene, &updated, json!("yes"));
    let moving = comes_to(scene, name, |it: K| it.updating(1));
    assert_eq!(moving.progress().verdict, Verdict::Progressing);

    set_unready(scene, &updated, Value::Null);
    scene.act(name, |it: &K| it.set_partition(pods(0)));
    comes_to(scene, name, K::complete);
}

/// The current revision moves on with the last pod of an update, ready or not.
fn updates_its_last_pod<K: Object + Clone + Serialize + Pretend + Workload>(scene: &mut Scene) {
    scene.act(WEB, |it: &K| it.scale(1));
    comes_to(scene, WEB, |it: K| it.with_pods(1));
    scene.act(WEB, |it: &K| it.set_image(WEB, "web:unready"));
    comes_to(scene, WEB, |it: K| it.updating(0));
}

#[test]
fn scenario_a_pretended_clone_set_is_kruises() {
    play("pretend-clone-set", |scene| {
        running::<CloneSet>(scene, "");
        goes_through_each_state::<CloneSet>(scene, WEB, WEB, 4);
        updates_its_last_pod::<CloneSet>(scene);
    });
}

#[test]
fn scenario_a_pretended_failure_is_kruises() {
    play("pretend-failure", |scene| {
        running::<CloneSet>(scene, "spec.replicas=2");
        let mut hung = json!(manifest::<CloneSet>(
            "spec.replicas=2; spec.progressDeadlineSeconds=3"
        ));
        hung["spec"]["template"]["spec"]["containers"][0]["image"] = "web:unready".into();
        scene.patch::<CloneSet>(WEB, &Patch::Merge(hung)).unwrap();
        let failed = comes_to(scene, WEB, CloneSet::failed);
        for set in [failed.clone(), failed.failed()] {
            let report = set.progress();
            assert_eq!((report.verdict, report.is_over), (Verdict::Failed, false));
        }
    });
}

#[test]
fn scenario_a_pretended_stateful_set_is_kruises() {
    play("pretend-stateful-set", |scene| {
        running::<StatefulSet>(scene, "");
        goes_through_each_state::<StatefulSet>(scene, WEB, WEB, 4);
        updates_its_last_pod::<StatefulSet>(scene);
    });
}

#[test]
fn scenario_a_pretended_daemon_set_is_kruises() {
    play("pretend-daemon-set", |scene| {
        running::<DaemonSet>(scene, "spec.replicas=null");
        goes_through_each_state::<DaemonSet>(scene, WEB, WEB, 3);
        comes_to(scene, WEB, v1alpha1::DaemonSet::complete);
    });
}

#[test]
fn scenario_a_pretended_sidecar_set_is_kruises() {
    const SET: &str = "
apiVersion: apps.kruise.io/v1beta1
kind: SidecarSet
metadata: {name: pretend}
spec:
  selector: {matchLabels: {sidecars: pretend}}
  containers: [{name: pretender, image: 'web:1'}]
";
    play("pretend-sidecar-set", |scene| {
        scene.create::<SidecarSet>(SET, "");
        comes_to(scene, "pretend", |it: SidecarSet| it.with_pods(0));
        running::<CloneSet>(scene, "spec.template.metadata.labels.sidecars=pretend");
        goes_through_each_state::<SidecarSet>(scene, "pretend", "pretender", 4);
        comes_to(scene, "pretend", v1alpha1::SidecarSet::complete);
    });
}

#[test]
fn scenario_a_pretended_rollout_is_the_operators() {
    play("pretend-rollout", |scene| {
        let unheld = running::<CloneSet>(scene, "");
        start::<CloneSet>(
            scene,
            "{canary: {steps: [{replicas: 1}, {replicas: 3}]}}",
            "web:2",
        );
        for step in [1, 2] {
            settled::<CloneSet>(scene);
            let live = comes_to(scene, WEB, |it: Rollout| it.paused_at(step, 4).unwrap());
            let pretended = live.clone().paused_at(step, 4).unwrap();
            let (set, held): (CloneSet, _) = (scene.get(WEB), pretended.holding(unheld.clone()));
            assert_eq!(held.partition(), set.partition());
            let marks = |it: &CloneSet| {
                let marks = it
                    .annotations()
                    .iter()
                    .map(|(key, value)| (key.clone(), testkit::edited(value, "uid=null")));
                BTreeMap::from_iter(marks)
            };
            assert_eq!(marks(&held), marks(&set));
            assert_eq!(
                pretended.progress_with(&held.at_partition()),
                live.progress_with(&set)
            );
            assert!(live.paused_at(3, 4).is_err());
            if step == 1 {
                approve(scene);
            }
        }
        scene.act(WEB, |it: &CloneSet| it.set_image(WEB, "web:1"));
        comes_to(scene, WEB, |it: Rollout| it.rolled_back(2, 4).unwrap());
    });
}

#[test]
fn scenario_a_pretended_blue_green_rollout_is_the_operators() {
    play("pretend-blue-green", |scene| {
        running::<Deployment>(scene, "");
        let strategy = "{blueGreen: {steps: [{replicas: 50%}, {replicas: 100%}]}}";
        start::<Deployment>(scene, strategy, "web:2");
        settled::<Deployment>(scene);
        comes_to(scene, WEB, |it: Rollout| it.paused_at(1, 4).unwrap());
    });
}
