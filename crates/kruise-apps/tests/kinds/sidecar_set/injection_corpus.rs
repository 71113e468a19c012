//! Injection beside what a running Kruise did.

use k8s_openapi::api::core::v1::{Namespace, Pod};
use kruise_apps::inject::preview_with;
use kruise_apps::{Convert, OperatorConfig, keys, v1alpha1, v1beta1};
use serde::Deserialize;
use serde_json::{Value, json};
use testkit::{corpus, edit};

/// The pod that we expect the cluster to store, or why it would not.
///
/// Kruise's cache gives the sets in no fixed order. Those below 6 are all the orders of three sets.
fn ours(row: &Value, order: usize) -> Result<Value, String> {
    let mut config = OperatorConfig::bare();
    for gate in row["gates"]
        .as_str()
        .into_iter()
        .flat_map(|it| it.split(','))
    {
        let (name, value) = gate.split_once('=').unwrap();
        config.set(name, value).unwrap();
    }
    let pod = Pod::deserialize(&row["object"]).unwrap();
    let mut namespace = Namespace::default();
    namespace.metadata.name = pod.metadata.namespace.clone();
    let mut sets: Vec<v1beta1::SidecarSet> = Vec::new();
    for object in row["with"].as_array().unwrap() {
        match (object["kind"].as_str(), object["apiVersion"].as_str()) {
            (Some("SidecarSet"), Some("apps.kruise.io/v1alpha1")) => {
                let set = v1alpha1::SidecarSet::deserialize(object).unwrap();
                sets.push(set.convert().unwrap().object);
            }
            (Some("SidecarSet"), _) => sets.push(Deserialize::deserialize(object).unwrap()),
            (Some("Namespace"), _)
                if object["metadata"]["name"] == row["object"]["metadata"]["namespace"] =>
            {
                namespace = Deserialize::deserialize(object).unwrap();
            }
            _ => {}
        }
    }
    let turns = (order / 2).min(sets.len());
    sets.rotate_left(turns);
    if order % 2 == 1 {
        sets.reverse();
    }
    let preview = preview_with(&sets, &pod, &namespace, &config).map_err(|it| it.to_string())?;
    match preview.invalid.first() {
        Some(field) => Err(field.to_string()),
        None => Ok(serde_json::to_value(preview.stored).unwrap()),
    }
}

/// The recorded pod without what other admission plugins, the clock and the controller's revision
/// gave it.
fn recorded(row: &Value) -> Value {
    let mut pod = row["stored"].clone();
    edit(
        &mut pod,
        "status=null; spec.priority=null; spec.preemptionPolicy=null",
    );
    let tolerations = pod["spec"]["tolerations"].as_array_mut().unwrap();
    tolerations.truncate(
        row["object"]["spec"]["tolerations"]
            .as_array()
            .map_or(0, Vec::len),
    );
    if tolerations.is_empty() {
        edit(&mut pod, "spec.tolerations=null");
    }
    for key in [
        keys::SIDECAR_SET_HASH_ANNOTATION,
        keys::SIDECAR_SET_HASH_WITHOUT_IMAGE_ANNOTATION,
    ] {
        let Some(mut text) = pod["metadata"]["annotations"][key]
            .as_str()
            .map(str::to_owned)
        else {
            continue;
        };
        let entries: serde_json::Map<String, Value> = serde_json::from_str(&text).unwrap();
        let is_injected = |name: &str| {
            row["with"]
                .as_array()
                .unwrap()
                .iter()
                .any(|it| it["metadata"]["name"] == name)
        };
        for (_, entry) in entries.iter().filter(|(name, _)| is_injected(name)) {
            text = text.replace(&entry["updateTimestamp"].to_string(), "null");
            text = text.replace(
                &format!(",\"controllerRevision\":{}", entry["controllerRevision"]),
                "",
            );
        }
        pod["metadata"]["annotations"][key] = json!(text);
    }
    // k8s-openapi writes an absent name as an empty one, on both sides.
    serde_json::to_value(Pod::deserialize(&pod).unwrap()).unwrap()
}

#[test]
#[ignore = "needs the shared corpus"]
fn shared_pods_are_injected_as_kruise_did() {
    let rows = corpus("operators/injection");
    let mut misses = Vec::new();
    for row in &rows {
        let name = &row["name"];
        match (ours(row, 0), row["accepted"] == true) {
            (Ok(pod), true) if (0..6).all(|order| ours(row, order) != Ok(recorded(row))) => misses
                .push(format!(
                    "{name}:\n  ours   {pod}\n  theirs {}",
                    recorded(row)
                )),
            (Ok(_), false) => misses.push(format!("{name}: Kruise said {}", row["message"])),
            (Err(reason), true) => misses.push(format!("{name}: we said {reason}")),
            _ => {}
        }
    }
    println!("{} of {} agree", rows.len() - misses.len(), rows.len());
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}
