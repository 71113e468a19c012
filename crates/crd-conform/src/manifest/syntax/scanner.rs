//! Cuts a document into tokens, and works out from their columns how they nest.

use std::borrow::Cow;

use super::cursor::Cursor;
use super::{block, plain, quoted};
use crate::manifest::error::Fault;

/// How many characters may stand between the start of a key and its colon.
const KEY_LENGTH: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::manifest) enum Dialect {
    Yaml,
    /// Text that is known to be valid JSON.
    Json,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// Its text decides its type.
    Plain,
    /// A number, `true`, `false` or `null` of JSON.
    Literal,
    /// In quotes or a block, so a string.
    Text,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Kind {
    #[default]
    End,
    /// `---`, which is seen only after a line break that kubectl does not split at.
    DocumentStart,
    DocumentEnd,
    Directive,
    Dash,
    Question,
    Colon,
    Comma,
    OpenList,
    CloseList,
    OpenMap,
    CloseMap,
    Anchor,
    Alias,
    Tag,
    Scalar(Style),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub start: usize,
    pub end: usize,
    /// A scalar's content, an anchor's name, or a tag as it is written.
    pub text: Cow<'a, str>,
    /// How many indented maps and lists are still open at this token's column.
    pub level: usize,
    /// It starts one more.
    pub opens: bool,
    /// It starts a key that a colon follows on the same line.
    pub is_key: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Scanner<'a> {
    /// The first token that the parser has not taken.
    pub token: Token<'a>,
    /// Where the one before it ends.
    pub last_end: usize,
    cursor: Cursor<'a>,
    dialect: Dialect,
    /// How many brackets and braces are open.
    brackets: usize,
    /// The column of the innermost indented map or list, or -1.
    indent: isize,
    outer_indents: Vec<isize>,
    /// Whether a key or an item may start here.
    entry_allowed: bool,
    /// Where the colon of the last key stands.
    key_colon: Option<usize>,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(text: &'a str, start: usize, dialect: Dialect) -> Result<Self, Fault> {
        let mut scanner = Self {
            token: Token::default(),
            last_end: start,
            cursor: Cursor::new(text, start),
            dialect,
            brackets: 0,
            indent: -1,
            outer_indents: Vec::new(),
            entry_allowed: true,
            key_colon: None,
        };
        scanner.advance()?;
        Ok(scanner)
    }

    /// Replaces the token with the next one.
    pub(super) fn advance(&mut self) -> Result<(), Fault> {
        self.last_end = self.token.end;
        (self.token.opens, self.token.is_key) = (false, false);
        self.skip_to_token();
        if let Some(colon) = self.key_colon.take_if(|colon| *colon == self.cursor.at) {
            self.cursor.at += 1;
            self.entry_allowed = false;
            self.token.kind = Kind::Colon;
            self.token.level = self.outer_indents.len();
            (self.token.start, self.token.end) = (colon, colon + 1);
            return Ok(());
        }
        let column = self.cursor.column();
        if self.brackets == 0 {
            while self.indent > column {
                self.indent = self.outer_indents.pop().unwrap_or(-1);
            }
        }
        self.token.level = self.outer_indents.len();
        self.token.start = self.cursor.at;
        self.token.kind = self.scan(column)?;
        Ok(())
    }

    /// Replaces a key, if it is this one token, with what follows its colon, and gives the colon's
    /// end. Nearly every key is such, and this spares it a token.
    #[inline]
    pub(super) fn advance_past_colon(&mut self) -> Result<Option<usize>, Fault> {
        let Some(colon) = self.key_colon.take() else {
            return Ok(None);
        };
        (self.cursor.at, self.entry_allowed) = (colon + 1, false);
        self.advance().map(|()| Some(colon + 1))
    }

    #[inline]
    fn skip_to_token(&mut self) {
        loop {
            // A tab may separate, but never indent.
            match self.brackets > 0 || !self.entry_allowed || self.dialect == Dialect::Json {
                true => self.cursor.skip_blanks(),
                false => self.cursor.skip_while(|byte| byte == b' '),
            }
            if self.cursor.byte(0) == b'#' {
                self.cursor.skip_to_line_end();
            }
            if self.cursor.take_break().is_none() {
                return;
            }
            self.entry_allowed |= self.brackets == 0;
        }
    }

    fn scan(&mut self, column: isize) -> Result<Kind, Fault> {
        let in_flow = self.brackets > 0;
        let kind = match self.cursor.byte(0) {
            0 if self.cursor.rest().is_empty() => return Ok(self.boundary(Kind::End, 0)),
            b'%' if column == 0 && is_directive(self.cursor.rest()) => {
                self.cursor.skip_to_line_end();
                return Ok(self.boundary(Kind::Directive, 0));
            }
            b'-' if self.cursor.is_at_marker() => return Ok(self.boundary(Kind::DocumentStart, 3)),
            b'.' if self.cursor.is_at_marker() => return Ok(self.boundary(Kind::DocumentEnd, 3)),
            b'-' if self.cursor.is_gap(1) => self.indicator(Kind::Dash, column)?,
            b'?' if in_flow || self.cursor.is_gap(1) => self.indicator(Kind::Question, column)?,
            b':' if in_flow || self.cursor.is_gap(1) => self.indicator(Kind::Colon, column)?,
            b'[' => self.open_bracket(Kind::OpenList, column)?,
            b'{' => self.open_bracket(Kind::OpenMap, column)?,
            b']' => self.close_bracket(Kind::CloseList),
            b'}' => self.close_bracket(Kind::CloseMap),
            b',' => {
                self.entry_allowed = true;
                Kind::Comma
            }
            b'|' | b'>' if !in_flow => {
                let (text, end) = block::scan(&mut self.cursor, self.indent)?;
                (self.token.text, self.token.end) = (text.into(), end);
                self.entry_allowed = true;
                return Ok(Kind::Scalar(Style::Text));
            }
            _ => return self.possible_key(column),
        };
        self.cursor.at += 1;
        self.token.end = self.cursor.at;
        Ok(kind)
    }

    /// A token that ends every map and list.
    fn boundary(&mut self, kind: Kind, length: usize) -> Kind {
        self.cursor.at += length;
        (self.token.end, self.token.level) = (self.cursor.at, 0);
        self.entry_allowed = false;
        kind
    }

    /// A dash, a question mark, or a colon that follows no key on its line.
    fn indicator(&mut self, kind: Kind, column: isize) -> Result<Kind, Fault> {
        if self.brackets == 0 && !self.entry_allowed {
            let advice = match kind {
                Kind::Colon => "a key cannot end here; check the indentation, or quote the value",
                _ => "a list or a map cannot start here; start a new line, or quote the value",
            };
            return Err(Fault::yaml(self.cursor.at, advice));
        }
        self.indent_to(column);
        self.entry_allowed = self.brackets == 0;
        Ok(kind)
    }

    fn open_bracket(&mut self, kind: Kind, column: isize) -> Result<Kind, Fault> {
        self.refuse_in_place_of_key(column)?;
        self.brackets += 1;
        self.entry_allowed = true;
        Ok(kind)
    }

    fn close_bracket(&mut self, kind: Kind) -> Kind {
        self.brackets = self.brackets.saturating_sub(1);
        self.entry_allowed = false;
        kind
    }

    fn indent_to(&mut self, column: isize) {
        if self.brackets == 0 && self.indent < column {
            self.outer_indents.push(self.indent);
            self.indent = column;
            self.token.opens = true;
        }
    }

    fn refuse_in_place_of_key(&self, column: isize) -> Result<(), Fault> {
        if self.entry_allowed && self.brackets == 0 && self.indent == column {
            let advice = "a key and `: ` are expected here; add them, or indent this line";
            return Err(Fault::yaml(self.token.start, advice));
        }
        Ok(())
    }

    /// A scalar, an alias, an anchor or a tag.
    fn possible_key(&mut self, column: isize) -> Result<Kind, Fault> {
        let context = self.context();
        let word = match self.cursor.byte(0) {
            b'a'..=b'z' => context.plain(&mut self.cursor)?,
            _ => context.word(&mut self.cursor)?,
        };
        if self.entry_allowed {
            self.key_colon = match word.kind {
                Kind::Anchor | Kind::Tag => self.colon(self.after_rest_of_key()),
                _ => self.colon(self.cursor),
            };
            match self.key_colon {
                Some(_) => {
                    self.token.is_key = true;
                    self.indent_to(column);
                }
                None => self.refuse_in_place_of_key(column)?,
            }
        }
        self.entry_allowed = word.left_line;
        (self.token.text, self.token.end) = (word.text, word.end);
        Ok(word.kind)
    }

    /// Steps over what an anchor or a tag applies to, if that is a word on the same line.
    fn after_rest_of_key(&self) -> Cursor<'a> {
        let mut cursor = self.cursor;
        for _ in 0..2 {
            cursor.skip_blanks();
            let is_mark = matches!(cursor.byte(0), b'-' | b'?' | b':') && cursor.is_gap(1);
            if is_mark || cursor.is_gap(0) || b"#,[]{}".contains(&cursor.byte(0)) {
                break;
            }
            if self.brackets > 0 && cursor.byte(0) == b':' {
                break;
            }
            let word = self.context().word(&mut cursor).map(|word| word.kind);
            if !matches!(word, Ok(Kind::Anchor | Kind::Tag)) {
                break;
            }
        }
        cursor
    }

    /// Where the colon is that makes the token, which ends at `cursor`, a key.
    #[inline(always)]
    fn colon(&self, mut cursor: Cursor<'a>) -> Option<usize> {
        let start = self.token.start;
        if self.dialect == Dialect::Json {
            cursor.skip_while(|byte| byte.is_ascii_whitespace());
            return (cursor.byte(0) == b':').then_some(cursor.at);
        }
        cursor.skip_blanks();
        let is_colon = cursor.byte(0) == b':' && (self.brackets > 0 || cursor.is_gap(1));
        let is_near = || {
            cursor.at - start <= KEY_LENGTH
                || cursor.slice(start..cursor.at).chars().count() <= KEY_LENGTH
        };
        (is_colon && cursor.line_start <= start && is_near()).then_some(cursor.at)
    }

    fn context(&self) -> Context {
        Context {
            indent: self.indent,
            in_flow: self.brackets > 0,
            dialect: self.dialect,
        }
    }
}

