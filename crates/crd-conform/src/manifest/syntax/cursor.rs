//! A position in a text, and YAML's idea of spaces and line breaks.

use std::ops::Range;

#[derive(Clone, Copy, Debug)]
pub(super) struct Cursor<'a> {
    /// The whole source, up to the end of the document.
    text: &'a str,
    pub at: usize,
    pub line_start: usize,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(text: &'a str, at: usize) -> Self {
        let line_start = at;
        Self {
            text,
            at,
            line_start,
        }
    }

    /// The byte `ahead` of the position, or 0 past the end. No document holds a 0.
    #[inline]
    pub(super) fn byte(&self, ahead: usize) -> u8 {
        let byte = self.text.as_bytes().get(self.at + ahead);
        byte.copied().unwrap_or(0)
    }

    pub(super) fn rest(&self) -> &'a str {
        self.text.get(self.at..).unwrap_or_default()
    }

    #[inline]
    pub(super) fn slice(&self, range: Range<usize>) -> &'a str {
        self.text.get(range).unwrap_or_default()
    }

    /// Counted from 0. Only ASCII stands before a token whose column matters.
    #[inline]
    pub(super) fn column(&self) -> isize {
        (self.at - self.line_start).cast_signed()
    }

    #[inline]
    pub(super) fn skip_while(&mut self, wanted: impl Fn(u8) -> bool) {
        // In a local, the position is not stored at each byte.
        let (bytes, mut at) = (self.text.as_bytes(), self.at);
        while bytes.get(at).is_some_and(|byte| wanted(*byte)) {
            at += 1;
        }
        self.at = at;
    }

    #[inline]
    pub(super) fn skip_blanks(&mut self) {
        self.skip_while(|byte| byte == b' ' || byte == b'\t');
    }

    /// The length of the line break that starts `ahead`, or 0. YAML 1.1 has three beyond ASCII.
    #[inline]
    pub(super) fn line_break(&self, ahead: usize) -> usize {
        match self.byte(ahead) {
            b'\n' => 1,
            b'\r' => 1 + usize::from(self.byte(ahead + 1) == b'\n'),
            0xc2 if self.byte(ahead + 1) == 0x85 => 2,
            0xe2 if self.byte(ahead + 1) == 0x80 && self.byte(ahead + 2) | 1 == 0xa9 => 3,
            _ => 0,
        }
    }

    /// Steps over a line break, if one is next, and gives what it stands for in a scalar.
    #[inline]
    pub(super) fn take_break(&mut self) -> Option<char> {
        let length = self.line_break(0);
        let meaning = match length {
            0 => return None,
            3 if self.byte(2) == 0xa8 => '\u{2028}',
            3 => '\u{2029}',
            _ => '\n',
        };
        self.at += length;
        self.line_start = self.at;
        Some(meaning)
    }

    pub(super) fn skip_to_line_end(&mut self) {
        loop {
            self.skip_while(|byte| !matches!(byte, b'\n' | b'\r' | 0xc2 | 0xe2));
            if self.byte(0) == 0 || self.line_break(0) > 0 {
                return;
            }
            self.at += 1;
        }
    }

    /// Whether a blank, a line break or the end is `ahead`.
    #[inline]
    pub(super) fn is_gap(&self, ahead: usize) -> bool {
        matches!(self.byte(ahead), b' ' | b'\t' | 0) || self.line_break(ahead) > 0
    }

    /// Whether the text ends here, and not with a line feed or a carriage return.
    pub(super) fn ends_open_line(&self) -> bool {
        self.byte(0) == 0 && !self.text.ends_with(['\n', '\r'])
    }

    /// Whether a line starts here with `---` or `...`.
    #[inline]
    pub(super) fn is_at_marker(&self) -> bool {
        self.at == self.line_start
            && (self.rest().starts_with("---") || self.rest().starts_with("..."))
            && self.is_gap(3)
    }

    /// Steps over blanks and line breaks, and writes the breaks.
    pub(super) fn copy_breaks(&mut self, out: &mut String) {
        self.skip_blanks();
        while let Some(line_break) = self.take_break() {
            out.push(line_break);
            self.skip_blanks();
        }
    }

    /// Steps over the gap between two lines of a scalar, and writes what it means: a space for
    /// one line break, and otherwise one break less.
    pub(super) fn fold(&mut self, out: &mut String) {
        self.skip_blanks();
        let first = self.take_break();
        out.extend(first.filter(|line_break| *line_break != '\n'));
        let length = out.len();
        self.copy_breaks(out);
        if first == Some('\n') && out.len() == length {
            out.push(' ');
        }
    }
}
