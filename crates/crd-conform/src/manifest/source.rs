//! The text of one file or stream.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::OnceLock;

use serde_json::Value;

use super::document::{self, Document};
use super::error::{Error, ErrorKind, Fault, Location};
use super::limits::{Exceeded, FILE_BYTES};
use super::stream::Stream;

/// The text of one file or stream, with the name that its errors carry.
#[derive(Debug)]
pub struct Source {
    name: String,
    text: String,
    /// Some bytes were not valid in the encoding, and stand in `text` as U+FFFD.
    undecoded: bool,
    line_starts: OnceLock<Vec<usize>>,
}

impl Source {
    /// Takes text that is already in memory.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            text: text.into(),
            undecoded: false,
            line_starts: OnceLock::new(),
        }
    }

    /// Reads a file, whatever its extension.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let name = path.as_ref().display();
        let failed = |error| Error::of_file(&name, ErrorKind::Io, error);
        let file = File::open(&path).map_err(failed)?;
        let size = file.metadata().map_err(failed)?.len();
        match usize::try_from(size) {
            Ok(size @ ..=FILE_BYTES) => Self::read_into(name.to_string(), file, size),
            _ => Err(Error::of_file(name, ErrorKind::Limit, Exceeded::File)),
        }
    }

    /// Reads to the end of `reader`: UTF-8, or UTF-16 with a byte-order mark.
    pub fn read(name: impl Into<String>, reader: impl Read) -> Result<Self, Error> {
        Self::read_into(name.into(), reader, 0)
    }

    fn read_into(name: String, reader: impl Read, capacity: usize) -> Result<Self, Error> {
        let mut bytes = Vec::with_capacity(capacity);
        if let Err(error) = reader.take(FILE_BYTES as u64 + 1).read_to_end(&mut bytes) {
            return Err(Error::of_file(name, ErrorKind::Io, error));
        }
        if bytes.len() > FILE_BYTES {
            return Err(Error::of_file(name, ErrorKind::Limit, Exceeded::File));
        }
        let (text, _, undecoded) = encoding_rs::UTF_8.decode(&bytes);
        let text = match text {
            // The bytes are the text already, and a copy would double the peak memory.
            Cow::Borrowed(text) if text.len() == bytes.len() => {
                String::from_utf8(bytes).unwrap_or_default()
            }
            text => text.into_owned(),
        };
        if text.contains('\0') {
            let message = "the file has NUL bytes, so it is binary or UTF-16 without a \
                           byte-order mark; save it as UTF-8";
            return Err(Error::of_file(name, ErrorKind::Encoding, message));
        }
        Ok(Self {
            undecoded,
            ..Self::new(name, text)
        })
    }

    /// The file's path, or the name that was given.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Parses one document at a time. Empty ones are skipped, a `List` gives its items, and a
    /// broken one gives one error and does not stop the rest.
    pub fn documents(&self) -> impl Iterator<Item = Result<Document<'_>, Error>> {
        let text = self.text.strip_prefix('\u{feff}').unwrap_or(&self.text);
        Stream::new(self, text).flat_map(|next| {
            let (documents, error) = match next {
                Ok((piece, value)) => (document::expand(piece, value), None),
                Err(error) => (Vec::new(), Some(Err(error))),
            };
            documents.into_iter().map(Ok).chain(error)
        })
    }

    /// Every document's value. Stops at the first that is broken, repeats a key or is no object.
    pub fn objects(&self) -> Result<Vec<Value>, Error> {
        self.documents().map(|next| next?.into_object()).collect()
    }

    /// The text of a line, counted from 1, without its line break.
    pub fn line(&self, number: usize) -> Option<&str> {
        let starts = self.line_starts.get_or_init(|| {
            let later = self.text.match_indices('\n').map(|(at, _)| at + 1);
            std::iter::once(0).chain(later).collect()
        });
        let start = *starts.get(number.checked_sub(1)?)?;
        let end = starts.get(number).copied().unwrap_or(self.text.len());
        Some(self.text.get(start..end)?.trim_end_matches(['\r', '\n']))
    }

    /// kubectl would send U+FFFD for each bad byte. That is harmless in a comment, not in a value.
    pub(super) fn refuse_undecoded(&self, text: &str, value: &Value) -> Result<(), Fault> {
        const MARK: char = char::REPLACEMENT_CHARACTER;
        if !self.undecoded || !value.to_string().contains(MARK) {
            return Ok(());
        }
        let at = Location::after(text.split(MARK).next().unwrap_or_default());
        let message = "these bytes are not UTF-8; save the file as UTF-8";
        Err(Fault::new(ErrorKind::Encoding, at, message))
    }
}
