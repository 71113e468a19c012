//! A workload's history, and the way back.

use k8s_openapi::api::apps::v1::{self as native, ControllerRevision};
use kcrd_core::{SetImage, Undo, Verdict};
use kruise_apps::v1alpha1::{CloneSet, UnitedDeployment};
use kruise_apps::v1beta1::{DaemonSet, StatefulSet};

use crate::fixtures::{WEB, running, settles, united};
use crate::scene::{Object, Scene, play};

fn history(workload: &impl Undo, listed: &[ControllerRevision]) -> Vec<String> {
    let revisions = workload.revisions(listed).into_iter();
    let line = |it: kcrd_core::Revision| {
        let container = it.template().unwrap().spec.unwrap().containers.remove(0);
        format!("{} {}", it.number, container.image.unwrap())
    };
    revisions.map(line).collect()
}

fn goes_back<K: Object + Undo>(scene: &mut Scene, edits: &str, pods: usize) {
    running::<K>(scene, edits);
    for image in ["web:2", "web:3"] {
        let before: Vec<ControllerRevision> = scene.list();
        let changed = scene.act(WEB, |it: &K| it.set_image(WEB, image));
        assert!(changed.undo(&scene.list()).is_err(), "its status is stale");
        let done = settles(scene, changed, Verdict::Complete);
        assert!(done.undo(&before).is_err(), "the list is out of date");
    }
    let listed = scene.list();
    let workload: K = scene.get(WEB);
    assert_eq!(
        history(&workload, &listed),
        ["1 web:1", "2 web:2", "3 web:3"]
    );

    let undone = scene.act(WEB, |it: &K| it.undo(&listed));
    let undone = settles(scene, undone, Verdict::Complete);
    assert_eq!(scene.tally(), format!("{pods} web:2"));
    let listed = scene.list();
    assert_eq!(history(&undone, &listed), ["1 web:1", "3 web:3", "4 web:2"]);

    assert!(undone.undo_to(&listed, 2).is_err());
    let undone = scene.act(WEB, |it: &K| it.undo_to(&listed, 1));
    settles(scene, undone, Verdict::Complete);
    assert_eq!(scene.tally(), format!("{pods} web:1"));
}

#[test]
fn scenario_an_undo_brings_a_clone_set_back() {
    play("undo-clone-set", |scene| {
        goes_back::<CloneSet>(scene, "spec.replicas=2", 2)
    });
}

#[test]
fn scenario_an_undo_brings_a_stateful_set_back() {
    play("undo-stateful-set", |scene| {
        goes_back::<StatefulSet>(scene, "spec.replicas=2", 2)
    });
}

#[test]
fn scenario_an_undo_brings_a_daemon_set_back() {
    play("undo-daemon-set", |scene| {
        goes_back::<DaemonSet>(scene, "spec.replicas=null", 3)
    });
}

#[test]
fn scenario_an_undo_brings_kubernetes_stateful_set_back() {
    play("undo-native-stateful-set", |scene| {
        goes_back::<native::StatefulSet>(scene, "spec.replicas=2", 2);
    });
}

fn small(sort: &str) -> String {
    united(sort) + "; spec.replicas=2; spec.topology.subsets=[{name: east}]"
}

#[test]
fn scenario_an_undo_brings_a_united_deployment_back() {
    play("undo-united-deployment", |scene| {
        goes_back::<UnitedDeployment>(scene, &small("advancedStatefulSetTemplate"), 2);
    });
}

#[test]
fn scenario_no_undo_guesses_among_revisions_of_one_number() {
    play("undo-unnumbered", |scene| {
        running::<UnitedDeployment>(scene, &small("cloneSetTemplate"));
        let changed = scene.act(WEB, |it: &UnitedDeployment| it.set_image(WEB, "web:2"));
        let done = settles(scene, changed, Verdict::Complete);
        let listed = scene.list();
        let numbers = done.revisions(&listed).into_iter().map(|it| it.number);
        assert_eq!(Vec::from_iter(numbers), [1, 1]);
        for refusal in [done.undo(&listed), done.undo_to(&listed, 1)] {
            assert!(refusal.unwrap_err().to_string().contains("number 1"));
        }
    });
}
