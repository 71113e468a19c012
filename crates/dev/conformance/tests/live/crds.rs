//! All the CRDs install, and keep what the types write.

use futures::future::join_all;
use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition as Crd;
use kcrd::kinds;
use kcrd_admission::{Kind, Version};
use kube::api::{DynamicObject, Patch, PatchParams, PostParams};
use kube::{Api, ResourceExt};
use serde_json::{Value, json};
use testkit::{Generator, assert_same};

use crate::cluster::{Cluster, only_version, to_json};

#[tokio::test]
#[ignore = "needs an API server"]
async fn live_every_crd_installs_with_plain_and_server_side_apply() {
    let crds: Vec<Crd> = kinds().map(Kind::crd).collect();
    for flags in [&[][..], &["--server-side"]] {
        let cluster = Cluster::applying(crds.clone(), flags).await;
        // The second is an update, which for a plain apply reads the first from an annotation.
        cluster.apply(flags);
        let api = Api::<Crd>::all(cluster.client.clone());
        for crd in &crds {
            let stored = api.get(&crd.name_any()).await.unwrap();
            let [sent, stored] = [crd, &stored].map(|it| to_json(&it.spec.versions));
            assert_same(&sent, &stored, crd.name_any());
        }
    }
}

#[tokio::test]
#[ignore = "needs an API server"]
async fn live_every_version_round_trips_and_scales() {
    let mut scalable = Vec::new();
    for index in [0, 1] {
        let versions = kinds().filter_map(|kind| Some((kind, kind.versions().get(index)?)));
        let versions = versions.filter(|(kind, version)| {
            kind.is_served(version.name(), kind.current_release().unwrap())
        });
        let with_crd = |(kind, version): (&'static Kind, &'static Version)| {
            (kind, version, only_version(kind.crd(), version.name()))
        };
        let cases: Vec<_> = versions.map(with_crd).collect();
        let cluster = Cluster::with_crds(cases.iter().map(|it| it.2.clone()).collect()).await;
        // Together, because the server holds back each create for a CRD that is new.
        let trips = cases
            .iter()
            .map(|(kind, version, crd)| round_trip(cluster.dynamic(crd), kind, version));
        join_all(trips).await;
        for (kind, version, crd) in &cases {
            if to_json(&crd.spec.versions[0].subresources)
                .get("scale")
                .is_some()
            {
                scale(cluster.dynamic(crd)).await;
                scalable.push(format!("{} {}", kind.name(), version.name()));
            }
        }
    }
    let expected = [
        "CloneSet v1alpha1",
        "StatefulSet v1alpha1",
        "UnitedDeployment v1alpha1",
        "StatefulSet v1beta1",
    ];
    assert_eq!(scalable, expected);
}

/// Stores an object with every field as the type writes it, and reads it back through the type.
async fn round_trip(api: Api<DynamicObject>, kind: &Kind, version: &Version) {
    let full = Generator::new(0).object(kind, version, kind.current_release().unwrap());
    let sent = version.round_trip(&full).unwrap();
    let object: DynamicObject = serde_json::from_value(sent.clone()).unwrap();
    let mut stored = api.create(&PostParams::default(), &object).await.unwrap();
    if let Some(status) = sent.get("status") {
        stored.data["status"] = status.clone();
        stored = api
            .replace_status("object", &PostParams::default(), &stored)
            .await
            .unwrap();
    }
    let stored = to_json(&stored);
    let read = version.round_trip(&stored).unwrap();
    assert_same(&stored, &read, format_args!("{kind:?} as read"));

    let parts = |it: &Value| json!([it["spec"], it["status"]]);
    assert_same(
        &parts(&sent),
        &parts(&stored),
        format_args!("{kind:?} as stored"),
    );
}

async fn scale(api: Api<DynamicObject>) {
    let patch = Patch::Merge(json!({ "spec": { "replicas": 41 } }));
    let scale = api
        .patch_scale("object", &PatchParams::default(), &patch)
        .await
        .unwrap();
    let (scale, object) = (to_json(&scale), api.get("object").await.unwrap().data);
    assert_eq!(object["spec"]["replicas"], 41);
    assert_eq!(scale["status"]["replicas"], object["status"]["replicas"]);
    let selector = object["status"]["labelSelector"].as_str().unwrap();
    assert_eq!(scale["status"]["selector"], selector);
}
