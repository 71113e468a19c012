//! Carries out trials on the running cluster.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use futures::{StreamExt, stream};
use kcrd_core::{Progress, Verdict};
use kruise_apps::{v1alpha1, v1beta1};
use kube::Client;
use kube::api::{GetParams, ListParams, PostParams};
use kube::core::Request;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Outcome;
use super::trials::Trial;

const NAMESPACE: &str = "changes";
const AT_ONCE: usize = 10;
const POLL: Duration = Duration::from_millis(500);
/// Polls without a change after which the pods are at rest: if the status has settled, and if not.
const QUIET: [u32; 2] = [4, 24];
const LIMIT: Duration = Duration::from_secs(180);

pub(super) fn run(trials: &[Trial]) -> Vec<Outcome> {
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        let cluster = Cluster(conformance::client().await.unwrap());
        let namespace = json!({"metadata": {"name": NAMESPACE}});
        cluster.create("/api/v1/namespaces", &namespace).await;
        let runs = stream::iter(trials.iter().enumerate())
            .map(async |(place, it)| (place, cluster.carry_out(it).await));
        let outcomes: BTreeMap<usize, Outcome> = runs.buffer_unordered(AT_ONCE).collect().await;
        outcomes.into_values().collect()
    })
}

/// What is there of one trial, by uid. It leaves out what is being deleted.
#[derive(Debug, Default, PartialEq)]
struct Snapshot {
    pods: BTreeMap<String, Pod>,
    /// Each claim's size.
    claims: BTreeMap<String, Value>,
    is_settled: bool,
}

#[derive(Debug, PartialEq)]
struct Pod {
    /// What its successor would have too: a StatefulSet's name, a DaemonSet's node.
    place: Value,
    /// The revision and the images.
    runs: Vec<Value>,
    restarts: u64,
    is_ready: bool,
}

struct Cluster(Client);

impl Cluster {
    async fn carry_out(&self, trial: &Trial) -> Outcome {
        let [mut new, old] = trial.objects();
        self.create(&collection(&old), &old).await;
        if trial.kind == "SidecarSet" {
            self.at_rest(trial, &old).await;
            let workload = trial.clone_set();
            self.create(&collection(&workload), &workload).await;
            self.at_rest(trial, &workload).await;
        }
        let before = self.at_rest(trial, &old).await;
        let is_running = before.pods.values().all(|it| it.is_ready) && !before.pods.is_empty();
        assert!(
            before.is_settled && is_running,
            "{trial:?} did not start: {before:?}"
        );
        loop {
            let live = self.get(&new).await;
            new["metadata"]["resourceVersion"] = live["metadata"]["resourceVersion"].clone();
            let body = new.to_string().into_bytes();
            let request =
                Request::new(collection(&new)).replace(&trial.name, &PostParams::default(), body);
            match self.0.request::<Value>(request.unwrap()).await {
                Ok(_) => break,
                Err(kube::Error::Api(status)) if status.code == 409 => {}
                Err(error) => panic!("{trial:?}: {error}"),
            }
        }
        compare(&before, &self.at_rest(trial, &old).await)
    }

    async fn at_rest(&self, trial: &Trial, object: &Value) -> Snapshot {
        let (started, mut last, mut quiet) = (Instant::now(), Snapshot::default(), 0);
        while quiet < QUIET[usize::from(!last.is_settled)] {
            assert!(
                started.elapsed() < LIMIT,
                "{trial:?} does not come to rest: {last:?}"
            );
            tokio::time::sleep(POLL).await;
            let now = self.snapshot(trial, object).await;
            quiet = if now == last { quiet + 1 } else { 0 };
            last = now;
        }
        last
    }

    async fn snapshot(&self, trial: &Trial, object: &Value) -> Snapshot {
        let is_settled = is_settled(&self.get(object).await);
        let pods = self
            .list("pods", trial)
            .await
            .map(|(uid, it)| (uid, pod(&it, &trial.kind)));
        let claims = self.list("persistentvolumeclaims", trial).await;
        Snapshot {
            pods: pods.collect(),
            claims: claims
                .map(|(uid, it)| (uid, it["spec"]["resources"].clone()))
                .collect(),
            is_settled,
        }
    }

