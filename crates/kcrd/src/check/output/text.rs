//! For people, and for editors that follow `file:line:column:`.

use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{AnsiColor, Style};
use crd_conform::printable::{defused, escaped, is_unsafe};

use super::{Colour, Writer};
use crate::check::file::Report;
use crate::check::finding::{Finding, Subject};
use crate::check::summary::Summary;
use crate::wording::some_of;

/// How many characters of a long line are shown on each side of the column.
const MARGIN: usize = 80;

const SHOWN_PRODUCERS: usize = 3;

/// The default is no colour.
#[derive(Clone, Copy, Default)]
pub(super) struct Text {
    error: Style,
    warning: Style,
    note: Style,
    strong: Style,
}

impl Text {
    pub(super) fn new(colour: Colour) -> Self {
        let is_coloured = match colour {
            Colour::Auto => AutoStream::choice(&io::stdout()) != ColorChoice::Never,
            Colour::Always => true,
            Colour::Never => false,
        };
        if !is_coloured {
            return Self::default();
        }
        Self {
            error: AnsiColor::Red.on_default().bold(),
            warning: AnsiColor::Yellow.on_default().bold(),
            note: AnsiColor::Cyan.on_default().bold(),
            strong: Style::new().bold(),
        }
    }

    fn finding(
        &self,
        out: &mut dyn Write,
        file: &str,
        subject: Option<&Subject>,
        finding: &Finding,
    ) -> io::Result<()> {
        let (problem, location, strong) = (&finding.problem, finding.location, self.strong);
        let style = match problem.is_error() {
            true => self.error,
            false => self.warning,
        };
        writeln!(
            out,
            "{strong}{}{}:{strong:#} {style}{}:{style:#} {} [{}]",
            printable(finding.file_or(file)),
            location.map(|at| format!(":{at}")).unwrap_or_default(),
            problem.severity,
            printable(&problem.message),
            problem.rule,
        )?;
        if let Some(place) = place(subject, finding) {
            writeln!(out, "  in {}", printable(&place))?;
        }
        if let Some(other) = &finding.other {
            writeln!(out, "  beside {}", printable(&other.to_string()))?;
        }
        if let Some(producers) = producers(finding) {
            writeln!(out, "  {}", printable(&producers))?;
        }
        if let (Some(at), Some(line)) = (location, &finding.source_line) {
            let skipped = at.column.saturating_sub(MARGIN);
            let shown = line.chars().skip(skipped).take(2 * MARGIN);
            let shown: String = shown.map(|c| if is_unsafe(c) { ' ' } else { c }).collect();
            let (number, caret) = (at.line.to_string(), at.column - skipped);
            writeln!(out, "  {number} | {}", defused(shown.trim_end()))?;
            let width = number.len();
            writeln!(out, "  {:width$} | {style}{:>caret$}{style:#}", "", "^")?;
        }
        writeln!(out)
    }
}

impl Writer for Text {
    fn document(&mut self, out: &mut dyn Write, file: &str, report: &Report) -> io::Result<()> {
        let mut findings = report.findings.iter();
        findings.try_for_each(|it| self.finding(out, file, report.subject.as_ref(), it))
    }

    fn end(&mut self, out: &mut dyn Write, summary: &Summary) -> io::Result<()> {
        let Self { note, strong, .. } = *self;
        for change in &summary.changes {
            let place = format!("{}:{}", printable(&change.file), change.line);
            let text = printable(&change.sentence());
            writeln!(
                out,
                "{strong}{place}:{strong:#} {note}change:{note:#} {text}"
            )?;
        }
        for caveat in summary.caveats() {
            writeln!(out, "{note}note:{note:#} {}", printable(&caveat))?;
        }
        let [assumed, judged] = summary.assumptions();
        writeln!(out, "{assumed}\n{judged}\n{}", summary.totals())
    }
}

/// Without colour.
pub(crate) fn write_finding(
    out: &mut dyn Write,
    file: &str,
    subject: Option<&Subject>,
    finding: &Finding,
) -> io::Result<()> {
    Text::default().finding(out, file, subject, finding)
}

/// The object and the path, as far as there are any.
fn place(subject: Option<&Subject>, finding: &Finding) -> Option<String> {
    match (subject, finding.problem.path.as_str()) {
        (None, "") => None,
        (None, path) => Some(path.to_owned()),
        (Some(subject), "") => Some(subject.to_string()),
        (Some(subject), path) => Some(format!("{subject} at {path}")),
    }
}

/// A finding in one sentence, for a format that shows the file beside it.
pub(super) fn sentence(subject: Option<&Subject>, finding: &Finding) -> String {
    let place = place(subject, finding).map(|it| it + ": ");
    let other = finding.other.as_ref().map(|it| format!(" (beside {it})"));
    let producers = producers(finding).map(|it| format!(" ({it})"));
    let message = Some(finding.problem.message.clone());
    [place, message, other, producers]
        .into_iter()
        .flatten()
        .collect()
}

fn producers(finding: &Finding) -> Option<String> {
    let names = Some(&finding.produced_by).filter(|it| !it.is_empty())?;
    Some(format!("produced by {}", some_of(names, SHOWN_PRODUCERS)))
}

/// Escapes what could start a new line, steer a terminal or a CI runner, or make XML invalid.
pub(crate) fn printable(text: &str) -> String {
    let shown = escaped(text);
    match text.trim_start().starts_with("::") {
        true => format!("\\{shown}"),
        false => shown,
    }
}
