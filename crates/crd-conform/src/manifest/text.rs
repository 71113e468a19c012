//! A named text, and the way from its byte offsets to lines and columns.

use std::sync::OnceLock;

use super::error::{Error, Fault, Location};

/// The distance between the offsets whose locations are kept.
const STRIDE: usize = 256;

pub(super) const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Debug)]
pub(super) struct Text {
    pub name: String,
    pub content: String,
    /// Some bytes were not valid in the encoding, and stand in `content` as U+FFFD.
    pub undecoded: bool,
    /// The number of the first line, which is more than 1 in a later piece of a stream.
    pub first_line: usize,
    /// The location of every [`STRIDE`]th byte. An entry for each line could outweigh the text.
    milestones: OnceLock<Vec<Location>>,
}

impl Text {
    pub(super) fn new(name: String, content: String) -> Self {
        Self {
            name,
            content,
            undecoded: false,
            first_line: 1,
            milestones: OnceLock::new(),
        }
    }

    pub(super) fn location(&self, offset: usize) -> Location {
        let offset = offset.min(self.content.len());
        let milestone = self.milestones().get(offset / STRIDE).copied();
        let since = self
            .content
            .as_bytes()
            .get(offset - offset % STRIDE..offset);
        let milestone = milestone.unwrap_or(Location::START);
        let mut at = milestone.past(since.unwrap_or_default());
        if at.line == self.first_line && self.content.starts_with(BYTE_ORDER_MARK) {
            at.column = (at.column - 1).max(1);
        }
        at
    }

    pub(super) fn line(&self, number: usize) -> Option<&str> {
        let start = self.line_start(number)?;
        let end = self.line_start(number.checked_add(1)?);
        let line = self.content.get(start..end.unwrap_or(self.content.len()))?;
        Some(line.trim_end_matches(['\r', '\n']))
    }

    pub(super) fn error(&self, fault: Fault) -> Error {
        let (at, kind, message) = fault.into_parts();
        Error {
            location: Some(self.location(at)),
            ..Error::of_file(&self.name, kind, message)
        }
    }

    fn line_start(&self, number: usize) -> Option<usize> {
        if number == self.first_line {
            return Some(0);
        }
        let milestones = self.milestones();
        let before = milestones.partition_point(|at| at.line < number);
        let before = before.checked_sub(1)?;
        let bytes = self.content.as_bytes().get(before * STRIDE..)?;
        let mut line_ends = (1..).zip(bytes).filter(|(_, byte)| **byte == b'\n');
        let (length, _) = line_ends.nth(number - milestones.get(before)?.line - 1)?;
        Some(before * STRIDE + length)
    }

    fn milestones(&self) -> &[Location] {
        self.milestones.get_or_init(|| {
            let mut at = Location {
                line: self.first_line,
                column: 1,
            };
            let mut milestones = vec![at];
            for stride in self.content.as_bytes().chunks_exact(STRIDE) {
                at = at.past(stride);
                milestones.push(at);
            }
            milestones
        })
    }
}
