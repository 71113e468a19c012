//! A scenario's view of a cluster, which is either running or recorded.

mod live;
mod scrub;
mod tape;

use std::collections::BTreeMap;
use std::time::Duration;

use kcrd_core::ActionError;
use kube::api::Patch;
use kube::{Resource, ResourceExt};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use testkit::edited;

use self::live::Live;
use self::tape::{Player, Recorder};

const CONFLICT: u16 = 409;
const NOT_FOUND: u16 = 404;

/// A type that a scene can read.
pub(crate) trait Object: Resource<DynamicType = ()> + DeserializeOwned {}
impl<K: Resource<DynamicType = ()> + DeserializeOwned> Object for K {}

/// What a scenario asks of the cluster.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
enum Verb {
    Create,
    Get,
    Patch,
    /// A forced server-side apply. The URL ends in `?` and the field manager.
    Apply,
    Replace,
    Delete,
    /// The object's next version after the one whose `resourceVersion` is the body.
    Watch,
    /// What the pods of the scene's namespace run.
    Pods,
}

/// An object, or the HTTP code of a refusal.
type Reply = Result<Value, u16>;

enum Cluster {
    Running(Box<Live>, Recorder),
    Recorded(Player),
}

/// Each scenario has a namespace of its own name.
pub(crate) struct Scene {
    name: &'static str,
    cluster: Cluster,
}

/// Plays a scenario. On its recording it must ask just what it asked of the operators, and each of
/// its waits must end at the same state.
pub(crate) fn play(name: &'static str, scenario: impl FnOnce(&mut Scene)) {
    let cluster = match Live::connect(name) {
        Some(live) => Cluster::Running(Box::new(live), Recorder::default()),
        None => Cluster::Recorded(Player::of(name)),
    };
    let mut scene = Scene { name, cluster };
    scenario(&mut scene);
    match scene.cluster {
        Cluster::Running(_, recorder) if std::env::var_os("E2E_RECORD").is_some() => {
            recorder.write(name);
        }
        Cluster::Running(..) => {}
        Cluster::Recorded(player) => player.finish(),
    }
}

impl Scene {
    /// Whether operators are running.
    pub(crate) fn is_live(&self) -> bool {
        matches!(self.cluster, Cluster::Running(..))
    }

    /// Creates an object from YAML and [`edit`](testkit::edit)s, which the cluster must take.
    pub(crate) fn create<K: Object>(&mut self, yaml: &str, edits: &str) -> K {
        typed(self.ask(Verb::Create, &self.url::<K>(""), edited(yaml, edits)))
    }

    /// The object of this name, if there is one.
    pub(crate) fn find<K: Object>(&mut self, name: &str) -> Option<K> {
        let reply = self.ask(Verb::Get, &self.url::<K>(name), Value::Null);
        (reply != Err(NOT_FOUND)).then(|| typed(reply))
    }

    pub(crate) fn get<K: Object>(&mut self, name: &str) -> K {
        self.find(name).expect(name)
    }

    /// All objects of a kind in the scene's namespace.
    pub(crate) fn list<K: Object>(&mut self) -> Vec<K> {
        let list = self.ask(Verb::Get, &self.url::<K>(""), Value::Null);
        serde_json::from_value(list.unwrap()["items"].take()).unwrap()
    }

    /// Sends a server-side apply, with force. `None` is a conflict.
    pub(crate) fn apply<K: Object>(
        &mut self,
        name: &str,
        manager: &str,
        patch: &Patch<Value>,
    ) -> Option<K> {
        let Patch::Apply(body) = patch else {
            panic!("{patch:?} is no apply");
        };
        let url = format!("{}?{manager}", self.url::<K>(name));
        let reply = self.ask(Verb::Apply, &url, body.clone());
        (reply != Err(CONFLICT)).then(|| typed(reply))
    }

    /// Reads the object, and sends the patch that `action` makes of it, again after a conflict.
    pub(crate) fn act<K: Object>(
        &mut self,
        name: &str,
        action: impl Fn(&K) -> Result<Patch<Value>, ActionError>,
    ) -> K {
        loop {
            let patch = action(&self.get(name)).unwrap();
            if let Some(patched) = self.patch(name, &patch) {
                return patched;
            }
        }
    }

