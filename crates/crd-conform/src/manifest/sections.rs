//! Cuts a text at its `---` lines.
//!
//! Like kubectl, this happens before any parsing, so a broken document cannot take its neighbours
//! with it.

use std::ops::Range;

use super::error::Fault;
use super::text::BYTE_ORDER_MARK;

/// Yields the text between the separators, and a fault for each separator that kubectl refuses.
pub(super) struct Sections<'a> {
    text: &'a str,
    at: usize,
    /// Where the stream starts, unless the text is a later piece of it.
    top: Option<usize>,
}

impl<'a> Sections<'a> {
    pub(super) fn new(text: &'a str, starts_stream: bool) -> Self {
        let at = after_byte_order_mark(text, 0);
        let top = starts_stream.then_some(at);
        Self { text, at, top }
    }
}

impl Iterator for Sections<'_> {
    type Item = Result<Range<usize>, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let start = self.at;
            let rest = self.text.get(start..).filter(|rest| !rest.is_empty())?;
            let Some(after) = rest.strip_prefix("---") else {
                self.at += next_separator(rest).unwrap_or(rest.len());
                return Some(Ok(start..self.at));
            };
            let after = after.split_inclusive('\n').next().unwrap_or_default();
            self.at += 3 + after.len();
            let advice = match after.trim().bytes().next() {
                // kubectl hands the first line to the parser, for which `---#` is a word.
                _ if self.top == Some(start) && after.starts_with('#') => {
                    "kubectl needs a space between the first `---` and its comment; add one"
                }
                None | Some(b'#') => continue,
                _ => "kubectl allows only a comment after `---`; move the rest to the next line",
            };
            return Some(Err(Fault::syntax(start, advice)));
        }
    }
}

/// The start of the first later line that begins with `---`.
fn next_separator(text: &str) -> Option<usize> {
    memchr::memmem::find(text.as_bytes(), b"\n---").map(|line_end| line_end + 1)
}

pub(super) fn after_byte_order_mark(text: &str, at: usize) -> usize {
    let is_marked = text
        .get(at..)
        .is_some_and(|it| it.starts_with(BYTE_ORDER_MARK));
    at + if is_marked { BYTE_ORDER_MARK.len() } else { 0 }
}
