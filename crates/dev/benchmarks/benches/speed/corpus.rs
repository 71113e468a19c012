//! Manifests with known faults.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use crd_conform::manifest::Source;
use serde_json::{Value, json};
use tempfile::{NamedTempFile, TempDir};

pub(crate) const MANIFESTS: [(&str, &str); 5] = [
    ("SidecarSet", include_str!("../fixtures/sidecar_set.yaml")),
    ("Rollout", include_str!("../fixtures/rollout.yaml")),
    (
        "PodTransitionRule",
        include_str!("../fixtures/pod_transition_rule.yaml"),
    ),
    ("CloneSet", include_str!("../fixtures/clone_set.yaml")),
    ("StatefulSet", include_str!("../fixtures/stateful_set.yaml")),
];

/// A slip in one of every thousand manifests.
struct Fault {
    /// Its place among the thousand, which also picks the kind.
    place: usize,
    right: &'static str,
    wrong: &'static str,
    rule: &'static str,
}

/// One for each layer, so that a run that skipped a layer or a file would be noticed.
const FAULTS: [Fault; 3] = [
    Fault {
        place: 200,
        right: "revisionHistoryLimit: 10",
        wrong: "revisionHistoryLimit: ten",
        rule: "schema.type",
    },
    Fault {
        place: 503,
        right: "imagePullPolicy:",
        wrong: "imagePullPolcy:",
        rule: "schemaless.unknown-field",
    },
    Fault {
        place: 801,
        right: "traffic: 50%",
        wrong: "traffic: 150%",
        rule: "rollout.step-traffic-range",
    },
];

/// How the manifests are handed over.
#[derive(Clone, Copy)]
pub(crate) enum Shape {
    /// A folder, with a hundred in each file.
    Files,
    /// One stream on standard input, as from `helm template`.
    Stream,
    /// One YAML `List`, as from `kubectl get`.
    List,
}

/// The five kinds in turn, each manifest under a name of its own.
pub(crate) struct Corpus {
    folder: TempDir,
    shape: Shape,
    pub manifests: usize,
}

impl Corpus {
    pub(crate) fn new(manifests: usize, shape: Shape) -> Result<Self> {
        let folder = TempDir::new()?;
        let files = match shape {
            Shape::Files => manifests / 100,
            Shape::Stream | Shape::List => 1,
        };
        let mut numbered = MANIFESTS.iter().cycle().enumerate();
        for file in 0..files {
            let path = folder.path().join(format!("{file}.yaml"));
            let mut out = BufWriter::new(File::create(path)?);
            if let Shape::List = shape {
                write!(out, "apiVersion: v1\nkind: List\nitems:\n")?;
            }
            for (number, (_, text)) in numbered.by_ref().take(manifests / files) {
                let mut text = text.replacen("  name: ", &format!("  name: n{number}-"), 1);
                if let Some(fault) = FAULTS.iter().find(|it| it.place == number % 1000) {
                    text = text.replace(fault.right, fault.wrong);
                }
                match shape {
                    Shape::List => writeln!(out, "- {}", text.trim_end().replace('\n', "\n  "))?,
                    Shape::Files | Shape::Stream => write!(out, "---\n{text}")?,
                }
            }
            out.flush()?;
        }
        Ok(Self {
            folder,
            shape,
            manifests,
        })
    }

    pub(crate) fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Makes this the input of a `kcrd check`.
    pub(crate) fn feed<'a>(&self, command: &'a mut Command) -> Result<&'a mut Command> {
        Ok(match self.shape {
            Shape::Stream => command
                .arg("-")
                .stdin(File::open(self.path().join("0.yaml"))?),
            Shape::Files | Shape::List => command.arg(self.path()),
        })
    }

    /// Fails unless kcrd's JSON report counts every manifest and has exactly the faults.
    pub(crate) fn verify(&self, report: &str) -> Result<()> {
        let report: Value = serde_json::from_str(report)?;
        let checked = &report["summary"]["checked"];
        ensure!(checked == self.manifests, "kcrd checked {checked}");
        let mut found = BTreeMap::<_, usize>::new();
        for finding in report["findings"].as_array().into_iter().flatten() {
            *found.entry(finding["rule"].as_str()).or_default() += 1;
        }
        let planted = FAULTS.map(|fault| (Some(fault.rule), self.manifests / 1000));
        ensure!(found == planted.into(), "kcrd found {found:?}");
        Ok(())
    }
}

/// One cluster's objects: SidecarSets that clash with none, and ten workloads for each.
pub(crate) fn cluster(sidecar_sets: usize) -> Result<NamedTempFile> {
    let file = NamedTempFile::new()?;
    let mut out = BufWriter::new(file.as_file());
    let [(_, sidecar_set), _, _, (_, clone_set), _] = MANIFESTS;
    let first = |text| Ok::<_, anyhow::Error>(Source::new("fixture", text).objects()?.remove(0));
    let (mut sidecar_set, mut clone_set) = (first(sidecar_set)?, first(clone_set)?);
    for team in 0..sidecar_sets {
        sidecar_set["metadata"]["name"] = format!("team-{team}").into();
        sidecar_set["spec"]["selector"] = json!({"matchLabels": {"team": team.to_string()}});
        writeln!(out, "{sidecar_set}")?;
        for number in 0..10 {
            clone_set["metadata"]["name"] = format!("app-{team}-{number}").into();
            clone_set["spec"]["template"]["metadata"]["labels"]["team"] = team.to_string().into();
            writeln!(out, "{clone_set}")?;
        }
    }
    out.flush()?;
    drop(out);
    Ok(file)
}

/// Copies of one SidecarSet, under its name or each under a name of its own.
pub(crate) fn sidecar_sets(count: usize, share_a_name: bool) -> Result<NamedTempFile> {
    let [(_, text), ..] = MANIFESTS;
    let copy = |number| match share_a_name {
        true => format!("---\n{text}"),
        false => format!(
            "---\n{}",
            text.replacen("  name: ", &format!("  name: n{number}-"), 1)
        ),
    };
    let mut file = NamedTempFile::new()?;
    file.write_all((0..count).map(copy).collect::<String>().as_bytes())?;
    Ok(file)
}
