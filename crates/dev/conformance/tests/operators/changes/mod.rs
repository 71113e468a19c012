//! Seeded changes to workloads and SidecarSets: what `impact` says, against what became of the pods.
//!
//! The trials run side by side, so they have no scene. Their recording has a line for each, with its
//! edits and its outcome.

mod trials;
mod watch;

use std::fs;

use kruise_apps::OperatorConfig;
use kruise_apps::impact::{self, Effect, Hazard, Impact};
use serde::{Deserialize, Serialize};
use testkit::kind_named;

use self::trials::Trial;

const RECORDING: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/recordings/changes.jsonl");

/// What became of the pods and the claims that were there before the change.
#[derive(Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(default)]
struct Outcome {
    before: i32,
    /// The same pod, with another revision or another image.
    #[serde(skip_serializing_if = "is_default")]
    in_place: i32,
    /// Those of them in which a container restarted.
    #[serde(skip_serializing_if = "is_default")]
    restarted: i32,
    #[serde(skip_serializing_if = "is_default")]
    recreated: i32,
    #[serde(skip_serializing_if = "is_default")]
    deleted: i32,
    #[serde(skip_serializing_if = "is_default")]
    claims_deleted: i32,
    #[serde(skip_serializing_if = "is_default")]
    claims_resized: i32,
    /// The pods came to rest, but the status reports an error or an update that goes on. That is so
    /// too while an update waits for somebody to delete or to select pods.
    #[serde(skip_serializing_if = "is_default")]
    hangs: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Deserialize, Serialize)]
struct Line {
    #[serde(flatten)]
    trial: Trial,
    outcome: Outcome,
}

#[test]
fn scenario_pods_fare_as_each_change_was_said_to_make_them() {
    let trials = trials::all();
    let lines: Vec<Line> = if std::env::var_os("E2E_RELEASES").is_some_and(|it| !it.is_empty()) {
        let outcomes = watch::run(&trials);
        let lines = trials.iter().cloned().zip(outcomes);
        let lines = Vec::from_iter(lines.map(|(trial, outcome)| Line { trial, outcome }));
        if std::env::var_os("E2E_RECORD").is_some() {
            let text = lines
                .iter()
                .map(|it| serde_json::to_string(it).unwrap() + "\n");
            fs::write(RECORDING, String::from_iter(text)).unwrap();
        }
        lines
    } else {
        let text = fs::read_to_string(RECORDING).unwrap();
        text.lines()
            .map(|it| serde_json::from_str(it).unwrap())
            .collect()
    };
    assert!(
        lines.iter().map(|it| &it.trial).eq(&trials),
        "the trials have changed; record them again with `cargo xtask record`"
    );
    assert!(lines.len() >= 100);

    let mut faults = Vec::new();
    for Line { trial, outcome } in &lines {
        let [new, old] = trial.objects();
        // The next release has the same controller behind a CloneSet's new version.
        let kind = kind_named(kruise_apps::KINDS, &trial.kind);
        let unreleased = (trial.kind == "CloneSet")
            .then(|| [&new, &old].map(|it| kind.convert(it, "v1beta1").unwrap().object));
        for [new, old] in [[new, old]].into_iter().chain(unreleased) {
            let impact = impact::of_json(&new, &old, &OperatorConfig::default()).unwrap();
            if let Err(fault) = agree(trial, &impact, outcome) {
                let version = &new["apiVersion"];
                faults.push(format!(
                    "{fault}\n{version} {trial:?}\n{impact}\n{outcome:?}"
                ));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

fn agree(trial: &Trial, impact: &Impact, seen: &Outcome) -> Result<(), String> {
    let demand = |holds: bool, what: &str| holds.then_some(()).ok_or(format!("wrong: {what}"));
    let says = |words: &str| {
        impact
            .all()
            .any(|it| it.pods != Some(0) && it.message.contains(words))
    };
    let staying = seen.before - seen.deleted;
    for (effect, count) in [
        (Effect::Delete, seen.deleted),
        (Effect::Recreate, seen.recreated),
        (Effect::InPlace, seen.in_place),
    ] {
        // Without a number, the message says whether it means all pods.
        let ranges = impact
            .all()
            .filter(|it| it.effect == effect)
            .map(|it| match it.pods {
                Some(pods) => (pods, pods),
                None if it.message.contains("any nodes") => (0, seen.before),
                None if it.message.contains("except for")
                    || it.message.contains("if the update") =>
                {
                    (0, staying - 1)
                }
                None => (staying, staying),
            });
        let (least, most) = ranges.fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
        demand(
            (least..=most).contains(&count),
            &format!("the pods with {effect:?}"),
        )?;
    }
    let restarts = if says("no container restarts") {
        0
    } else {
        seen.in_place
    };
    demand(seen.restarted == restarts, "the restarts")?;
    demand(
        (seen.claims_deleted > 0) == says("their claims"),
        "the deleted claims",
    )?;
    demand(
        (seen.claims_resized > 0) == says("expanded"),
        "the resized claims",
    )?;
    let mentions = |words: &str| impact.all().any(|it| it.message.contains(words));
    let [new, _] = trial.objects();
    let strategy = &new["spec"]["updateStrategy"];
    let is_paused = strategy["paused"] == true || strategy["type"] == "NotUpdate";
    let is_frozen = mentions("keep their old sidecars") && !is_paused;
    let waits = is_frozen || mentions("until they are deleted") || says("if the update selects");
    let cannot_finish = impact
        .all()
        .any(|it| it.hazard == Some(Hazard::CannotFinish));
    demand(seen.hangs == (cannot_finish || waits), "whether it ends")
}
