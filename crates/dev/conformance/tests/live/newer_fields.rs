//! The plain type against a CRD with fields that the types do not have.

use futures::{StreamExt, TryStreamExt};
use k8s_openapi::api::core::v1::Container;
use kruise_apps::v1alpha1::CloneSet;
use kube::CustomResourceExt;
use kube::api::PostParams;
use kube::runtime::reflector::{self, ObjectRef};
use kube::runtime::{WatchStreamExt, watcher};
use testkit::{assert_same, edit, edited};

use crate::cluster::{Cluster, NAMESPACE, to_json, within_a_minute};

const FIXTURE: &str = include_str!("../../../../kruise-apps/tests/fixtures/clone_set.yaml");
const NEWER: &str = "spec.novelty=1; spec.updateStrategy.novelty=2; \
    spec.template.spec.containers[0].novelty=3; \
    spec.template.spec.containers[0].resources.limits.cpu=0.5";

#[tokio::test]
#[ignore = "needs an API server"]
async fn live_a_watch_an_edit_and_a_replace_keep_a_newer_operators_fields() {
    let mut crd = to_json(&CloneSet::crd());
    let spec = "spec.versions[0].schema.openAPIV3Schema.properties.spec";
    for parent in [spec, &format!("{spec}.properties.updateStrategy")] {
        edit(
            &mut crd,
            &format!("{parent}.properties.novelty.type=integer"),
        );
    }
    let crd = serde_json::from_value(crd).unwrap();
    let cluster = Cluster::with_crds(vec![Clone::clone(&crd)]).await;
    let (raw, post) = (cluster.dynamic(&crd), PostParams::default());
    let stored_spec = async || raw.get("web").await.unwrap().data["spec"].take();
    let object = serde_json::from_value(edited(FIXTURE, NEWER)).unwrap();
    raw.create(&post, &object).await.unwrap();

    let api = cluster.api::<CloneSet>();
    let (cache, writer) = reflector::store();
    let events = watcher(api.clone(), watcher::Config::default()).reflect(writer);
    let mut events = events.boxed();
    while !matches!(
        within_a_minute(events.try_next()).await.unwrap(),
        Some(watcher::Event::InitDone)
    ) {}
    let cached = cache.get(&ObjectRef::new("web").within(NAMESPACE)).unwrap();

    let mut set = CloneSet::clone(&cached);
    set.spec.update_strategy.as_mut().unwrap().paused = Some(true);
    let containers = &mut set.spec.template.spec.as_mut().unwrap().containers;
    containers[0].image = Some("example.com/web:2".into());
    let first = Container {
        name: "first".into(),
        ..Default::default()
    };
    containers.insert(0, first.clone());
    api.replace("web", &post, &set).await.unwrap();

    let changes =
        "spec.updateStrategy.paused=true; spec.template.spec.containers[0].image=example.com/web:2";
    let mut expected = edited(FIXTURE, &format!("{NEWER}; {changes}"))["spec"].take();
    let containers = expected["template"]["spec"]["containers"].as_array_mut();
    containers.unwrap().insert(0, to_json(&first));
    assert_same(&expected, &stored_spec().await, "after the replace");
    let Some(watcher::Event::Apply(watched)) = within_a_minute(events.try_next()).await.unwrap()
    else {
        panic!("the watch missed the change");
    };
    assert_same(&expected, &to_json(&watched)["spec"], "in the watch");
}
