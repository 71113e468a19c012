//! Writes findings as they come, so that no format holds a whole run in memory.

mod github;
mod json;
mod junit;
mod text;

use std::io::{self, Write};

pub(crate) use text::{printable, write_finding};

use super::file::FileReport;
use super::summary::Summary;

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
}

pub(super) struct Output<'a> {
    format: Format,
    out: &'a mut dyn Write,
    is_empty: bool,
}

impl<'a> Output<'a> {
    pub(super) fn begin(format: Format, out: &'a mut dyn Write) -> io::Result<Self> {
        match format {
            Format::Json => json::begin(out)?,
            Format::Junit => junit::begin(out)?,
            Format::Text | Format::Github => {}
        }
        Ok(Self {
            format,
            out,
            is_empty: true,
        })
    }

    pub(super) fn file(&mut self, report: &FileReport) -> io::Result<()> {
        let (out, file) = (&mut *self.out, report.name.as_str());
        let mut findings = report.findings();
        match self.format {
            Format::Text => {
                findings.try_for_each(|(subject, it)| write_finding(out, file, subject, it))
            }
            Format::Github => {
                findings.try_for_each(|(subject, it)| github::finding(out, file, subject, it))
            }
            Format::Json => findings.try_for_each(|(subject, it)| {
                json::finding(out, std::mem::take(&mut self.is_empty), file, subject, it)
            }),
            Format::Junit => junit::suite(out, report),
        }
    }

    pub(super) fn end(self, summary: &Summary) -> io::Result<()> {
        match self.format {
            Format::Text => text::end(self.out, summary),
            Format::Github => github::end(self.out, summary),
            Format::Json => json::end(self.out, summary),
            Format::Junit => {
                text::end(&mut io::stderr(), summary).ok();
                junit::end(self.out)
            }
        }
    }
}