    async fn create(&self, url: &str, object: &Value) {
        let request =
            Request::new(url).create(&PostParams::default(), object.to_string().into_bytes());
        let created = self.0.request::<Value>(request.unwrap()).await;
        created.unwrap_or_else(|error| panic!("{object}: {error}"));
    }

    async fn get(&self, object: &Value) -> Value {
        let request = Request::new(collection(object))
            .get(text(&object["metadata"]["name"]), &GetParams::default());
        self.0.request(request.unwrap()).await.unwrap()
    }

    async fn list(&self, plural: &str, trial: &Trial) -> impl Iterator<Item = (String, Value)> {
        let params = ListParams::default().labels(&format!("trial={}", trial.name));
        let request =
            Request::new(format!("/api/v1/namespaces/{NAMESPACE}/{plural}")).list(&params);
        let mut list: Value = self.0.request(request.unwrap()).await.unwrap();
        let items = Vec::<Value>::deserialize(list["items"].take())
            .unwrap()
            .into_iter();
        let staying = items.filter(|it| it["metadata"]["deletionTimestamp"].is_null());
        staying.map(|it| (text(&it["metadata"]["uid"]).to_owned(), it))
    }
}

fn collection(object: &Value) -> String {
    let (version, kind) = (text(&object["apiVersion"]), text(&object["kind"]));
    match kind {
        "SidecarSet" => format!("/apis/{version}/sidecarsets"),
        _ => format!(
            "/apis/{version}/namespaces/{NAMESPACE}/{}s",
            kind.to_lowercase()
        ),
    }
}

fn is_settled(object: &Value) -> bool {
    let report = match text(&object["kind"]) {
        "CloneSet" => v1alpha1::CloneSet::deserialize(object).unwrap().progress(),
        "DaemonSet" => v1beta1::DaemonSet::deserialize(object).unwrap().progress(),
        "SidecarSet" => v1beta1::SidecarSet::deserialize(object).unwrap().progress(),
        "UnitedDeployment" => v1alpha1::UnitedDeployment::deserialize(object)
            .unwrap()
            .progress(),
        _ => v1beta1::StatefulSet::deserialize(object)
            .unwrap()
            .progress(),
    };
    let fails = items(&object["status"]["conditions"]).any(|it| it["type"] == "FailedUpdatePod");
    !fails
        && !matches!(
            report.verdict,
            Verdict::Stale | Verdict::Progressing | Verdict::Failed
        )
}

fn pod(pod: &Value, kind: &str) -> Pod {
    let containers = || items(&pod["status"]["containerStatuses"]);
    let revision = pod["metadata"]["labels"]["controller-revision-hash"].clone();
    Pod {
        place: match kind {
            "StatefulSet" => pod["metadata"]["name"].clone(),
            "DaemonSet" => pod["spec"]["nodeName"].clone(),
            _ => Value::Null,
        },
        runs: containers()
            .map(|it| it["image"].clone())
            .chain([revision])
            .collect(),
        restarts: containers()
            .filter_map(|it| it["restartCount"].as_u64())
            .sum(),
        is_ready: items(&pod["status"]["conditions"])
            .any(|it| it["type"] == "Ready" && it["status"] == "True"),
    }
}

fn compare(before: &Snapshot, after: &Snapshot) -> Outcome {
    let mut outcome = Outcome {
        hangs: !after.is_settled,
        ..Outcome::default()
    };
    let newcomers = after
        .pods
        .iter()
        .filter(|(uid, _)| !before.pods.contains_key(*uid));
    let mut places = Vec::from_iter(newcomers.map(|(_, it)| &it.place));
    for (uid, old) in &before.pods {
        outcome.before += 1;
        if let Some(new) = after.pods.get(uid) {
            outcome.in_place += i32::from(new.runs != old.runs);
            outcome.restarted += i32::from(new.restarts > old.restarts);
        } else if let Some(successor) = places.iter().position(|it| **it == old.place) {
            places.swap_remove(successor);
            outcome.recreated += 1;
        } else {
            outcome.deleted += 1;
        }
    }
    for (uid, size) in &before.claims {
        match after.claims.get(uid) {
            Some(now) => outcome.claims_resized += i32::from(now != size),
            None => outcome.claims_deleted += 1,
        }
    }
    outcome
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
