//! A place in a user's file, and the rendered document that is traced to it.

use crd_conform::manifest::{Document, Location, Source};
use k8s_rules::Segment;
use serde_json::Value;

pub(super) struct Rendered<'a> {
    pub document: &'a Document<'a>,
    pub source: &'a Source,
    /// A judge may have taken the document's value.
    pub object: Value,
}

/// A file to edit, and the place in it if that can be known.
pub(crate) struct Site {
    pub file: String,
    pub location: Option<Location>,
    pub source: Option<Source>,
}

impl Site {
    pub(super) fn file(file: String) -> Self {
        Self {
            file,
            location: None,
            source: None,
        }
    }
}

/// A place that was found without the parser, which alone can make one.
pub(super) fn location(line: usize, column: usize) -> Option<Location> {
    let mut location = Source::new("", "{}").documents().next()?.ok()?.locate("");
    (location.line, location.column) = (line, column);
    Some(location)
}

pub(super) fn child<'a>(value: &'a Value, segment: &Segment) -> Option<&'a Value> {
    match segment {
        Segment::Index(index) => value.get(index),
        named => value.get(named.name()?),
    }
}
