//! What a run reports about each file and document, and which findings count there.

use std::sync::Arc;

use crd_conform::manifest::{Document, Error, Source};
use kcrd_admission::Severity;
use serde_json::Value;

use super::change::Change;
use super::checker::Coverage;
use super::finding::{Finding, Problem, Subject};
use crate::input::STDIN;
use crate::project::Ignore;
use crate::render::Origin;
use crate::repository::{Listed, Overlays, Reason, is_local_config};

/// What a run reports, in the order of the input.
#[derive(Clone)]
pub(crate) enum Event {
    /// The documents that follow are this file's.
    File(Arc<File>),
    Document(Report),
    LeftOut(String, Reason),
    /// A line for the summary.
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
    pub overlays: Option<Overlays>,
    ignored: Vec<String>,
    strict: bool,
}

impl Policy {
    pub(super) fn listed(&self, listed: &Listed) -> Arc<File> {
        Arc::new(File {
            overlays: listed.overlays.clone(),
            ..self.applied_to(listed.input.name(), listed.is_found)
        })
    }

    pub(super) fn file(&self, name: String, is_found: bool) -> Arc<File> {
        Arc::new(self.applied_to(name, is_found))
    }

    fn applied_to(&self, name: String, is_found: bool) -> File {
        let ignored = self.ignores.iter().filter(|it| it.holds_in(&name));
        File {
            overlays: None,
            ignored: ignored.map(|it| it.rule.clone()).collect(),
            name,
            is_found,
            strict: self.strict,
        }
    }
}

impl File {
    /// Problems are filtered before they are located, which costs a second parse.
    pub(super) fn report(
        &self,
        subject: Option<Subject>,
        (mut coverage, mut problems): (Coverage, Vec<Problem>),
        object: &Value,
        document: &Document<'_>,
        source: &Source,
    ) -> Report {
        if !problems.is_empty() && is_local_config(object) {
            (coverage, problems) = (Coverage::LocalConfig, Vec::new());
        }
        problems.retain(|it| self.counts(it));
        let mut findings = Finding::all_judged(problems, object, document, source);
        if self.name == STDIN
            && !findings.is_empty()
            && let Some(origin) = Origin::of_piped(document, source)
        {
            findings.iter_mut().for_each(|it| it.trace(&origin));
        }
        self.finish(subject, coverage, findings)
    }

    pub(super) fn unreadable(&self, error: &Error, source: Option<&Source>) -> Report {
        let finding = Finding::unreadable(error, source);
        self.finish(None, Coverage::Full, vec![finding])
    }

    /// For a problem that is about no document.
    pub(super) fn failure(&self, problem: Problem) -> Report {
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
