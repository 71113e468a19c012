//! Where each key and item of a document stands.
//!
//! This takes a second parse, which only documents with a finding pay for. The first one has
//! already enforced the limits.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::sync::Arc;

use k8s_rules::Segment;

use super::build::Bookmark;
use super::error::Fault;
use super::scalar;
use super::syntax::{Content, Frame, Node, Parser};

/// How many of a printed path's dots and brackets may belong to one key.
const MARKS_IN_KEY: usize = 32;

/// The bytes of a [`Source`](super::Source)'s text that one value takes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Span {
    /// The key, with its quotes. `None` for an item of a list, and for the document.
    pub key: Option<Range<usize>>,
    /// The value, with its anchor, tag and quotes, and without a comment or line break after it.
    /// It is empty for a key that has none.
    pub value: Range<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct Outline {
    pub span: Span,
    /// Shared between an anchor and its aliases, so a finding points at the text to fix.
    children: Option<Arc<Children>>,
}

#[derive(Debug, Default)]
struct Children {
    items: Vec<Outline>,
    fields: BTreeMap<String, Outline>,
}

impl Outline {
    pub(super) fn of(Bookmark { node, parser }: Bookmark<'_>) -> Option<Self> {
        let anchors = HashMap::new();
        Builder { parser, anchors }.node(node).ok()
    }

    /// Where a finding points: at the key in a map, and at the value itself in a list.
    pub(super) fn start(&self) -> usize {
        self.span.key.as_ref().unwrap_or(&self.span.value).start
    }

    pub(super) fn first_key(&self) -> Option<usize> {
        let fields = self.children.as_ref()?.fields.values();
        fields.map(Self::start).min()
    }

    pub(super) fn child(&self, segment: &Segment) -> Option<&Self> {
        let children = self.children.as_ref()?;
        match segment {
            Segment::Field(name) | Segment::Key(name) => children.fields.get(name),
            Segment::Index(index) => children.items.get(*index),
        }
    }

    /// The child that a printed path starts with, and the rest of the path.
    ///
    /// Keys may hold dots and brackets, so the longest one that fits is taken.
    pub(super) fn step<'p>(&self, path: &'p str) -> Option<(&Self, &'p str)> {
        let Children { items, fields } = self.children.as_deref()?;
        let longest_first = |text: &str, marks: &[char], last: Option<usize>| {
            let ends = text.match_indices(marks).map(|(end, _)| end);
            let ends: Vec<_> = ends.take(MARKS_IN_KEY).chain(last).collect();
            ends.into_iter().rev()
        };
        if let Some(inner) = path.strip_prefix('[') {
            return longest_first(inner, &[']'], inner.rfind(']')).find_map(|end| {
                let (key, rest) = (inner.get(..end)?, inner.get(end + 1..)?);
                let item = || items.get(key.parse::<usize>().ok()?);
                Some((fields.get(key).or_else(item)?, rest))
            });
        }
        let path = Some(path).filter(|path| !path.is_empty())?;
        let path = path.strip_prefix('.').unwrap_or(path);
        longest_first(path, &['.', '['], Some(path.len())).find_map(|end| {
            let (key, rest) = path.split_at_checked(end)?;
            Some((fields.get(key)?, rest))
        })
    }
}

struct Builder<'a> {
    parser: Parser<'a>,
    /// An anchor's children, and its text as a key. Those of another item of a `List` are missing.
    anchors: HashMap<&'a str, (Option<Arc<Children>>, Option<String>)>,
}

impl<'a> Builder<'a> {
    fn node(&mut self, node: Node<'a>) -> Result<Outline, Fault> {
        let children = match node.content {
            Content::List(list) => Some(Arc::new(self.list(list)?)),
            Content::Map(map) => Some(Arc::new(self.map(map)?)),
            Content::Alias(name) => self.anchors.get(name).and_then(|it| it.0.clone()),
            Content::Scalar(..) => None,
        };
        if let Some(name) = node.anchor {
            let anchored = (children.clone(), self.key(&node));
            self.anchors.insert(name, anchored);
        }
        let span = Span {
            key: None,
            value: node.start..self.parser.end().max(node.start),
        };
        Ok(Outline { span, children })
    }

    fn key(&self, node: &Node<'a>) -> Option<String> {
        match &node.content {
            Content::Scalar(text, style) => {
                scalar::key(scalar::value(text.clone(), *style, node.tag).ok()?)
            }
            Content::Alias(name) => self.anchors.get(name)?.1.clone(),
            Content::List(_) | Content::Map(_) => None,
        }
    }

    fn list(&mut self, mut list: Frame) -> Result<Children, Fault> {
        let mut children = Children::default();
        while let Some(item) = self.parser.item(&mut list)? {
            children.items.push(self.node(item)?);
        }
        Ok(children)
    }

    fn map(&mut self, mut map: Frame) -> Result<Children, Fault> {
        let mut children = Children::default();
        while let Some(key) = self.parser.key(&mut map)? {
            let (name, merges) = (self.key(&key), scalar::is_merge_key(&key));
            let key = self.node(key)?.span.value;
            let value = self.parser.value(&map)?;
            let mut value = self.node(value)?;
            value.span.key = Some(key);
            if merges {
                let listed = value.children.iter().flat_map(|list| &list.items);
                let maps = listed.rev().chain([&value]);
                for merged in maps.filter_map(|map| map.children.as_ref()) {
                    children.fields.extend(merged.fields.clone());
                }
            } else if let Some(name) = name {
                children.fields.insert(name, value);
            }
        }
        Ok(children)
    }
}
