//! Judges each chart and overlay as one cluster, and points its findings at the files to edit.

use std::collections::HashMap;

use anyhow::Result;
use crd_conform::manifest::{Document, Location, Source};
use serde_json::Value;

use super::checker::{Checker, Coverage};
use super::dispatch::is_crd;
use super::earlier::Earlier;
use super::file::{Event, Policy, Report};
use super::finding::{Finding, Problem};
use super::parts::parts;
use super::run::Run;
use crate::index::{Index, Sources};
use crate::input::Input;
use crate::kinds;
use crate::project::Project;
use crate::render::{self, Built, Origin, Unit};
use crate::repository::Listed;

const FAILED: &str = "render.failed";

pub(super) struct Rendered<'a> {
    pub checker: &'a Checker,
    pub policy: &'a Policy,
    pub project: &'a Project,
    pub namespace: &'a str,
    /// With its plain files, which are the base of a chart or an overlay that it lacks.
    pub earlier: Option<(&'a Earlier<'a>, &'a Sources, &'a Index<'a>)>,
}

impl Rendered<'_> {
    /// All events are held, since a later overlay may repeat a finding.
    pub(super) fn judge(&self, units: &[Unit], built: Vec<Built>) -> Result<Vec<Event>> {
        let olds = self.earlier.map(|(it, ..)| it.outputs(units, self.project));
        let mut olds = olds.transpose()?.unwrap_or_default().into_iter();
        let mut folded = Folded::default();
        for (unit, output) in units.iter().zip(built) {
            let old = olds.next().flatten();
            let events = match output {
                Ok(output) => {
                    let mut events = self.judge_one(unit, output, old.as_ref())?;
                    events.extend(unit.outer_files().map(|it| self.outside(unit, it)));
                    events
                }
                Err(failure) => {
                    let problem = Problem::error(FAILED, "", failure.message);
                    let file = self.policy.file(unit.file_name(), true);
                    let failed = self.about_build(unit, problem, failure.file, failure.location);
                    vec![Event::File(file), failed]
                }
            };
            folded.add(unit, events);
        }
        let note = format!("rendered {}", render::counted(units));
        (folded.events).extend((!units.is_empty()).then_some(Event::Note(note)));
        Ok(folded.events)
    }

    fn outside(&self, unit: &Unit, [kustomization, file]: [String; 2]) -> Event {
        let message = format!(
            "{file} is outside this kustomization's folder; Flux builds that, but kustomize and \
             Argo CD only with --load-restrictor=LoadRestrictionsNone"
        );
        let problem = Problem::error("render.outside-folder", "", message);
        self.about_build(unit, problem.into_warning(), kustomization, None)
    }

    fn about_build(
        &self,
        unit: &Unit,
        problem: Problem,
        file: String,
        at: Option<Location>,
    ) -> Event {
        let mut report = self.policy.file(unit.file_name(), true).failure(problem);
        for finding in &mut report.findings {
            finding.move_to(file.clone(), at, None);
            finding.produced_by = vec![unit.label.clone()];
        }
        self.drop_ignored(&mut report);
        Event::Document(report)
    }

    /// An ignore may name the file to edit, which is known only by now.
    fn drop_ignored(&self, report: &mut Report) {
        report.findings.retain(|it| {
            let file = it.file.clone().unwrap_or_default();
            self.policy.file(file, true).counts(&it.problem)
        });
    }

    fn judge_one(&self, unit: &Unit, output: Listed, old: Option<&Sources>) -> Result<Vec<Event>> {
        let namespace = unit.namespace().unwrap_or(self.namespace);
        let own_base = match (self.earlier, old) {
            (Some((earlier, ..)), Some(old)) => Some(earlier.index(old, namespace)?),
            (Some((_, plain, _)), None) if namespace != self.namespace => {
                Some(Index::new(plain, namespace))
            }
            _ => None,
        };
        let run = Run {
            checker: self.checker,
            base: own_base.as_ref().or(self.earlier.map(|it| it.2)),
            sequence: None,
            namespace,
        };
        let mut events = Vec::new();
        run.together(parts(std::slice::from_ref(&output), self.policy), |event| {
            events.push(event);
            anyhow::Ok(())
        })?;

        let mut reports: Vec<&mut Report> = events.iter_mut().filter_map(report_of).collect();
        let has_place = |it: &&mut Report| !it.findings.is_empty() || it.change.is_some();
        if let Some(Ok(source)) = reports.iter().any(has_place).then(|| output.input.read()) {
            let documents: Vec<Option<Document<'_>>> = source.documents().map(Result::ok).collect();
            let lines = documents.iter().flatten();
            let tracer = Tracer {
                unit,
                source: &source,
                by_line: lines.map(|it| (it.locate("").line, it)).collect(),
            };
            for (report, document) in reports.iter_mut().zip(&documents) {
                tracer.trace(report, document.as_ref());
                self.drop_ignored(report);
            }
        }
        Ok(events)
    }
}

