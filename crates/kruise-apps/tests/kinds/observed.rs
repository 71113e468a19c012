//! States that were seen on a running Kruise, each with what was true of it.

use k8s_openapi::api::apps::v1 as native;
use k8s_openapi::api::core::v1::Pod;
use kruise_apps::pods::{InPlaceUpdate, in_place_update, lifecycle_state};
use kruise_apps::{Progress, ProgressReport, Workload, v1alpha1, v1beta1};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use testkit::corpus;

fn report<K: Progress + DeserializeOwned>(object: &Value) -> ProgressReport {
    K::deserialize(object).unwrap().progress()
}

#[test]
#[ignore = "needs the shared corpus"]
fn shared_each_watched_state_gets_an_allowed_verdict() {
    let mut rows = corpus("operators/progress");
    rows.retain(|it| it["object"]["kind"] != "Rollout");
    let wrong = rows.iter().filter_map(|row| {
        let object = &row["object"];
        let report = match (
            object["apiVersion"] == "apps/v1",
            object["kind"].as_str().unwrap(),
        ) {
            (true, "DaemonSet") => report::<native::DaemonSet>(object),
            (true, "Deployment") => report::<native::Deployment>(object),
            (true, "StatefulSet") => report::<native::StatefulSet>(object),
            (_, "BroadcastJob") => report::<v1beta1::BroadcastJob>(object),
            (_, "CloneSet") => report::<v1alpha1::CloneSet>(object),
            (_, "DaemonSet") => report::<v1beta1::DaemonSet>(object),
            (_, "SidecarSet") => report::<v1beta1::SidecarSet>(object),
            (_, "StatefulSet") => report::<v1beta1::StatefulSet>(object),
            (_, "UnitedDeployment") => report::<v1alpha1::UnitedDeployment>(object),
            (_, kind) => panic!("no progress for {kind}"),
        };
        let is_allowed = row["allowed"]
            .as_array()
            .unwrap()
            .contains(&json!(report.verdict));
        (!is_allowed).then(|| format!("{}: {report}, not {}", row["name"], row["allowed"]))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);
    println!("{} states", rows.len());
}

fn decode<K: DeserializeOwned>(object: &Value) -> K {
    K::deserialize(object).unwrap()
}

/// What the crate says of a pod, under the corpus's names.
fn answers(owner: &Value, pod: &Pod) -> Value {
    let word = |update| match update {
        InPlaceUpdate::Running => "running",
        InPlaceUpdate::Done => "done",
        _ => "none",
    };
    let workload: &dyn Workload = match owner["kind"].as_str().unwrap() {
        "CloneSet" => &decode::<v1alpha1::CloneSet>(owner),
        "DaemonSet" => &decode::<v1beta1::DaemonSet>(owner),
        "StatefulSet" => &decode::<v1beta1::StatefulSet>(owner),
        "UnitedDeployment" => &decode::<v1alpha1::UnitedDeployment>(owner),
        _ => {
            let sidecars = decode::<v1beta1::SidecarSet>(owner)
                .sidecars_of(pod)
                .unwrap();
            return json!({
                "sidecar_current": sidecars.as_ref().is_some_and(|it| it.is_current),
                "in_place": sidecars.map_or("none", |it| word(it.upgrade)),
            });
        }
    };
    json!({
        "updated": workload.is_pod_updated(pod),
        "in_place": word(in_place_update(pod).unwrap()),
        "lifecycle": lifecycle_state(pod),
    })
}

#[test]
#[ignore = "needs the shared corpus"]
fn shared_each_pods_state_is_answered_rightly() {
    let rows = corpus("operators/pod-state");
    let wrong = rows.iter().filter_map(|row| {
        let (answers, truth) = (answers(&row["owner"], &decode(&row["pod"])), &row["truth"]);
        let is_right = truth
            .as_object()
            .unwrap()
            .iter()
            .all(|(key, it)| answers[key] == *it)
            && answers["lifecycle"] == truth["lifecycle"];
        (!is_right).then(|| format!("{}: {answers}, not {truth}", row["name"]))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);
    println!("{} pods", rows.len());
}
