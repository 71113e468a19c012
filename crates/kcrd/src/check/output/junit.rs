//! JUnit XML: a suite for each file, and a case for each document.

use std::io::{self, Write};

use super::Writer;
use super::text::{Text, printable, write_finding};
use crate::check::checker::Coverage;
use crate::check::file::Report;
use crate::check::finding::Problem;
use crate::check::summary::Summary;

/// A suite starts with its counts, so its cases wait in memory. A longer file gets several suites.
const MOST_CASES: usize = 10_000;

#[derive(Default)]
pub(super) struct Junit {
    file: String,
    documents: usize,
    suite: Suite,
}

#[derive(Default)]
struct Suite {
    cases: Vec<u8>,
    tests: usize,
    failures: usize,
    skipped: usize,
}

impl Junit {
    pub(super) fn begin(out: &mut dyn Write) -> io::Result<Self> {
        writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
        writeln!(out, r#"<testsuites name="kcrd check">"#)?;
        Ok(Self::default())
    }

    fn close_suite(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let Suite {
            cases,
            tests,
            failures,
            skipped,
        } = std::mem::take(&mut self.suite);
        if tests == 0 {
            return Ok(());
        }
        writeln!(
            out,
            r#"  <testsuite name="{}" tests="{tests}" failures="{failures}" errors="0" skipped="{skipped}">"#,
            escaped(&self.file),
        )?;
        out.write_all(&cases)?;
        writeln!(out, "  </testsuite>")
    }
}

impl Writer for Junit {
    fn document(&mut self, out: &mut dyn Write, file: &str, report: &Report) -> io::Result<()> {
        if file != self.file || self.suite.tests == MOST_CASES {
            self.close_suite(out)?;
        }
        if file != self.file {
            (self.file, self.documents) = (file.to_owned(), 0);
        }
        self.documents += 1;
        self.suite.tests += 1;
        self.suite.failures += usize::from(report.has_error());
        self.suite.skipped += usize::from(is_skipped(report));
        case(&mut self.suite.cases, file, self.documents, report)
    }

    fn end(&mut self, out: &mut dyn Write, summary: &Summary) -> io::Result<()> {
        self.close_suite(out)?;
        Text::default().end(&mut io::stderr(), summary).ok();
        writeln!(out, "</testsuites>")
    }
}

fn case(out: &mut dyn Write, file: &str, number: usize, report: &Report) -> io::Result<()> {
    // Report viewers merge cases that have the same name.
    let name = match &report.subject {
        Some(subject) => format!("{subject} (document {number})"),
        None => format!("document {number}"),
    };
    let edited = report.findings.first().map_or(file, |it| it.file_or(file));
    let (name, class, edited) = (escaped(&name), escaped(file), escaped(edited));
    write!(
        out,
        r#"    <testcase name="{name}" classname="{class}" file="{edited}">"#
    )?;
    let mut text = Vec::new();
    for finding in &report.findings {
        write_finding(&mut text, file, report.subject.as_ref(), finding)?;
    }
    let text = String::from_utf8_lossy(&text);
    let text = Vec::from_iter(text.trim_end().lines().map(escaped)).join("\n");
    if is_skipped(report) {
        write!(out, r#"<skipped message="no CRD for this kind"/>"#)?;
    }
    if let Some(Problem { rule, message, .. }) = first_error(report) {
        let message = escaped(message);
        write!(
            out,
            r#"<failure type="{rule}" message="{message}">{text}</failure>"#
        )?;
    } else if !text.is_empty() {
        write!(out, "<system-out>{text}</system-out>")?;
    }
    writeln!(out, "</testcase>")
}

fn first_error(report: &Report) -> Option<&Problem> {
    let mut problems = report.findings.iter().map(|finding| &finding.problem);
    problems.find(|problem| problem.is_error())
}

fn is_skipped(report: &Report) -> bool {
    report.coverage == Coverage::Skipped && first_error(report).is_none()
}

fn escaped(text: &str) -> String {
    let text = printable(text).replace('&', "&amp;").replace('"', "&quot;");
    text.replace('<', "&lt;").replace('>', "&gt;")
}
