//! Yields the documents of a text, and the items of its lists, one at a time.

use std::ops::Range;

use serde_json::Value;

use super::anchors::Anchors;
use super::blame::blame;
use super::build::{Bookmark, Builder, Built, item_kind};
use super::document::Document;
use super::error::{Error, ErrorKind, Fault};
use super::json;
use super::repeats::Repeats;
use super::sections::{Sections, after_byte_order_mark};
use super::syntax::{Dialect, Frame, Parser};
use super::text::Text;

pub(super) struct Stream<'a> {
    source: &'a Text,
    sections: Sections<'a>,
    /// What is left before the next `---` line.
    section: Range<usize>,
    /// How to read a JSON object here. After a `---` line, kubectl takes it for YAML.
    dialect: Dialect,
    /// Whether `section` continues a series of JSON objects.
    in_json: bool,
    /// Those of the document that is being read.
    anchors: Anchors<'a>,
    /// The lists whose items are being read, the innermost last.
    lists: Vec<List<'a>>,
    /// A `List` is no document of its own, so its first item speaks for it.
    list_repeats: Repeats,
}

struct List<'a> {
    /// Every field but `items`.
    header: Value,
    items: Items<'a>,
}

enum Items<'a> {
    Unread(Frame, Parser<'a>),
    /// They came through an anchor or a merge, so they are located at the list itself.
    Built(std::vec::IntoIter<Value>, Bookmark<'a>),
}

/// A document or an item, and the place of its text.
struct Read<'a> {
    built: Built<'a>,
    repeats: Repeats,
    start: Bookmark<'a>,
    range: Option<Range<usize>>,
}

impl<'a> Stream<'a> {
    pub(super) fn new(source: &'a Text) -> Self {
        Self {
            source,
            sections: Sections::new(&source.content, source.first_line == 1),
            section: 0..0,
            dialect: Dialect::Yaml,
            in_json: false,
            anchors: Anchors::default(),
            lists: Vec::new(),
            list_repeats: Repeats::default(),
        }
    }

