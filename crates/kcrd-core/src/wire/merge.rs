//! Writes the raw object with the typed changes laid over it.

use std::collections::BTreeMap;

use serde::ser::{SerializeMap, SerializeSeq};
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::pairing::origins;
use super::tape::{Entries, Node, Tape};

/// `raw` with the changes from `before` to `after`, for callers that hold all three as JSON.
pub fn overlay(raw: &Value, before: &Value, after: &Value) -> serde_json::Result<Value> {
    let [raw, before, after] = [raw, before, after].map(Tape::record);
    let tapes = [raw?, before?, after?];
    let [raw, before, after] = tapes.each_ref().map(Tape::root);
    serde_json::to_value(Merge { raw, before, after })
}

/// One place in the three forms of an object.
pub(crate) struct Merge<'a> {
    /// What was read.
    pub raw: Node<'a>,
    /// What the type wrote for that, before any change.
    pub before: Node<'a>,
    /// What it writes now.
    pub after: Node<'a>,
}

impl Serialize for Merge<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { raw, before, after } = *self;
        if before == after {
            return raw.serialize(serializer);
        }
        if let [Some(raw), Some(before), Some(after)] = [raw, before, after].map(Node::entries) {
            return merge_map(raw, before, after, serializer);
        }
        match [raw, before, after].map(|it| it.items().map(Vec::from_iter)) {
            [Some(raw), Some(before), Some(after)] if raw.len() == before.len() => {
                merge_list(&raw, &before, &after, serializer)
            }
            _ => after.serialize(serializer),
        }
    }
}

/// What the type wrote for one key.
#[derive(Clone, Copy, Default)]
struct Typed<'a> {
    before: Option<Node<'a>>,
    after: Option<Node<'a>>,
    in_raw: bool,
}

fn merge_map<'a, S: Serializer>(
    raw: Entries<'a>,
    before: Entries<'a>,
    after: Entries<'a>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let mut typed: BTreeMap<&str, Typed<'a>> = BTreeMap::new();
    for (key, value) in before {
        typed.entry(key).or_default().before = Some(value);
    }
    for (key, value) in after {
        typed.entry(key).or_default().after = Some(value);
    }
    let mut map = serializer.serialize_map(None)?;
    for (key, raw) in raw {
        let Some(known) = typed.get_mut(key) else {
            map.serialize_entry(key, &raw)?;
            continue;
        };
        known.in_raw = true;
        match (known.before, known.after) {
            (Some(before), Some(after)) => {
                map.serialize_entry(key, &Merge { raw, before, after })?;
            }
            (None, Some(after)) => map.serialize_entry(key, &after)?,
            (_, None) => {}
        }
    }
    // The type writes zero values for required fields that were missing. Untouched, they stay out.
    let is_added = |it: &Typed<'_>| !it.in_raw && it.before != it.after;
    for (key, known) in typed.iter().filter(|(_, it)| is_added(it)) {
        if let Some(after) = &known.after {
            map.serialize_entry(key, after)?;
        }
    }
    map.end()
}

fn merge_list<S: Serializer>(
    raw: &[Node<'_>],
    before: &[Node<'_>],
    after: &[Node<'_>],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let mut list = serializer.serialize_seq(Some(after.len()))?;
    for (&after, origin) in after.iter().zip(origins(before, after)) {
        match origin.and_then(|index| raw.get(index).zip(before.get(index))) {
            Some((&raw, &before)) => list.serialize_element(&Merge { raw, before, after })?,
            None => list.serialize_element(&after)?,
        }
    }
    list.end()
}
