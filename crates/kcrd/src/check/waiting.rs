//! Holds back an object of an unknown kind, since its CRD may come later in the input.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use crd_conform::manifest::Source;
use serde_json::Value;

use super::checker::Coverage;
use super::file::{Event, File, Report};

/// Past these, what waits is judged by the CRDs so far, so that a long stream fits in memory.
const MOST_BYTES: usize = 128 << 20;
const MOST_REPORTS: usize = 200_000;

/// A document, to be read again.
pub(super) struct Spot {
    pub file: Arc<File>,
    pub source: Arc<Source>,
    /// Its number among the documents of `source`.
    pub number: usize,
}

/// What a document means for the others.
pub(super) enum Bearing {
    None,
    /// Its group and kind, and its JSON, which takes less memory than its value.
    Crd([String; 2], String),
    Unknown(Spot),
}

impl Bearing {
    pub(super) fn of_crd(crd: &Value) -> Self {
        let names = [&crd["spec"]["group"], &crd["spec"]["names"]["kind"]];
        let names = names.map(|it| it.as_str().unwrap_or_default().to_owned());
        Self::Crd(names, crd.to_string())
    }
}

/// Whether a CRD could change the report.
pub(super) fn needs_a_crd(report: &Report) -> bool {
    let rules = [
        "kind.unknown",
        "kind.unknown-version",
        "kind.not-in-release",
    ];
    let mut findings = report.findings.iter();
    group(report).contains('.')
        && (report.coverage == Coverage::Skipped
            || findings.any(|it| rules.contains(&it.problem.rule)))
}

fn group(report: &Report) -> &str {
    let api_version = report.subject.as_ref().map_or("", |it| &it.api_version);
    api_version.split_once('/').unwrap_or_default().0
}

/// The events from the first unknown object on, so that they keep their order.
#[derive(Default)]
pub(super) struct Waiting {
    events: Vec<Event>,
    /// Each unknown object's place in `events`, and its group.
    unknown: Vec<(usize, String, Spot)>,
    crds: BTreeMap<[String; 2], String>,
    bytes: usize,
    reports: usize,
}

/// What has waited.
pub(super) struct Batch {
    pub events: Vec<Event>,
    /// The documents to judge again, each with its place in `events`.
    pub again: Vec<(usize, Spot)>,
    pub crds: Vec<Value>,
}

impl Waiting {
    /// Hands the event back if it need not wait.
    pub(super) fn add(&mut self, event: Event, bearing: Bearing) -> Option<Event> {
        match (bearing, &event) {
            (Bearing::Crd(names, json), _) => _ = self.crds.insert(names, json),
            (Bearing::Unknown(spot), Event::Document(report)) => {
                // The text in hand does not count, or one long `List` would never wait.
                let last = self.unknown.last().map(|(.., it)| &it.source);
                let done = last.filter(|it| !Arc::ptr_eq(it, &spot.source));
                self.bytes += done.map_or(0, |it| it.text().len());
                (self.unknown).push((self.events.len(), group(report).to_owned(), spot));
            }
            _ => {}
        }
        if self.unknown.is_empty() {
            return Some(event);
        }
        if let Event::Document(report) = &event {
            self.reports += report.findings.len().max(1);
        }
        self.events.push(event);
        None
    }

    pub(super) fn is_full(&self) -> bool {
        self.bytes > MOST_BYTES || self.reports > MOST_REPORTS
    }

    pub(super) fn take(&mut self) -> Batch {
        (self.bytes, self.reports) = (0, 0);
        let unknown = std::mem::take(&mut self.unknown);
        let wanted: HashSet<&String> = unknown.iter().map(|(_, group, _)| group).collect();
        let crds = self.crds.iter().filter(|([it, _], _)| wanted.contains(it));
        let crds = crds.filter_map(|(_, json)| json.parse().ok()).collect();
        let known: HashSet<&String> = self.crds.keys().map(|[group, _]| group).collect();
        let again = unknown.into_iter().filter(|(_, it, _)| known.contains(it));
        Batch {
            events: std::mem::take(&mut self.events),
            again: again.map(|(place, _, spot)| (place, spot)).collect(),
            crds,
        }
    }
}
