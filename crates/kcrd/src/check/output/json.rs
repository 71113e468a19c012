//! One JSON object, with a line for each finding.

use std::io::{self, Write};

use crd_conform::printable::is_unsafe;
use serde::Serialize;

use super::Writer;
use crate::check::file::Report;
use crate::check::finding::{Finding, Place, Subject};
use crate::check::summary::Summary;

#[derive(Serialize)]
pub(crate) struct Row<'a> {
    file: &'a str,
    line: Option<usize>,
    column: Option<usize>,
    severity: String,
    rule: &'a str,
    object: Option<&'a Subject>,
    path: &'a str,
    message: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    other: Option<&'a Place>,
    #[serde(rename = "producedBy", skip_serializing_if = "<[_]>::is_empty")]
    produced_by: &'a [String],
}

impl<'a> Row<'a> {
    pub(crate) fn new(file: &'a str, object: Option<&'a Subject>, finding: &'a Finding) -> Self {
        Self {
            file: finding.file_or(file),
            line: finding.location.map(|at| at.line),
            column: finding.location.map(|at| at.column),
            severity: finding.problem.severity.to_string(),
            rule: finding.problem.rule,
            object,
            path: &finding.problem.path,
            message: &finding.problem.message,
            other: finding.other.as_deref(),
            produced_by: &finding.produced_by,
        }
    }
}

pub(super) struct Json(Items);

impl Json {
    pub(super) fn begin(out: &mut dyn Write) -> io::Result<Self> {
        write!(out, "{{\n  \"findings\": [")?;
        Ok(Self(Items::default()))
    }
}

impl Writer for Json {
    fn document(&mut self, out: &mut dyn Write, file: &str, report: &Report) -> io::Result<()> {
        for finding in &report.findings {
            let row = Row::new(file, report.subject.as_ref(), finding);
            self.0.write(out, &row)?;
        }
        Ok(())
    }

    fn end(&mut self, out: &mut dyn Write, summary: &Summary) -> io::Result<()> {
        writeln!(out, "\n  ],\n  \"summary\": {}\n}}", encoded(summary)?)
    }
}

/// The items of a list, a line for each.
#[derive(Default)]
pub(super) struct Items {
    /// Empty before the first item.
    comma: &'static str,
}

impl Items {
    pub(super) fn write(&mut self, out: &mut dyn Write, item: &impl Serialize) -> io::Result<()> {
        let comma = std::mem::replace(&mut self.comma, ",");
        write!(out, "{comma}\n    {}", encoded(item)?)
    }
}

pub(super) fn encoded(value: &impl Serialize) -> io::Result<String> {
    Ok(escaped_json(&serde_json::to_string(value)?))
}

/// A line of JSON that is as safe in a terminal and a CI log as the text format, and says the same.
pub(crate) fn escaped_json(line: &str) -> String {
    let mut text = String::new();
    for c in line.chars() {
        if is_unsafe(c) || c == '#' && text.ends_with('#') {
            text += &format!("\\u{:04x}", u32::from(c));
        } else {
            text.push(c);
        }
    }
    text
}
