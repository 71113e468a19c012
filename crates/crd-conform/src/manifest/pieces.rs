//! Cuts a stream into parts that threads can parse side by side.

use std::io::Read;

use super::error::{Error, ErrorKind};
use super::source::{CHUNK, Source, read_chunk};
use super::text::BYTE_ORDER_MARK;

/// Reads a stream as a series of [`Source`]s, each of which holds whole documents.
///
/// Together they give the documents of the stream, with its line numbers, and only the pieces in
/// use take memory. A piece has about 64 KiB, or one longer document such as a `List`. UTF-16 is
/// not cut. After an error there are no more pieces.
///
/// ```
/// use crd_conform::manifest::Pieces;
///
/// let stream = "kind: Widget\n---\n".repeat(10_000);
/// let last = Pieces::new("<stdin>", stream.as_bytes()).last().unwrap()?;
/// let document = last.documents().last().unwrap()?;
/// assert_eq!(document.locate("kind").line, 19_999);
/// # Ok::<(), crd_conform::manifest::Error>(())
/// ```
#[derive(Debug)]
pub struct Pieces<R> {
    name: String,
    /// `None` once it has ended or failed.
    reader: Option<R>,
    /// What has been read and not handed out.
    buffer: Vec<u8>,
    /// The number of the buffer's first line.
    line: usize,
}

impl<R: Read> Pieces<R> {
    /// Reads nothing yet. Each piece, and each error, carries `name`.
    pub fn new(name: impl Into<String>, reader: R) -> Self {
        Self {
            name: name.into(),
            reader: Some(reader),
            buffer: Vec::new(),
            line: 1,
        }
    }

    /// Reads until the buffer holds a piece, and gives its length.
    fn fill(&mut self, reader: &mut R) -> std::io::Result<Option<usize>> {
        self.buffer.reserve(CHUNK);
        loop {
            let searched = self.buffer.len().saturating_sub(3);
            if !read_chunk(reader, &mut self.buffer)? {
                return Ok(None);
            }
            if let Some(length) = last_cut(&self.buffer, searched) {
                return Ok(Some(length));
            }
        }
    }
}

impl<R: Read> Iterator for Pieces<R> {
    type Item = Result<Source, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut reader = self.reader.take()?;
        let cut = match self.fill(&mut reader) {
            Ok(cut) => cut,
            Err(error) => return Some(Err(Error::of_file(&self.name, ErrorKind::Io, error))),
        };
        let rest = self.buffer.split_off(cut.unwrap_or(self.buffer.len()));
        let piece = std::mem::replace(&mut self.buffer, rest);
        let first_line = self.line;
        self.line += memchr::memchr_iter(b'\n', &piece).count();
        let source = Source::decode(self.name.clone(), piece, first_line);
        if cut.is_some() && source.is_ok() {
            self.reader = Some(reader);
        }
        Some(source)
    }
}

/// The last place past `from` where a document certainly starts.
fn last_cut(buffer: &[u8], from: usize) -> Option<usize> {
    if buffer.starts_with(&[0xff, 0xfe]) || buffer.starts_with(&[0xfe, 0xff]) {
        return None;
    }
    let new = buffer.get(from..)?;
    let separator = memchr::memmem::rfind(new, b"\n---").map(|line_end| line_end + 1);
    // In JSON, only the gap between two documents has no comma.
    let between_objects = || {
        let end = memchr::memmem::rfind(new, b"}\n{").filter(|_| starts_as_json(buffer))?;
        Some(end + 2)
    };
    separator.or_else(between_objects).map(|cut| from + cut)
}

fn starts_as_json(buffer: &[u8]) -> bool {
    let text = buffer.strip_prefix(BYTE_ORDER_MARK.as_bytes());
    let mut marks = text.unwrap_or(buffer).iter().take(CHUNK);
    let mut next_mark = || marks.find(|byte| !byte.is_ascii_whitespace());
    [next_mark(), next_mark()] == [Some(&b'{'), Some(&b'"')]
}
