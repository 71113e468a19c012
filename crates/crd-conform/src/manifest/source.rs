//! The text of one file or stream.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

use serde_json::Value;

use super::document::Document;
use super::error::{Error, ErrorKind};
use super::limits::{Exceeded, FILE_BYTES};
use super::sections::Sections;
use super::stream::Stream;
use super::text::Text;

/// How much is read at a time.
pub(super) const CHUNK: usize = 64 << 10;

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
            Ok(size @ ..=FILE_BYTES) => Self::read_into(name.to_string(), file, size + 1),
            _ => Err(Error::of_file(name, ErrorKind::Limit, Exceeded::File)),
        }
    }

    /// Reads to the end of `reader`: UTF-8, or UTF-16 with a byte-order mark.
    pub fn read(name: impl Into<String>, reader: impl Read) -> Result<Self, Error> {
        Self::read_into(name.into(), reader, 0)
    }

    fn read_into(name: String, mut reader: impl Read, capacity: usize) -> Result<Self, Error> {
        let mut bytes = Vec::with_capacity(capacity);
        loop {
            match read_chunk(&mut reader, &mut bytes) {
                Ok(true) => {}
                Ok(false) => break,
                Err(error) => return Err(Error::of_file(name, ErrorKind::Io, error)),
            }
        }
        Self::decode(name, bytes, 1)
    }

    /// Takes the bytes of a stream from the start of the line `first_line` on.
    pub(super) fn decode(
        name: String,
        mut bytes: Vec<u8>,
        first_line: usize,
    ) -> Result<Self, Error> {
        if bytes.len() > FILE_BYTES {
            return Err(Error::of_file(name, ErrorKind::Limit, Exceeded::File));
        }
        let (text, _, undecoded) = encoding_rs::UTF_8.decode(&bytes);
        let text = match text {
            // The bytes are the text already, and a copy would double the peak memory.
            Cow::Borrowed(text) => {
                bytes.drain(..bytes.len() - text.len());
                String::from_utf8(bytes).unwrap_or_default()
            }
            Cow::Owned(text) => text,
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

    /// How many items [`documents`](Self::documents) gives, however they are packed, or
    /// `most + 1` if there are more. A document of comments alone may count too.
    ///
    /// It holds one at a time, so a program can refuse a flood before it keeps any.
    pub fn count_documents(&self, most: usize) -> usize {
        let text = self.text();
        // Only JSON and a `List` have several between two `---` lines. An escape or a tag could
        // spell the word `items`.
        let is_json = |section: Range<usize>| text[section].trim_start().starts_with('{');
        let sections = || Sections::new(text, self.0.first_line == 1);
        let may_be_packed = memchr::memchr2(b'\\', b'!', text.as_bytes()).is_some()
            || memchr::memmem::find(text.as_bytes(), b"items").is_some()
            || sections().flatten().any(is_json);
        match may_be_packed {
            true => self.documents().take(most.saturating_add(1)).count(),
            false => sections().take(most.saturating_add(1)).count(),
        }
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

/// Appends the next chunk, and says whether to go on: the reader has more, and `bytes` is within
/// the limit.
pub(super) fn read_chunk(reader: &mut impl Read, bytes: &mut Vec<u8>) -> io::Result<bool> {
    // Doubling a large buffer holds two copies for a moment. Room that is not used costs nothing.
    if bytes.len() > FILE_BYTES / 8 && bytes.capacity() == bytes.len() {
        bytes.reserve_exact((FILE_BYTES + CHUNK).saturating_sub(bytes.len()));
    }
    let room = match bytes.capacity() - bytes.len() {
        0 => CHUNK,
        room => room.min(CHUNK),
    };
    bytes.reserve(room);
    Ok(reader.take(room as u64).read_to_end(bytes)? == room && bytes.len() <= FILE_BYTES)
}
