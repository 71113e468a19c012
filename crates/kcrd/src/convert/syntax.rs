//! Where the entries and the comments of one YAML or JSON document stand in its text.

use std::ops::Range;

use crd_conform::manifest::syntax::{self, Content, Frame, Parser};

pub(super) struct Syntax {
    pub root: Node,
    /// Each from its `#` to the end of its line, in the order of the text.
    pub comments: Vec<Range<usize>>,
}

/// A value. A block map also covers the comments above its first entry and behind its last.
pub(super) struct Node {
    pub range: Range<usize>,
    pub shape: Shape,
}

pub(super) enum Shape {
    /// A scalar that is written on one line, with its first character, which may be a quote.
    Scalar(char),
    BlockMap(Vec<Entry>),
    /// With the offset just past its `{`.
    FlowMap(usize, Vec<Entry>),
    List(Vec<Node>),
    /// What can be kept or dropped, and not edited: an alias, or a scalar of several lines.
    Opaque,
}

pub(super) struct Entry {
    pub name: String,
    pub key: Range<usize>,
    pub value: Node,
    /// In a block map, whole lines, with the comments above them. In a flow map, key and value.
    pub extent: Range<usize>,
    pub is_in_flow: bool,
}

impl Node {
    pub(super) fn entries(&self) -> &[Entry] {
        match &self.shape {
            Shape::BlockMap(entries) | Shape::FlowMap(_, entries) => entries,
            _ => &[],
        }
    }
}

impl Syntax {
    /// The reader has accepted `text` before, so its depth is within the reader's limit.
    pub(super) fn of(text: &str) -> Option<Self> {
        let mut parser = Parser::of_document(text).ok()?;
        let first = parser.root().ok()?;
        let mut builder = Builder {
            text,
            parser,
            scanned: 0,
            comments: Vec::new(),
        };
        let root = builder.node(first)?;
        builder.scan(text.len()..text.len());
        let comments = builder.comments;
        Some(Self { root, comments })
    }
}

struct Builder<'a> {
    text: &'a str,
    parser: Parser<'a>,
    /// The end of the last scalar. Outside scalars, a `#` starts a comment.
    scanned: usize,
    comments: Vec<Range<usize>>,
}

impl Builder<'_> {
    fn node(&mut self, node: syntax::Node<'_>) -> Option<Node> {
        let range = node.start..self.parser.end().max(node.start);
        match node.content {
            Content::Scalar(..) => Some(self.scalar(range)),
            Content::Map(map) => self.map(node.start, map),
            Content::List(list) => self.list(node.start, list),
            Content::Alias(_) => Some(Node {
                range,
                shape: Shape::Opaque,
            }),
        }
    }

    fn scalar(&mut self, range: Range<usize>) -> Node {
        let written = slice(self.text, range.clone());
        let mut words = written.split_whitespace();
        let first = words.find_map(|it| it.chars().next().filter(|it| !"&!".contains(*it)));
        let is_block = matches!(first, Some('|' | '>'));
        // The header of a block scalar may hold a comment.
        let content = if is_block {
            line_end(self.text, range.start)
        } else {
            range.start
        };
        self.scan(content..range.end);
        let first = first.filter(|_| !is_block && !written.contains('\n'));
        let shape = first.map_or(Shape::Opaque, Shape::Scalar);
        Node { range, shape }
    }

    /// Notes the comments before `scalar`, and steps over it.
    fn scan(&mut self, scalar: Range<usize>) {
        let mut at = self.scanned;
        while let Some(found) = self.text.get(at..scalar.start).and_then(|it| it.find('#')) {
            let start = at + found;
            at = line_end(self.text, start);
            self.comments.push(start..at);
        }
        self.scanned = self.scanned.max(scalar.start).max(scalar.end);
    }

    fn list(&mut self, start: usize, mut list: Frame) -> Option<Node> {
        let mut items = Vec::<Node>::new();
        while let Some(item) = self.parser.item(&mut list).ok()? {
            items.push(self.node(item)?);
        }
        let end = match list.bracket() {
            Some(_) => self.parser.end(),
            None => items.last()?.range.end,
        };
        Some(Node {
            range: start..end,
            shape: Shape::List(items),
        })
    }

    fn map(&mut self, start: usize, mut map: Frame) -> Option<Node> {
        let mut entries = Vec::<Entry>::new();
        while let Some(key) = self.parser.key(&mut map).ok()? {
            let previous = entries.last().map(|it| it.extent.end);
            entries.push(self.entry(key, &map, previous)?);
        }
        let range = match map.bracket() {
            Some(_) => start..self.parser.end(),
            None => entries.first()?.extent.start..entries.last()?.extent.end,
        };
        let shape = match map.bracket() {
            Some(brace) => Shape::FlowMap(brace + 1, entries),
            None if map.is_pair() => Shape::Opaque,
            None => Shape::BlockMap(entries),
        };
        Some(Node { range, shape })
    }

    fn entry(
        &mut self,
        key: syntax::Node<'_>,
        map: &Frame,
        previous: Option<usize>,
    ) -> Option<Entry> {
        let name = match &key.content {
            Content::Scalar(text, _) => text.to_string(),
            _ => String::new(),
        };
        let (floor, is_in_flow) = (self.scanned, map.bracket().is_some() || map.is_pair());
        let key = self.node(key)?.range;
        let value = self.parser.value(map).ok()?;
        let value = self.node(value)?;
        let extent = if is_in_flow {
            key.start..value.range.end
        } else {
            let start = previous.map_or_else(|| self.first_line(key.start, floor), |end| end + 1);
            start..line_end(self.text, value.range.end)
        };
        Some(Entry {
            name,
            key,
            value,
            extent,
            is_in_flow,
        })
    }

    /// Where a map's first entry starts: at its key behind a dash, or else at its comment lines.
    fn first_line(&self, key: usize, floor: usize) -> usize {
        let mut start = line_start(self.text, key);
        if !slice(self.text, start..key).trim().is_empty() {
            return key;
        }
        while start > floor {
            let above = line_start(self.text, start - 1);
            if above < floor || !slice(self.text, above..start).trim_start().starts_with('#') {
                break;
            }
            start = above;
        }
        start
    }
}

pub(super) fn slice(text: &str, range: Range<usize>) -> &str {
    text.get(range).unwrap_or_default()
}

pub(super) fn line_start(text: &str, at: usize) -> usize {
    slice(text, 0..at).rfind('\n').map_or(0, |it| it + 1)
}

/// The offset of the next line break, or the end of the text.
pub(super) fn line_end(text: &str, at: usize) -> usize {
    let rest = slice(text, at..text.len());
    at + rest.find('\n').unwrap_or(rest.len())
}
