//! One object of a stream, and the way back from its paths to the text.

use std::sync::{Arc, OnceLock};

use serde_json::Value;

use super::error::{Error, ErrorKind, Fault, Location};
use super::outline::Outline;
use super::source::Source;

/// The text of one document, which the items of a `List` share.
#[derive(Debug)]
pub(super) struct Piece<'a> {
    source: &'a Source,
    text: &'a str,
    origin: Location,
    keys_repeat: bool,
    outline: OnceLock<Option<Outline>>,
}

impl<'a> Piece<'a> {
    pub(super) fn new(
        source: &'a Source,
        text: &'a str,
        origin: Location,
        keys_repeat: bool,
    ) -> Self {
        let outline = OnceLock::new();
        Self {
            source,
            text,
            origin,
            keys_repeat,
            outline,
        }
    }

    fn outline(&self) -> Option<&Outline> {
        self.outline.get_or_init(|| Outline::of(self.text)).as_ref()
    }
}

/// One document of a [`Source`], or one item of a `List` document.
#[derive(Debug)]
pub struct Document<'a> {
    /// The JSON that kubectl would send. Changing or taking it does not disturb [`Self::locate`].
    pub value: Value,
    piece: Arc<Piece<'a>>,
    item: Option<usize>,
}

/// A key that its map already had. The value keeps the last one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DuplicateKey {
    /// The key's JSON path.
    pub path: String,
    /// Where the key stands again.
    pub location: Location,
}

impl<'a> Document<'a> {
    /// Where the key or list item at `path` stands, or else its nearest ancestor.
    ///
    /// A path reads `spec.containers[0].name`. A map's key may follow a dot even if it holds dots,
    /// or stand in brackets. The empty path is the document. The first call parses the text again.
    pub fn locate(&self, path: &str) -> Location {
        let at = self.outline().map(|root| root.nearest(path).at);
        at.unwrap_or(Location::START)
            .counted_from(self.piece.origin)
    }

    /// Every repeated key, in the order of the text. Overriding a merged key is not a repeat.
    pub fn duplicate_keys(&self) -> Vec<DuplicateKey> {
        let mut found = Vec::new();
        if self.piece.keys_repeat
            && let Some(root) = self.outline()
        {
            root.collect_repeated("", &mut found);
            // A `List` is no document of its own, so its first item speaks for it.
            if let (Some(0), Some(list)) = (self.item, self.piece.outline()) {
                found.extend_from_slice(list.repeated_here());
            }
        }
        found.sort_by_key(|(_, at)| *at);
        found.dedup_by_key(|(_, at)| *at);
        let in_file = |(path, at): (String, Location)| DuplicateKey {
            path,
            location: at.counted_from(self.piece.origin),
        };
        found.into_iter().map(in_file).collect()
    }

    /// The document as it was written, comments included. `None` for an item of a `List`.
    pub fn text(&self) -> Option<&'a str> {
        self.item.is_none().then_some(self.piece.text)
    }

    /// The value, unless it repeats a key or is not an object.
    pub fn into_object(self) -> Result<Value, Error> {
        let fault = if let Some(key) = self.duplicate_keys().first() {
            let message = format!("the key {} is written twice; keep one", key.path);
            Fault::new(ErrorKind::DuplicateKey, key.location, message)
        } else if !self.value.is_object() {
            let message = "the document is not an object with an apiVersion and a kind";
            Fault::new(ErrorKind::NotAnObject, self.locate(""), message)
        } else {
            return Ok(self.value);
        };
        Err(fault.in_file(self.piece.source.name(), Location::START))
    }

    fn outline(&self) -> Option<&Outline> {
        let root = self.piece.outline()?;
        self.item.map_or(Some(root), |index| root.list_item(index))
    }
}

/// The document itself, or the items if it is a list such as `List` or `CloneSetList`.
pub(super) fn expand(piece: Piece<'_>, mut value: Value) -> Vec<Document<'_>> {
    let piece = Arc::new(piece);
    let document = |item, value| Document {
        value,
        piece: Arc::clone(&piece),
        item,
    };
    match take_items(&mut value) {
        Some(items) => (0..)
            .zip(items)
            .map(|(index, item)| document(Some(index), item))
            .collect(),
        None => vec![document(None, value)],
    }
}

fn take_items(list: &mut Value) -> Option<Vec<Value>> {
    let kind = list.get("kind")?.as_str()?.strip_suffix("List")?.to_owned();
    let api_version = list.get("apiVersion")?.clone();
    let mut items = match list.get_mut("items")? {
        Value::Array(items) => std::mem::take(items),
        Value::Null => Vec::new(),
        _ => return None,
    };
    // The server leaves the type out of the items of a typed list.
    for item in items.iter_mut().filter_map(Value::as_object_mut) {
        if !kind.is_empty() && !item.contains_key("kind") && !item.contains_key("apiVersion") {
            item.insert("kind".into(), kind.clone().into());
            item.insert("apiVersion".into(), api_version.clone());
        }
    }
    Some(items)
}
