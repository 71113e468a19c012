//! A scene's requests to the running cluster.

use std::pin::pin;
use std::time::{Duration, Instant};

use futures::{AsyncBufReadExt, StreamExt};
use kube::Client;
use kube::api::{DeleteParams, GetParams, Patch, PatchParams, PostParams, WatchParams};
use kube::core::Request;
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use super::{PodState, Reply, Verb};

/// A scenario that takes longer is stuck.
const LIMIT: Duration = Duration::from_secs(240);

pub(super) struct Live {
    runtime: Runtime,
    client: Client,
    namespace: &'static str,
    started: Instant,
}

impl Live {
    /// `None` unless `cargo xtask e2e` has started operators.
    pub(super) fn connect(namespace: &'static str) -> Option<Self> {
        std::env::var_os("E2E_RELEASES").filter(|it| !it.is_empty())?;
        let runtime = Runtime::new().unwrap();
        let live = Self {
            client: runtime.block_on(conformance::client()).unwrap(),
            runtime,
            namespace,
            started: Instant::now(),
        };
        let namespace = json!({"metadata": {"name": namespace}});
        live.ask(Verb::Create, "/api/v1/namespaces", &namespace)
            .unwrap();
        Some(live)
    }

    pub(super) fn rest(&self, time: Duration) {
        assert!(
            self.started.elapsed() < LIMIT,
            "stuck, with {}",
            self.pods()
        );
        std::thread::sleep(time);
    }

    pub(super) fn ask(&self, verb: Verb, url: &str, body: &Value) -> Reply {
        let (collection, name) = url.rsplit_once('/').unwrap_or_default();
        let (at, bytes) = (Request::new(collection), body.to_string().into_bytes());
        let request = match verb {
            Verb::Create => Request::new(url).create(&PostParams::default(), bytes),
            Verb::Get => at.get(name, &GetParams::default()),
            Verb::Patch => at.patch(name, &PatchParams::default(), &as_patch(body)),
            Verb::Apply => {
                let (name, manager) = name.split_once('?').unwrap();
                at.patch(
                    name,
                    &PatchParams::apply(manager).force(),
                    &Patch::Apply(body),
                )
            }
            Verb::Replace => at.replace(name, &PostParams::default(), bytes),
            Verb::Delete => at.delete(name, &DeleteParams::default()),
            Verb::Watch => return Ok(self.next_version(&at, name, &body["resourceVersion"])),
            Verb::Pods => return Ok(self.pods()),
        };
        match self.runtime.block_on(self.client.request(request.unwrap())) {
            Ok(_) if verb == Verb::Delete => Ok(json!({})),
            Ok(object) => Ok(object),
            Err(kube::Error::Api(status)) => {
                println!("{verb:?} {url}: {}", status.message);
                Err(status.code)
            }
            Err(error) => panic!("{verb:?} {url}: {error}"),
        }
    }

    fn next_version(&self, collection: &Request, name: &str, since: &Value) -> Value {
        let left = LIMIT.saturating_sub(self.started.elapsed()).as_secs();
        let params = WatchParams::default()
            .fields(&format!("metadata.name={name}"))
            .disable_bookmarks()
            .timeout(u32::try_from(left).unwrap().max(1));
        let watch = collection.watch(&params, since.as_str().unwrap()).unwrap();
        let line = self.runtime.block_on(async {
            let events = self.client.request_stream(watch).await.unwrap();
            pin!(events.lines()).next().await
        });
        let Some(Ok(line)) = line else {
            let url = format!("{}/{name}", collection.url_path);
            let status = self.ask(Verb::Get, &url, &Value::Null).unwrap()["status"].take();
            panic!("{url} is stuck at {status:#}, with {}", self.pods());
        };
        let mut event: Value = line.parse().unwrap();
        assert_eq!(event["type"], "MODIFIED", "{event}");
        event["object"].take()
    }

    fn pods(&self) -> Value {
        let url = format!("/api/v1/namespaces/{}/pods", self.namespace);
        let list = self.ask(Verb::Get, &url, &Value::Null).unwrap();
        let staying =
            items(&list["items"]).filter(|it| it["metadata"]["deletionTimestamp"].is_null());
        let named = staying.map(|pod| (text(&pod["metadata"]["name"]), json!(state(pod))));
        named.collect()
    }
}

fn state(pod: &Value) -> PodState {
    let status = &pod["status"];
    let containers =
        items(&status["initContainerStatuses"]).chain(items(&status["containerStatuses"]));
    let images: Vec<&str> = containers.map(|it| text(&it["image"])).collect();
    let is_ready =
        items(&status["conditions"]).any(|it| it["type"] == "Ready" && it["status"] == "True");
    PodState {
        uid: text(&pod["metadata"]["uid"]).to_owned(),
        runs: images.join("+") + if is_ready { "" } else { " (not ready)" },
    }
}

fn as_patch(body: &Value) -> Patch<&Value> {
    match body {
        Value::Array(_) => Patch::Json(serde_json::from_value(body.clone()).unwrap()),
        _ => Patch::Merge(body),
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
