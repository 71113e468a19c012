//! What running operators did with probing cases. `ONLY=CloneSet` keeps the rows of one kind, or
//! those whose name starts so.

use std::collections::{BTreeMap, HashMap};

use kcrd::{Checker, Context, Judgement};
use kcrd_admission::{Kind, Objects};
use kcrd_core::{OperatorConfig, Release};
use serde_json::Value;
use testkit::{Difference, corpus, differences, value_at};

/// The rows on which we differ, by cause.
const SET_ASIDE: &[(&str, &[&str])] = &[
    (
        "Kruise asks the cluster for the pod that is named",
        &[
            "cloneset-delete-unknown-pod",
            "cloneset-up-delete-unknown-pod",
            "containerrecreaterequest-no-pod",
        ],
    ),
    (
        "Kruise looks for the pinned revision among those that it has stored",
        &[
            "sidecarset-revision-missing-version",
            "sidecarset-revision-own-version",
            "sidecarset-update-pin-unknown-version",
        ],
    ),
    (
        "What is stored is copied from the running pod",
        &[
            "containerrecreaterequest-container-twice",
            "containerrecreaterequest-deadline-3",
            "containerrecreaterequest-minimal",
            "containerrecreaterequest-policy-ignore",
        ],
    ),
    (
        "No user writes a percentage in hexadecimal or with an underscore",
        &["cloneset-partition-hex", "cloneset-partition-underscore"],
    ),
    (
        "v1alpha1 shows a blue-green Rollout with an empty spec, where our conversion gives an error",
        &["rollout-convert-beta-blue-green"],
    ),
    (
        "The controller had added its finalizer by the time that the other version was read",
        &["rollout-convert-beta-empty-parts"],
    ),
];

/// The findings that we make on purpose although a cluster accepts the object, since a value is lost.
const ON_PURPOSE: &[&str] = &["schemaless.unknown-field"];

struct Row(Value);

impl Row {
    fn all(file: &str) -> Vec<Self> {
        let only = std::env::var("ONLY").unwrap_or_default();
        let rows = corpus(&format!("operators/{file}")).into_iter().map(Self);
        let is_wanted = |row: &Self| row.name().starts_with(&only) || row.kind().name() == only;
        rows.filter(is_wanted).collect()
    }

    fn name(&self) -> &str {
        self.0["name"].as_str().unwrap()
    }

    fn kind(&self) -> &'static Kind {
        let is_named = |it: &&Kind| self.0["object"]["kind"] == it.name();
        kcrd::kinds().find(is_named).unwrap()
    }

    fn current(&self) -> Release {
        self.kind().current_release().unwrap()
    }

    /// Whether each release that was asked accepted the object.
    fn verdicts(&self) -> Vec<(Release, bool)> {
        let older = self.0["older"].as_object().into_iter().flatten();
        let older = older.map(|(name, it)| (name.parse().unwrap(), it == true));
        let current = self.0["accepted"].as_bool().map(|it| (self.current(), it));
        current.into_iter().chain(older).collect()
    }

    fn config(&self, release: Release) -> OperatorConfig {
        let mut config = OperatorConfig::bare();
        config.set_release(release);
        config.image_pull_job_gate = true;
        let gates = self.0["gates"].as_str().unwrap_or_default().split(',');
        for (name, value) in gates.filter_map(|it| it.split_once('=')) {
            config.set(name, value).unwrap();
        }
        config
    }

    /// The old object. A create drops a status, so only one that was read from a cluster has it.
    fn old(&self) -> Option<Value> {
        let mut old = self.0.get("old")?.clone();
        if old["metadata"]["uid"].is_null() {
            old.as_object_mut()?.remove("status");
        }
        Some(old)
    }

    fn judge(&self, checker: &Checker) -> Judgement {
        let others: Objects<&Value> = self.0["with"].as_array().into_iter().flatten().collect();
        let (old, mut context) = (self.old(), Context::default().among(&others));
        if let Some(old) = &old {
            context = context.old(old);
        }
        checker.judge(self.0["object"].clone(), context)
    }
}

/// Counts agreements, and fails at the end for each other row that is not set aside.
#[derive(Default)]
struct Tally {
    /// Agreements and cases.
    counts: BTreeMap<String, [usize; 2]>,
    failures: Vec<String>,
    excused: Vec<String>,
}