    fn next_document(&mut self) -> Result<Option<Document<'a>>, Fault> {
        loop {
            let read = if !self.lists.is_empty() {
                self.item()?
            } else if !self.section.is_empty() {
                self.list_repeats = Repeats::default();
                Some(self.document()?)
            } else if let Some(section) = self.sections.next() {
                self.section = section?;
                self.in_json = false;
                self.dialect = match self.section.start {
                    ..=3 => Dialect::Json,
                    _ => Dialect::Yaml,
                };
                None
            } else {
                return Ok(None);
            };
            if let Some(document) = read.and_then(|read| self.unpack(read)) {
                self.refuse_undecoded(&document)?;
                return Ok(Some(document));
            }
        }
    }

    /// Reads the document that the section starts with.
    fn document(&mut self) -> Result<Read<'a>, Fault> {
        let Range { start, end } = self.section;
        let text = self.source.content.get(..end).unwrap_or_default();
        self.section.start = end;
        let rest = text.get(start..).unwrap_or_default();
        let Some(inside) = rest.trim_start().strip_prefix('{') else {
            return self.parse(text, start, Dialect::Yaml);
        };
        let in_json = std::mem::replace(&mut self.in_json, true);
        let fault = match json::end_of_value(text, start) {
            Ok(end) => {
                self.section.start = end;
                return self.parse(text.get(..end).unwrap_or(text), start, self.dialect);
            }
            Err(fault) => fault,
        };
        // A YAML flow map starts with a brace too.
        if !in_json {
            let read = self.parse(text, start, Dialect::Yaml);
            if read.is_ok() || !inside.trim_start().starts_with('"') {
                return read;
            }
        }
        self.section.start = json::next_object(text, start, fault.at());
        Err(blame(fault, text, start))
    }

    /// Reads `text` from `from` on as one document.
    fn parse(&mut self, text: &'a str, from: usize, dialect: Dialect) -> Result<Read<'a>, Fault> {
        self.anchors = Anchors::default();
        let mut read = || {
            if dialect == Dialect::Yaml {
                refuse_control_characters(text, from)?;
            }
            let mut parser = Parser::new(text, after_byte_order_mark(text, from), dialect)?;
            let node = parser.root()?;
            let start = Bookmark {
                node: node.clone(),
                parser: parser.clone(),
            };
            let mut builder = Builder::new(&mut parser, &mut self.anchors);
            let (built, repeats) = (builder.object(node)?, builder.repeats);
            parser.finish()?;
            Ok(Read {
                built,
                repeats,
                start,
                range: Some(from..text.len()),
            })
        };
        read().map_err(|fault| blame(fault, text, from))
    }

    /// Reads the next item of the innermost list, or closes that list.
    fn item(&mut self) -> Result<Option<Read<'a>>, Fault> {
        let Some(mut list) = self.lists.pop() else {
            return Ok(None);
        };
        let (mut built, repeats, start) = match &mut list.items {
            Items::Built(items, start) => match items.next() {
                Some(item) => (Ok(Built::Object(item)), Repeats::default(), start.clone()),
                None => return Ok(None),
            },
            Items::Unread(frame, parser) => {
                let Some(node) = parser.item(frame)? else {
                    return Ok(None);
                };
                let start = Bookmark {
                    node: node.clone(),
                    parser: parser.clone(),
                };
                self.anchors.allow_for_item();
                let mut builder = Builder::new(parser, &mut self.anchors);
                let (built, repeats) = (builder.object(node), builder.repeats);
                if built.is_err() {
                    // The syntax is known to be sound, so the other items can still be read.
                    parser.clone_from(&start.parser);
                    Builder::new(parser, &mut self.anchors).skip(start.node.clone(), 0)?;
                }
                (built, repeats, start)
            }
        };
        if let Ok(Built::Object(item)) = &mut built {
            inherit_type(item, &list.header);
        }
        self.lists.push(list);
        Ok(Some(Read {
            built: built?,
            repeats,
            start,
            range: None,
        }))
    }

    /// The document that was read, unless it is empty or a list, which is opened instead.
    fn unpack(&mut self, read: Read<'a>) -> Option<Document<'a>> {
        self.list_repeats.append(read.repeats);
        let (header, items) = match read.built {
            Built::Object(Value::Null) if read.range.is_some() => return None,
            Built::Object(mut value) => match take_items(&mut value) {
                Some(items) => (value, Items::Built(items.into_iter(), read.start)),
                None => {
                    let mut document = Document::new(value, self.source, read.range, read.start);
                    document.repeats = std::mem::take(&mut self.list_repeats);
                    return Some(document);
                }
            },
            Built::List {
                header,
                items,
                parser,
            } => (header, Items::Unread(items, parser)),
        };
        self.lists.push(List { header, items });
        None
    }

    /// kubectl would send U+FFFD for each bad byte. That is harmless in a comment, not in a value.
    fn refuse_undecoded(&self, document: &Document<'_>) -> Result<(), Fault> {
        const MARK: char = char::REPLACEMENT_CHARACTER;
        if !self.source.undecoded || !document.value.to_string().contains(MARK) {
            return Ok(());
        }
        let written = document
            .span(&Default::default())
            .map_or(0..0, |it| it.value);
        let text = self.source.content.get(written.clone()).unwrap_or_default();
        let at = written.start + text.find(MARK).unwrap_or(0);
        let message = "these bytes are not UTF-8; save the file as UTF-8";
        Err(Fault::new(ErrorKind::Encoding, at, message))
    }
}

impl<'a> Iterator for Stream<'a> {
    type Item = Result<Document<'a>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.next_document();
        next.map_err(|fault| self.source.error(fault)).transpose()
    }
}

fn take_items(list: &mut Value) -> Option<Vec<Value>> {
    item_kind(list)?;
    match list.get_mut("items")? {
        Value::Array(items) => Some(std::mem::take(items)),
        Value::Null => Some(Vec::new()),
        _ => None,
    }
}

/// The server leaves the type out of the items of a typed list.
fn inherit_type(item: &mut Value, list: &Value) {
    if let (Some(item), Some(kind)) = (item.as_object_mut(), item_kind(list))
        && !kind.is_empty()
        && !item.contains_key("kind")
        && !item.contains_key("apiVersion")
    {
        item.insert("kind".into(), kind.into());
        item.insert("apiVersion".into(), list["apiVersion"].clone());
    }
}

fn refuse_control_characters(text: &str, from: usize) -> Result<(), Fault> {
    let text = text.get(from..).unwrap_or_default();
    let usual = |byte| matches!(byte, b' '..=b'~' | b'\t' | b'\n' | b'\r');
    // No early exit, so that this compiles to vector instructions.
    if text.bytes().fold(true, |all, byte| all & usual(byte)) {
        return Ok(());
    }
    let banned = |c: char| {
        c.is_control() && !matches!(c, '\t' | '\n' | '\r' | '\u{85}')
            || matches!(c, '\u{fffe}' | '\u{ffff}')
    };
    let Some((offset, found)) = text.char_indices().find(|(_, c)| banned(*c)) else {
        return Ok(());
    };
    let message = format!("YAML forbids the control character U+{:04X}", found as u32);
    Err(Fault::syntax(from + offset, message))
}
