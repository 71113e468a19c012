//! What an operator's conversion webhook makes of an object, and what its cluster would store.
//!
//! Under `cargo xtask record` one test writes down the answers of each unreleased commit, which the
//! other replays. The released ones' are in the corpus.

use std::fs;
use std::path::{Path, PathBuf};

use crd_conform::structural::{Crd, Options};
use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition;
use kcrd_admission::{Kind, Version};
use kcrd_core::{OperatorConfig, Release};
use kube::api::{ApiResource, DynamicObject, GroupVersionKind, PostParams};
use kube::{Api, Client, Config};
use serde_json::{Value, json};
use testkit::{Generator, differences, edit, yaml};

/// Edits of a kind's fixture in one version, for the branches that a generated object misses.
#[rustfmt::skip]
const EDITS: &[(&str, &str, &str)] = &[
    ("CloneSet", "v1alpha1", "spec.updateStrategy=null; spec.scaleStrategy.disablePVCReuse=true"),
    ("CloneSet", "v1alpha1", "spec.updateStrategy.type=OnDelete"),
    ("CloneSet", "v1alpha1", "spec.updateStrategy.type=Sideways"),
    ("CloneSet", "v1alpha1", "spec.updateStrategy.inPlaceUpdateStrategy={imagePreDownloadTimeoutSeconds: 5}; metadata.labels[apps.kruise.io/cloneset-scaling-exclude-preparing-delete]='true'"),
    ("CloneSet", "v1alpha1", "spec.updateStrategy=null; metadata.annotations={apps.kruise.io/image-predownload-parallelism: '3', apps.kruise.io/image-predownload-timeout-seconds: soon, apps.kruise.io/image-predownload-min-updated-ready-pods: '0'}"),
    ("CloneSet", "v1alpha1", "metadata.annotations={apps.kruise.io/image-predownload-parallelism: 10%, apps.kruise.io/image-predownload-timeout-seconds: '60'}"),
    ("CloneSet", "v1beta1", "spec.updateStrategy=null; spec.scaleStrategy=null"),
    ("CloneSet", "v1beta1", "spec.updateStrategy={type: OnDelete}; spec.scaleStrategy.excludePreparingDelete=true"),
    ("CloneSet", "v1beta1", "spec.updateStrategy.type=OnDelete; spec.updateStrategy.rollingUpdate.partition=1"),
    ("CloneSet", "v1beta1", "spec.updateStrategy.rollingUpdate={podUpdatePolicy: InPlaceOnly}"),
    ("CloneSet", "v1beta1", "spec.updateStrategy.rollingUpdate={podUpdatePolicy: Sideways, inPlaceUpdateStrategy: {imagePreDownloadParallelism: 2, imagePreDownloadTimeoutSeconds: 0}}"),
    ("ContainerRecreateRequest", "v1alpha1", r#"metadata.annotations={crr.apps.kruise.io/unready-acquired: '2026-01-02T03:04:05+01:00', crr.apps.kruise.io/sync-container-statuses: '[{"name":"proxy","ready":true,"restartCount":2,"containerID":"cri://a"}]'}"#),
    ("ContainerRecreateRequest", "v1alpha1", "metadata.annotations={crr.apps.kruise.io/unready-acquired: soon, crr.apps.kruise.io/sync-container-statuses: '{'}"),
    ("ContainerRecreateRequest", "v1beta1", "status={phase: Pending, conditions: [{type: PreRecreateGrace, status: 'True', reason: A, message: '', lastTransitionTime: '2026-01-02T03:04:05Z'}]}"),
    ("PodUnavailableBudget", "v1alpha1", "metadata.annotations={kruise.io/pub-protect-operations: ' RESIZE,,EVICT', pub.kruise.io/protect-total-replicas: '0'}"),
    ("PodUnavailableBudget", "v1alpha1", "metadata.annotations={kruise.io/pub-protect-operations: evict}"),
    ("PodUnavailableBudget", "v1alpha1", "metadata.annotations={pub.kruise.io/protect-total-replicas: many}"),
    ("PodUnavailableBudget", "v1beta1", "spec.protectOperations=null; spec.protectTotalReplicas=4"),
    ("UnitedDeployment", "v1alpha1", "spec.template.cloneSetTemplate.spec.updateStrategy={type: RollingUpdate, rollingUpdate: {podUpdatePolicy: InPlaceOnly, paused: true}}"),
    ("UnitedDeployment", "v1alpha1", "spec.replicas=null; spec.topology.subsets[0].replicas=1"),
    ("UnitedDeployment", "v1alpha1", "status={subsetStatuses: [{name: east, replicas: 1}], subsetReplicas: {east: 4, west: 2}, updateStatus: {updatedRevision: b, currentPartitions: {east: 1}}}"),
    ("UnitedDeployment", "v1beta1", "spec.replicas=null; spec.topology.subsets[0].replicas=1; spec.template.cloneSetTemplate.spec.scaleStrategy.enablePVCReuse=true"),
    ("WorkloadSpread", "v1alpha1", "status.subsetStatuses=[{name: spot, conditions: [{type: Schedulable, status: 'True', lastTransitionTime: '2026-01-02T03:04:05Z'}]}]"),
];

fn recording(release: Release) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("recordings/conversions/{release}.jsonl"))
}

