//! One JSON object, with a line for each finding.

use std::io::{self, Write};

use serde::Serialize;

use crate::check::finding::{Finding, Subject};
use crate::check::summary::Summary;

#[derive(Serialize)]
struct Row<'a> {
    file: &'a str,
    line: Option<usize>,
    column: Option<usize>,
    severity: String,
    rule: &'a str,
    object: Option<&'a Subject>,
    path: &'a str,
    message: &'a str,
}

pub(super) fn begin(out: &mut dyn Write) -> io::Result<()> {
    write!(out, "{{\n  \"findings\": [")
}

pub(super) fn finding(
    out: &mut dyn Write,
    is_first: bool,
    file: &str,
    object: Option<&Subject>,
    finding: &Finding,
) -> io::Result<()> {
    let Finding {
        problem, location, ..
    } = finding;
    let row = Row {
        file,
        line: location.map(|at| at.line),
        column: location.map(|at| at.column),
        severity: problem.severity.to_string(),
        rule: problem.rule,
        object,
        path: &problem.path,
        message: &problem.message,
    };
    let comma = if is_first { "" } else { "," };
    write!(out, "{comma}\n    {}", serde_json::to_string(&row)?)
}

pub(super) fn end(out: &mut dyn Write, summary: &Summary) -> io::Result<()> {
    let summary = serde_json::to_string(summary)?;
    writeln!(out, "\n  ],\n  \"summary\": {summary}\n}}")
}
