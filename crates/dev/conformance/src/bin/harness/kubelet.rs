//! Three nodes whose pods run no container. `cargo xtask e2e --operators` starts it.
//!
//! It reports what a kubelet would. A container is ready at once, unless its image has `unready`
//! in its name or the pod has an annotation of that name. A new image restarts the container. A
//! pod that does not restart its containers ends as soon as it has been seen running.

use std::sync::Arc;
use std::time::Duration;

use futures::StreamExt;
use k8s_openapi::api::core::v1::{Node, Pod};
use k8s_openapi::jiff::Timestamp;
use kube::api::{ApiResource, DeleteParams, DynamicObject, PostParams, Preconditions};
use kube::runtime::controller::{Action, Controller};
use kube::runtime::watcher;
use kube::{Api, Client, ResourceExt};
use serde_json::{Value, json};

const UNREADY: &str = "unready";

#[tokio::main(flavor = "current_thread")]
pub(crate) async fn run() -> anyhow::Result<()> {
    let client = conformance::client().await?;
    let nodes = ApiResource::erase::<Node>(&());
    let api = Api::all_with(client.clone(), &nodes);
    for (name, zone) in [("node-0", "a"), ("node-1", "b"), ("node-2", "a")] {
        let node = DynamicObject::new(name, &nodes);
        api.create(&PostParams::default(), &as_node(node, zone))
            .await?;
    }
    let pods = ApiResource::erase::<Pod>(&());
    let scheduled = watcher::Config::default().fields("spec.nodeName!=");
    let retry = |_, _: &kube::Error, _| Action::requeue(Duration::from_millis(200));
    Controller::new_with(Api::all_with(client.clone(), &pods), scheduled, pods)
        .run(reconcile, retry, Arc::new(client))
        .for_each(|result| async {
            if let Err(error) = result {
                eprintln!("{error}");
            }
        })
        .await;
    Ok(())
}

fn as_node(mut node: DynamicObject, zone: &str) -> DynamicObject {
    let labels = [
        ("kubernetes.io/hostname", node.name_any()),
        ("kubernetes.io/os", "linux".to_owned()),
        ("topology.kubernetes.io/zone", format!("zone-{zone}")),
    ];
    node.metadata.labels = Some(labels.map(|(key, value)| (key.to_owned(), value)).into());
    let room = json!({"cpu": "1k", "memory": "1Ti", "pods": "1k"});
    let ready = json!({"type": "Ready", "status": "True"});
    node.data(json!({"status": {"capacity": room, "allocatable": room, "conditions": [ready]}}))
}

async fn reconcile(pod: Arc<DynamicObject>, client: Arc<Client>) -> kube::Result<Action> {
    let (name, namespace) = (pod.name_any(), pod.namespace().unwrap_or_default());
    let pods = ApiResource::erase::<Pod>(&());
    let api = Api::<DynamicObject>::namespaced_with(Client::clone(&client), &namespace, &pods);
    if pod.metadata.deletion_timestamp.is_some() {
        // A StatefulSet's next pod has the same name.
        let this_one = Preconditions {
            uid: pod.uid(),
            resource_version: None,
        };
        let now = DeleteParams::default().grace_period(0);
        api.delete(&name, &now.preconditions(this_one)).await?;
    } else {
        let now = Timestamp::now().strftime("%Y-%m-%dT%H:%M:%SZ").to_string();
        let mut reported = DynamicObject::clone(&pod);
        reported.data["status"] = status(&pod, &now);
        if reported.data != pod.data {
            api.replace_status(&name, &PostParams::default(), &reported)
                .await?;
        }
    }
    Ok(Action::await_change())
}

fn status(pod: &DynamicObject, now: &str) -> Value {
    let (spec, mut status) = (&pod.data["spec"], pod.data["status"].clone());
    let phase = status["phase"].as_str().unwrap_or_default().to_owned();
    if phase == "Succeeded" || phase == "Failed" {
        return status;
    }
    let mut all_ready = true;
    for (list, statuses) in [
        ("initContainers", "initContainerStatuses"),
        ("containers", "containerStatuses"),
    ] {
        let mut reports = Vec::new();
        for container in items(&spec[list]) {
            let before = find(&status[statuses], "name", &container["name"]);
            let runs_once = list == "initContainers" && container["restartPolicy"] != "Always";
            let report = match before {
                Some(before) if runs_once => before.clone(),
                _ => container_status(pod, container, before, runs_once, now),
            };
            all_ready &= report["ready"] == true;
            reports.push(report);
        }
        if !reports.is_empty() {
            status[statuses] = reports.into();
        }
    }
    let gates_are_open = items(&spec["readinessGates"]).iter().all(|gate| {
        let condition = find(&status["conditions"], "type", &gate["conditionType"]);
        condition.is_some_and(|it| it["status"] == "True")
    });
    let ends = phase == "Running" && spec["restartPolicy"] != "Always";
    for (name, holds) in [
        ("Initialized", true),
        ("ContainersReady", all_ready && !ends),
        ("Ready", all_ready && gates_are_open && !ends),
    ] {
        set_condition(&mut status, name, holds, now);
    }
    status["phase"] = match (ends, all_ready) {
        (false, _) => "Running".into(),
        (true, true) => "Succeeded".into(),
        (true, false) => "Failed".into(),
    };
    if status["startTime"].is_null() {
        status["startTime"] = now.into();
    }
    status
}

fn container_status(
    pod: &DynamicObject,
    container: &Value,
    before: Option<&Value>,
    runs_once: bool,
    now: &str,
) -> Value {
    let text = |field: &str| container[field].as_str().unwrap_or_default();
    let (name, image) = (text("name"), text("image"));
    let mut report = match before {
        Some(before) if before["image"] == image => before.clone(),
        _ => {
            let earlier = before.and_then(|it| it["restartCount"].as_u64());
            let restarts = earlier.map_or(0, |count| count + 1);
            let state = if runs_once {
                json!({"terminated": {"exitCode": 0, "startedAt": now, "finishedAt": now}})
            } else {
                json!({"running": {"startedAt": now}})
            };
            let uid = pod.uid().unwrap_or_default();
            // Kruise knows that an in-place update is done when `imageID` changes.
            json!({
                "name": name,
                "image": image,
                "imageID": format!("pretend://{image}"),
                "containerID": format!("pretend://{uid}/{name}/{restarts}"),
                "restartCount": restarts,
                "started": !runs_once,
                "state": state,
                "lastState": {},
            })
        }
    };
    let is_broken = image.contains(UNREADY) || pod.annotations().contains_key(UNREADY);
    report["ready"] = (runs_once || !is_broken).into();
    report
}

fn set_condition(status: &mut Value, name: &str, holds: bool, now: &str) {
    let word = if holds { "True" } else { "False" };
    let mut conditions = items(&status["conditions"]).to_vec();
    let changed = json!({"type": name, "status": word, "lastTransitionTime": now});
    match conditions.iter_mut().find(|it| it["type"] == name) {
        Some(condition) if condition["status"] == word => {}
        Some(condition) => *condition = changed,
        None => conditions.push(changed),
    }
    status["conditions"] = conditions.into();
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn find<'a>(list: &'a Value, key: &str, value: &Value) -> Option<&'a Value> {
    items(list).iter().find(|item| item[key] == *value)
}
