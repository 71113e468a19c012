//! A place in a user's file, and the rendered document that is traced to it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use crd_conform::manifest::{Document, Location, Source};
use serde_json::Value;

use crate::paths::shown;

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
    pub source: Option<&'static Source>,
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

/// A user's file, with those of its documents that parse.
pub(super) struct Written {
    name: String,
    pub source: &'static Source,
    pub documents: Vec<Document<'static>>,
}

impl Written {
    /// Parses each file once and keeps it until the process ends, since many findings of many
    /// overlays may lead to it.
    pub(super) fn open(file: &Path) -> Option<&'static Self> {
        static OPENED: Mutex<BTreeMap<PathBuf, Option<&Written>>> = Mutex::new(BTreeMap::new());
        let read = || {
            let source = file.is_file().then(|| Source::open(file))?.ok()?;
            let source: &Source = Box::leak(Box::new(source));
            Some(&*Box::leak(Box::new(Self {
                name: shown(file),
                source,
                documents: source.documents().flatten().collect(),
            })))
        };
        let mut opened = OPENED.lock().ok()?;
        *opened.entry(file.to_owned()).or_insert_with(read)
    }

    pub(super) fn site(&self, location: Option<Location>) -> Site {
        Site {
            file: self.name.clone(),
            location,
            source: Some(self.source),
        }
    }
}

/// A place that was found without the parser, which alone can make one.
pub(super) fn location(line: usize, column: usize) -> Option<Location> {
    let mut location = Source::new("", "{}").documents().next()?.ok()?.locate("");
    (location.line, location.column) = (line, column);
    Some(location)
}
