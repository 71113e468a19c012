//! Our verdicts and defaults beside those of a real API server, by the rules of its version.
//!
//! The tests of updates and of defaults need 1.34, since their fixtures use its fields.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use futures::{StreamExt, stream};
use k8s_rules::pod::{Part, PodRules, default_pod};
use k8s_rules::{Kubernetes, native};
use serde_json::{Value, json};
use testkit::{differences, server_version};

use crate::cases::{cases, objects, rich_pods};
use crate::mutation::Mutator;
use crate::server::{Answer, Server};

static VERSION: LazyLock<Kubernetes> = LazyLock::new(|| server_version().parse().unwrap());

/// How our verdicts compare with the server's.
#[derive(Default)]
struct Tally {
    /// For each kind, how many objects the server refused, and how many of those we did.
    refused: BTreeMap<String, [usize; 2]>,
    missed: Vec<String>,
    wrongly_refused: Vec<String>,
}

impl Tally {
    fn add(&mut self, object: &Value, old: Option<&Value>, slips: &str, answer: &Answer) {
        let ours = native::check(object, old, *VERSION).into_iter().next();
        let kind = object["kind"].as_str().unwrap();
        match (answer, &ours) {
            (Ok(_), Some(problem)) => self
                .wrongly_refused
                .push(format!("{kind} {slips}\n    {problem}")),
            (Err(reason), None) => self.missed.push(format!("{kind} {slips}\n    {reason}")),
            _ => {}
        }
        let [theirs, caught] = self.refused.entry(kind.to_owned()).or_default();
        *theirs += usize::from(answer.is_err());
        *caught += usize::from(answer.is_err() && ours.is_some());
    }

    /// We refused nothing that the server accepts, and missed at most so many of its refusals.
    fn finish(self, all: usize, most_missed: usize) {
        let refused: usize = self.refused.values().map(|it| it[0]).sum();
        let agreed = all - self.missed.len() - self.wrongly_refused.len();
        println!("Missed:\n{}", self.missed.join("\n"));
        println!(
            "{agreed} of {all} agree. Refused by the server, and by both: {:?}",
            self.refused
        );
        assert!(
            self.wrongly_refused.is_empty(),
            "{}",
            self.wrongly_refused.join("\n")
        );
        assert!(
            self.missed.len() <= most_missed,
            "{} missed",
            self.missed.len()
        );
        assert!(
            (all / 5..all * 4 / 5).contains(&refused),
            "{refused} of {all} were refused"
        );
    }
}

async fn creates(server: &Server, slipped: &[(Value, String)]) -> Tally {
    let answers = stream::iter(slipped).map(|(object, _)| server.dry_create(object));
    let answers: Vec<_> = answers.buffered(4).collect().await;
    let mut tally = Tally::default();
    for ((object, slips), answer) in slipped.iter().zip(&answers) {
        tally.add(object, None, slips, answer);
    }
    tally
}

/// This server runs without the admission plugin that gives each pod an account.
fn with_account(mut object: Value) -> Value {
    let spec = &object["spec"];
    let is_unset = |field| spec[field].as_str().is_none_or(str::is_empty);
    if object["kind"] == "Pod"
        && spec.is_object()
        && is_unset("serviceAccountName")
        && is_unset("serviceAccount")
    {
        object["spec"]["serviceAccountName"] = "default".into();
    }
    object
}

fn slips(samples: &[Value], count: usize) -> Vec<(Value, String)> {
    let mut mutator = Mutator::new(1, samples);
    let slipped = (0..count).map(|_| mutator.slip(samples));
    slipped
        .map(|(object, slips)| (with_account(object), slips))
        .collect()
}

#[tokio::test]
#[ignore = "needs an API server: run `cargo xtask e2e`"]
async fn live_mutated_pods_get_the_verdict_of_any_version() {
    let server = Server::with_namespace("mutated-pods").await;
    creates(&server, &slips(&rich_pods(), 5000))
        .await
        .finish(5000, 25);
}