fn fixtures(kind: &Kind) -> Vec<Value> {
    let name = kind.group().split('.').next().unwrap();
    let folder =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../kruise-{name}/tests/fixtures"));
    let mut files = Vec::from_iter(fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()));
    files.sort();
    let objects = files
        .iter()
        .map(|it| yaml(&fs::read_to_string(it).unwrap()));
    objects
        .filter(|it| {
            it["kind"] == kind.name()
                && it["apiVersion"].as_str().unwrap().starts_with(kind.group())
        })
        .collect()
}

/// A kind that gained its second version in an unreleased commit gets more than its first fixture.
fn objects(kind: &Kind, version: &Version, release: Release) -> Vec<Value> {
    let fixture = kind
        .convert(&fixtures(kind)[0], version.name())
        .unwrap()
        .object;
    let mut objects = vec![fixture.clone()];
    if kind.is_served("v1beta1", kind.current_release().unwrap()) {
        return objects;
    }
    for (.., edits) in EDITS
        .iter()
        .filter(|it| (it.0, it.1) == (kind.name(), version.name()))
    {
        objects.push(fixture.clone());
        edit(objects.last_mut().unwrap(), edits);
    }
    let schema = kind.schema(version.name(), release).unwrap();
    objects.extend((0..4).map(|seed| {
        let mut object = Generator::nth(seed).object_of(kind, version, &schema);
        object["metadata"] = fixture["metadata"].clone();
        drop_pods(&mut object["spec"]);
        object
    }));
    objects
}

/// No conversion looks into these, and they are most of a generated object.
fn drop_pods(value: &mut Value) {
    let Some(fields) = value.as_object_mut() else {
        return;
    };
    let large = [
        "volumeClaimTemplates",
        "statefulSetTemplate",
        "deploymentTemplate",
    ];
    fields.retain(|name, _| !large.contains(&name.as_str()));
    if !fields.contains_key("topology")
        && let Some(template) = fields.get_mut("template")
    {
        *template = json!({});
    }
    fields.values_mut().for_each(drop_pods);
}

/// The webhook that the cluster's CRD names, which the harness runs on loopback.
async fn convert(client: &Client, kind: &Kind, object: &Value, to: &Version) -> Value {
    let name = format!("{}.{}", kind.plural(), kind.group());
    let crd = Api::<CustomResourceDefinition>::all(client.clone())
        .get(&name)
        .await
        .unwrap();
    let webhook = crd
        .spec
        .conversion
        .unwrap()
        .webhook
        .unwrap()
        .client_config
        .unwrap();
    let url = webhook.url.unwrap();
    let bundle = json!(webhook.ca_bundle);
    let kubeconfig = json!({
        "current-context": "it",
        "contexts": [{ "name": "it", "context": { "cluster": "it" } }],
        "clusters": [{ "name": "it", "cluster": { "server": url.trim_end_matches("/convert"), "certificate-authority-data": bundle } }],
    });
    let config = Config::from_custom_kubeconfig(
        serde_json::from_value(kubeconfig).unwrap(),
        &Default::default(),
    )
    .await;
    let review = json!({
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "ConversionReview",
        "request": { "uid": "1", "desiredAPIVersion": to.api_version(), "objects": [object] },
    });
    let request = kube::core::Request::new("/convert")
        .create(&PostParams::default(), review.to_string().into_bytes());
    let answer: Value = Client::try_from(config.unwrap())
        .unwrap()
        .request(request.unwrap())
        .await
        .unwrap();
    answer["response"]["convertedObjects"][0].clone()
}

/// The answer to a dry run of a create, or `null` if the cluster refuses it.
async fn store(client: &Client, kind: &Kind, version: &Version, object: &Value) -> Value {
    let gvk = GroupVersionKind::gvk(kind.group(), version.name(), kind.name());
    let resource = ApiResource::from_gvk_with_plural(&gvk, kind.plural());
    let api: Api<DynamicObject> = match kind.is_namespaced() {
        true => Api::namespaced_with(client.clone(), "default", &resource),
        false => Api::all_with(client.clone(), &resource),
    };
    let mut object: DynamicObject = serde_json::from_value(object.clone()).unwrap();
    object.metadata.namespace = None;
    let dry_run = PostParams {
        dry_run: true,
        ..PostParams::default()
    };
    api.create(&dry_run, &object)
        .await
        .map_or(Value::Null, |it| json!(it))
}