impl Tally {
    fn add(&mut self, row: &Row, group: impl ToString, failure: Option<String>) {
        let group = group.to_string();
        let [agreed, all] = self.counts.entry(group.clone()).or_default();
        *all += 1;
        let (kind, name) = (row.kind().name(), row.name());
        match failure {
            None => *agreed += 1,
            Some(_) if SET_ASIDE.iter().any(|it| it.1.contains(&name)) => {
                self.excused.push(name.to_owned());
            }
            Some(text) => self.failures.push(format!("{kind} {name} {group}: {text}")),
        }
    }

    fn finish(mut self) {
        assert!(!self.counts.is_empty(), "no row was judged");
        for (group, [agreed, all]) in &self.counts {
            println!("{group}: {agreed} of {all} agree");
        }
        self.excused.dedup();
        println!("Set aside: {:?}", self.excused);
        self.failures.sort();
        let (count, lines) = (self.failures.len(), self.failures.join("\n"));
        assert!(count == 0, "{count} differ:\n{lines}");
    }
}

fn verdicts_agree(file: &str) {
    let mut checkers = HashMap::new();
    let mut tally = Tally::default();
    for row in Row::all(file) {
        for (release, accepted) in row.verdicts() {
            let checker = checkers
                .entry((release, row.0["gates"].to_string()))
                .or_insert_with(|| Checker::new(row.config(release)));
            let verdict = row.judge(checker);
            let errors = verdict.problems.iter().filter(|it| it.is_error());
            let mut errors = errors.filter(|it| !accepted || !ON_PURPOSE.contains(&it.rule));
            let failure = match (accepted, errors.next()) {
                (true, Some(it)) => {
                    Some(format!("we refuse {} {}: {}", it.rule, it.path, it.message))
                }
                (false, None) if release.is_current() => {
                    Some(format!("we accept; it said {}", row.0["message"]))
                }
                (false, None) => Some("we accept".to_owned()),
                _ => None,
            };
            tally.add(&row, release, failure);
        }
    }
    tally.finish();
}

#[test]
#[ignore = "needs the corpus of operators' verdicts"]
fn shared_admission_verdicts_are_each_releases() {
    verdicts_agree("admission");
}

#[test]
#[ignore = "needs the corpus of operators' verdicts"]
fn shared_pod_template_verdicts_are_each_releases() {
    verdicts_agree("pods");
}

/// Where our object is not the recorded one. `status` is the server's, and to Go `null` is absent.
fn unlike(sent: &Value, recorded: &Value, ours: Result<Value, impl ToString>) -> Option<String> {
    let ours = match ours {
        Ok(ours) => ours,
        Err(error) => return Some(error.to_string()),
    };
    let is_null = |it: &Option<Value>| it.as_ref().is_none_or(Value::is_null);
    let matters = |it: &Difference| {
        let is_stamp = ["status", "metadata.namespace"]
            .iter()
            .any(|at| it.is_under(at));
        let is_generated = it.path == "metadata.name" && ours["metadata"]["name"].is_null();
        // A NodeImage's new tag gets the time of the request.
        let is_clock = it.is_under("spec.images.*.tags.*.createdAt")
            && value_at(sent, &it.path).is_none()
            && it.before.is_some() == it.after.is_some();
        !(is_stamp || is_clock || is_generated || is_null(&it.before) && is_null(&it.after))
    };
    let found = differences(recorded, &ours).into_iter().filter(matters);
    let lines: Vec<String> = found.take(3).map(|it| it.to_string()).collect();
    Some(lines.join("; ")).filter(|it| !it.is_empty())
}

#[test]
#[ignore = "needs the corpus of operators' verdicts"]
fn shared_stored_and_converted_forms_are_the_clusters() {
    let mut tally = Tally::default();
    for row in Row::all("admission") {
        let Some(recorded) = row.0.get("stored") else {
            continue;
        };
        let (kind, config) = (row.kind(), row.config(row.current()));
        let old = row
            .old()
            .map(|it| kind.stored(&it, None, &config).unwrap_or(it));
        let stored = kind.stored(&row.0["object"], old.as_ref(), &config);
        tally.add(&row, "stored", unlike(&row.0["object"], recorded, stored));
        if let Some(converted) = row.0.get("converted") {
            let mut versions = kind.versions().iter();
            let to = versions.find(|it| converted["apiVersion"] == it.api_version());
            let to = to.unwrap();
            let ours = match kind.versions().last() {
                // The cluster converts what it stored, and not what it answered.
                Some(last) if last.name() == to.name() => {
                    kind.written(&row.0["object"], None, &config)
                }
                _ => kind.through_webhook(recorded, to, &config),
            };
            tally.add(&row, "converted", unlike(&row.0["object"], converted, ours));
        }
    }
    tally.finish();
}
