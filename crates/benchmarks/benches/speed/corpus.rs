//! Folders of manifests with known faults.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use serde_json::Value;
use tempfile::TempDir;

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

/// A folder with the five kinds in turn, each manifest under a name of its own.
pub(crate) struct Corpus {
    folder: TempDir,
    pub manifests: usize,
}

impl Corpus {
    pub(crate) fn new(manifests: usize, files: usize) -> Result<Self> {
        let folder = TempDir::new()?;
        let mut numbered = MANIFESTS.iter().cycle().enumerate();
        for file in 0..files {
            let path = folder.path().join(format!("{file}.yaml"));
            let mut out = BufWriter::new(File::create(path)?);
            for (number, (_, text)) in numbered.by_ref().take(manifests / files) {
                let mut text = text.replacen("  name: ", &format!("  name: n{number}-"), 1);
                if let Some(fault) = FAULTS.iter().find(|it| it.place == number % 1000) {
                    text = text.replace(fault.right, fault.wrong);
                }
                write!(out, "---\n{text}")?;
            }
            out.flush()?;
        }
        Ok(Self { folder, manifests })
    }

    pub(crate) fn path(&self) -> &Path {
        self.folder.path()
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
