//! GitHub Actions' workflow commands.

use std::io::{self, Write};

use super::Writer;
use super::text::{printable, sentence};
use crate::check::file::Report;
use crate::check::summary::Summary;
use crate::input::STDIN;

pub(super) struct Github;

impl Writer for Github {
    fn document(&mut self, out: &mut dyn Write, file: &str, report: &Report) -> io::Result<()> {
        for finding in &report.findings {
            let problem = &finding.problem;
            write!(out, "::{} ", problem.severity)?;
            let at = finding.location.map(|at| (at.line, at.column));
            let message = sentence(report.subject.as_ref(), finding);
            annotate(out, finding.file_or(file), at, problem.rule, &message)?;
        }
        Ok(())
    }

    fn end(&mut self, out: &mut dyn Write, summary: &Summary) -> io::Result<()> {
        for change in &summary.changes {
            write!(out, "::notice ")?;
            let (at, message) = (Some((change.line, 1)), change.sentence());
            annotate(out, &change.file, at, "change", &message)?;
        }
        for caveat in summary.caveats() {
            writeln!(out, "::notice::{}", data(&caveat))?;
        }
        let [assumed, judged] = summary.assumptions();
        writeln!(out, "{assumed}\n{judged}\n{}", summary.totals())
    }
}

/// GitHub shows ten annotations of a step. The rest reach only the log, which drops their
/// properties, so the message names the place too.
fn annotate(
    out: &mut dyn Write,
    file: &str,
    at: Option<(usize, usize)>,
    title: &str,
    message: &str,
) -> io::Result<()> {
    let file = file.strip_prefix("./").unwrap_or(file);
    // No file of the repository has the lines of standard input.
    if file != STDIN {
        let property = data(file).replace(':', "%3A").replace(',', "%2C");
        write!(out, "file={property},")?;
        if let Some((line, column)) = at {
            write!(out, "line={line},col={column},")?;
        }
    }
    let at = at.map(|(line, column)| format!(":{line}:{column}"));
    let message = format!("{file}{}: {message}", at.unwrap_or_default());
    writeln!(out, "title={title}::{}", data(&message))
}

fn data(text: &str) -> String {
    printable(text).replace('%', "%25")
}
