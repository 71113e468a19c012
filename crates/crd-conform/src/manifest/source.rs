//! The text of one file or stream.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde_json::Value;

use super::document::Document;
use super::error::{Error, ErrorKind};
use super::limits::{Exceeded, FILE_BYTES};
use super::stream::Stream;
use super::text::Text;

/// The text of one file or stream, with the name that its errors carry.
#[derive(Debug)]
pub struct Source(Text);

impl Source {
    /// Takes text that is already in memory.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self(Text::new(name.into(), text.into()))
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
        Self::decode(name, bytes, 1)
    }

    /// Takes the bytes of a stream from the start of the line `first_line` on.
    pub(super) fn decode(name: String, bytes: Vec<u8>, first_line: usize) -> Result<Self, Error> {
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
        if memchr::memchr(0, text.as_bytes()).is_some() {
            let message = "the file has NUL bytes, so it is binary or UTF-16 without a \
                           byte-order mark; save it as UTF-8";
            return Err(Error::of_file(name, ErrorKind::Encoding, message));
        }
        let mut text = Text::new(name, text);
        (text.undecoded, text.first_line) = (undecoded, first_line);
        Ok(Self(text))
    }

    /// The file's path, or the name that was given.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The text as UTF-8. Reading a file or a stream drops its byte-order mark.
    pub fn text(&self) -> &str {
        &self.0.content
    }

    /// Parses one document at a time. Empty ones are skipped, a `List` gives its items one at a
    /// time, and a broken one gives one error and does not stop the rest.
    pub fn documents(&self) -> impl Iterator<Item = Result<Document<'_>, Error>> {
        Stream::new(&self.0)
    }

    /// Every document's value. Stops at the first that is broken, repeats a key or is no object.
    pub fn objects(&self) -> Result<Vec<Value>, Error> {
        self.documents().map(|next| next?.into_object()).collect()
    }

    /// The text of a line, counted from 1, without its line break.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.0.line(number)
    }
}
