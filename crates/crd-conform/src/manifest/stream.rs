//! Cuts a text into documents.
//!
//! Like kubectl, this splits at `---` lines before any parsing, so a broken document cannot take
//! its neighbours with it.

use serde_json::Value;

use super::blame::blame;
use super::document::Piece;
use super::error::{Error, ErrorKind, Fault, Location};
use super::source::Source;
use super::{json, yaml};

/// What a parser makes of one document.
pub(super) struct Parsed {
    pub value: Value,
    /// Some key replaced another. Only the outline tells a mistake from an overridden merge.
    pub keys_repeat: bool,
}

/// Yields each document that has content.
pub(super) struct Stream<'a> {
    source: &'a Source,
    /// What is left before the next `---` line.
    section: &'a str,
    /// The text from that line on.
    rest: &'a str,
    /// Where `section` starts.
    at: Location,
    /// Whether `section` continues a series of JSON objects.
    in_json: bool,
}

impl<'a> Stream<'a> {
    pub(super) fn new(source: &'a Source, text: &'a str) -> Self {
        let mut stream = Self {
            source,
            section: "",
            rest: text,
            at: Location::START,
            in_json: false,
        };
        stream.open_section();
        stream
    }

    fn open_section(&mut self) {
        let end = if self.rest.starts_with("---") {
            0
        } else {
            self.rest.find("\n---").map_or(self.rest.len(), |at| at + 1)
        };
        (self.section, self.rest) = self.rest.split_at_checked(end).unwrap_or_default();
        self.in_json = false;
    }

    fn skip_separator(&mut self) -> Result<(), Fault> {
        let (line, rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
        self.rest = rest;
        self.at.line += 1;
        self.open_section();
        let after = line.strip_prefix("---").unwrap_or(line).trim();
        if after.is_empty() || after.starts_with('#') {
            return Ok(());
        }
        let message = "kubectl allows only a comment after `---`; move the rest to the next line";
        Err(Fault::syntax(Location::START, message))
    }

    fn advance(&mut self, bytes: usize) -> &'a str {
        let whole = (self.section, "");
        let (taken, left) = self.section.split_at_checked(bytes).unwrap_or(whole);
        self.section = left;
        self.at = Location::after(taken).counted_from(self.at);
        taken
    }

    /// Parses the document that the section starts with, and says how many bytes it took.
    fn parse(&mut self) -> (Result<Parsed, Fault>, usize) {
        let text = self.section;
        let as_yaml = || yaml::parse(text).map_err(|fault| blame(fault, text));
        let Some(inside) = text.trim_start().strip_prefix('{') else {
            return (as_yaml(), text.len());
        };
        let in_json = std::mem::replace(&mut self.in_json, true);
        let fault = match json::parse(text) {
            Ok((parsed, length)) => return (Ok(parsed), length),
            Err(fault) => fault,
        };
        // A YAML flow map starts with a brace too.
        if !in_json && fault.kind == ErrorKind::Syntax {
            let parsed = as_yaml();
            if parsed.is_ok() || !inside.trim_start().starts_with('"') {
                return (parsed, text.len());
            }
        }
        let length = next_json_object(text, fault.at.line);
        (Err(blame(fault, text)), length)
    }

    fn document(&mut self) -> Result<(Piece<'a>, Value), Fault> {
        let origin = self.at;
        let (parsed, length) = self.parse();
        let text = self.advance(length);
        let Parsed { value, keys_repeat } = parsed?;
        self.source.refuse_undecoded(text, &value)?;
        Ok((Piece::new(self.source, text, origin, keys_repeat), value))
    }
}

impl<'a> Iterator for Stream<'a> {
    type Item = Result<(Piece<'a>, Value), Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let origin = self.at;
            let fault = if !self.section.is_empty() {
                match self.document() {
                    Ok((_, Value::Null)) => continue,
                    Ok(document) => return Some(Ok(document)),
                    Err(fault) => fault,
                }
            } else if self.rest.is_empty() {
                return None;
            } else {
                match self.skip_separator() {
                    Ok(()) => continue,
                    Err(fault) => fault,
                }
            };
            return Some(Err(fault.in_file(self.source.name(), origin)));
        }
    }
}

/// Where to go on after broken JSON: at a brace in the first column, from the faulty line on.
fn next_json_object(text: &str, faulty_line: usize) -> usize {
    let first_brace = text.find('{').unwrap_or_default();
    let starts = text.match_indices('\n').map(|(at, _)| at + 1);
    starts
        .skip(faulty_line.saturating_sub(2))
        .find(|at| *at > first_brace && text.as_bytes().get(*at) == Some(&b'{'))
        .unwrap_or(text.len())
}