/// What a conversion decides: no stamp of the server, and no sentence of the operator.
fn essence(object: &Value) -> Value {
    fn without_messages(status: &mut Value) {
        let conditions = status.get_mut("conditions").and_then(Value::as_array_mut);
        for condition in conditions
            .into_iter()
            .flatten()
            .filter(|it| it["reason"] == "PreRecreateGrace")
        {
            condition["message"] = "".into();
        }
    }
    if object.is_null() {
        return Value::Null;
    }
    let mut essence = json!({ "metadata": {
        "labels": object["metadata"]["labels"],
        "annotations": object["metadata"]["annotations"],
    }});
    for name in ["apiVersion", "kind", "spec", "status"] {
        essence[name] = object[name].clone();
    }
    without_messages(&mut essence["status"]);
    // Go builds a UnitedDeployment's list from a map, in any order.
    if object["kind"] == "UnitedDeployment"
        && let Some(Value::Array(subsets)) = essence.pointer_mut("/status/subsetStatuses")
    {
        subsets.sort_by_key(|it| it["name"].to_string());
    }
    essence
}

/// No status field tells zero from absent, and Go writes some at zero and leaves out others.
fn is_zero(value: &Value) -> bool {
    match value {
        Value::Object(fields) => fields.values().all(is_zero),
        other => [json!(null), json!(false), json!(0), json!(""), json!([])].contains(other),
    }
}

/// A line for each place where our answers are not those of a row.
fn unlike(row: &Value, release: Release) -> Vec<String> {
    let object = &row["object"];
    let kind = kcrd::kinds()
        .find(|it| object["kind"] == it.name())
        .unwrap();
    let to = kind
        .versions()
        .iter()
        .find(|it| object["apiVersion"] != it.api_version());
    let mut config = OperatorConfig::default();
    config.set_release(release);

    // The API server prunes and defaults what the webhook gives it.
    let mut converted = row["converted"].clone();
    if !converted.is_null() {
        let crd = Crd::new(&kind.crd_for(release).unwrap()).unwrap();
        let _ = crd.judge(&mut converted, Options::default().status(true));
    }
    let mut pairs = vec![(
        "converted",
        converted,
        kind.through_webhook(object, to.unwrap(), &config),
    )];
    if !row["stored"].is_null() {
        pairs.push((
            "stored",
            row["stored"].clone(),
            kind.stored(object, None, &config),
        ));
    }
    let mut lines = Vec::new();
    for (what, theirs, ours) in pairs {
        for it in differences(&essence(&theirs), &essence(&ours.unwrap_or_default())) {
            let is_absent =
                |value: &Value| value.is_null() || it.is_under("status") && is_zero(value);
            if ![&it.before, &it.after].into_iter().flatten().all(is_absent) {
                lines.push(format!(
                    "{} {} {what}: {it}",
                    object["kind"], object["apiVersion"]
                ));
            }
        }
    }
    lines
}

#[tokio::test]
#[ignore = "needs running operators"]
async fn operator_converts_and_stores_as_we_say() {
    let client = conformance::client().await.unwrap();
    let mut lines = Vec::new();
    for release in std::env::var("E2E_RELEASES").unwrap().split(',') {
        let (release, mut text): (Release, _) = (release.parse().unwrap(), String::new());
        for kind in kcrd::kinds().filter(|it| it.is_served("v1beta1", release)) {
            let [old, new] = kind.versions() else {
                panic!("{kind:?} has one version")
            };
            for (from, to) in [(old, new), (new, old)] {
                for object in objects(kind, from, release) {
                    let converted = essence(&convert(&client, kind, &object, to).await);
                    // A NodeImage's stored form has the time of the request.
                    let stored = match kind.name() {
                        "NodeImage" => Value::Null,
                        _ => essence(&store(&client, kind, from, &object).await),
                    };
                    let row = json!({ "object": object, "converted": converted, "stored": stored });
                    lines.extend(unlike(&row, release));
                    text += &format!("{row}\n");
                }
            }
        }
        if std::env::var_os("E2E_RECORD").is_some() {
            fs::create_dir_all(recording(release).parent().unwrap()).unwrap();
            fs::write(recording(release), text).unwrap();
        }
    }
    assert!(lines.is_empty(), "{}", lines.join("\n"));
}

#[test]
fn conversions_and_stored_forms_are_as_recorded() {
    for &release in Release::ALL.iter().filter(|it| !it.is_released()) {
        let text = fs::read_to_string(recording(release)).unwrap();
        let rows = Vec::from_iter(text.lines().map(|it| it.parse::<Value>().unwrap()));
        for name in ["converted", "stored"] {
            let answered = rows.iter().filter(|it| !it[name].is_null()).count();
            assert!(answered * 4 > rows.len(), "{release} has few {name} forms");
        }
        let lines = Vec::from_iter(rows.iter().flat_map(|row| unlike(row, release)));
        assert!(lines.is_empty(), "{release}:\n{}", lines.join("\n"));
    }
}
