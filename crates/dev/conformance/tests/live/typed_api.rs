//! An object's life through a typed `kube::Api`.

use std::fmt::Debug;

use futures::{StreamExt, TryStreamExt};
use kcrd::kinds;
use kube::api::{Patch, PatchParams, PostParams, WatchEvent, WatchParams};
use kube::core::object::{HasSpec, HasStatus};
use kube::{Api, CustomResourceExt, Resource, ResourceExt};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use testkit::{Generator, assert_same};

use crate::cluster::{Cluster, to_json, within_a_minute};

/// An object with every field set.
fn full<K: Resource<DynamicType = ()> + DeserializeOwned>(seed: u64) -> K {
    let kind = kinds().find(|it| it.name() == K::kind(&())).unwrap();
    let version = kind.version(&K::version(&())).unwrap();
    let object = Generator::new(seed).object(kind, version, kind.current_release().unwrap());
    K::deserialize(&object).unwrap()
}

async fn life<K>(api: impl FnOnce(&Cluster) -> Api<K>)
where
    K: Resource<DynamicType = ()>
        + CustomResourceExt
        + Clone
        + Debug
        + DeserializeOwned
        + Serialize,
    K: HasSpec<Spec: Clone + Serialize> + HasStatus<Status: Serialize>,
{
    let cluster = Cluster::with::<K>().await;
    let (api, post) = (api(&cluster), PostParams::default());
    let (first, second) = (full::<K>(1), full::<K>(2));

    let created = api.create(&post, &first).await.unwrap();
    assert_same(&to_json(first.spec()), &to_json(created.spec()), "create");
    let mut read = api.get("object").await.unwrap();
    assert_same(&to_json(&created), &to_json(&read), "get");

    *read.spec_mut() = second.spec().clone();
    let replaced = api.replace("object", &post, &read).await.unwrap();
    assert_same(
        &to_json(second.spec()),
        &to_json(replaced.spec()),
        "replace",
    );
    assert_eq!(replaced.labels(), first.labels());

    let status = to_json(&second.status());
    let patch = Patch::Merge(json!({ "status": status }));
    let patched = api
        .patch_status("object", &PatchParams::default(), &patch)
        .await
        .unwrap();
    assert_same(&status, &to_json(&patched.status()), "status patch");
    assert_same(
        &to_json(second.spec()),
        &to_json(patched.spec()),
        "spec after it",
    );

    let since = created.resource_version().unwrap();
    let mut events = api
        .watch(&WatchParams::default(), &since)
        .await
        .unwrap()
        .boxed_local();
    for expected in [replaced, patched] {
        match within_a_minute(events.try_next()).await.unwrap() {
            Some(WatchEvent::Modified(seen)) => {
                assert_same(&to_json(&expected), &to_json(&seen), "watch")
            }
            other => panic!("{other:?}"),
        }
    }
}

#[tokio::test]
#[ignore = "needs an API server"]
async fn live_a_sidecar_set_loses_nothing() {
    life::<kruise_apps::v1alpha1::SidecarSet>(|it| Api::all(it.client.clone())).await;
    life::<kruise_apps::v1beta1::SidecarSet>(|it| Api::all(it.client.clone())).await;
}

#[tokio::test]
#[ignore = "needs an API server"]
async fn live_a_rollout_loses_nothing() {
    life::<kruise_rollouts::v1alpha1::Rollout>(Cluster::api).await;
    life::<kruise_rollouts::v1beta1::Rollout>(Cluster::api).await;
}

#[tokio::test]
#[ignore = "needs an API server"]
async fn live_a_pod_transition_rule_loses_nothing() {
    life::<kusionstack_apps::v1alpha1::PodTransitionRule>(Cluster::api).await;
}
