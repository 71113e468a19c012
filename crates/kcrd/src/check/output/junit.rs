//! JUnit XML: a suite for each file, and a case for each document.

use std::io::{self, Write};

use super::text::{printable, write_finding};
use crate::check::checker::Coverage;
use crate::check::file::{Entry, FileReport};
use crate::check::finding::Problem;

pub(super) fn begin(out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, r#"<testsuites name="kcrd check">"#)
}

pub(super) fn suite(out: &mut dyn Write, report: &FileReport) -> io::Result<()> {
    let count = |test: fn(&Entry) -> bool| report.entries.iter().filter(|it| test(it)).count();
    writeln!(
        out,
        r#"  <testsuite name="{}" tests="{}" failures="{}" errors="0" skipped="{}">"#,
        escaped(&report.name),
        report.entries.len(),
        count(|entry| first_error(entry).is_some()),
        count(is_skipped),
    )?;
    for (number, entry) in (1..).zip(&report.entries) {
        case(out, &report.name, number, entry)?;
    }
    writeln!(out, "  </testsuite>")
}

pub(super) fn end(out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "</testsuites>")
}

fn case(out: &mut dyn Write, file: &str, number: usize, entry: &Entry) -> io::Result<()> {
    // Report viewers merge cases that have the same name.
    let name = match &entry.subject {
        Some(subject) => format!("{subject} (document {number})"),
        None => format!("document {number}"),
    };
    let (name, class) = (escaped(&name), escaped(file));
    write!(
        out,
        r#"    <testcase name="{name}" classname="{class}" file="{class}">"#
    )?;
    let mut text = Vec::new();
    for finding in &entry.findings {
        write_finding(&mut text, file, entry.subject.as_ref(), finding)?;
    }
    let lines: Vec<_> = String::from_utf8_lossy(&text)
        .trim_end()
        .lines()
        .map(escaped)
        .collect();
    let text = lines.join("\n");
    if is_skipped(entry) {
        write!(out, r#"<skipped message="no CRD for this kind"/>"#)?;
    }
    if let Some(Problem { rule, message, .. }) = first_error(entry) {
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

fn first_error(entry: &Entry) -> Option<&Problem> {
    let mut problems = entry.findings.iter().map(|finding| &finding.problem);
    problems.find(|problem| problem.is_error())
}

fn is_skipped(entry: &Entry) -> bool {
    entry.coverage == Coverage::Skipped && first_error(entry).is_none()
}

fn escaped(text: &str) -> String {
    let text = printable(text).replace('&', "&amp;").replace('"', "&quot;");
    text.replace('<', "&lt;").replace('>', "&gt;")
}
