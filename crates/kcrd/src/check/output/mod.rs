//! Writes findings as they come, so that no format holds a whole run in memory.

mod github;
mod json;
mod junit;
mod sarif;
mod text;

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

pub(crate) use json::{Row, escaped_json};
pub(crate) use text::{printable, write_finding};

use super::checker::Checker;
use super::file::{Event, File, Policy, Report};
use super::finding::Problem;
use super::summary::Summary;
use crate::Outcome;
use crate::input::STDIN;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Format {
    /// Each finding with its source line
    Text,
    /// One object with `findings` and `summary`
    Json,
    /// JUnit XML, with a test case for each object
    Junit,
    /// Annotations for GitHub Actions
    Github,
    /// SARIF 2.1.0, for code scanning
    Sarif,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Colour {
    /// On a terminal, unless NO_COLOR is set
    Auto,
    Always,
    Never,
}

/// One format.
trait Writer {
    fn document(&mut self, out: &mut dyn Write, file: &str, report: &Report) -> io::Result<()>;

    fn end(&mut self, out: &mut dyn Write, summary: &Summary) -> io::Result<()>;
}

/// Why a run ends before its input does.
pub(crate) enum Stop {
    TooManyErrors,
    Failed(anyhow::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error.into())
    }
}

impl From<anyhow::Error> for Stop {
    fn from(error: anyhow::Error) -> Self {
        Self::Failed(error)
    }
}

pub(super) struct Output<'a> {
    writer: Box<dyn Writer>,
    out: &'a mut dyn Write,
    policy: &'a Policy,
    max_errors: usize,
    summary: Summary,
    file: Arc<File>,
    /// Whether the current file has had a document.
    has_document: bool,
    /// Whether an empty standard input was reported, or its rule ignored.
    had_empty_pipe: bool,
}

impl<'a> Output<'a> {
    pub(super) fn begin(
        format: Format,
        colour: Colour,
        max_errors: usize,
        policy: &'a Policy,
        out: &'a mut dyn Write,
    ) -> io::Result<Self> {
        let writer: Box<dyn Writer> = match format {
            Format::Text => Box::new(text::Text::new(colour)),
            Format::Json => Box::new(json::Json::begin(out)?),
            Format::Junit => Box::new(junit::Junit::begin(out)?),
            Format::Github => Box::new(github::Github),
            Format::Sarif => Box::new(sarif::Sarif::begin(out)?),
        };
        Ok(Self {
            writer,
            out,
            policy,
            max_errors,
            summary: Summary::default(),
            file: policy.file(String::new(), false),
            has_document: false,
            had_empty_pipe: false,
        })
    }

    /// Has the summary say which cluster the verdict is for.
    pub(super) fn assume(&mut self, checker: &Checker) {
        self.summary.assume(checker);
    }

    /// Reports on a file that is no part of the input, and so is not counted as checked.
    pub(super) fn beside_input(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::File(file) => self.file = file,
            Event::Document(report) => self.uncounted(&report)?,
            Event::Note(note) => self.summary.notes.push(note),
            Event::LeftOut(..) => {}
        }
        Ok(())
    }

    pub(super) fn write(&mut self, event: Event) -> Result<(), Stop> {
        match event {
            Event::File(file) => {
                self.close_file()?;
                (self.file, self.has_document) = (file, false);
                self.summary.files += 1;
            }
            Event::LeftOut(file, reason) => {
                self.summary.left_out.entry(reason).or_default().push(file)
            }
            Event::Note(note) => self.summary.notes.push(note),
            Event::Document(_) if (1..=self.summary.errors).contains(&self.max_errors) => {
                (self.summary.stopped, self.has_document) = (true, true);
                return Err(Stop::TooManyErrors);
            }
            Event::Document(report) => {
                self.has_document = true;
                self.writer.document(self.out, &self.file.name, &report)?;
                self.summary.add(report);
            }
        }
        Ok(())
    }

    pub(super) fn end(mut self, paths: &[PathBuf]) -> io::Result<Outcome> {
        self.close_file()?;
        if let Some((rule, cause)) = self.summary.why_nothing_was_checked()
            && !(self.had_empty_pipe && rule == "input.empty")
        {
            let first = paths.first().filter(|it| it.as_os_str() != "-");
            let name = first.map_or(STDIN.to_owned(), |it| it.display().to_string());
            self.file = self.policy.file(name, false);
            self.uncounted(&self.file.failure(Problem::error(rule, "", cause)))?;
        }
        self.writer.end(self.out, &self.summary)?;
        Ok(match self.summary.errors {
            0 => Outcome::Clean,
            _ => Outcome::Findings,
        })
    }

    /// An empty file is ordinary in a repository. An empty pipe means that a command has failed.
    fn close_file(&mut self) -> io::Result<()> {
        if self.file.name != STDIN || self.has_document || self.summary.files == 0 {
            return Ok(());
        }
        self.had_empty_pipe = true;
        let message = "standard input holds no object; did the command before this one fail?";
        self.uncounted(
            &self
                .file
                .failure(Problem::error("input.empty", "", message)),
        )
    }

    fn uncounted(&mut self, report: &Report) -> io::Result<()> {
        self.summary.add_findings(report);
        self.writer.document(self.out, &self.file.name, report)
    }
}
