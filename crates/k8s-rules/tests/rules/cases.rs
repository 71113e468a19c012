//! The tables in `tests/cases`. The live tests send the same objects to an API server.
//!
//! A line is `[update ][Kind: ]EDITS => PATHS`. It edits that kind's object in `objects.yaml`, by
//! default the Pod, and lists the places that are then wrong. An update has the object as its old.

use serde_json::Value;
use testkit::{edit, yaml};

const TABLES: [(&str, &str); 14] = [
    ("companions", include_str!("../cases/companions.txt")),
    ("containers", include_str!("../cases/containers.txt")),
    ("env", include_str!("../cases/env.txt")),
    ("metadata", include_str!("../cases/metadata.txt")),
    ("mounts", include_str!("../cases/mounts.txt")),
    ("network", include_str!("../cases/network.txt")),
    ("other-kinds", include_str!("../cases/other-kinds.txt")),
    ("probes", include_str!("../cases/probes.txt")),
    ("resources", include_str!("../cases/resources.txt")),
    ("scheduling", include_str!("../cases/scheduling.txt")),
    ("security", include_str!("../cases/security.txt")),
    ("updates", include_str!("../cases/updates.txt")),
    ("volumes", include_str!("../cases/volumes.txt")),
    ("workloads", include_str!("../cases/workloads.txt")),
];

#[rustfmt::skip]
const SHORTHANDS: [(&str, &str); 6] = [
    ("$A", "container.apparmor.security.beta.kubernetes.io"),
    ("$C", "spec.containers[0]"),
    ("$P", "spec.affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution[0]"),
    ("$S", "spec.topologySpreadConstraints[0]"),
    ("$T", "spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0]"),
    ("$V", "spec.volumes[1]"),
];

pub(crate) struct Case {
    /// The table and the line.
    pub name: String,
    pub object: Value,
    pub old: Option<Value>,
    pub wrong: Vec<String>,
}

pub(crate) fn objects() -> Vec<Value> {
    serde_json::from_value(yaml(include_str!("../fixtures/objects.yaml"))).unwrap()
}

pub(crate) fn rich_pods() -> Vec<Value> {
    let mut pods: Vec<Value> =
        serde_json::from_value(yaml(include_str!("../fixtures/rich_pods.yaml"))).unwrap();
    pods.iter_mut()
        .for_each(|it| edit(it, "apiVersion=v1; kind=Pod"));
    pods
}

pub(crate) fn cases() -> Vec<Case> {
    let objects = objects();
    let case = |table: &str, line: &str| {
        let text = SHORTHANDS
            .iter()
            .fold(line.to_owned(), |text, (short, long)| {
                text.replace(short, long)
            });
        let (edits, wrong) = text.rsplit_once(" =>").unwrap();
        let (is_update, edits) = edits
            .strip_prefix("update ")
            .map_or((false, edits), |it| (true, it));
        let named = edits
            .split_once(": ")
            .filter(|(kind, _)| !kind.contains('='));
        let (kind, edits) = named.unwrap_or(("Pod", edits));
        let base = objects.iter().find(|it| it["kind"] == kind).unwrap();
        let mut object = base.clone();
        edit(&mut object, edits);
        Case {
            name: format!("{table}: {line}"),
            object,
            old: is_update.then(|| base.clone()),
            wrong: wrong.split_whitespace().map(str::to_owned).collect(),
        }
    };
    let lines = TABLES
        .iter()
        .flat_map(|(table, text)| text.lines().map(move |it| (table, it)));
    lines.map(|(table, line)| case(table, line)).collect()
}
