//! Cuts the inputs into jobs for the cores, and judges one document of them.

use std::path::Path;
use std::sync::Arc;

use crd_conform::manifest::{Document, Error, Source};
use kcrd_core::Severity;
use serde_json::Value;

use super::change::Change;
use super::checker::Coverage;
use super::finding::{Finding, Problem, Subject};
use crate::input::STDIN;
use crate::project::Ignore;
use crate::repository::{Listed, Reason, is_foreign};

/// How much text is worth handing to another core.
const JOB_BYTES: usize = 32 << 10;

/// What a run reports, in the order of the input.
#[derive(Clone)]
pub(crate) enum Event {
    /// The documents that follow are this file's.
    File(Arc<File>),
    Document(Report),
    LeftOut(String, Reason),
    /// A line for the summary.
    #[allow(dead_code, reason = "rendering adds notes")]
    Note(String),
}

/// One document, or a file that could not be read.
#[derive(Clone)]
pub(crate) struct Report {
    pub subject: Option<Subject>,
    pub coverage: Coverage,
    pub findings: Vec<Finding>,
    pub change: Option<Box<Change>>,
    /// Whether the base has the object's earlier form.
    pub is_update: bool,
}

impl Report {
    pub(super) fn has_error(&self) -> bool {
        self.findings.iter().any(|it| it.problem.is_error())
    }
}

/// Which findings count, and how much.
pub(crate) struct Policy {
    pub ignores: Vec<Ignore>,
    pub strict: bool,
}

/// An input, with the policy as it applies there.
pub(crate) struct File {
    pub name: String,
    /// Whether it was found in a folder, and not named.
    pub is_found: bool,
    ignored: Vec<String>,
    strict: bool,
}

impl Policy {
    pub(super) fn file(&self, name: String, is_found: bool) -> Arc<File> {
        let applies = |ignore: &&Ignore| match &ignore.files {
            Some(files) => name != STDIN && files.matches(Path::new(&name)),
            None => true,
        };
        let ignored = self.ignores.iter().filter(applies);
        Arc::new(File {
            ignored: ignored.map(|it| it.rule.clone()).collect(),
            name,
            is_found,
            strict: self.strict,
        })
    }
}

impl File {
    /// Problems are filtered before they are located, which costs a second parse.
    pub(super) fn report(
        &self,
        subject: Option<Subject>,
        (coverage, mut problems): (Coverage, Vec<Problem>),
        object: &Value,
        document: &Document<'_>,
        source: &Source,
    ) -> Report {
        problems.retain(|it| self.counts(it));
        let findings = Finding::all_judged(problems, object, document, source);
        self.finish(subject, coverage, findings)
    }

    pub(super) fn unreadable(&self, error: &Error, source: Option<&Source>) -> Report {
        let finding = Finding::unreadable(error, source);
        self.finish(None, Coverage::Full, vec![finding])
    }

    /// For an error that is about no document.
    pub(super) fn failure(&self, rule: &'static str, message: &str) -> Report {
        let problem = Problem::error(rule, "", message);
        self.finish(
            None,
            Coverage::Full,
            vec![Finding::new(problem, None, None)],
        )
    }

    fn finish(
        &self,
        subject: Option<Subject>,
        coverage: Coverage,
        mut findings: Vec<Finding>,
    ) -> Report {
        findings.retain(|it| self.counts(&it.problem));
        for finding in findings.iter_mut().filter(|_| self.strict) {
            finding.problem.severity = Severity::Error;
        }
        Report {
            subject,
            coverage,
            findings,
            change: None,
            is_update: false,
        }
    }

    pub(super) fn counts(&self, problem: &Problem) -> bool {
        self.ignored.iter().all(|rule| rule != problem.rule)
    }
}

/// A step in reading the inputs.
pub(crate) enum Part {
    Known(Event),
    Text(Arc<File>, Source),
}

/// Reads each input when its turn comes, a long one piece by piece.
pub(super) fn parts(inputs: &[Listed], policy: &Policy) -> impl Iterator<Item = Part> {
    inputs.iter().flat_map(
        |Listed {
             input,
             is_found,
             reason,
         }| {
            let mut pieces = reason
                .is_none()
                .then(|| input.pieces())
                .into_iter()
                .flatten()
                .peekable();
            let is_foreign =
                *is_found && matches!(pieces.peek(), Some(Ok(first)) if is_foreign(first));
            let reason = reason.or(is_foreign.then_some(Reason::NotAManifest));
            let file = policy.file(input.name(), *is_found);
            let heading = match reason {
                Some(reason) => Event::LeftOut(file.name.clone(), reason),
                None => Event::File(Arc::clone(&file)),
            };
            let part = move |piece| match piece {
                Ok(source) => Part::Text(Arc::clone(&file), source),
                Err(error) => Part::Known(Event::Document(file.unreadable(&error, None))),
            };
            let content = (!is_foreign).then_some(pieces).into_iter().flatten();
            std::iter::once(Part::Known(heading)).chain(content.map(part))
        },
    )
}

/// Gathers small parts, so that a repository of short files does not spend its time in queues.
pub(super) fn jobs(mut parts: impl Iterator<Item = Part>) -> impl Iterator<Item = Vec<Part>> {
    std::iter::from_fn(move || {
        let (mut job, mut bytes) = (Vec::new(), 0);
        while bytes < JOB_BYTES
            && let Some(part) = parts.next()
        {
            if let Part::Text(_, source) = &part {
                bytes += source.text().len();
            }
            job.push(part);
        }
        (!job.is_empty()).then_some(job)
    })
}
