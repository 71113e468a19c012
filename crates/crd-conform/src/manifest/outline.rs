//! Where each key and item of a document stands.
//!
//! This takes a second parse, which only documents with a finding pay for. The first one has
//! already enforced the limits. JSON goes through here too, as the YAML that it also is.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use serde_saphyr::granit_parser::Event;

use super::error::{Fault, Location};
use super::events::Events;
use super::scalar;

/// A value's place: that of its key in a map, its own in a list.
#[derive(Clone, Debug)]
pub(super) struct Outline {
    pub at: Location,
    /// Shared between an anchor and its aliases, so a finding points at the text to fix.
    children: Arc<Children>,
}

#[derive(Debug, Default)]
struct Children {
    items: Vec<Outline>,
    fields: BTreeMap<String, Outline>,
    repeated: Vec<(String, Location)>,
}

impl Outline {
    pub(super) fn of(text: &str) -> Option<Self> {
        let mut builder = Builder {
            events: Events::new(text),
            anchors: HashMap::new(),
        };
        let (event, at) = builder.events.next_root().ok()??;
        let mut root = builder.node(&event, at).ok()?;
        root.at = root.first_key().unwrap_or(at);
        Some(root)
    }

    fn first_key(&self) -> Option<Location> {
        self.children.fields.values().map(|field| field.at).min()
    }

    /// The item of a `List` document.
    pub(super) fn list_item(&self, index: usize) -> Option<&Self> {
        self.children.fields.get("items")?.children.items.get(index)
    }

    /// The value at `path`, or its nearest ancestor that exists.
    pub(super) fn nearest(&self, path: &str) -> &Self {
        match self.step(path) {
            Some((child, rest)) => child.nearest(rest),
            None => self,
        }
    }

    /// Keys may hold dots and brackets, so the longest one that the path starts with is taken.
    fn step<'p>(&self, path: &'p str) -> Option<(&Self, &'p str)> {
        let Children { items, fields, .. } = &*self.children;
        if let Some(inner) = path.strip_prefix('[') {
            return inner.rmatch_indices(']').find_map(|(end, _)| {
                let (key, rest) = (inner.get(..end)?, inner.get(end + 1..)?);
                let child = fields
                    .get(key)
                    .or_else(|| items.get(key.parse::<usize>().ok()?))?;
                Some((child, rest))
            });
        }
        let path = Some(path).filter(|path| !path.is_empty())?;
        let path = path.strip_prefix('.').unwrap_or(path);
        let ends = path.rmatch_indices(['.', '[']).map(|(end, _)| end);
        std::iter::once(path.len()).chain(ends).find_map(|end| {
            let (key, rest) = path.split_at_checked(end)?;
            Some((fields.get(key)?, rest))
        })
    }

    /// The keys that this map itself repeats, each with the place of the repetition.
    pub(super) fn repeated_here(&self) -> &[(String, Location)] {
        &self.children.repeated
    }

    /// Adds the path and place of every repeated key at or below this value.
    pub(super) fn collect_repeated(&self, path: &str, found: &mut Vec<(String, Location)>) {
        let dot = if path.is_empty() { "" } else { "." };
        for (key, at) in self.repeated_here() {
            found.push((format!("{path}{dot}{key}"), *at));
        }
        for (key, field) in &self.children.fields {
            field.collect_repeated(&format!("{path}{dot}{key}"), found);
        }
        for (index, item) in self.children.items.iter().enumerate() {
            item.collect_repeated(&format!("{path}[{index}]"), found);
        }
    }
}

struct Builder<'a> {
    events: Events<'a>,
    /// An anchor's children, and its text as a key.
    anchors: HashMap<usize, (Arc<Children>, Option<String>)>,
}

impl Builder<'_> {
    fn node(&mut self, event: &Event<'_>, at: Location) -> Result<Outline, Fault> {
        let children = match event {
            Event::SequenceStart { .. } => Arc::new(self.list()?),
            Event::MappingStart { .. } => Arc::new(self.map()?),
            _ => self
                .target(event)
                .map(|anchor| Arc::clone(&anchor.0))
                .unwrap_or_default(),
        };
        if let Some(id) = event.anchor_id() {
            self.anchors
                .insert(id, (Arc::clone(&children), self.key(event)));
        }
        Ok(Outline { at, children })
    }

    fn target(&self, alias: &Event<'_>) -> Option<&(Arc<Children>, Option<String>)> {
        self.anchors.get(&alias.alias_id()?)
    }

    fn key(&self, event: &Event<'_>) -> Option<String> {
        match event.scalar() {
            Some((text, style)) => {
                scalar::key(scalar::value(text.into(), style, event.tag()).ok()?)
            }
            None => self.target(event)?.1.clone(),
        }
    }

    fn list(&mut self) -> Result<Children, Fault> {
        let mut list = Children::default();
        while let Some((event, at)) = self.events.next_child()? {
            list.items.push(self.node(&event, at)?);
        }
        Ok(list)
    }

    fn map(&mut self) -> Result<Children, Fault> {
        let mut map = Children::default();
        let mut written = HashSet::new();
        while let Some((key_event, at)) = self.events.next_child()? {
            self.node(&key_event, at)?;
            let (event, _) = self.events.next()?;
            let value = self.node(&event, at)?;
            if scalar::is_merge_key(&key_event) {
                for merged in value.children.items.iter().rev().chain([&value]) {
                    map.fields.extend(merged.children.fields.clone());
                    map.repeated.extend_from_slice(merged.repeated_here());
                }
            } else if let Some(key) = self.key(&key_event) {
                if !written.insert(key.clone()) {
                    map.repeated.push((key.clone(), at));
                }
                map.fields.insert(key, value);
            }
        }
        // Merges of merges must not multiply the entries.
        map.repeated.sort();
        map.repeated.dedup();
        Ok(map)
    }
}
