//! Gives the values of a document one after another, in the order of the text.

use std::borrow::Cow;

use super::scanner::{Dialect, Kind, Scanner, Style};
use crate::manifest::error::Fault;
use crate::manifest::json;
use crate::manifest::sections::after_byte_order_mark;

/// The start of a value. The caller reads all of a map or list before it asks for anything else.
#[derive(Clone, Debug)]
pub struct Node<'a> {
    /// Where the value starts, with its anchor and tag.
    pub start: usize,
    pub anchor: Option<&'a str>,
    /// As it is written.
    pub tag: Option<&'a str>,
    pub content: Content<'a>,
}

#[derive(Clone, Debug)]
pub enum Content<'a> {
    Scalar(Cow<'a, str>, Style),
    Alias(&'a str),
    List(Frame),
    Map(Frame),
}

/// How far one map or list has been read.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    layout: Layout,
    start: usize,
    /// How many indented maps and lists are open inside it, itself included.
    level: usize,
    is_fresh: bool,
    colon: Colon,
}

/// The colon after a map's last key.
#[derive(Clone, Copy, Debug)]
enum Colon {
    /// As in `{a, b}`.
    Absent,
    MayFollow,
    /// It was read with the key, and ends here.
    Read(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    Indented,
    /// A list whose dashes stand in the column of its key.
    Flush,
    Bracketed,
    /// The map in `[a: b]`.
    Pair,
}

impl Frame {
    /// The offset of its `[` or `{`, if it has one.
    pub fn bracket(&self) -> Option<usize> {
        (self.layout == Layout::Bracketed).then_some(self.start)
    }

    /// Whether it is the map in `[a: b]`.
    pub fn is_pair(&self) -> bool {
        self.layout == Layout::Pair
    }

    fn new(layout: Layout, start: usize, level: usize) -> Self {
        Self {
            layout,
            start,
            level,
            is_fresh: true,
            colon: Colon::Absent,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Parser<'a>(Scanner<'a>);

impl<'a> Parser<'a> {
    /// Reads `text` from `start` on. Places are counted from the start of `text`.
    pub(in crate::manifest) fn new(
        text: &'a str,
        start: usize,
        dialect: Dialect,
    ) -> Result<Self, Fault> {
        Scanner::new(text, start, dialect).map(Self)
    }

    /// Reads one document that the reader has accepted, for a program that edits its text.
    pub fn of_document(text: &'a str) -> Result<Self, Fault> {
        let start = after_byte_order_mark(text, 0);
        let is_json = text
            .trim_start_matches(|it: char| it.is_whitespace() || it == '\u{feff}')
            .starts_with('{')
            && json::end_of_value(text, start).is_ok();
        Self::new(
            text,
            start,
            if is_json {
                Dialect::Json
            } else {
                Dialect::Yaml
            },
        )
    }

    /// Where the last value that was read ends.
    pub fn end(&self) -> usize {
        self.0.last_end
    }

    /// The document's own value.
    pub fn root(&mut self) -> Result<Node<'a>, Fault> {
        if self.0.token.kind == Kind::Directive {
            return Err(self.refusal("kubectl cannot read a `%` directive; remove it"));
        }
        self.accept(Kind::DocumentStart)?;
        self.node(0, false)
    }

    /// Makes sure that nothing follows the document's value.
    pub fn finish(&mut self) -> Result<(), Fault> {
        while self.accept(Kind::DocumentEnd)? || self.accept(Kind::Directive)? {}
        match self.0.token.kind {
            Kind::End => Ok(()),
            _ => Err(Fault::syntax(
                self.0.token.start,
                "kubectl ignores a document that no `---` line opens; add one",
            )),
        }
    }

    /// The next item of a list, or `None` where it ends.
    pub fn item(&mut self, list: &mut Frame) -> Result<Option<Node<'a>>, Fault> {
        let token = &self.0.token;
        if list.layout == Layout::Bracketed {
            if !self.next_entry(list, Kind::CloseList)? {
                return Ok(None);
            }
            if self.0.token.is_key || self.0.token.kind == Kind::Question {
                let pair = Content::Map(Frame::new(Layout::Pair, self.0.token.start, 0));
                return Ok(Some(bare(self.0.token.start, pair)));
            }
            return self.node(0, false).map(Some);
        }
        if token.level == list.level && token.kind == Kind::Dash && !token.opens {
            self.0.advance()?;
            self.node(list.level, false).map(Some)
        } else if token.level < list.level || list.layout == Layout::Flush {
            Ok(None)
        } else {
            Err(self.refusal("the list's next `- ` is expected here; check the indentation"))
        }
    }

