//! Builds JSON values from the parser's nodes, within the limits.

use std::collections::HashSet;

use k8s_rules::Segment;
use serde_json::map::Entry;
use serde_json::{Map, Value};

use super::anchors::Anchors;
use super::error::Fault;
use super::limits::{DEPTH, Exceeded, MAP_VALUES, VALUES};
use super::repeats::Repeats;
use super::scalar;
use super::syntax::{Content, Frame, Node, Parser};

/// A value that can be read later.
#[derive(Clone, Debug)]
pub(super) struct Bookmark<'a> {
    pub node: Node<'a>,
    /// The parser that has just given `node`.
    pub parser: Parser<'a>,
}

/// One object, or a list of them whose items have not been built.
pub(super) enum Built<'a> {
    Object(Value),
    List {
        /// Every field but `items`.
        header: Value,
        items: Frame,
        /// Stands before the first item.
        parser: Parser<'a>,
    },
}

/// Reads one document, or one item of a `List`.
pub(super) struct Builder<'a, 'b> {
    parser: &'b mut Parser<'a>,
    anchors: &'b mut Anchors<'a>,
    values: usize,
    pub repeats: Repeats,
    /// The object's `items`, which were stepped over in case it turns out to be a `List`.
    items: Option<(Frame, Parser<'a>)>,
}

impl<'a, 'b> Builder<'a, 'b> {
    pub(super) fn new(parser: &'b mut Parser<'a>, anchors: &'b mut Anchors<'a>) -> Self {
        Self {
            parser,
            anchors,
            values: 0,
            repeats: Repeats::default(),
            items: None,
        }
    }

