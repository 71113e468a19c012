//! What the crates say of single pods, and what holds for workloads of every kind.

use k8s_openapi::api::apps::v1 as native;
use k8s_openapi::api::core::v1::Pod;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString::{Int, String as Percent};
use kcrd_core::{Convert, Converted, SetImage, SetPartition, Verdict, Workload};
use kruise_apps::pods::{InPlaceUpdate, in_place_update, lifecycle_state};
use kruise_apps::v1alpha1::LifecycleStateType::{PreparingDelete, PreparingUpdate, Updated};
use kruise_apps::v1alpha1::{CloneSet, LifecycleHook, LifecycleStateType, UnitedDeployment};
use kruise_apps::v1beta1::StatefulSet;
use kube::ResourceExt;
use kube::api::Patch;
use serde_json::json;

use crate::fixtures::{WEB, running, settles, united};
use crate::scene::{Object, Scene, play};

fn reaches(scene: &mut Scene, name: &str, state: LifecycleStateType) -> Pod {
    let pod: Pod = scene.get(name);
    let pod = scene.wait(pod, |it| {
        it.and_then(lifecycle_state).as_ref() == Some(&state)
    });
    let pretended = kruise_apps::testing::in_lifecycle_state(Pod::default(), &state);
    let marks = |pod: &Pod| {
        let keys = pod.labels().keys().chain(pod.annotations().keys());
        Vec::from_iter(keys.filter(|it| it.starts_with("lifecycle.")).cloned())
    };
    assert_eq!(
        (marks(&pretended), lifecycle_state(&pretended)),
        (marks(&pod), Some(state))
    );
    pod
}

#[test]
fn scenario_a_hook_holds_a_pod_until_it_is_released() {
    const HOOK: &str =
        "{labelsHandler: {example.com/routed: 'true'}, finalizersHandler: [example.com/router]}";
    play("lifecycle-hook", |scene| {
        let hook: LifecycleHook = testkit::object(HOOK, "");
        let edits = format!(
            "spec.replicas=1; spec.updateStrategy.type=InPlaceIfPossible; \
             spec.lifecycle={{inPlaceUpdate: {HOOK}, preDelete: {HOOK}}}"
        );
        running::<CloneSet>(scene, &edits);
        let name = &scene.pods().into_keys().next().unwrap();
        scene.act(name, |pod| hook.hold(pod));

        scene.act(WEB, |set: &CloneSet| set.set_image(WEB, "web:2"));
        let pod = reaches(scene, name, PreparingUpdate);
        let pod = scene.observe(pod, 3).pop().unwrap();
        assert_eq!(scene.tally(), "1 web:1");
        assert_eq!(scene.get::<CloneSet>(WEB).is_pod_updated(&pod), Some(false));
        assert_eq!(in_place_update(&pod), Ok(InPlaceUpdate::Never));

        let pod = scene.act(name, |pod| hook.release(pod));
        let is = |update| move |pod: Option<&Pod>| pod.map(in_place_update) == Some(Ok(update));
        let pod = scene.wait(pod, is(InPlaceUpdate::Running));
        let pod = scene.wait(pod, is(InPlaceUpdate::Done));
        let running = pod.status.unwrap().container_statuses.unwrap();
        assert_eq!(running[0].image, "web:2");

        reaches(scene, name, Updated);
        let pod = scene.act(name, |pod| hook.hold(pod));
        let set: CloneSet = scene.get(WEB);
        let set = settles(scene, set, Verdict::Complete);
        assert_eq!(set.is_pod_updated(&pod), Some(true));

        let set = scene.act(WEB, |set: &CloneSet| set.scale(0));
        let pod = reaches(scene, name, PreparingDelete);
        let pod = scene.observe(pod, 3).pop().unwrap();
        assert!(hook.holds(&pod) && pod.metadata.deletion_timestamp.is_none());
        scene.act(name, |pod| hook.release(pod));
        settles(scene, set, Verdict::Complete);
        assert_eq!(scene.tally(), "");
    });
}

/// Takes a workload of four pods through a canary and a scaling, knowing nothing of its kind.
fn release_in_stages<K: Object + Workload>(scene: &mut Scene) {
    scene.act(WEB, |it: &K| it.set_partition(Percent("75%".into())));
    let workload = scene.act(WEB, |it: &K| it.set_image(WEB, "web:2"));
    let workload = settles(scene, workload, Verdict::AtPartition);
    assert_eq!(scene.tally(), "3 web:1, 1 web:2");
    for (name, state) in scene.pods() {
        let is_updated = workload.is_pod_updated(&scene.get(&name));
        assert_eq!(is_updated, Some(state.runs == "web:2"), "{name}");
    }

    let workload = scene.act(WEB, |it: &K| it.set_partition(Int(0)));
    settles(scene, workload, Verdict::Complete);
    let workload = scene.act(WEB, |it: &K| it.scale(2));
    settles(scene, workload, Verdict::Complete);
    assert_eq!(scene.tally(), "2 web:2");
}

#[test]
fn scenario_one_function_releases_kubernetes_stateful_set() {
    play("workload-native-stateful-set", |scene| {
        running::<native::StatefulSet>(scene, "");
        release_in_stages::<native::StatefulSet>(scene);
    });
}

#[test]
fn scenario_one_function_releases_a_united_deployment() {
    play("workload-united-deployment", |scene| {
        running::<UnitedDeployment>(scene, &united("cloneSetTemplate"));
        release_in_stages::<UnitedDeployment>(scene);
    });
}

#[test]
fn scenario_a_deployment_moves_to_a_clone_set() {
    play("move-deployment", |scene| {
        let old: native::Deployment = running(scene, "spec.replicas=2");
        let moved: Converted<CloneSet> = old.convert().unwrap();
        assert_eq!(moved.lost, []);
        let set: CloneSet = scene.create(&json!(moved.object).to_string(), "");
        settles(scene, set, Verdict::Complete);
        assert_eq!(scene.tally(), "4 web:1");
    });
}

#[test]
fn scenario_a_stateful_set_moves_to_kruise_with_its_pods() {
    play("move-stateful-set", |scene| {
        let old: native::StatefulSet = running(scene, "");
        let moved: Converted<StatefulSet> = old.convert().unwrap();
        let before = scene.pods();

        let orphan = Patch::Merge(json!({"metadata": {"finalizers": ["orphan"]}}));
        scene.patch::<native::StatefulSet>(WEB, &orphan).unwrap();
        scene.delete::<native::StatefulSet>(WEB);
        while scene.find::<native::StatefulSet>(WEB).is_some() {
            scene.rest(std::time::Duration::from_secs(1));
        }
        let hold = "spec.updateStrategy.rollingUpdate.partition=4";
        let set: StatefulSet = scene.create(&json!(moved.object).to_string(), hold);
        let set = settles(scene, set, Verdict::AtPartition);
        scene.observe(set, 2);
        assert_eq!(scene.pods(), before);

        // To Kruise the adopted pods are of another revision, although the template is the same.
        let set = scene.act(WEB, |it: &StatefulSet| it.set_partition(Int(0)));
        settles(scene, set, Verdict::Complete);
        let after = scene.pods();
        assert!(before.iter().all(|(name, pod)| after[name].uid != pod.uid));
        release_in_stages::<StatefulSet>(scene);
    });
}
