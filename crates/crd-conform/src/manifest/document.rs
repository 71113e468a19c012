//! One object of a stream, and the way back from its paths to the text.

use std::ops::Range;
use std::sync::OnceLock;

use k8s_rules::FieldPath;
use serde_json::Value;

use super::build::Bookmark;
use super::error::{Error, ErrorKind, Fault, Location};
use super::outline::{Outline, Span};
use super::repeats::Repeats;
use super::text::Text;

/// One document of a [`Source`](super::Source), or one item of a `List` document.
#[derive(Debug)]
pub struct Document<'a> {
    /// The JSON that kubectl would send. Changing or taking it does not disturb [`Self::locate`].
    pub value: Value,
    source: &'a Text,
    /// `None` for an item of a `List`.
    range: Option<Range<usize>>,
    start: Bookmark<'a>,
    pub(super) repeats: Repeats,
    outline: OnceLock<Option<Outline>>,
}

/// A key that its map already had. The value keeps the last one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DuplicateKey {
    /// The key's JSON path.
    pub path: String,
    /// The same path, with its segments.
    pub field: FieldPath,
    /// Where the key stands again.
    pub location: Location,
    /// Whether it has the same value both times, so that nothing is lost.
    pub is_same: bool,
}

impl<'a> Document<'a> {
    pub(super) fn new(
        value: Value,
        source: &'a Text,
        range: Option<Range<usize>>,
        start: Bookmark<'a>,
    ) -> Self {
        Self {
            value,
            source,
            range,
            start,
            repeats: Repeats::default(),
            outline: OnceLock::new(),
        }
    }

    /// Where the key or list item at `field` stands, or else its nearest ancestor.
    ///
    /// The empty path is the document. The first call parses the text again.
    pub fn locate_field(&self, field: &FieldPath) -> Location {
        let mut segments = field.segments().iter();
        self.locate_by(|outline| outline.child(segments.next()?))
    }

    /// As [`Self::locate_field`], for a path that a person typed: `spec.containers[0].name`.
    ///
    /// A map's key may follow a dot even if it holds dots, or stand in brackets.
    pub fn locate(&self, mut path: &str) -> Location {
        self.locate_by(|outline| {
            let (child, rest) = outline.step(path)?;
            path = rest;
            Some(child)
        })
    }

    /// Where the value at `field` is written, or `None` if it is not.
    ///
    /// A value inside an alias or a merge has the span of the anchor's text.
    pub fn span(&self, field: &FieldPath) -> Option<Span> {
        let mut segments = field.segments().iter();
        let found = segments.try_fold(self.outline()?, Outline::child)?;
        Some(found.span.clone())
    }

    /// The repeated keys, in the order of the text, and no more than a thousand.
    ///
    /// Overriding a merged key is not a repeat.
    pub fn duplicate_keys(&self) -> Vec<DuplicateKey> {
        let key = |(at, field, is_same): (usize, FieldPath, bool)| DuplicateKey {
            path: field.to_string(),
            field,
            location: self.source.location(at),
            is_same,
        };
        self.repeats.sorted().into_iter().map(key).collect()
    }

    /// The document as it was written, comments included. `None` for an item of a `List`.
    pub fn text(&self) -> Option<&'a str> {
        self.source.content.get(self.range()?)
    }

    /// The bytes that [`Self::text`] takes in the text of the source.
    pub fn range(&self) -> Option<Range<usize>> {
        self.range.clone()
    }

    /// The value, unless it repeats a key or is not an object.
    pub fn into_object(self) -> Result<Value, Error> {
        let fault = if let Some((at, path, _)) = self.repeats.sorted().first() {
            let path = path.to_string();
            let message = format!(
                "the key {} is written twice, and kubectl would keep only the last; remove one",
                path.escape_debug()
            );
            Fault::new(ErrorKind::DuplicateKey, *at, message)
        } else if !self.value.is_object() {
            let message = "the document is not an object with an apiVersion and a kind";
            Fault::new(ErrorKind::NotAnObject, self.start.node.start, message)
        } else {
            return Ok(self.value);
        };
        Err(self.source.error(fault))
    }

    /// The place of the last value that `step` leads to from the top.
    fn locate_by(&self, mut step: impl FnMut(&Outline) -> Option<&Outline>) -> Location {
        let below = self.outline().and_then(|root| {
            let Some(first) = step(root) else {
                return self.range.as_ref().and(root.first_key());
            };
            let steps = std::iter::successors(Some(first), |outline| step(outline));
            steps.last().map(Outline::start)
        });
        self.source.location(below.unwrap_or(self.start.node.start))
    }

    fn outline(&self) -> Option<&Outline> {
        let parse = || Outline::of(self.start.clone());
        self.outline.get_or_init(parse).as_ref()
    }
}
