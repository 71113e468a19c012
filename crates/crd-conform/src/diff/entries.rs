//! Finds the accepted entry for a difference, in a time that does not grow with the entries.

use std::collections::{HashMap, HashSet};

use super::acceptance::Acceptance;
use super::difference::{Change, Difference};
use super::path::ancestors;

/// An entry's kind, version, path and class, and whether it covers a subtree.
type Key<'a> = (&'a str, Option<&'a str>, &'a str, Option<Change>, bool);

pub(super) struct Entries<'a> {
    all: &'a [Acceptance],
    /// The index of the first entry with each key.
    first: HashMap<Key<'a>, usize>,
    used: HashSet<usize>,
}

fn key(entry: &Acceptance) -> Key<'_> {
    let version = entry.version.as_deref();
    (
        &entry.kind,
        version,
        &entry.path,
        entry.change,
        entry.subtree,
    )
}

impl<'a> Entries<'a> {
    pub(super) fn new(all: &'a [Acceptance]) -> Self {
        let first = all.iter().map(key).zip(0..all.len()).rev().collect();
        let used = HashSet::new();
        Self { all, first, used }
    }

    /// The reason of the first entry that covers `difference`. All that do count as used.
    pub(super) fn reason_for(&mut self, difference: &Difference) -> Option<&'a str> {
        let mut covering = Vec::new();
        let subtrees = ancestors(&difference.path).map(|path| (path, true));
        for (path, subtree) in subtrees.chain([(difference.path.as_str(), false)]) {
            for kind in [&difference.kind, &difference.crd] {
                for version in [None, difference.version.as_deref()] {
                    let keys = [None, Some(difference.change)]
                        .map(|it| (&**kind, version, path, it, subtree));
                    covering.extend(keys.iter().filter_map(|key| self.first.get(key).copied()));
                }
            }
        }
        self.used.extend(&covering);
        Some(&self.all.get(covering.into_iter().min()?)?.reason)
    }

    pub(super) fn unused(&self) -> Vec<Acceptance> {
        let is_used = |entry| {
            self.first
                .get(&key(entry))
                .is_some_and(|it| self.used.contains(it))
        };
        self.all
            .iter()
            .filter(|entry| !is_used(entry))
            .cloned()
            .collect()
    }
}
