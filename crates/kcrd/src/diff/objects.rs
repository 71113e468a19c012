//! `--objects`: the user's objects that the old side takes whole, and the new side does not.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::io::{self, Write};

use anyhow::{Context as _, Result, anyhow, ensure};
use crd_conform::diff::CrdStructure;
use crd_conform::structural::{Options, Schema, SchemaRule};
use kcrd_core::{ConversionError, Converted};
use serde::Serialize;
use serde_json::Value;

use super::side::Side;
use crate::check::{Checker, Finding, Problem, Row, Subject, is_about_unknown, write_finding};
use crate::index::{Entry, Index, with_namespace};
use crate::nulls;
use crate::project::Project;
use crate::recognize::kind_named;
use crate::render::{Cluster, Origin};
use crate::repository::{Completed, Overlays};
use crate::settings::Settings;

/// What the upgrade does to the objects. It serializes as a part of the JSON report.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Objects {
    /// How many objects are of a kind that the old side has.
    judged: usize,
    /// How many of those pass under the old side, and not under the new.
    pub broken: usize,
    /// How many pass under both, and get a warning only from the new.
    warned: usize,
    /// How many fail under the old side. What more they would fail for is only a warning.
    already_failing: usize,
    findings: Vec<Found>,
}

struct Found {
    file: String,
    subject: Option<Subject>,
    finding: Finding,
}

impl Serialize for Found {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Row::new(&self.file, self.subject.as_ref(), &self.finding).serialize(serializer)
    }
}

impl Objects {
    /// `overlays` has, by a file's name, the kustomizations that are not built and may complete it.
    pub(super) fn judge(
        clusters: &[Cluster],
        overlays: &HashMap<String, Overlays>,
        [old, new]: &[Judge<'_>; 2],
        project: &Project,
    ) -> Result<Self> {
        let mut objects = Self::default();
        for cluster in clusters {
            let namespace = cluster.namespace(project.namespace(None));
            let index = Index::new(&cluster.sources, namespace);
            for entry in index.documents() {
                let entry = entry.map_err(|it| anyhow!("{}", it.error))?;
                let (written, file) = (&entry.document.value, entry.source.name());
                if old.storage_of(written).is_none() {
                    continue;
                }
                let ignores = project.ignores.iter().filter(|it| it.holds_in(file));
                let outcome = |object: &Value, form: Option<&Completed>| {
                    let object = with_namespace(Cow::Borrowed(object), namespace);
                    Outcome::of([old, new].map(|side| {
                        let mut faults = side.faults(&object);
                        faults.retain(|fault| ignores.clone().all(|it| it.rule != fault.rule));
                        faults.retain(|fault| !form.is_some_and(|it| is_about_unknown(fault, it)));
                        faults
                    }))
                };
                let forms = overlays.get(file).map(|it| it.completed(written));
                let forms = forms.iter().flatten();
                let worst = forms.map(|it| match it.object.is_null() {
                    true => Outcome::default(),
                    false => outcome(&it.object, Some(it)),
                });
                let worst = worst.reduce(Outcome::join);
                let worst = worst.unwrap_or_else(|| outcome(written, None));
                objects.add(worst, entry, cluster);
            }
        }
        ensure!(
            objects.judged > 0,
            "--objects found no object of a kind that the old side has"
        );
        Ok(objects)
    }

    fn add(&mut self, outcome: Outcome, entry: &Entry<'_>, of: &Cluster) {
        let after = outcome.new_faults;
        self.judged += 1;
        if after.iter().any(Problem::is_error) {
            self.broken += 1;
        } else if outcome.was_failing {
            self.already_failing += 1;
        } else {
            self.warned += usize::from(!after.is_empty());
        }
        if after.is_empty() {
            return;
        }
        let (document, source) = (&entry.document, entry.source);
        let mut findings = Finding::all_of(after, document, source);
        findings.retain(|it| it.problem.rule != "input.duplicate-key");
        for mut finding in findings {
            if let Some(unit) = &of.unit {
                finding.trace(&Origin::of(unit, document, source));
                finding.produced_by = vec![unit.label.clone()];
            }
            self.findings.push(Found {
                file: source.name().to_owned(),
                subject: Subject::of(&document.value),
                finding,
            });
        }
    }

    pub(super) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        for it in &self.findings {
            write_finding(out, &it.file, it.subject.as_ref(), &it.finding)?;
        }
        let plural = if self.judged == 1 { "" } else { "s" };
        let Self { judged, broken, .. } = self;
        write!(out, "{judged} object{plural} judged: {broken} would break")?;
        if self.warned > 0 {
            write!(out, ", {} with a new warning", self.warned)?;
        }
        match self.already_failing {
            0 => writeln!(out),
            count => writeln!(out, ", {count} already failing (`kcrd check` says why)"),
        }
    }
}

const LOST: &str = "convert.lost";

/// What the upgrade does to one object.
#[derive(Default)]
struct Outcome {
    was_failing: bool,
    /// They are only warnings if it was failing.
    new_faults: Vec<Problem>,
}

