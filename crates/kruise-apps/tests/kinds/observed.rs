//! States that were seen on a running Kruise, each with what was true of it.

use crd_testkit::corpus;
use k8s_openapi::api::apps::v1 as native;
use kruise_apps::{Progress, ProgressReport, v1alpha1, v1beta1};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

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
