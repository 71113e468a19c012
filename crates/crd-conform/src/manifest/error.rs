//! Places in a text, and what can go wrong there.

use std::fmt;

/// A place in a text. Both numbers start at 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Location {
    /// The line in the whole file, not in the document.
    pub line: usize,
    /// The character in that line.
    pub column: usize,
}

impl Location {
    pub(super) const START: Self = Self { line: 1, column: 1 };

    /// The place just past `text`.
    pub(super) fn after(text: &str) -> Self {
        let last_line = text.rsplit('\n').next().unwrap_or_default();
        Self {
            line: 1 + text.bytes().filter(|byte| *byte == b'\n').count(),
            column: 1 + last_line.chars().count(),
        }
    }

    /// Turns a place in a piece of text that starts at `origin` into a place in the whole.
    pub(super) fn counted_from(self, origin: Self) -> Self {
        let indent = if self.line == 1 { origin.column } else { 1 };
        Self {
            line: origin.line + self.line.saturating_sub(1),
            column: indent + self.column.saturating_sub(1),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}

/// Why a file or a document could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The operating system refused the file or folder.
    Io,
    /// The bytes are neither UTF-8 nor UTF-16 with a byte-order mark.
    Encoding,
    /// The text is not YAML or JSON that kubectl reads.
    Syntax,
    /// The text is a Helm or Go template that was not rendered.
    Template,
    /// The input is past one of the [limits](super#limits).
    Limit,
    /// A map has the same key twice.
    DuplicateKey,
    /// The document is a list or a scalar.
    NotAnObject,
}

/// A file or document that could not be read. Displays as `file:line:column: message`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// The path, or the name given to the [`Source`](super::Source).
    pub file: String,
    /// `None` when the whole file is at fault.
    pub location: Option<Location>,
    /// The class of the fault.
    pub kind: ErrorKind,
    /// The cause, without the file and the location.
    pub message: String,
}

impl Error {
    pub(super) fn of_file(file: impl fmt::Display, kind: ErrorKind, why: impl ToString) -> Self {
        Self {
            file: file.to_string(),
            location: None,
            kind,
            message: why.to_string(),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.location {
            Some(location) => write!(f, "{}:{location}: {}", self.file, self.message),
            None => write!(f, "{}: {}", self.file, self.message),
        }
    }
}

impl std::error::Error for Error {}

/// An error of a parser, which sees one piece of a file and counts places from its start.
#[derive(Debug)]
pub(super) struct Fault {
    pub at: Location,
    pub kind: ErrorKind,
    pub message: String,
}

impl Fault {
    pub(super) fn new(kind: ErrorKind, at: Location, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { at, kind, message }
    }

    pub(super) fn syntax(at: Location, message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Syntax, at, message)
    }

    pub(super) fn in_file(self, file: &str, origin: Location) -> Error {
        Error {
            location: Some(self.at.counted_from(origin)),
            ..Error::of_file(file, self.kind, self.message)
        }
    }
}