/// What decides where a word ends.
#[derive(Clone, Copy)]
struct Context {
    indent: isize,
    in_flow: bool,
    dialect: Dialect,
}

impl Context {
    #[inline(always)]
    fn plain<'a>(self, cursor: &mut Cursor<'a>) -> Result<Word<'a>, Fault> {
        let plain = plain::scan(cursor, self.indent, self.in_flow)?;
        let style = match self.dialect {
            Dialect::Json => Style::Literal,
            Dialect::Yaml => Style::Plain,
        };
        Ok(Word {
            kind: Kind::Scalar(style),
            text: plain.text,
            end: plain.end,
            left_line: plain.left_line,
        })
    }

    fn word<'a>(self, cursor: &mut Cursor<'a>) -> Result<Word<'a>, Fault> {
        let is_json = self.dialect == Dialect::Json;
        let (kind, text) = match cursor.byte(0) {
            b'"' if is_json => (Kind::Scalar(Style::Text), quoted::scan_json(cursor)),
            b'"' | b'\'' => (Kind::Scalar(Style::Text), quoted::scan(cursor)?),
            b'&' => (Kind::Anchor, anchor_name(cursor)?.into()),
            b'*' => (Kind::Alias, anchor_name(cursor)?.into()),
            b'!' => (Kind::Tag, tag(cursor)?.into()),
            b'\t' => return Err(Fault::tab(cursor.at)),
            b'|' | b'>' | b'%' | b'@' | b'`' | 0 => {
                let advice = "a value cannot start with this character here; quote it";
                return Err(Fault::yaml(cursor.at, advice));
            }
            _ => return self.plain(cursor),
        };
        Ok(Word {
            kind,
            text,
            end: cursor.at,
            left_line: false,
        })
    }
}