    /// kubectl writes `kind` after `items`, so only the whole object tells whether it is a list.
    pub(super) fn object(&mut self, node: Node<'a>) -> Result<Built<'a>, Fault> {
        let mut value = match node.content {
            Content::Map(frame) if node.anchor.is_none() => self.map(frame, 1, true)?,
            _ => self.value(node, 0)?,
        };
        let Some((items, mut parser)) = self.items.take() else {
            return Ok(Built::Object(value));
        };
        if item_kind(&value).is_some() {
            return Ok(Built::List {
                header: value,
                items,
                parser,
            });
        }
        let earlier = self.repeats.count();
        std::mem::swap(self.parser, &mut parser);
        let built = self.list(items, 2);
        *self.parser = parser;
        self.repeats
            .lie_in(earlier, || Segment::Field("items".into()));
        value["items"] = built?;
        Ok(Built::Object(value))
    }

    /// Steps over a value, and builds only what its anchors name.
    pub(super) fn skip(&mut self, node: Node<'a>, depth: usize) -> Result<(), Fault> {
        if node.anchor.is_some() {
            return Builder::new(self.parser, self.anchors)
                .value(node, depth)
                .map(drop);
        }
        match node.content {
            _ if depth > DEPTH => return Err(Exceeded::Depth.at(node.start)),
            Content::List(mut list) => {
                while let Some(item) = self.parser.item(&mut list)? {
                    self.skip(item, depth + 1)?;
                }
            }
            Content::Map(mut map) => {
                while let Some(key) = self.parser.key(&mut map)? {
                    self.skip(key, depth + 1)?;
                    let value = self.parser.value(&map)?;
                    self.skip(value, depth + 1)?;
                }
            }
            Content::Scalar(..) | Content::Alias(_) => {}
        }
        Ok(())
    }

    /// Builds a value that stands inside `depth` maps and lists.
    #[inline(always)]
    fn value(&mut self, node: Node<'a>, depth: usize) -> Result<Value, Fault> {
        self.spend(1, depth, node.start)?;
        match scalar::obvious_text(node) {
            Ok(text) => Ok(Value::String(text)),
            Err(node) => self.any_value(node, depth),
        }
    }

    fn any_value(&mut self, node: Node<'a>, depth: usize) -> Result<Value, Fault> {
        let at = node.start;
        let anchor = node.anchor.filter(|name| self.anchors.open(name, at));
        let value = match node.content {
            Content::Scalar(text, style) => {
                scalar::value(text, style, node.tag).map_err(|why| Fault::syntax(at, why))?
            }
            Content::List(list) => self.list(list, depth + 1)?,
            Content::Map(map) => {
                self.spend(MAP_VALUES - 1, depth, at)?;
                self.map(map, depth + 1, false)?
            }
            Content::Alias(name) => {
                let (value, size) = self.anchors.copy(name, at)?;
                self.spend(size.values, depth + size.depth, at)?;
                value
            }
        };
        if let Some(name) = anchor {
            self.anchors.close(name, at, &value)?;
        }
        Ok(value)
    }

    #[inline]
    fn spend(&mut self, values: usize, depth: usize, at: usize) -> Result<(), Fault> {
        self.values += values;
        if depth > DEPTH {
            Err(Exceeded::Depth.at(at))
        } else if self.values > VALUES {
            Err(Exceeded::Values.at(at))
        } else {
            Ok(())
        }
    }

    fn list(&mut self, mut list: Frame, depth: usize) -> Result<Value, Fault> {
        let mut items = Vec::new();
        while let Some(item) = self.parser.item(&mut list)? {
            let (earlier, index) = (self.repeats.count(), items.len());
            items.push(self.value(item, depth)?);
            self.repeats.lie_in(earlier, || Segment::Index(index));
        }
        Ok(Value::Array(items))
    }

    fn map(&mut self, mut map: Frame, depth: usize, is_object: bool) -> Result<Value, Fault> {
        let mut fields = Map::new();
        // The keys that only a merge has set, and that the map may still write itself.
        let mut merged: Option<HashSet<String>> = None;
        while let Some(key) = self.parser.key(&mut map)? {
            let (at, merges) = (key.start, scalar::is_merge_key(&key));
            let key = scalar::obvious_text(key).or_else(|key| self.key(key, depth))?;
            let (node, earlier) = (self.parser.value(&map)?, self.repeats.count());
            if merges {
                let merged = merged.get_or_insert_default();
                for (key, value) in merged_fields(self.value(node, depth)?, at)? {
                    self.items.take_if(|_| is_object && key == "items");
                    if fields.insert(key.clone(), value).is_none() {
                        merged.insert(key);
                    }
                }
                continue;
            }
            let value = match is_object && key == "items" {
                true => self.items(node, depth)?,
                false => self.value(node, depth)?,
            };
            self.repeats.lie_in(earlier, || Segment::Field(key.clone()));
            match fields.entry(key) {
                Entry::Vacant(entry) => drop(entry.insert(value)),
                Entry::Occupied(mut entry) => {
                    if !merged.as_mut().is_some_and(|keys| keys.remove(entry.key())) {
                        self.repeats.add(entry.key(), at, *entry.get() == value);
                    }
                    entry.insert(value);
                }
            }
        }
        Ok(Value::Object(fields))
    }

    fn key(&mut self, node: Node<'a>, depth: usize) -> Result<String, Fault> {
        let at = node.start;
        let key = self.value(node, depth)?;
        // Keys do not count as values.
        self.values -= 1;
        scalar::key(key).ok_or_else(|| Fault::syntax(at, "a key cannot be null, a list or a map"))
    }

    /// The value of an object's `items`, or a stand-in for a list that is put off.
    fn items(&mut self, node: Node<'a>, depth: usize) -> Result<Value, Fault> {
        self.items = None;
        let (Content::List(list), None) = (&node.content, node.anchor) else {
            return self.value(node, depth);
        };
        self.items = Some((*list, self.parser.clone()));
        self.skip(node, depth).map(|()| Value::Null)
    }
}

/// For a list such as `CloneSetList`, the kind of its items. It is empty for a plain `List`.
pub(super) fn item_kind(object: &Value) -> Option<&str> {
    let kind = object.get("kind")?.as_str()?.strip_suffix("List")?;
    object.get("apiVersion").and(Some(kind))
}

/// As in kubectl, merged keys replace those written above the `<<`, and of a list of maps the
/// first wins.
fn merged_fields(merged: Value, at: usize) -> Result<Map<String, Value>, Fault> {
    let maps = match merged {
        Value::Array(maps) => maps,
        map => vec![map],
    };
    let mut fields = Map::new();
    for map in maps.into_iter().rev() {
        let Value::Object(map) = map else {
            return Err(Fault::syntax(at, "`<<` takes a map or a list of maps"));
        };
        fields.extend(map);
    }
    Ok(fields)
}