impl Outcome {
    fn of([before, mut after]: [Vec<Problem>; 2]) -> Self {
        let identity = |it: &Problem| (it.rule, it.path.clone(), it.is_error());
        let known: HashSet<_> = before.iter().map(identity).collect();
        after.retain(|it| !known.contains(&identity(it)));
        // An object that loses one field today can still be broken by more.
        let was_failing = before.iter().any(|it| it.is_error() && it.rule != LOST);
        let new_faults = match was_failing {
            true => after.into_iter().map(Problem::into_warning).collect(),
            false => after,
        };
        Self {
            was_failing,
            new_faults,
        }
    }

    /// For two overlays' forms of the object.
    fn join(mut self, other: Self) -> Self {
        self.was_failing |= other.was_failing;
        self.new_faults.extend(other.new_faults);
        self.new_faults.sort_by_key(|it| !it.is_error());
        let mut seen = HashSet::new();
        (self.new_faults).retain(|it| seen.insert((it.rule, it.path.clone())));
        self
    }
}

/// A cluster with one side's CRDs, and with the operators that they belong to.
pub(super) struct Judge<'a> {
    checker: Checker,
    storage: Vec<Storage<'a>>,
}

/// The version in which a kind's objects are stored.
struct Storage<'a> {
    crd: &'a CrdStructure,
    version: &'a str,
    schema: Option<Schema>,
    has_webhook: bool,
}

impl<'a> Judge<'a> {
    pub(super) fn new(side: &'a Side, settings: &Settings, project: &Project) -> Result<Self> {
        let mut checker = Checker::new(settings.config_for(project, &side.nearest_releases())?);
        for crd in side.crds.iter().filter(|_| !side.is_built_in()) {
            let learnt = checker.learn(crd.structure());
            learnt.with_context(|| format!("cannot judge objects by {}", crd.name()))?;
        }
        let storage = side.crds.iter().map(Storage::of).collect();
        Ok(Self { checker, storage })
    }

    fn storage_of(&self, object: &Value) -> Option<&Storage<'a>> {
        let (group, _) = object["apiVersion"].as_str()?.split_once('/')?;
        let mut all = self.storage.iter();
        all.find(|it| object["kind"] == it.crd.kind() && group == it.crd.group())
    }

    /// Its errors and warnings, and what it loses if it is accepted.
    fn faults(&self, object: &Value) -> Vec<Problem> {
        let Some(storage) = self.storage_of(object) else {
            let message = "the new side has no CRD of this kind";
            return vec![Problem::error("kind.unknown", "kind", message)];
        };
        let mut problems = self.checker.check_unfilled(object);
        if !problems.iter().any(Problem::is_error) {
            problems.extend(storage.losses(&nulls::resolved(object)));
        }
        problems
    }
}

impl<'a> Storage<'a> {
    fn of(crd: &'a CrdStructure) -> Self {
        let spec = &crd.structure()["spec"];
        let versions = spec["versions"].as_array().map_or(&[][..], Vec::as_slice);
        let stored = versions.iter().find(|it| it["storage"] == true);
        let stored = stored.filter(|_| versions.len() > 1);
        let schema = stored.and_then(|it| {
            let schema = Schema::new(&it["schema"]["openAPIV3Schema"]).ok()?;
            Some(schema.subresources(&it["subresources"]))
        });
        Self {
            crd,
            version: stored.and_then(|it| it["name"].as_str()).unwrap_or(""),
            schema,
            has_webhook: spec["conversion"]["strategy"] == "Webhook",
        }
    }

    /// What an accepted object loses on its way to this version.
    fn losses(&self, object: &Value) -> Vec<Problem> {
        let text = |key| object[key].as_str().unwrap_or_default();
        let (group, version) = text("apiVersion").split_once('/').unwrap_or_default();
        let stored = self.version;
        let Some(schema) = self.schema.as_ref().filter(|_| version != stored) else {
            return Vec::new();
        };
        let converted = match (self.has_webhook, kind_named(group, text("kind"))) {
            (false, _) => Ok(Converted::new(object.clone(), Vec::new())),
            (true, Some(kind)) => kind.convert(object, stored),
            // Only the webhook itself knows.
            (true, None) => return Vec::new(),
        };
        let mut converted = match converted {
            Ok(converted) => converted,
            Err(ConversionError::Unconvertible { path, reason, .. }) => {
                let message = format!("cannot be stored as {stored}: {reason}");
                return vec![Problem::error("convert.impossible", path, message)];
            }
            // A variable that is yet to be filled in, or a version that has no type here.
            Err(_) => return Vec::new(),
        };
        let lost = |path: String, reason: &str| {
            let message = format!("is lost, since the object is stored as {stored}: {reason}");
            Problem::error(LOST, path, message)
        };
        let pruned = schema.prune(&mut converted.object, Options::default());
        let pruned = pruned.findings.into_iter();
        let pruned = pruned.filter(|it| it.rule == SchemaRule::UnknownField);
        let dropped = converted.lost.into_iter();
        let dropped = dropped.filter(|it| !it.path.starts_with("status"));
        let dropped = dropped.map(|it| lost(it.path, it.reason));
        let pruned = pruned.map(|it| lost(it.path, "that version has no such field"));
        dropped.chain(pruned).collect()
    }
}
