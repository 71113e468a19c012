//! Tells which item of a changed list is which item of the old one.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::tape::Node;

/// For each item of `after`, its index in `before`, unless it is new.
pub(super) fn origins(before: &[Node<'_>], after: &[Node<'_>]) -> Vec<Option<usize>> {
    let mut pairing = Pairing {
        before,
        after,
        origins: vec![None; after.len()],
        taken: vec![false; before.len()],
    };
    pairing.by_key(Some);
    pairing.by_likeness();
    pairing.by_key(name);
    pairing.by_position();
    pairing.origins
}

struct Pairing<'a> {
    before: &'a [Node<'a>],
    after: &'a [Node<'a>],
    /// As long as `after`.
    origins: Vec<Option<usize>>,
    /// As long as `before`.
    taken: Vec<bool>,
}

impl<'a> Pairing<'a> {
    /// Pairs the items with equal keys: those that have not moved, then the others in order.
    fn by_key(&mut self, key: impl Fn(Node<'a>) -> Option<Node<'a>>) {
        for index in 0..self.after.len() {
            self.pair_if(index, index, |old, new| {
                key(old).is_some_and(|it| Some(it) == key(new))
            });
        }
        let mut free: HashMap<Node<'a>, Vec<usize>> = HashMap::new();
        for old in (0..self.before.len()).rev().filter(|&it| !self.taken[it]) {
            if let Some(key) = key(self.before[old]) {
                free.entry(key).or_default().push(old);
            }
        }
        for new in 0..self.after.len() {
            if self.origins[new].is_none()
                && let Some(old) = key(self.after[new]).and_then(|it| free.get_mut(&it)?.pop())
            {
                self.pair_if(old, new, |_, _| true);
            }
        }
    }

    /// Pairs an item with the old one that shares the most entries that no other old one has, such as
    /// a toleration's key.
    fn by_likeness(&mut self) {
        let entries = |item: Node<'a>| item.entries().into_iter().flatten();
        let mut owners: HashMap<(&str, Node<'a>), Option<usize>> = HashMap::new();
        for old in (0..self.before.len()).filter(|&it| !self.taken[it]) {
            for entry in entries(self.before[old]) {
                owners
                    .entry(entry)
                    .and_modify(|it| *it = None)
                    .or_insert(Some(old));
            }
        }
        let mut shared: BTreeMap<(usize, usize), usize> = BTreeMap::new();
        for (new, &item) in self.after.iter().enumerate() {
            for old in entries(item).filter_map(|it| *owners.get(&it)?) {
                *shared.entry((old, new)).or_default() += 1;
            }
        }
        let mut pairs = Vec::from_iter(shared);
        pairs.sort_by_key(|&((old, new), count)| (Reverse(count), old.abs_diff(new)));
        for ((old, new), _) in pairs {
            self.pair_if(old, new, |old, new| {
                may_be_edit(old, new) || name(old) == name(new)
            });
        }
    }

    /// Pairs an item with the one that followed the same neighbour, or else had the same index.
    fn by_position(&mut self) {
        for new in 0..self.after.len() {
            if let Some(neighbour) = new.checked_sub(1).and_then(|it| self.origins[it]) {
                self.pair_if(neighbour + 1, new, may_be_edit);
            }
            self.pair_if(new, new, may_be_edit);
        }
    }

    fn pair_if(&mut self, old: usize, new: usize, test: impl Fn(Node<'a>, Node<'a>) -> bool) {
        if self.taken.get(old) == Some(&false)
            && self.origins[new].is_none()
            && test(self.before[old], self.after[new])
        {
            self.taken[old] = true;
            self.origins[new] = Some(old);
        }
    }
}

/// An item with another name took the old one's place, and is not that item. Even if all that the
/// type knows of them is equal, the old one's unknown fields could give the new one another meaning.
fn may_be_edit<'a>(old: Node<'a>, new: Node<'a>) -> bool {
    name(old).is_none() || name(new).is_none()
}

fn name(item: Node<'_>) -> Option<Node<'_>> {
    let entry = item.entries()?.find(|(key, _)| *key == "name");
    entry.map(|(_, name)| name)
}