    /// `None` is a conflict. For the status, `name` ends in `/status`.
    pub(crate) fn patch<K: Object>(&mut self, name: &str, patch: &Patch<Value>) -> Option<K> {
        let body = match patch {
            Patch::Merge(fields) => fields.clone(),
            Patch::Json(operations) => json!(operations),
            other => panic!("no action makes {other:?}"),
        };
        let reply = self.ask(Verb::Patch, &self.url::<K>(name), body);
        (reply != Err(CONFLICT)).then(|| typed(reply))
    }

    /// Reads the object, changes it and writes all of it back, again after a conflict.
    pub(crate) fn replace<K: Object + Serialize>(&mut self, name: &str, change: fn(&mut K)) -> K {
        loop {
            let mut object = self.get(name);
            change(&mut object);
            let reply = self.ask(Verb::Replace, &self.url::<K>(name), json!(object));
            if reply != Err(CONFLICT) {
                return typed(reply);
            }
        }
    }

    pub(crate) fn delete<K: Object>(&mut self, name: &str) {
        let url = self.url::<K>(name);
        self.ask(Verb::Delete, &url, Value::Null).unwrap();
    }

    /// The first version of the object, from this one on, that meets a condition of the sort that
    /// `await_condition` takes. No version is skipped.
    pub(crate) fn wait<K: Object>(
        &mut self,
        mut object: K,
        is_met: impl Fn(Option<&K>) -> bool,
    ) -> K {
        while !is_met(Some(&object)) {
            object = self.next(&object);
        }
        object
    }

    /// Each version of the object that the cluster makes, from this one until some seconds pass.
    pub(crate) fn observe<K: Object>(&mut self, object: K, seconds: u64) -> Vec<K> {
        self.rest(Duration::from_secs(seconds));
        let newest = self.get::<K>(&object.name_any()).resource_version();
        let mut versions = vec![object];
        while let Some(last) = versions.last().filter(|it| it.resource_version() != newest) {
            versions.push(self.next(last));
        }
        versions
    }

    /// Lets the operators work. A recording needs no time.
    pub(crate) fn rest(&self, time: Duration) {
        if let Cluster::Running(live, _) = &self.cluster {
            live.rest(time);
        }
    }

    /// The pods that are not being deleted, by name.
    pub(crate) fn pods(&mut self) -> BTreeMap<String, PodState> {
        serde_json::from_value(self.ask(Verb::Pods, "pods", Value::Null).unwrap()).unwrap()
    }

    /// How many pods run what, such as `1 web:1, 3 web:2`.
    pub(crate) fn tally(&mut self) -> String {
        let mut counts = BTreeMap::<String, usize>::new();
        for pod in self.pods().into_values() {
            *counts.entry(pod.runs).or_default() += 1;
        }
        let counts = counts.iter().map(|(runs, count)| format!("{count} {runs}"));
        counts.collect::<Vec<_>>().join(", ")
    }

    fn next<K: Object>(&mut self, object: &K) -> K {
        let since = json!({"resourceVersion": object.resource_version()});
        typed(self.ask(Verb::Watch, &self.url::<K>(&object.name_any()), since))
    }

    fn url<K: Object>(&self, name: &str) -> String {
        let own = kcrd::kinds().find(|it| it.name() == K::kind(&()));
        let namespace = own.is_none_or(|it| it.is_namespaced()).then_some(self.name);
        let url = format!("{}/{name}", K::url_path(&(), namespace));
        url.trim_end_matches('/').to_owned()
    }

    fn ask(&mut self, verb: Verb, url: &str, body: Value) -> Reply {
        match &mut self.cluster {
            Cluster::Running(live, recorder) => {
                let reply = live.ask(verb, url, &body);
                recorder.add(verb, url, body, reply.clone());
                reply
            }
            Cluster::Recorded(player) => player.answer(verb, url, &body),
        }
    }
}

/// What a scenario knows of a pod.
#[derive(Debug, PartialEq, Serialize, serde::Deserialize)]
pub(crate) struct PodState {
    pub uid: String,
    /// The images that its kubelet reports, joined by `+`, and ` (not ready)` unless it is.
    pub runs: String,
}

fn typed<K: Object>(reply: Reply) -> K {
    K::deserialize(reply.expect("the cluster refused")).unwrap()
}
