//! What the comparisons of a CRD and of a schema share: a pair of values, and a place to record.

use std::collections::{BTreeSet, HashMap};

use serde_json::Value;

use super::difference::{Change, Difference};

/// One of the two CRDs.
#[derive(Clone, Copy)]
pub(super) struct Side<'a> {
    pub name: &'a str,
    pub kind: &'a str,
    pub structure: &'a Value,
    /// Its `status.storedVersions`, which only a CRD from a cluster has.
    pub stored_versions: &'a [String],
}

/// What the old and the new CRD hold at one place.
#[derive(Clone, Copy)]
pub(super) struct Pair<'a> {
    pub old: Option<&'a Value>,
    pub new: Option<&'a Value>,
}

impl<'a> Pair<'a> {
    pub(super) fn of(old: &'a Value, new: &'a Value) -> Self {
        let (old, new) = (Some(old), Some(new));
        Self { old, new }
    }

    pub(super) fn get(self, key: &str) -> Self {
        let [old, new] = self.sides().map(|side| side?.get(key));
        Self { old, new }
    }

    pub(super) fn sides(self) -> [Option<&'a Value>; 2] {
        [self.old, self.new]
    }

    pub(super) fn differs(self) -> bool {
        self.old != self.new
    }

    pub(super) fn both(self, test: fn(&Value) -> bool) -> bool {
        self.sides().into_iter().all(|side| side.is_some_and(test))
    }

    /// The keys at which two objects differ, in order. An absent side counts as empty.
    /// `None` if a side is no object, or if one is absent and the other empty.
    pub(super) fn entries(self) -> Option<Vec<(&'a str, Self)>> {
        let mut keys = BTreeSet::new();
        for side in self.sides().into_iter().flatten() {
            keys.extend(side.as_object()?.keys());
        }
        let entries = keys.into_iter().map(|key| (key.as_str(), self.get(key)));
        let entries: Vec<_> = entries.filter(|(_, pair)| pair.differs()).collect();
        (!entries.is_empty()).then_some(entries)
    }

    /// The items of two lists. What is not a list counts as empty.
    pub(super) fn lists(self) -> [&'a [Value]; 2] {
        let items = |side: Option<&'a Value>| side.and_then(Value::as_array).map(Vec::as_slice);
        self.sides().map(|side| items(side).unwrap_or_default())
    }

    /// Whether the old list has an item that the new one lacks.
    pub(super) fn loses_items(self) -> bool {
        let [old, new] = self.lists();
        let kept: BTreeSet<String> = new.iter().map(Value::to_string).collect();
        old.iter().any(|item| !kept.contains(&item.to_string()))
    }
}

/// A node of both schemas, with the way to it.
pub(super) struct Node<'a> {
    pub pair: Pair<'a>,
    pub above: Option<(&'a Node<'a>, Step<'a>)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Step<'a> {
    Field(&'a str),
    Item,
    /// A value of a map.
    Entry,
}

impl<'a> Node<'a> {
    pub(super) fn below(&'a self, step: Step<'a>, pair: Pair<'a>) -> Self {
        let above = Some((self, step));
        Self { pair, above }
    }

    /// The most fields that an old value can have, if it has a bound.
    pub(super) fn most_fields(&self) -> Option<u64> {
        let old = |key| self.pair.get(key).old;
        // A resource keeps its standard fields and their parts, whatever its schema says.
        let is_open = matches!(self.above, None | Some((_, Step::Field("metadata"))))
            || old("type").is_none_or(|it| it != "object")
            || is_true(old("x-kubernetes-embedded-resource"))
            || is_true(old("x-kubernetes-preserve-unknown-fields"))
            || old("additionalProperties").is_some();
        let declared = old("properties").and_then(Value::as_object);
        let declared = (!is_open).then(|| declared.map_or(0, |it| it.len() as u64));
        let limit = old("maxProperties").and_then(Value::as_u64);
        declared.into_iter().chain(limit).min()
    }
}

pub(super) fn is_true(value: Option<&Value>) -> bool {
    value == Some(&Value::Bool(true))
}

/// Where a difference is: a path, and within a schema the keyword.
#[derive(Clone, Copy)]
pub(super) struct At<'a>(pub &'a str, pub Option<&'a str>);

/// Collects the differences of one CRD.
#[derive(Default)]
pub(super) struct Recorder<'a> {
    pub crd: &'a str,
    pub kind: &'a str,
    pub version: Option<String>,
    pub found: Vec<Difference>,
}

impl Recorder<'_> {
    pub(super) fn record(&mut self, at: At, pair: Pair, change: Change, breaking: bool) {
        self.found.push(Difference {
            crd: self.crd.to_owned(),
            kind: self.kind.to_owned(),
            version: self.version.clone(),
            path: at.0.to_owned(),
            keyword: at.1.map(str::to_owned),
            change,
            breaking,
            old: pair.old.cloned(),
            new: pair.new.cloned(),
            accepted: None,
            consequences: Vec::new(),
        });
    }

    pub(super) fn unclassified(&mut self, at: At, pair: Pair) {
        self.record(at, pair, Change::Unclassified, true);
    }

    /// Pairs the items of two lists by their `key`, visits those that differ, and records a new
    /// order. Items with the same key pair up in turn.
    pub(super) fn keyed_list<'v>(
        &mut self,
        at: At,
        lists: Pair<'v>,
        key: &str,
        mut visit: impl FnMut(&mut Self, &'v str, Pair<'v>),
    ) {
        let [Some(old), Some(new)] = lists.sides().map(|list| keyed(list, key)) else {
            return self.unclassified(at, lists);
        };
        if old.is_empty() && new.is_empty() {
            // An empty list on one side, and none on the other.
            return self.unclassified(at, lists);
        }
        let mut unpaired: Vec<_> = new.iter().copied().map(Some).collect();
        let mut waiting = HashMap::<_, Vec<_>>::new();
        for (index, (name, _)) in new.iter().enumerate().rev() {
            waiting.entry(*name).or_default().push(index);
        }
        let mut positions = Vec::new();
        for &(name, item) in &old {
            let position = waiting.get_mut(name).and_then(Vec::pop);
            positions.extend(position);
            let new = position.and_then(|index| Some(unpaired.get_mut(index)?.take()?.1));
            if new != Some(item) {
                let old = Some(item);
                visit(self, name, Pair { old, new });
            }
        }
        for (name, item) in unpaired.into_iter().flatten() {
            let (old, new) = (None, Some(item));
            visit(self, name, Pair { old, new });
        }
        if !positions.is_sorted() {
            let [old, new] = [old, new].map(|list| list.iter().map(|(name, _)| *name).collect());
            self.record(at, Pair::of(&old, &new), Change::Order, false);
        }
    }
}

/// Each item with its key, or `None` if this is not a list of such items.
fn keyed<'v>(list: Option<&'v Value>, key: &str) -> Option<Vec<(&'v str, &'v Value)>> {
    let Some(list) = list else {
        return Some(Vec::new());
    };
    let named = |item: &'v Value| Some((item.get(key)?.as_str()?, item));
    list.as_array()?.iter().map(named).collect()
}
