//! The manual's blocks that talk to a cluster, run against an API server. `build.rs` cuts them out of
//! the pages. Each is named after its function, and a module of that name holds its test.

use std::fmt::Debug;

use k8s_openapi::NamespaceResourceScope;
use kruise_apps::build::container;
use kruise_apps::testing::Pretend;
use kruise_apps::v1alpha1::CloneSet;
use kruise_rollouts::v1beta1::{CanaryStep, Rollout};
use kube::api::{Patch, PatchParams};
use kube::config::Kubeconfig;
use kube::{Api, Client, Config, CustomResourceExt, Resource};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use testkit::Installed;

use crate::cluster::take_turn;

macro_rules! blocks {
    ($($name:ident: |$cluster:ident| $test:block)*) => {
        const RUN: &[&str] = &[$(stringify!($name)),*];
        $(mod $name {
            include!(concat!(env!("OUT_DIR"), "/", stringify!($name), ".rs"));

            use super::*;

            pub(super) async fn test($cluster: &Cluster) $test
        })*

        #[test]
        #[ignore = "needs an API server: cargo xtask e2e"]
        fn live_each_block_of_the_manual_does_what_it_says() {
            let _turn = take_turn();
            let _crds = (Installed::crd(&CloneSet::crd()), Installed::crd(&Rollout::crd()));
            tokio::runtime::Runtime::new().unwrap().block_on(async {
                let file = Kubeconfig::read_from(testkit::kubeconfig()).unwrap();
                let config = Config::from_custom_kubeconfig(file, &Default::default()).await;
                let cluster = Cluster(Client::try_from(config.unwrap()).unwrap());
                $(
                    println!(stringify!($name));
                    $name::test(&cluster).await;
                    cluster.clear().await;
                )*
            });
        }
    };
}

#[test]
fn each_block_is_run_by_rustdoc_or_here() {
    // The first guide's program is the example `promoter`, which a scenario runs.
    let mut run = [RUN, &["controllers,no_run"]].concat();
    run.sort_unstable();
    assert_eq!(Vec::from_iter(env!("NOT_RUN_BY_RUSTDOC").split(' ')), run);
}

struct Cluster(Client);

trait Object:
    Resource<DynamicType = (), Scope = NamespaceResourceScope>
    + Clone
    + Debug
    + Serialize
    + DeserializeOwned
{
}

impl<K> Object for K where
    K: Resource<DynamicType = (), Scope = NamespaceResourceScope>
        + Clone
        + Debug
        + Serialize
        + DeserializeOwned
{
}

impl Cluster {
    fn api<K: Object>(&self) -> Api<K> {
        Api::namespaced(self.0.clone(), "default")
    }

    /// Creates the object, with its status.
    async fn put<K: Object>(&self, mut object: K) -> K {
        object.meta_mut().resource_version = None;
        self.api()
            .create(&Default::default(), &object)
            .await
            .unwrap();
        self.report(&object).await
    }

    /// Writes the object's status, as its operator would.
    async fn report<K: Object>(&self, object: &K) -> K {
        let (name, params) = (
            object.meta().name.as_deref().unwrap(),
            PatchParams::default(),
        );
        let status = Patch::Merge(json!({"status": json!(object)["status"]}));
        self.api()
            .patch_status(name, &params, &status)
            .await
            .unwrap()
    }

    async fn web(&self) -> Value {
        json!(self.api::<CloneSet>().get("web").await.unwrap())
    }

    async fn image(&self) -> Value {
        self.web().await["spec"]["template"]["spec"]["containers"][0]["image"].take()
    }

    async fn clear(&self) {
        let (how, all) = (Default::default(), Default::default());
        self.api::<CloneSet>()
            .delete_collection(&how, &all)
            .await
            .unwrap();
        self.api::<Rollout>()
            .delete_collection(&how, &all)
            .await
            .unwrap();
    }
}

fn web(image: &str) -> CloneSet {
    CloneSet::running("web", &[("app", "web")], container("web", image))
}

fn paused_rollout(step: usize) -> Rollout {
    let steps = [1, 2, 3].map(|it| CanaryStep::to(kruise_apps::build::pods(it)));
    Rollout::in_batches(&web("web:2"), steps)
        .paused_at(step, 4)
        .unwrap()
}

