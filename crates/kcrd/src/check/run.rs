//! Judges the documents of a run: each on its own as it is read, or all of them together.

use std::borrow::Cow;
use std::sync::Arc;

use crd_conform::manifest::{Document, Source};
use serde_json::Value;

use super::base::{is_unchanged, old_form};
use super::change::{Change, Update};
use super::checker::{Checker, Context};
use super::completed::withdraw;
use super::dispatch::is_crd;
use super::file::{Event, File, Report};
use super::finding::{Place, Problem, Subject};
use super::parts::{Part, jobs};
use super::sequence::Sequence;
use super::size::too_large_to_apply;
use super::together::{self, Arrival, Cluster, Stage};
use super::unfilled::Holes;
use super::waiting::{Batch, Bearing, Spot, Waiting, needs_a_crd};
use crate::index::{Entry, Index, Unreadable, held, with_namespace};
use crate::nulls;
use crate::parallel::in_order;

/// Documents in a job, when all are in memory.
const JOB_DOCUMENTS: usize = 32;

pub(crate) struct Run<'a> {
    pub checker: &'a Checker,
    pub base: Option<&'a Index<'a>>,
    /// A run sets it, once it has read the input.
    pub sequence: Option<&'a Sequence<'a>>,
    pub namespace: &'a str,
}

/// One document to judge, with what it is judged beside.
struct Case<'a> {
    file: &'a File,
    source: &'a Source,
    document: &'a Document<'a>,
    context: Context<'a>,
    /// What the other documents have shown already.
    known: Vec<Problem>,
}

