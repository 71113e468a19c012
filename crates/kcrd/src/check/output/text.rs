//! For people, and for editors that follow `file:line:column:`.

use std::io::{self, Write};

use crate::check::finding::{Finding, Subject};
use crate::check::summary::Summary;

/// How many characters of a long line are shown on each side of the column.
const MARGIN: usize = 80;

pub(crate) fn write_finding(
    out: &mut dyn Write,
    file: &str,
    subject: Option<&Subject>,
    finding: &Finding,
) -> io::Result<()> {
    writeln!(out, "{}", headline(file, finding))?;
    if let Some(place) = place(subject, finding) {
        writeln!(out, "  in {}", printable(&place))?;
    }
    if let (Some(at), Some(line)) = (finding.location, &finding.source_line) {
        let skipped = at.column.saturating_sub(MARGIN);
        let shown = line.chars().skip(skipped).take(2 * MARGIN);
        let shown: String = shown
            .map(|c| if c.is_control() { ' ' } else { c })
            .collect();
        let (number, caret) = (at.line.to_string(), at.column - skipped);
        writeln!(out, "  {number} | {}", shown.trim_end())?;
        writeln!(
            out,
            "  {:width$} | {:>caret$}",
            "",
            "^",
            width = number.len()
        )?;
    }
    writeln!(out)
}

pub(super) fn end(out: &mut dyn Write, summary: &Summary) -> io::Result<()> {
    for caveat in summary.caveats() {
        writeln!(out, "note: {}", printable(&caveat))?;
    }
    writeln!(out, "{}", summary.totals())
}

fn headline(
    file: &str,
    Finding {
        problem, location, ..
    }: &Finding,
) -> String {
    let at = location.map(|at| format!(":{at}")).unwrap_or_default();
    printable(&format!(
        "{file}{at}: {}: {} [{}]",
        problem.severity, problem.message, problem.rule
    ))
}

/// The object and the path, as far as there are any.
pub(super) fn place(subject: Option<&Subject>, finding: &Finding) -> Option<String> {
    match (subject, finding.problem.path.as_str()) {
        (None, "") => None,
        (None, path) => Some(path.to_owned()),
        (Some(subject), "") => Some(subject.to_string()),
        (Some(subject), path) => Some(format!("{subject} at {path}")),
    }
}

/// Escapes what could start a new line, steer a terminal, or make XML invalid.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}') {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}
