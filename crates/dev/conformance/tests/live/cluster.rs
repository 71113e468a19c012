//! The cluster that `cargo xtask e2e` starts. The user's own kubeconfig is never read.

use std::sync::{Condvar, Mutex};
use std::time::Duration;

use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition as Crd;
use kube::api::{ApiResource, DynamicObject, GroupVersionKind};
use kube::{Api, Client, CustomResourceExt, Resource, ResourceExt};
use serde_json::json;
use testkit::kubectl;

/// The namespace of every test's objects. Deleting a CRD deletes them.
pub(crate) const NAMESPACE: &str = "default";

/// The names of the CRDs that running tests have installed.
static IN_USE: Mutex<Vec<String>> = Mutex::new(Vec::new());
static RELEASED: Condvar = Condvar::new();

/// A test's turn with some CRDs. Dropping it deletes them and their objects.
pub(crate) struct Cluster {
    pub client: Client,
    crds: Vec<Crd>,
}

impl Cluster {
    /// Installs the version `K` alone: without a conversion webhook, a second one would prune it.
    pub(crate) async fn with<K: CustomResourceExt + Resource<DynamicType = ()>>() -> Self {
        Self::with_crds(vec![only_version(K::crd(), &K::version(&()))]).await
    }

    /// Installs these CRDs once no other test has any of them.
    pub(crate) async fn with_crds(crds: Vec<Crd>) -> Self {
        Self::applying(crds, &[]).await
    }

    /// Like [`with_crds`](Self::with_crds), with more flags for `kubectl apply`.
    pub(crate) async fn applying(crds: Vec<Crd>, flags: &[&str]) -> Self {
        let client = conformance::client().await.unwrap();
        take_turn(crds.iter().map(ResourceExt::name_any).collect());
        let cluster = Self { client, crds };
        cluster.apply(flags);
        for crd in &cluster.crds {
            let api = cluster.dynamic(crd);
            within_a_minute(async {
                while api.list(&Default::default()).await.is_err() {
                    tokio::time::sleep(Duration::from_millis(50)).await;
                }
            })
            .await;
        }
        cluster
    }

    /// Runs `kubectl apply` on the CRDs, which must succeed without a warning.
    pub(crate) fn apply(&self, flags: &[&str]) {
        let list = json!({ "apiVersion": "v1", "kind": "List", "items": self.crds });
        let output = kubectl(&[&["apply", "-f", "-"], flags].concat(), &list.to_string());
        let errors = String::from_utf8_lossy(&output.stderr);
        // Kubernetes 1.34 warns of `int32` and `int64`, which upstream's CRDs have too.
        let mut complaints = errors
            .lines()
            .filter(|it| !it.contains("unrecognized format \"int"));
        assert!(
            output.status.success() && complaints.next().is_none(),
            "{errors}"
        );
    }

    /// The objects of a CRD's last version, as JSON.
    pub(crate) fn dynamic(&self, crd: &Crd) -> Api<DynamicObject> {
        let (spec, client) = (&crd.spec, self.client.clone());
        let version = &spec.versions.last().unwrap().name;
        let kind = GroupVersionKind::gvk(&spec.group, version, &spec.names.kind);
        let resource = ApiResource::from_gvk_with_plural(&kind, &spec.names.plural);
        match &*spec.scope {
            "Cluster" => Api::all_with(client, &resource),
            _ => Api::namespaced_with(client, NAMESPACE, &resource),
        }
    }

    /// The objects of a namespaced kind.
    pub(crate) fn api<K>(&self) -> Api<K>
    where
        K: Resource<DynamicType = (), Scope = k8s_openapi::NamespaceResourceScope>,
    {
        Api::namespaced(self.client.clone(), NAMESPACE)
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        let names: Vec<String> = self.crds.iter().map(ResourceExt::name_any).collect();
        let mut args = vec!["delete", "crd", "--ignore-not-found", "--timeout=120s"];
        args.extend(names.iter().map(String::as_str));
        let output = kubectl(&args, "");
        IN_USE.lock().unwrap().retain(|it| !names.contains(it));
        RELEASED.notify_all();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.success() || std::thread::panicking(),
            "{errors}"
        );
    }
}

/// Takes all the names at once, so that two tests cannot each wait for the other.
fn take_turn(names: Vec<String>) {
    let is_taken = |used: &mut Vec<String>| names.iter().any(|it| used.contains(it));
    let mut used = RELEASED
        .wait_while(IN_USE.lock().unwrap(), is_taken)
        .unwrap();
    used.extend(names);
}

/// The CRD with one version, which it stores.
pub(crate) fn only_version(mut crd: Crd, version: &str) -> Crd {
    crd.spec.versions.retain(|it| it.name == version);
    crd.spec.versions[0].storage = true;
    crd.spec.conversion = None;
    crd
}

/// Fails a test that would otherwise hang.
pub(crate) async fn within_a_minute<T>(work: impl Future<Output = T>) -> T {
    let limited = tokio::time::timeout(Duration::from_secs(60), work);
    limited.await.expect("no answer within a minute")
}

pub(crate) fn to_json(value: &impl serde::Serialize) -> serde_json::Value {
    serde_json::to_value(value).unwrap()
}