impl Run<'_> {
    /// Judges each object on its own. With a base it reads all first, since a Rollout anywhere in
    /// the input decides what a change to its workload does.
    pub(crate) fn one_by_one<E: From<anyhow::Error>>(
        &self,
        parts: impl Iterator<Item = Part>,
        write: impl FnMut(Event) -> Result<(), E>,
    ) -> Result<(), E> {
        let Some(base) = self.base else {
            return self.streamed(parts, write);
        };
        let parts = held(parts, Part::text)?;
        let sources = || parts.iter().filter_map(Part::text);
        if !Sequence::has_rollout(sources().map(Source::text), base) {
            return self.streamed(parts.into_iter(), write);
        }
        let index = Index::of(sources().map(Ok).collect(), self.namespace);
        let sequence = Some(&Sequence::new(&index, base, false));
        Run { sequence, ..*self }.streamed(parts.iter().cloned(), write)
    }

    /// Holds only the jobs in hand in memory, and the texts with an object that waits for its CRD.
    fn streamed<E>(
        &self,
        parts: impl Iterator<Item = Part>,
        mut write: impl FnMut(Event) -> Result<(), E>,
    ) -> Result<(), E> {
        let work = |job: Vec<Part>, emit: &mut dyn FnMut((Event, Bearing))| {
            for part in job {
                match part {
                    Part::Known(event) => emit((event, Bearing::None)),
                    Part::Text(file, source) => self.stream(&file, &source, emit),
                }
            }
        };
        let mut waiting = Waiting::default();
        in_order(jobs(parts), work, |(event, bearing)| {
            match waiting.add(event, bearing) {
                Some(event) => write(event),
                None if waiting.is_full() => self.release(waiting.take(), &mut write),
                None => Ok(()),
            }
        })?;
        self.release(waiting.take(), write)
    }

    fn stream(
        &self,
        file: &Arc<File>,
        source: &Arc<Source>,
        emit: &mut dyn FnMut((Event, Bearing)),
    ) {
        for (number, document) in source.documents().enumerate() {
            let crd = document.as_ref().map(|it| &it.value);
            let crd = crd.ok().filter(|it| is_crd(it)).map(Bearing::of_crd);
            let report = match document {
                Ok(document) => self.judge_alone(file, source, document),
                Err(error) => file.unreadable(&error, Some(source)),
            };
            let bearing = match needs_a_crd(&report) {
                true => Bearing::Unknown(Spot {
                    file: Arc::clone(file),
                    source: Arc::clone(source),
                    number,
                }),
                false => crd.unwrap_or(Bearing::None),
            };
            emit((Event::Document(report), bearing));
        }
    }

    /// Writes what has waited, with a new report for each object whose group has a CRD by now.
    ///
    /// It uses no other thread, since those may all be waiting for the writer.
    fn release<E>(
        &self,
        mut batch: Batch,
        write: impl FnMut(Event) -> Result<(), E>,
    ) -> Result<(), E> {
        let checker = &self.checker.with_crds(batch.crds.iter());
        let run = Run { checker, ..*self };
        for spots in (batch.again).chunk_by(|(_, a), (_, b)| Arc::ptr_eq(&a.source, &b.source)) {
            let documents = spots.iter().take(1).map(|(_, it)| it.source.documents());
            let mut documents = documents.flatten().enumerate();
            for (place, spot) in spots {
                let document = documents.find(|(number, _)| *number == spot.number);
                if let (Some((_, Ok(document))), Some(event)) =
                    (document, batch.events.get_mut(*place))
                {
                    *event = Event::Document(run.judge_alone(&spot.file, &spot.source, document));
                }
            }
        }
        batch.events.into_iter().try_for_each(write)
    }

    fn judge_alone(&self, file: &File, source: &Source, mut document: Document<'_>) -> Report {
        let object = std::mem::take(&mut document.value);
        let case = Case {
            file,
            source,
            document: &document,
            context: Context::default(),
            known: Vec::new(),
        };
        self.judge(object, case)
    }

    /// Judges the parts as one cluster's objects, by their own CRDs too.
    pub(crate) fn together<E: From<anyhow::Error>>(
        &self,
        parts: impl Iterator<Item = Part>,
        write: impl FnMut(Event) -> Result<(), E>,
    ) -> Result<(), E> {
        let parts = held(parts, Part::text)?;
        let sources = parts.iter().filter_map(Part::text);
        let index = Index::of(sources.map(Ok).collect(), self.namespace);
        let objects = index.documents().flatten().map(|it| &it.document.value);
        let checker = &self.checker.with_crds(objects.filter(|it| is_crd(it)));
        let sequence = self.base.map(|base| Sequence::new(&index, base, true));
        let run = Run {
            checker,
            sequence: sequence.as_ref(),
            ..*self
        };
        run.indexed(&parts, &index, write)
    }

    /// `index` holds the documents of the texts among `parts`, in the same order.
    fn indexed<E>(
        &self,
        parts: &[Part],
        index: &Index<'_>,
        write: impl FnMut(Event) -> Result<(), E>,
    ) -> Result<(), E> {
        let members: Vec<_> = (index.documents().flatten())
            .filter(|entry| index.is_last_copy(entry))
            .map(|entry| {
                let object = with_namespace(Cow::Borrowed(entry.object()), self.namespace);
                (object, self.arrival(entry))
            })
            .collect();
        let cluster = Cluster::new(&members);

        let mut documents = index.documents().peekable();
        let mut steps = Vec::new();
        for part in parts {
            match part {
                Part::Known(event) => steps.push(Step::Known(event)),
                Part::Text(file, source) => {
                    let is_here = |it: &Result<&Entry<'_>, &Unreadable<'_>>| {
                        let own = it.map_or_else(|it| it.source, |it| Some(it.source));
                        own.is_some_and(|own| std::ptr::eq(own, &**source))
                    };
                    while let Some(document) = documents.next_if(is_here) {
                        steps.push(Step::Document(file, document));
                    }
                }
            }
        }
        let work = |steps: &[Step<'_>], emit: &mut dyn FnMut(Event)| {
            for step in steps {
                emit(match *step {
                    Step::Known(event) => event.clone(),
                    Step::Document(file, Ok(entry)) => {
                        Event::Document(self.judge_among(file, entry, index, &cluster))
                    }
                    Step::Document(file, Err(Unreadable { source, error })) => {
                        Event::Document(file.unreadable(error, *source))
                    }
                });
            }
        };
        in_order(steps.chunks(JOB_DOCUMENTS), work, write)
    }

    fn arrival(&self, entry: &Entry<'_>) -> Arrival {
        let stage = match self.old_form(entry.object(), entry.source) {
            Some(old) if is_unchanged(entry.object(), &old) => Stage::Unchanged,
            Some(_) => Stage::Changed,
            None => Stage::New,
        };
        let position = entry.position;
        Arrival { stage, position }
    }

    fn judge_among(
        &self,
        file: &File,
        entry: &Entry<'_>,
        index: &Index<'_>,
        cluster: &Cluster<'_>,
    ) -> Report {
        let object = &entry.document.value;
        let kind = object["kind"].as_str().unwrap_or_default();
        let others = cluster.before(kind, self.arrival(entry));
        let first_copy = index
            .copies_of(object)
            .next()
            .filter(|it| !std::ptr::eq(*it, entry));
        let repeated = first_copy.map(|_| together::repeated(object));
        let missed = cluster.pods.missed_by(object, self.namespace);
        let case = Case {
            file,
            source: entry.source,
            document: &entry.document,
            context: Context::default().among(&others),
            known: repeated.into_iter().chain(missed).collect(),
        };
        let mut report = self.judge(object.clone(), case);
        for finding in &mut report.findings {
            let other = match &finding.problem.other {
                Some(_) if finding.problem.rule == together::REPEATED => first_copy,
                Some(name) => index.named(name),
                None => None,
            };
            finding.other = other.and_then(Place::of).map(Box::new);
        }
        report
    }

    fn judge(&self, object: Value, case: Case<'_>) -> Report {
        let subject = Subject::of(&object);
        let mut object = with_namespace(Cow::Owned(object), self.namespace).into_owned();
        let old = self.old_form(&object, case.source);
        let impact = self.base.and_then(|base| {
            let copy = base
                .nearest_copy(&object, case.source.name())
                .map(Entry::object);
            let update = Update {
                new: &nulls::resolved(&object),
                old: old.as_deref(),
                live: copy.filter(|it| !it["metadata"]["uid"].is_null()),
                others: case.context.others,
                turn: (self.sequence).and_then(|it| it.turn_of(&object, case.source.name())),
            };
            (!update.old.is_some_and(|old| is_unchanged(update.new, old)))
                .then(|| update.judge(&self.checker.config))?
        });
        let context = Context {
            old: old.as_deref(),
            ..case.context
        };
        let too_large = too_large_to_apply(&object, case.document);
        // In a repository, a tool such as Flux or envsubst fills in variables before a cluster sees them.
        let holes = Holes::of(&object, case.document.text(), case.file.is_found);
        let written = case.file.overlays.as_ref().map(|it| (object.clone(), it));
        let mut verdict = match holes {
            Some(holes) => holes.judge(self.checker, &object, context),
            None => self.checker.dispatch(&mut object, context),
        };
        if let Some((written, overlays)) = written {
            withdraw(&mut verdict, &written, overlays, self.checker);
        }
        let (coverage, mut problems) = verdict;
        // An update that is refused does nothing.
        let impact = impact.filter(|_| !problems.iter().any(Problem::is_error));
        problems.extend(case.known.into_iter().chain(too_large));
        let (impact, warnings) = impact.unzip();
        problems.extend(warnings.into_iter().flatten());
        let change = impact.and_then(|impact| {
            Some(Box::new(Change {
                file: case.file.name.clone(),
                line: case.document.locate(&impact.path).line,
                object: subject.clone()?,
                impact,
                produced_by: None,
            }))
        });
        Report {
            change,
            is_update: old.is_some(),
            ..(case.file).report(
                subject,
                (coverage, problems),
                &object,
                case.document,
                case.source,
            )
        }
    }

    fn old_form(&self, object: &Value, source: &Source) -> Option<Cow<'_, Value>> {
        old_form(self.base?, object, source.name())
    }
}

/// A [`Part`], with a text taken apart into its documents.
#[derive(Clone, Copy)]
enum Step<'a> {
    Known(&'a Event),
    Document(&'a File, Result<&'a Entry<'a>, &'a Unreadable<'a>>),
}