    /// The next key of a map, or `None` where it ends. Its [value](Self::value) follows.
    #[inline(always)]
    pub fn key(&mut self, map: &mut Frame) -> Result<Option<Node<'a>>, Fault> {
        let has_entry = match map.layout {
            Layout::Bracketed => self.next_entry(map, Kind::CloseMap)?,
            Layout::Pair => std::mem::take(&mut map.is_fresh),
            Layout::Indented | Layout::Flush => self.0.token.level >= map.level,
        };
        if !has_entry {
            return Ok(None);
        }
        let token = &mut self.0.token;
        if let (Kind::Scalar(style), true, false) = (token.kind, token.is_key, token.opens) {
            let key = bare(
                token.start,
                Content::Scalar(std::mem::take(&mut token.text), style),
            );
            map.colon = self
                .0
                .advance_past_colon()?
                .map_or(Colon::Absent, Colon::Read);
            return Ok(Some(key));
        }
        let is_indented = map.layout == Layout::Indented;
        let is_key = !self.0.token.opens
            && (std::mem::take(&mut self.0.token.is_key) || self.accept(Kind::Question)?);
        if is_indented && !is_key {
            return Err(self.refusal("the map's next key is expected here; check the indentation"));
        }
        map.colon = if is_key {
            Colon::MayFollow
        } else {
            Colon::Absent
        };
        self.node(map.level, is_indented).map(Some)
    }

    /// The value of the key that was read last.
    #[inline(always)]
    pub fn value(&mut self, map: &Frame) -> Result<Node<'a>, Fault> {
        let token = &self.0.token;
        let is_colon = token.kind == Kind::Colon && !token.opens && token.level >= map.level;
        match map.colon {
            Colon::Read(end) => self.0.last_end = end,
            Colon::MayFollow if is_colon => self.0.advance()?,
            Colon::MayFollow | Colon::Absent => return Ok(bare(self.end(), EMPTY)),
        }
        self.node(map.level, map.layout == Layout::Indented)
    }

    /// Steps over the comma or the closing bracket, and says whether an entry follows.
    fn next_entry(&mut self, frame: &mut Frame, close: Kind) -> Result<bool, Fault> {
        let is_separated = std::mem::take(&mut frame.is_fresh) || self.accept(Kind::Comma)?;
        if self.accept(close)? {
            return Ok(false);
        }
        let (open, bracket) = if close == Kind::CloseList {
            ('[', ']')
        } else {
            ('{', '}')
        };
        let advice = match self.0.token.kind {
            Kind::End => {
                return Err(Fault::yaml(
                    frame.start,
                    &format!("unclosed bracket '{open}'"),
                ));
            }
            Kind::Comma => "a value is missing before this `,`".to_owned(),
            _ if is_separated => return Ok(true),
            _ => format!("`,` or `{bracket}` is expected here; if this is text, quote it"),
        };
        Err(self.refusal(&advice))
    }

    /// The value that starts here, inside `level` indented maps and lists. It may be empty.
    #[inline(always)]
    fn node(&mut self, level: usize, may_be_flush: bool) -> Result<Node<'a>, Fault> {
        let token = &mut self.0.token;
        if let (Kind::Scalar(style), false, true) = (token.kind, token.is_key, token.level >= level)
        {
            let scalar = bare(
                token.start,
                Content::Scalar(std::mem::take(&mut token.text), style),
            );
            return self.0.advance().map(|()| scalar);
        }
        self.any_node(level, may_be_flush)
    }

    fn any_node(&mut self, level: usize, may_be_flush: bool) -> Result<Node<'a>, Fault> {
        let mut node = bare(self.end(), EMPTY);
        loop {
            let token = &mut self.0.token;
            if token.level < level || token.is_key && !token.opens {
                return Ok(node);
            }
            let (kind, start) = (token.kind, token.start);
            let has_properties = node.anchor.is_some() || node.tag.is_some();
            if std::mem::take(&mut token.opens) {
                token.level += 1;
                let frame = Frame::new(Layout::Indented, start, token.level);
                node.content = match kind {
                    Kind::Dash => Content::List(frame),
                    _ => Content::Map(frame),
                };
                node.start = if has_properties { node.start } else { start };
                return Ok(node);
            }
            let name = || match token.text {
                Cow::Borrowed(name) => name,
                Cow::Owned(_) => "",
            };
            match kind {
                Kind::Anchor if node.anchor.is_none() => node.anchor = Some(name()),
                Kind::Tag if node.tag.is_none() => node.tag = Some(name()),
                Kind::Alias if !has_properties => node.content = Content::Alias(name()),
                Kind::Scalar(style) => {
                    node.content = Content::Scalar(std::mem::take(&mut token.text), style);
                }
                Kind::OpenList => {
                    node.content = Content::List(Frame::new(Layout::Bracketed, start, 0))
                }
                Kind::OpenMap => {
                    node.content = Content::Map(Frame::new(Layout::Bracketed, start, 0))
                }
                Kind::Dash if may_be_flush => {
                    node.content = Content::List(Frame::new(Layout::Flush, start, level));
                }
                _ => return Ok(node),
            }
            node.start = if has_properties { node.start } else { start };
            if kind != Kind::Dash {
                self.0.advance()?;
            }
            if !matches!(kind, Kind::Anchor | Kind::Tag) {
                return Ok(node);
            }
        }
    }

    #[inline]
    fn accept(&mut self, kind: Kind) -> Result<bool, Fault> {
        let is_next = self.0.token.kind == kind;
        if is_next {
            self.0.advance()?;
        }
        Ok(is_next)
    }

    fn refusal(&self, advice: &str) -> Fault {
        Fault::yaml(self.0.token.start, advice)
    }
}

const EMPTY: Content<'static> = Content::Scalar(Cow::Borrowed(""), Style::Plain);

fn bare(start: usize, content: Content<'_>) -> Node<'_> {
    Node {
        start,
        anchor: None,
        tag: None,
        content,
    }
}
