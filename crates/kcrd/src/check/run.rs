//! Judges the documents of a run: each on its own as it is read, or all of them together.

use std::borrow::Cow;

use crd_conform::manifest::{Document, Source};
use serde_json::Value;

use super::base::old_form;
use super::change::{Change, impact};
use super::checker::{Checker, Context};
use super::file::{Event, File, Part, Report, jobs};
use super::finding::{Place, Problem, Subject};
use super::together::{self, Arrival, Cluster, Stage};
use crate::index::{Entry, Index, Unreadable, with_namespace};
use crate::nulls;
use crate::parallel::in_order;

/// Documents in a job, when all are in memory.
const JOB_DOCUMENTS: usize = 32;

pub(super) struct Run<'a> {
    pub checker: &'a Checker,
    pub base: Option<&'a Index<'a>>,
    pub namespace: &'a str,
}

/// One document to judge, with what it is judged beside.
struct Case<'a> {
    file: &'a File,
    source: &'a Source,
    document: &'a Document<'a>,
    context: Context<'a>,
    /// What the other documents have shown already.
    known: Option<Problem>,
}

impl Run<'_> {
    /// Holds only the jobs in hand in memory.
    pub(super) fn one_by_one<E>(
        &self,
        parts: impl Iterator<Item = Part>,
        write: impl FnMut(Event) -> Result<(), E>,
    ) -> Result<(), E> {
        let work = |job: Vec<Part>, emit: &mut dyn FnMut(Event)| {
            for part in job {
                match part {
                    Part::Known(event) => emit(event),
                    Part::Text(file, source) => self.stream(&file, &source, emit),
                }
            }
        };
        in_order(jobs(parts), work, write)
    }

    fn stream(&self, file: &File, source: &Source, emit: &mut dyn FnMut(Event)) {
        for document in source.documents() {
            emit(Event::Document(match document {
                Ok(mut document) => {
                    let object = std::mem::take(&mut document.value);
                    let case = Case {
                        file,
                        source,
                        document: &document,
                        context: Context::default(),
                        known: None,
                    };
                    self.judge(object, case)
                }
                Err(error) => file.unreadable(&error, Some(source)),
            }));
        }
    }

    /// `index` holds the documents of the texts among `parts`, in the same order.
    pub(super) fn together<E>(
        &self,
        parts: &[Part],
        index: &Index<'_>,
        write: impl FnMut(Event) -> Result<(), E>,
    ) -> Result<(), E> {
        let entries = (0..).zip(index.documents());
        let members: Vec<_> = entries
            .filter_map(|(position, entry)| Some((position, entry.ok()?)))
            .filter(|(_, entry)| index.is_last_copy(entry))
            .map(|(position, entry)| {
                let object = with_namespace(Cow::Borrowed(entry.object()), self.namespace);
                (object, self.arrival(entry, position))
            })
            .collect();
        let cluster = Cluster::new(&members);

        let mut documents = (0..).zip(index.documents()).peekable();
        let mut steps = Vec::new();
        for part in parts {
            match part {
                Part::Known(event) => steps.push(Step::Known(event)),
                Part::Text(file, source) => {
                    let is_here = |(_, it): &(usize, Result<&Entry<'_>, &Unreadable<'_>>)| {
                        let own = it.map_or_else(|it| it.source, |it| Some(it.source));
                        own.is_some_and(|own| std::ptr::eq(own, source))
                    };
                    while let Some((position, document)) = documents.next_if(is_here) {
                        steps.push(Step::Document(file, position, document));
                    }
                }
            }
        }
        let work = |steps: &[Step<'_>], emit: &mut dyn FnMut(Event)| {
            for step in steps {
                emit(match *step {
                    Step::Known(event) => event.clone(),
                    Step::Document(file, position, Ok(entry)) => {
                        Event::Document(self.judge_among(file, entry, position, index, &cluster))
                    }
                    Step::Document(file, _, Err(Unreadable { source, error })) => {
                        Event::Document(file.unreadable(error, *source))
                    }
                });
            }
        };
        in_order(steps.chunks(JOB_DOCUMENTS), work, write)
    }

    fn arrival(&self, entry: &Entry<'_>, position: usize) -> Arrival {
        let stage = match self.old_form(entry.object(), entry.source) {
            Some(old) if *old == *entry.object() => Stage::Unchanged,
            Some(_) => Stage::Changed,
            None => Stage::New,
        };
        Arrival { stage, position }
    }

    fn judge_among(
        &self,
        file: &File,
        entry: &Entry<'_>,
        position: usize,
        index: &Index<'_>,
        cluster: &Cluster<'_>,
    ) -> Report {
        let object = &entry.document.value;
        let kind = object["kind"].as_str().unwrap_or_default();
        let others = cluster.before(kind, self.arrival(entry, position));
        let first_copy = index
            .copies_of(object)
            .next()
            .filter(|it| !std::ptr::eq(*it, entry));
        let case = Case {
            file,
            source: entry.source,
            document: &entry.document,
            context: Context::default().among(&others),
            known: first_copy.map(|_| together::repeated(object)),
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
        let impact = old.as_deref().and_then(|old| {
            let new = nulls::resolved(&object);
            (*new != *old).then(|| impact(&new, old, &self.checker.config))?
        });
        let context = Context {
            old: old.as_deref(),
            ..case.context
        };
        let (coverage, mut problems) = self.checker.dispatch(&mut object, context);
        // An update that is refused does nothing.
        let impact = impact.filter(|_| !problems.iter().any(Problem::is_error));
        problems.extend(case.known);
        let change = impact.and_then(|impact| {
            Some(Box::new(Change {
                file: case.file.name.clone(),
                line: case.document.locate(&impact.path).line,
                object: subject.clone()?,
                impact,
            }))
        });
        Report {
            change,
            ..(case.file).report(subject, (coverage, problems), case.document, case.source)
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
    Document(&'a File, usize, Result<&'a Entry<'a>, &'a Unreadable<'a>>),
}
