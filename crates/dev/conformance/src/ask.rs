//! Asks a cluster whether it would take an object.

use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use futures::{StreamExt, TryStreamExt, stream};
use kube::api::{DeleteParams, GetParams, Patch, PatchParams, PostParams};
use kube::core::{GroupVersion, Request};
use kube::discovery::{self, Scope};
use kube::{Client, Resource};
use serde_json::{Value, json};
use testkit::{Answer, Question};
use tokio::sync::Mutex;
use tokio::time::sleep;

use crate::merge_patch;

const AT_ONCE: usize = 8;
const STRICT: &str = "fieldValidation=Strict";
/// The time that an operator's cache gets to catch up.
const SETTLING: Duration = Duration::from_millis(150);
/// An answer that takes longer is reported, since the object may hang a webhook.
const SLOW: Duration = Duration::from_secs(20);
/// Parts of refusals that may be no verdict, and are worth another try.
const PASSING_TROUBLES: [&str; 3] = ["failed calling webhook", "cache is not started", "Timeout"];

/// What the server answered: an object, or the words of a refusal.
type Reply = std::result::Result<Value, String>;

/// Sends each object as `kubectl apply --dry-run=server` would: with strict field validation, and an
/// update as a patch of what differs from the old manifest.
pub struct Asker {
    client: Client,
    /// The URL of the collection, by `apiVersion`, kind and namespace.
    collections: Mutex<HashMap<[String; 3], String>>,
}

impl Asker {
    /// An asker of this cluster.
    pub fn new(client: Client) -> Self {
        let collections = Mutex::default();
        Self {
            client,
            collections,
        }
    }

    /// One answer for each question, in order. Old objects and neighbours are really created, for
    /// the questions that share them alone, and are then deleted.
    pub async fn ask(&self, questions: &[Question]) -> Result<Vec<Answer>> {
        let mut groups: Vec<(Vec<&Value>, Vec<usize>)> = vec![Default::default()];
        for (index, question) in questions.iter().enumerate() {
            let before: Vec<&Value> = question.others.iter().chain(&question.old).collect();
            match groups.iter_mut().find(|(held, _)| *held == before) {
                Some((_, members)) => members.push(index),
                None => groups.push((before, vec![index])),
            }
        }
        let mut answers = vec![Answer::Accepted; questions.len()];
        for (before, members) in groups {
            let group: Vec<&Question> = members.iter().map(|it| &questions[*it]).collect();
            let found = self.ask_among(&before, &group).await?;
            for (index, answer) in members.into_iter().zip(found) {
                answers[index] = answer;
            }
        }
        Ok(answers)
    }

    async fn ask_among(&self, before: &[&Value], group: &[&Question]) -> Result<Vec<Answer>> {
        let (mut made, mut answers) = (Vec::new(), Vec::new());
        for object in before {
            match self.create(object).await? {
                Ok(stored) => made.push(stored),
                Err(words) => answers = vec![Answer::Unprepared(words); group.len()],
            }
        }
        // A webhook reads other objects from a cache, so ask until the verdicts stay the same.
        let mut is_settled = !answers.is_empty();
        while !is_settled {
            let verdicts = |it: &[Answer]| it.iter().map(Answer::is_accepted).collect::<Vec<_>>();
            let earlier = verdicts(&answers);
            if !made.is_empty() {
                sleep(SETTLING).await;
            }
            answers = self.dry_runs(group).await?;
            is_settled = made.is_empty() || earlier == verdicts(&answers);
        }
        for object in made.iter().rev() {
            self.remove(object).await?;
        }
        Ok(answers)
    }

    /// A slow answer holds up no other.
    async fn dry_runs(&self, group: &[&Question]) -> Result<Vec<Answer>> {
        let asked = stream::iter(group)
            .enumerate()
            .map(async |(index, question)| {
                let started = Instant::now();
                let answer = self.dry_run(question).await?;
                if started.elapsed() > SLOW {
                    eprintln!(
                        "{answer:?} took {:?} for {}",
                        started.elapsed(),
                        question.object
                    );
                }
                anyhow::Ok((index, answer))
            });
        let answers: BTreeMap<_, _> = asked.buffer_unordered(AT_ONCE).try_collect().await?;
        Ok(answers.into_values().collect())
    }

    async fn dry_run(&self, Question { object, old, .. }: &Question) -> Result<Answer> {
        let mut request = match old {
            Some(old) => {
                // The URL has the new object's version, and the old object's place.
                let mut place = old.clone();
                place["apiVersion"] = object["apiVersion"].clone();
                let change = Patch::Merge(merge_patch(old, object));
                let collection = self.collection(&place).await?;
                collection.patch(name(old), &PatchParams::default(), &change)?
            }
            None => {
                let collection = self.collection(object).await?;
                collection.create(&PostParams::default(), bytes(object))?
            }
        };
        *request.uri_mut() = format!("{}?dryRun=All&{STRICT}", request.uri().path()).parse()?;
        for pause in [SETTLING, SETTLING * 10] {
            match reply(self.client.request(request.clone()).await)? {
                Ok(_) => return Ok(Answer::Accepted),
                Err(words) if PASSING_TROUBLES.iter().any(|it| words.contains(it)) => {
                    sleep(pause).await;
                }
                Err(words) => return Ok(Answer::Refused(words)),
            }
        }
        // A webhook that panics on an object fails every time, and so refuses it.
        let last = reply(self.client.request(request).await)?;
        Ok(last.map_or_else(Answer::Refused, |_| Answer::Accepted))
    }

