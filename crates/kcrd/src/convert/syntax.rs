//! Where the entries and the comments of one YAML or JSON document stand in its text.

use std::ops::Range;

use libyaml_safer::{Event, EventData, MappingStyle, Parser, ScalarStyle};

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
    /// A scalar that is written on one line.
    Scalar(ScalarStyle),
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
        // Only places count here, so what this parser cannot take is masked. It refuses JSON's
        // escapes of surrogates, and panics on some tags and on a block scalar without a line end.
        let readable = text.replace(r"\ud", r"\u0").replace(r"\uD", r"\u0");
        let readable = readable.replace('!', "_") + "\n";
        let mut parser = Parser::new();
        parser.set_input(readable.as_bytes());
        let mut builder = Builder {
            text,
            parser,
            scanned: 0,
            comments: Vec::new(),
        };
        // The starts of the stream and of the document come first.
        let first = builder.parser.nth(2)?.ok()?;
        let root = builder.node(first)?;
        builder.scan(text.len()..text.len());
        let comments = builder.comments;
        Some(Self { root, comments })
    }
}

struct Builder<'a> {
    text: &'a str,
    parser: Parser<&'a [u8]>,
    /// The end of the last scalar. Outside scalars, a `#` starts a comment.
    scanned: usize,
    comments: Vec<Range<usize>>,
}

impl Builder<'_> {
    fn node(&mut self, event: Event) -> Option<Node> {
        let range = self.range(&event)?;
        match event.data {
            EventData::Scalar { style, .. } => Some(self.scalar(range, style)),
            EventData::MappingStart { style, .. } => self.map(range, style == MappingStyle::Flow),
            EventData::SequenceStart { .. } => self.list(range.start),
            _ => Some(Node {
                range,
                shape: Shape::Opaque,
            }),
        }
    }

    fn range(&self, event: &Event) -> Option<Range<usize>> {
        let start = usize::try_from(event.start_mark.index)
            .ok()?
            .min(self.text.len());
        let end = usize::try_from(event.end_mark.index)
            .ok()?
            .min(self.text.len());
        Some(start..start + self.text.get(start..end)?.trim_end().len())
    }

    fn scalar(&mut self, range: Range<usize>, style: ScalarStyle) -> Node {
        let is_block = matches!(style, ScalarStyle::Literal | ScalarStyle::Folded);
        // The header of a block scalar may hold a comment.
        let content = if is_block {
            line_end(self.text, range.start)
        } else {
            range.start
        };
        self.scan(content..range.end);
        let written = slice(self.text, range.clone());
        let is_editable = !is_block && !written.is_empty() && !written.contains('\n');
        let shape = if is_editable {
            Shape::Scalar(style)
        } else {
            Shape::Opaque
        };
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

    fn list(&mut self, start: usize) -> Option<Node> {
        let mut items = Vec::<Node>::new();
        loop {
            let event = self.parser.parse().ok()?;
            if event.data == EventData::SequenceEnd {
                let closing = self.range(&event).filter(|it| !it.is_empty());
                let end = closing.or(items.last().map(|it| it.range.clone()))?.end;
                return Some(Node {
                    range: start..end,
                    shape: Shape::List(items),
                });
            }
            items.push(self.node(event)?);
        }
    }

    fn map(&mut self, opening: Range<usize>, is_flow: bool) -> Option<Node> {
        let mut entries = Vec::<Entry>::new();
        loop {
            let event = self.parser.parse().ok()?;
            if event.data != EventData::MappingEnd {
                let previous = entries.last().map(|it| it.extent.end);
                entries.push(self.entry(event, previous, is_flow)?);
                continue;
            }
            let closing = self.range(&event)?;
            let (range, shape) = if is_flow && !closing.is_empty() {
                let shape = Shape::FlowMap(opening.end, entries);
                (opening.start..closing.end, shape)
            } else {
                let range = entries.first()?.extent.start..entries.last()?.extent.end;
                // `[a: b]` is a map without braces.
                let shape = if is_flow {
                    Shape::Opaque
                } else {
                    Shape::BlockMap(entries)
                };
                (range, shape)
            };
            return Some(Node { range, shape });
        }
    }

    fn entry(&mut self, key: Event, previous: Option<usize>, is_in_flow: bool) -> Option<Entry> {
        let name = match &key.data {
            EventData::Scalar { value, .. } => value.clone(),
            _ => String::new(),
        };
        let floor = self.scanned;
        let key = self.node(key)?.range;
        let value = self.parser.parse().ok()?;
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