/// The CRDs of other kinds than ours. One overlay often installs what the others use.
pub(super) fn shared_crds<'a>(inputs: impl Iterator<Item = &'a Listed>) -> Vec<Value> {
    let rereadable = inputs.filter(|it| !matches!(it.input, Input::Stdin));
    let pieces = rereadable.flat_map(Listed::pieces).flatten().flatten();
    let pieces = pieces.filter(|it| it.text().contains("CustomResourceDefinition"));
    let crds = pieces.flat_map(|piece| {
        let objects = piece.documents().flatten().map(|it| it.value);
        Vec::from_iter(objects.filter(is_crd))
    });
    let is_ours = |crd: &Value| kinds().any(|it| crd["spec"]["group"] == it.group());
    crds.filter(|it| !is_ours(it)).collect()
}

fn report_of(event: &mut Event) -> Option<&mut Report> {
    match event {
        Event::Document(report) => Some(report),
        _ => None,
    }
}

/// One unit's output.
struct Tracer<'a> {
    unit: &'a Unit,
    source: &'a Source,
    by_line: HashMap<usize, &'a Document<'a>>,
}

impl Tracer<'_> {
    /// No line of the output stays in the report, since the user has no such file.
    fn trace(&self, report: &mut Report, document: Option<&Document<'_>>) {
        if report.findings.is_empty() && report.change.is_none() {
            return;
        }
        let origin = document.map(|it| Origin::of(self.unit, it, self.source));
        let place = |origin: &Origin<'_>, path: &str| {
            let site = origin.site(path);
            (site.file, site.location.map_or(1, |it| it.line))
        };
        for finding in &mut report.findings {
            match &origin {
                Some(origin) => finding.trace(origin),
                None => finding.move_to(self.unit.file_name(), None, None),
            }
            finding.produced_by = vec![self.unit.label.clone()];
            if let Some(other) = &mut finding.other
                && let Some(document) = self.by_line.get(&other.line)
            {
                (other.file, other.line) = place(&Origin::of(self.unit, document, self.source), "");
            }
        }
        if let Some((change, origin)) = report.change.as_mut().zip(origin) {
            (change.file, change.line) = place(&origin, &change.impact.path);
            change.produced_by = Some(self.unit.label.clone());
        }
    }
}

/// What makes two findings the same fault.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Fault {
    file: Option<String>,
    location: Option<Location>,
    rule: &'static str,
    /// Without its indexes, which a patch can shift.
    path: String,
    /// The message, or where that may name an overlay's own namespace or prefix, a number for it.
    wording: String,
}

#[derive(Default)]
struct Folded {
    events: Vec<Event>,
    /// The event and the finding in it that each fault has.
    first: HashMap<Fault, (usize, usize)>,
}

impl Folded {
    fn add(&mut self, unit: &Unit, events: Vec<Event>) {
        let mut messages: HashMap<Fault, HashMap<String, usize>> = HashMap::new();
        for mut event in events {
            let findings = report_of(&mut event).map(|it| std::mem::take(&mut it.findings));
            self.events.push(event);
            for finding in findings.unwrap_or_default() {
                let problem = &finding.problem;
                let mut fault = Fault {
                    file: finding.file.clone(),
                    location: finding.location,
                    rule: problem.rule,
                    path: problem.path.replace(|it: char| it.is_ascii_digit(), ""),
                    wording: String::new(),
                };
                fault.wording = if problem.rule == FAILED {
                    // The program's error starts with its way to the file, and ends with the cause.
                    let cause = problem.message.rsplit(": ").next();
                    let cause = cause.filter(|_| finding.location.is_none());
                    cause.unwrap_or_default().to_owned()
                } else if unit.is_chart() || finding.location.is_none() {
                    problem.message.clone()
                } else {
                    let known = messages.entry(fault.clone()).or_default();
                    let next = known.len();
                    let number = known.entry(problem.message.clone()).or_insert(next);
                    number.to_string()
                };
                self.add_finding(fault, finding);
            }
        }
    }

    /// To the last event, unless an earlier finding is about the same fault.
    fn add_finding(&mut self, fault: Fault, mut finding: Finding) {
        let last = self.events.len().saturating_sub(1);
        let Some(report) = self.events.last_mut().and_then(report_of) else {
            return;
        };
        let Some(&(event, position)) = self.first.get(&fault) else {
            self.first.insert(fault, (last, report.findings.len()));
            return report.findings.push(finding);
        };
        // The error that stands in the way of the later rules is reported, though not here.
        if report.coverage == Coverage::WithoutAdmission && finding.problem.is_error() {
            report.coverage = Coverage::Full;
        }
        let first = self.events.get_mut(event).and_then(report_of);
        if let Some(first) = first.and_then(|it| it.findings.get_mut(position)) {
            first.produced_by.append(&mut finding.produced_by);
            first.produced_by.dedup();
        }
    }
}
