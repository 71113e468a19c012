//! The findings of a conversion, on standard error.

use std::io::{self, BufWriter, Stderr};

use crd_conform::manifest::{Document, Error, Source};

use crate::check::{Finding, Problem, Subject, write_finding};

pub(super) struct Log {
    pub stderr: BufWriter<Stderr>,
    pub errors: usize,
}

impl Log {
    pub(super) fn new() -> Self {
        Self {
            stderr: BufWriter::new(io::stderr()),
            errors: 0,
        }
    }

    pub(super) fn problems(
        &mut self,
        problems: Vec<Problem>,
        document: &Document<'_>,
        source: &Source,
    ) {
        let subject = Subject::of(&document.value);
        for finding in Finding::all_of(problems, document, source) {
            self.write(source.name(), subject.as_ref(), &finding);
        }
    }

    pub(super) fn unreadable(&mut self, error: &Error, source: Option<&Source>) {
        self.write(&error.file, None, &Finding::unreadable(error, source));
    }

    pub(super) fn write(&mut self, file: &str, subject: Option<&Subject>, finding: &Finding) {
        self.errors += usize::from(finding.problem.is_error());
        // Without standard error, the exit code still tells.
        write_finding(&mut self.stderr, file, subject, finding).ok();
    }
}
