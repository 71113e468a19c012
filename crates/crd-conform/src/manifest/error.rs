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

    /// The place that is reached by reading `bytes` of UTF-8 from here.
    pub(super) fn past(self, bytes: &[u8]) -> Self {
        let last_line = memchr::memrchr(b'\n', bytes).and_then(|end| bytes.get(end + 1..));
        let starts_character = |byte: &&u8| !matches!(byte, 0x80..0xc0);
        let characters = last_line.unwrap_or(bytes).iter().filter(starts_character);
        Self {
            line: self.line + memchr::memchr_iter(b'\n', bytes).count(),
            column: last_line.map_or(self.column, |_| 1) + characters.count(),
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
    /// The cause, without the file and the location. It quotes no value, which could be a secret.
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

/// An error at a byte offset. It is boxed, so that the parser's results stay small.
#[derive(Debug)]
pub struct Fault(Box<(usize, ErrorKind, String)>);

impl Fault {
    #[cold]
    pub(super) fn new(kind: ErrorKind, at: usize, message: impl Into<String>) -> Self {
        Self(Box::new((at, kind, message.into())))
    }

    pub(super) fn syntax(at: usize, message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Syntax, at, message)
    }

    #[cold]
    pub(super) fn yaml(at: usize, cause: &str) -> Self {
        Self::syntax(at, format!("invalid YAML: {cause}"))
    }

    pub(super) fn tab(at: usize) -> Self {
        Self::yaml(at, "a tab cannot indent; replace it with spaces")
    }

    pub(super) fn at(&self) -> usize {
        self.0.0
    }

    pub(super) fn kind(&self) -> ErrorKind {
        self.0.1
    }

    /// The offset, the kind and the message.
    pub(super) fn into_parts(self) -> (usize, ErrorKind, String) {
        *self.0
    }
}
