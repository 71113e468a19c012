//! GitHub Actions' workflow commands.

use std::io::{self, Write};

use super::text::{place, printable};
use crate::check::finding::{Finding, Subject};
use crate::check::summary::Summary;
use crate::input::STDIN;

pub(super) fn finding(
    out: &mut dyn Write,
    file: &str,
    subject: Option<&Subject>,
    finding: &Finding,
) -> io::Result<()> {
    let problem = &finding.problem;
    write!(out, "::{} ", problem.severity)?;
    let mut message = match place(subject, finding) {
        Some(place) => format!("{place}: {}", problem.message),
        None => problem.message.clone(),
    };
    match finding.location {
        // No file of the repository has these lines.
        Some(at) if file == STDIN => message = format!("{file}:{at}: {message}"),
        Some(at) => write!(
            out,
            "file={},line={},col={},",
            property(file),
            at.line,
            at.column
        )?,
        None => write!(out, "file={},", property(file))?,
    }
    writeln!(out, "title={}::{}", problem.rule, data(&message))
}

pub(super) fn end(out: &mut dyn Write, summary: &Summary) -> io::Result<()> {
    for caveat in summary.caveats() {
        writeln!(out, "::notice::{}", data(&caveat))?;
    }
    writeln!(out, "{}", summary.totals())
}

fn data(text: &str) -> String {
    printable(text).replace('%', "%25")
}

fn property(file: &str) -> String {
    let file = file.strip_prefix("./").unwrap_or(file);
    data(file).replace(':', "%3A").replace(',', "%2C")
}
