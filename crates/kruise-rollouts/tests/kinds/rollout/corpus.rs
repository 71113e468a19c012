//! What running operators did.

use k8s_openapi::api::apps::v1::{Deployment, StatefulSet};
use kruise_rollouts::steps::Plan;
use kruise_rollouts::{Objects, Progress, ProgressReport, v1alpha1, v1beta1};
use kube_core::Resource;
use serde::Deserialize;
use serde_json::{Value, json};
use testkit::corpus;

fn is_v1alpha1(object: &Value) -> bool {
    object["apiVersion"].as_str().unwrap().ends_with("v1alpha1")
}

fn read<'a, T: Deserialize<'a>>(object: &'a Value) -> T {
    T::deserialize(object).unwrap()
}

fn plan(row: &Value) -> Plan {
    let others = Objects::from_iter(row["with"].as_array().unwrap());
    let replicas = row
        .get("replicas")
        .unwrap_or(&row["with"][0]["spec"]["replicas"]);
    let (object, replicas) = (&row["object"], read(replicas));
    let plan = if is_v1alpha1(object) {
        read::<v1alpha1::Rollout>(object).plan_among(replicas, &others)
    } else {
        read::<v1beta1::Rollout>(object).plan_among(replicas, &others)
    };
    plan.unwrap()
}

#[test]
#[ignore = "needs the shared corpus"]
fn shared_each_plan_is_what_the_operator_did() {
    let mut wrong = Vec::new();
    for row in corpus("operators/plans") {
        let plan = plan(&row);
        let planned = plan.reached_steps().iter();
        let planned = planned.map(|it| {
            json!([
                it.new_pods,
                it.old_pods,
                it.traffic_percent,
                it.routes_matches
            ])
        });
        let seen = row["steps"].as_array().unwrap().iter();
        let seen =
            seen.map(|it| json!([it["new"], it["old"], it["weight"], it["matches"] == true]));
        let hangs_at = json!(plan.hang.as_ref().map(|it| it.step));
        if !planned.eq(seen) || hangs_at != row["hangs_at"] {
            wrong.push(format!("{}: {plan:?}", row["name"]));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn progress_with(rollout: &Value, workload: &(impl Progress + Resource)) -> ProgressReport {
    if is_v1alpha1(rollout) {
        read::<v1alpha1::Rollout>(rollout).progress_with(workload)
    } else {
        read::<v1beta1::Rollout>(rollout).progress_with(workload)
    }
}

fn progress(row: &Value) -> ProgressReport {
    use kruise_apps::{v1alpha1 as alpha, v1beta1 as beta};

    let (rollout, it) = (&row["object"], &row["workload"]);
    match (read(&it["apiVersion"]), read(&it["kind"])) {
        ("apps/v1", "Deployment") => progress_with(rollout, &read::<Deployment>(it)),
        ("apps/v1", "StatefulSet") => progress_with(rollout, &read::<StatefulSet>(it)),
        ("apps.kruise.io/v1alpha1", "CloneSet") => {
            progress_with(rollout, &read::<alpha::CloneSet>(it))
        }
        ("apps.kruise.io/v1alpha1", "DaemonSet") => {
            progress_with(rollout, &read::<alpha::DaemonSet>(it))
        }
        ("apps.kruise.io/v1beta1", "StatefulSet") => {
            progress_with(rollout, &read::<beta::StatefulSet>(it))
        }
        other => panic!("{}: no type for {other:?}", row["name"]),
    }
}

#[test]
#[ignore = "needs the shared corpus"]
fn shared_each_watched_state_gets_a_true_verdict() {
    let mut rows = corpus("operators/progress");
    rows.retain(|it| it["object"]["kind"] == "Rollout");
    assert!(!rows.is_empty());
    let mut wrong = Vec::new();
    for row in &rows {
        let report = progress(row);
        let is_allowed =
            read::<Vec<String>>(&row["allowed"]).contains(&format!("{:?}", report.verdict));
        let hangs = row["why"]
            .as_str()
            .unwrap()
            .starts_with("It never got further");
        if !is_allowed || (hangs && report.blocked.is_none()) {
            wrong.push(format!("{}: {report}, not {}", row["name"], row["allowed"]));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