struct Word<'a> {
    kind: Kind,
    text: Cow<'a, str>,
    end: usize,
    left_line: bool,
}

fn is_directive(line: &str) -> bool {
    line.starts_with("%YAML ") || line.starts_with("%TAG ")
}

fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_'
}

fn anchor_name<'a>(cursor: &mut Cursor<'a>) -> Result<&'a str, Fault> {
    let start = cursor.at;
    cursor.at += 1;
    cursor.skip_while(is_name_byte);
    let name = cursor.slice(start + 1..cursor.at);
    if name.is_empty() || !(cursor.is_gap(0) || b"?:,]}%@`".contains(&cursor.byte(0))) {
        let advice = "`&` and `*` need a name of letters, digits, `-` and `_`; if this is text, \
                      quote it";
        return Err(Fault::yaml(start, advice));
    }
    Ok(name)
}

fn tag<'a>(cursor: &mut Cursor<'a>) -> Result<&'a str, Fault> {
    let start = cursor.at;
    let is_verbatim = cursor.byte(1) == b'<';
    cursor.at += 1 + usize::from(is_verbatim);
    let from = cursor.at;
    cursor.skip_while(|byte| is_name_byte(byte) || b";/?:@&=+$,.!~*'()[]%".contains(&byte));
    let name = cursor.slice(from..cursor.at);
    let is_escape = |after: &str| after.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    let is_known = if is_verbatim {
        let is_closed = cursor.byte(0) == b'>';
        cursor.at += usize::from(is_closed);
        is_closed && !name.is_empty()
    } else {
        // A handle such as `!e!` needs a directive, which kubectl cuts off from its document.
        let after_handle = name.trim_start_matches(|c: char| c.is_ascii() && is_name_byte(c as u8));
        name != "!" && (name.starts_with('!') || !after_handle.starts_with('!'))
    };
    if !is_known || !cursor.is_gap(0) || !name.split('%').skip(1).all(is_escape) {
        let advice = "`!` starts a tag, and this is not one; if it is text, quote it";
        return Err(Fault::yaml(start, advice));
    }
    Ok(cursor.slice(start..cursor.at))
}