    /// Creates an object with its status.
    async fn create(&self, object: &Value) -> Result<Reply> {
        let collection = match self.collection(object).await {
            Ok(collection) => collection,
            Err(error) => return Ok(Err(format!("{error:#}"))),
        };
        let (mut fresh, params) = (object.clone(), PostParams::default());
        if let Some(metadata) = fresh["metadata"].as_object_mut() {
            metadata.remove("resourceVersion");
        }
        if let Some(fields) = fresh.as_object_mut() {
            fields.remove("status");
        }
        let request = match text(&object["kind"]) {
            // No controller would finish deleting a namespace, so it stays and is reused.
            "Namespace" => {
                let params = PatchParams::apply("conformance").force();
                collection.patch(name(object), &params, &Patch::Apply(fresh))?
            }
            _ => {
                let mut create = collection.create(&params, bytes(&fresh))?;
                *create.uri_mut() = format!("{}?{STRICT}", create.uri().path()).parse()?;
                create
            }
        };
        let mut stored = match reply(self.client.request(request).await)? {
            Ok(stored) if object.get("status").is_some() => stored,
            other => return Ok(other),
        };
        stored["status"] = whole_status(object);
        let request =
            collection.replace_subresource("status", name(&stored), &params, bytes(&stored))?;
        let with_status = reply(self.client.request(request).await)?;
        if with_status.is_err() {
            self.remove(&stored).await?;
        }
        Ok(with_status)
    }

    async fn remove(&self, object: &Value) -> Result<()> {
        if object["kind"] == "Namespace" {
            return Ok(());
        }
        let (collection, name) = (self.collection(object).await?, name(object));
        let delete = collection.delete(name, &DeleteParams::background().grace_period(0))?;
        reply(self.client.request(delete).await)?.map_err(|words| anyhow!(words))?;
        let get = collection.get(name, &GetParams::default())?;
        if reply(self.client.request(get).await)?.is_ok() {
            let release = Patch::Merge(json!({"metadata": {"finalizers": null}}));
            let release = collection.patch(name, &PatchParams::default(), &release)?;
            let released = reply(self.client.request(release).await)?;
            released.map_err(|words| anyhow!("cannot delete {name}: {words}"))?;
        }
        Ok(())
    }

    /// Where an object is sent. Its namespace is made if need be. If no namespace can have that
    /// name, this is in `default`, where the server refuses the object.
    async fn collection(&self, object: &Value) -> Result<Request> {
        let key = ["/apiVersion", "/kind", "/metadata/namespace"]
            .map(|at| object.pointer(at).map_or("", text).to_owned());
        let mut collections = self.collections.lock().await;
        if let Some(url) = collections.get(&key) {
            return Ok(Request::new(url));
        }
        let [api_version, kind, namespace] = &key;
        let kind = api_version.parse::<GroupVersion>()?.with_kind(kind);
        let found = discovery::pinned_kind(&self.client, &kind).await;
        let (resource, abilities) = found.with_context(|| format!("{kind:?} is not served"))?;
        let namespace = match abilities.scope {
            Scope::Cluster => None,
            Scope::Namespaced if self.has_namespace(namespace).await? => Some(&**namespace),
            Scope::Namespaced => Some("default"),
        };
        let url = kube::api::DynamicObject::url_path(&resource, namespace);
        Ok(Request::new(&*collections.entry(key).or_insert(url)))
    }

    async fn has_namespace(&self, name: &str) -> Result<bool> {
        let namespace = bytes(&json!({"metadata": {"name": name}}));
        let create =
            Request::new("/api/v1/namespaces").create(&PostParams::default(), namespace)?;
        let refusal = reply(self.client.request(create).await)?.err();
        Ok(refusal.is_none_or(|words| words.contains("already exists")))
    }
}

/// An object's status, with the zero values that its controller would write for required fields.
fn whole_status(object: &Value) -> Value {
    let mut status = object["status"].clone();
    let version = text(&object["apiVersion"])
        .rsplit('/')
        .next()
        .unwrap_or_default();
    let kind = kcrd::kinds().find(|kind| object["kind"] == kind.name());
    let schema = kind.and_then(|it| it.schema(version, it.current_release()?));
    let schema = &schema.unwrap_or_default()["properties"]["status"];
    for name in schema["required"]
        .as_array()
        .into_iter()
        .flatten()
        .map(text)
    {
        match (&mut status[name], text(&schema["properties"][name]["type"])) {
            (absent @ Value::Null, "string") => *absent = "".into(),
            (absent @ Value::Null, "integer") => *absent = 0.into(),
            _ => {}
        }
    }
    status
}

/// Tells a refusal from a failure to reach the server.
fn reply(result: kube::Result<Value>) -> Result<Reply> {
    match result {
        Ok(object) => Ok(Ok(object)),
        Err(kube::Error::Api(status)) => Ok(Err(status.message)),
        Err(error) => Err(error.into()),
    }
}

fn name(object: &Value) -> &str {
    text(&object["metadata"]["name"])
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn bytes(object: &Value) -> Vec<u8> {
    object.to_string().into_bytes()
}
