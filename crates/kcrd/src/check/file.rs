//! Checks one file, a document at a time.

use crd_conform::manifest::{Document, Error, Source};

use super::checker::{Checker, Coverage};
use super::finding::{Finding, Subject};
use crate::input::Input;

pub(super) struct FileReport {
    pub name: String,
    pub entries: Vec<Entry>,
}

/// One document, or a file that could not be read.
pub(super) struct Entry {
    pub subject: Option<Subject>,
    pub coverage: Coverage,
    pub findings: Vec<Finding>,
}

impl FileReport {
    pub(super) fn findings(&self) -> impl Iterator<Item = (Option<&Subject>, &Finding)> {
        self.entries.iter().flat_map(|entry| {
            let findings = entry.findings.iter();
            findings.map(|finding| (entry.subject.as_ref(), finding))
        })
    }
}

pub(super) fn check(input: &Input, checker: &Checker, ignored: &[String]) -> FileReport {
    let (name, mut entries) = match input.read() {
        Ok(source) => {
            let entries = source.documents().map(|document| match document {
                Ok(document) => judged(document, &source, checker),
                Err(error) => unreadable(&error, Some(&source)),
            });
            (source.name().to_owned(), entries.collect())
        }
        Err(error) => (error.file.clone(), vec![unreadable(&error, None)]),
    };
    for Entry { findings, .. } in &mut entries {
        findings.retain(|finding| ignored.iter().all(|rule| rule != finding.problem.rule));
    }
    FileReport { name, entries }
}

fn judged(mut document: Document<'_>, source: &Source, checker: &Checker) -> Entry {
    let subject = Subject::of(&document.value);
    let (coverage, problems) = checker.check(&mut document.value);
    let findings = Finding::all_of(problems, &document, source);
    Entry {
        subject,
        coverage,
        findings,
    }
}

fn unreadable(error: &Error, source: Option<&Source>) -> Entry {
    Entry {
        subject: None,
        coverage: Coverage::Full,
        findings: vec![Finding::unreadable(error, source)],
    }
}