blocks! {
    deploy: |cluster| {
        use kruise_apps::SetImage;

        deploy(cluster.api()).await.unwrap();
        let (api, first) = (cluster.api::<CloneSet>(), cluster.image().await);
        let patch = api.get("web").await.unwrap().set_image("web", "web:hotfix").unwrap();
        api.patch("web", &Default::default(), &patch).await.unwrap();
        assert_eq!(cluster.image().await, "web:hotfix");
        deploy(cluster.api()).await.unwrap();
        assert_eq!(cluster.image().await, first);
    }

    relabel: |cluster| {
        let odd = "spec.template.spec.containers[0].novelty=1; spec.template.spec.hostPID=maybe";
        let set: CloneSet = testkit::object(&json!(web("web:1").complete()).to_string(), odd);
        let before = json!(cluster.put(set).await);
        assert_eq!(before["spec"]["template"]["spec"]["containers"][0]["novelty"], 1);
        assert_eq!(relabel(&cluster.api()).await.unwrap().labels()["team"], "shop");
        assert_eq!(cluster.web().await["spec"], before["spec"]);
    }

    go_back: |cluster| {
        let set = cluster.put(web("web:2").complete()).await;
        let newest = set.status.as_ref().unwrap().update_revision.as_deref().unwrap();
        for (number, name) in [(1, "web-first"), (2, newest)] {
            let revision = json!({
                "metadata": {"name": name, "ownerReferences": [set.controller_owner_ref(&())]},
                "revision": number,
                "data": {"spec": {"template": web(&format!("web:{number}")).spec.template}},
            });
            let revision: ControllerRevision = serde_json::from_value(revision).unwrap();
            cluster.api().create(&Default::default(), &revision).await.unwrap();
        }
        go_back(cluster.api(), cluster.api()).await.unwrap();
        assert_eq!(cluster.image().await, "web:1");
    }

    wait: |cluster| {
        let set = cluster.put(web("web:1").updating(0)).await;
        let mut waiting = std::pin::pin!(wait(cluster.api()));
        assert!(tokio::time::timeout(Duration::from_millis(300), &mut waiting).await.is_err());
        cluster.report(&set.complete()).await;
        assert_eq!(waiting.await.unwrap().unwrap().verdict, kruise_apps::Verdict::Complete);
    }

    follow: |cluster| {
        let rollout = cluster.put(paused_rollout(1)).await;
        let set = cluster.put(rollout.holding(web("web:2").with_pods(4)).at_partition()).await;
        let report = follow(cluster.api(), cluster.api()).await.unwrap();
        assert_eq!(report.detail.as_deref(), Some("step 1 awaits approval"), "{set:?}");
    }

    approve: |cluster| {
        cluster.put(paused_rollout(1)).await;
        let operator = async {
            while cluster.api::<Rollout>().get("web").await.unwrap().approve().is_ok() {
                tokio::time::sleep(std::time::Duration::from_millis(50)).await;
            }
            cluster.report(&paused_rollout(2)).await;
        };
        let (outcome, ()) = tokio::join!(approve(cluster.api()), operator);
        assert_eq!(outcome.unwrap(), Outcome::TookEffect);
    }

    hold_back: |cluster| {
        cluster.put(web("web:1").complete()).await;
        hold_back(&cluster.api()).await.unwrap();
        assert_eq!(cluster.web().await["spec"]["updateStrategy"]["partition"], "80%");
        assert_eq!(cluster.image().await, "web:1");
    }

    converge: |cluster| {
        for image in ["web:1", "web:2", "web:2"] {
            converge(&cluster.api(), web(image)).await.unwrap();
            assert_eq!(cluster.image().await, image);
        }
    }

    take_over: |cluster| {
        let mut old = json!(web("web:1"));
        old["spec"]["updateStrategy"]["partition"] = 3.into();
        testkit::kubectl_ok(&["apply", "-f", "-"], &old.to_string());
        take_over(&cluster.api()).await.unwrap();
        let (ours, params) = (Patch::Apply(web("web:2")), PatchParams::apply("shop"));
        let set: CloneSet = cluster.api().patch("web", &params, &ours).await.unwrap();
        assert_eq!(set.spec.update_strategy.and_then(|it| it.partition), None);
    }
}