#[tokio::test]
#[ignore = "needs an API server: run `cargo xtask e2e`"]
async fn live_mutated_objects_get_the_verdict_of_any_version() {
    let server = Server::with_namespace("mutated-objects").await;
    let mut samples = objects();
    let deployment = samples
        .iter()
        .find(|it| it["kind"] == "Deployment")
        .unwrap()
        .clone();
    for pod in rich_pods() {
        let mut deployment = deployment.clone();
        let template = &mut deployment["spec"]["template"];
        template["metadata"]["annotations"] = pod["metadata"]["annotations"].clone();
        template["spec"] = pod["spec"].clone();
        let fields = template["spec"].as_object_mut().unwrap();
        fields.retain(|it, _| !matches!(it.as_str(), "restartPolicy" | "activeDeadlineSeconds"));
        samples.push(deployment);
    }
    creates(&server, &slips(&samples, 3000))
        .await
        .finish(3000, 30);
}

#[tokio::test]
#[ignore = "needs an API server: run `cargo xtask e2e`"]
async fn live_mutated_updates_get_the_servers_verdict() {
    let server = Server::with_namespace("mutated-updates").await;
    let (mut tally, mut all) = (Tally::default(), 0);
    // Those without a namespace would be seen by other tests.
    let is_namespaced = |it: &Value| {
        !it["kind"].as_str().unwrap().starts_with("Cluster") && it["kind"] != "Namespace"
    };
    let samples: Vec<_> = objects().into_iter().filter(is_namespaced).collect();
    let mut mutator = Mutator::new(1, &samples);
    for old in &samples {
        server.apply(old, false).await.unwrap();
        let listed = cases()
            .into_iter()
            .filter(|it| it.old.as_ref() == Some(old));
        for case in listed {
            let answer = server.apply(&case.object, true).await;
            assert_eq!(
                answer.is_ok(),
                case.wrong.is_empty(),
                "{}: {answer:?}",
                case.name
            );
        }
        for _ in 0..40 {
            let (object, slips) = mutator.slip(std::slice::from_ref(old));
            if object["metadata"]["name"] == old["metadata"]["name"] {
                tally.add(
                    &object,
                    Some(old),
                    &slips,
                    &server.apply(&object, true).await,
                );
                all += 1;
            }
        }
        server.delete(old).await;
    }
    tally.finish(all, all / 10);
}

#[tokio::test]
#[ignore = "needs an API server: run `cargo xtask e2e`"]
async fn live_the_tables_of_cases_get_the_verdict_of_any_version() {
    let server = Server::with_namespace("cases").await;
    let mut failures = Vec::new();
    for case in cases().into_iter().filter(|it| it.old.is_none()) {
        let ours = native::check(&case.object, None, *VERSION)
            .into_iter()
            .next();
        let answer = server.dry_create(&with_account(case.object)).await;
        if answer.is_ok() != ours.is_none() {
            failures.push(format!(
                "{}\n    {:?}\n    {ours:?}",
                case.name,
                answer.err()
            ));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[tokio::test]
#[ignore = "needs an API server: run `cargo xtask e2e`"]
async fn live_a_defaulted_pod_is_what_the_server_would_store() {
    let server = Server::with_namespace("defaulted-pods").await;
    let mut failures = Vec::new();
    for mut pod in rich_pods() {
        let mut stored = server.dry_create(&pod).await.unwrap()["spec"].take();
        default_pod(&mut pod, *VERSION);
        let mut ours = pod["spec"].take();
        PodRules::server(*VERSION).reencode(&mut ours, Part::Spec);
        // What admission plugins set, and what the server rewrites after they have run.
        for field in [
            "priority",
            "preemptionPolicy",
            "tolerations",
            "affinity",
            "topologySpreadConstraints",
        ] {
            (stored[field], ours[field]) = (json!(null), json!(null));
        }
        for list in ["/volumes", "/containers/0/volumeMounts"] {
            if let Some(Value::Array(items)) = ours.pointer_mut(list) {
                items.retain(|it| it["name"] != "model");
            }
        }
        let found = differences(&stored, &ours).into_iter();
        let found = found.filter(|it| !it.path.ends_with("creationTimestamp"));
        failures.extend(found.map(|it| it.to_string()));
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
