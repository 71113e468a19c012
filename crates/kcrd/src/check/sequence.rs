//! The input as a row of writes, and what is in force when each has its turn.

use std::collections::HashMap;
use std::path::Path;

use kcrd_admission::Lookup;
use serde_json::Value;

use super::releases::{self, Meeting, Standing, reference};
use crate::index::{Entry, Index};

/// The objects that are to be applied, in their order, beside those that are deployed.
pub(crate) struct Sequence<'a> {
    input: Side<'a>,
    base: Side<'a>,
    /// The input is all of a cluster's objects, so what it lacks is to be deleted.
    is_whole: bool,
}

struct Side<'a> {
    index: &'a Index<'a>,
    /// The Rollouts that are in force, by their workloads.
    rollouts: HashMap<Key<'a>, &'a Entry<'a>>,
}

/// The position of a workload's last copy. Several copies are for several clusters, and then a
/// Rollout goes with the copy in its own folder.
type Key<'a> = (usize, Option<&'a Path>);

/// One object of a [`Sequence`].
#[derive(Clone, Copy)]
pub(super) struct Turn<'a> {
    sequence: &'a Sequence<'a>,
    entry: &'a Entry<'a>,
}

impl<'a> Side<'a> {
    fn new(index: &'a Index<'a>) -> Self {
        let keyed = index.documents().flatten().filter_map(|rollout| {
            let workload = workload_of(rollout.object(), index)?;
            Some((key(workload, rollout, index), rollout))
        });
        let rollouts = keyed.collect();
        Self { index, rollouts }
    }

    fn rollout_of(&self, workload: &'a Entry<'a>) -> Option<&'a Entry<'a>> {
        let key = key(workload, workload, self.index);
        self.rollouts.get(&key).copied()
    }

    /// This side's form of an object that is on the other.
    fn form_of(&self, other: &Entry<'_>) -> Option<&'a Entry<'a>> {
        self.index.nearest_copy(other.object(), other.source.name())
    }

    /// Whether the Rollout is in force for the workload, both of this side.
    fn releases(&self, rollout: &Entry<'_>, workload: &Entry<'_>) -> bool {
        let last = self.index.copies_of(workload.object()).next_back();
        let named = workload_of(rollout.object(), self.index);
        named.map(|it| it.position) == last.map(|it| it.position)
    }
}

fn workload_of<'a>(rollout: &Value, index: &'a Index<'a>) -> Option<&'a Entry<'a>> {
    let reference = reference(rollout)?;
    index.find(
        reference["apiVersion"].as_str()?,
        reference["kind"].as_str()?,
        rollout["metadata"]["namespace"].as_str(),
        reference["name"].as_str()?,
    )
}

fn key<'a>(workload: &Entry<'_>, beside: &Entry<'a>, index: &Index<'_>) -> Key<'a> {
    let mut copies = index.copies_of(workload.object());
    let last = copies.next_back().map_or(0, |it| it.position);
    let folder = Path::new(beside.source.name()).parent();
    (last, copies.next().and(folder))
}

impl<'a> Sequence<'a> {
    pub(super) fn new(input: &'a Index<'a>, base: &'a Index<'a>, is_whole: bool) -> Self {
        Self {
            input: Side::new(input),
            base: Side::new(base),
            is_whole,
        }
    }

    /// Whether a Rollout may have a say in the updates of these texts.
    pub(super) fn has_rollout<'t>(
        mut texts: impl Iterator<Item = &'t str>,
        base: &Index<'_>,
    ) -> bool {
        let mut deployed = base.documents().flatten();
        deployed.any(|it| reference(it.object()).is_some())
            || texts.any(|it| it.contains(releases::GROUP))
    }

    /// `object` is in the input's `file`.
    pub(super) fn turn_of(&'a self, object: &Value, file: &str) -> Option<Turn<'a>> {
        let (sequence, entry) = (self, self.input.index.nearest_copy(object, file)?);
        Some(Turn { sequence, entry })
    }
}

impl<'a> Turn<'a> {
    /// The Rollout that this workload has, or had.
    pub(super) fn rollout(self) -> Option<Meeting<'a>> {
        let Sequence { input, base, .. } = self.sequence;
        let (new, old) = (self.entry, base.form_of(self.entry)?);
        let (rollout, standing) = if let Some(rollout) = input.rollout_of(new) {
            let standing = match base.form_of(rollout) {
                Some(before) if base.releases(before, old) => Standing::InForce,
                Some(before) if before.object()["spec"]["disabled"] == true => Standing::Enabled,
                _ if rollout.position < new.position => Standing::InForce,
                _ => Standing::Late,
            };
            (rollout, standing)
        } else {
            let before = base.rollout_of(old)?;
            // No apply deletes an object, and a cluster also has those of other repositories.
            let is_manifest = before.object()["metadata"]["uid"].is_null();
            let is_covered = self.sequence.is_whole || std::ptr::eq(before.source, old.source);
            match input.form_of(before) {
                Some(now) if input.releases(now, new) => (now, Standing::InForce),
                Some(now) if reference(now.object()).is_some() => {
                    (now, Standing::Ending("gives another workload to"))
                }
                Some(now) => (now, Standing::Ending("disables")),
                None if is_manifest && is_covered => (before, Standing::Ending("removes")),
                None => (before, Standing::OnlyInBase),
            }
        };
        let rollout = rollout.object();
        Some(Meeting { rollout, standing })
    }

    /// `others`, with each PodTransitionRule that is applied later as it is until then.
    pub(super) fn meanwhile(self, others: &'a dyn Lookup) -> impl Lookup {
        Meanwhile { turn: self, others }
    }
}

struct Meanwhile<'a> {
    turn: Turn<'a>,
    others: &'a dyn Lookup,
}

impl<'a> Meanwhile<'a> {
    /// What does not exist yet is `null`, which selects no pod.
    fn form(&self, object: &'a Value) -> &'a Value {
        let Sequence { input, base, .. } = self.turn.sequence;
        let is_later = |it: &&Entry<'_>| {
            it.position > self.turn.entry.position && object["kind"] == "PodTransitionRule"
        };
        let Some(later) = input.index.copies_of(object).next_back().filter(is_later) else {
            return object;
        };
        match base.form_of(later).map(Entry::object) {
            None => &Value::Null,
            // A form that leaves its namespace to the command line would select no pod either.
            Some(old) if old["metadata"]["namespace"] != object["metadata"]["namespace"] => object,
            Some(old) => old,
        }
    }
}

impl Lookup for Meanwhile<'_> {
    fn list(&self, group: &str, kind: &str) -> Vec<&Value> {
        let all = self.others.list(group, kind).into_iter();
        all.map(|it| self.form(it)).collect()
    }

    fn find(
        &self,
        index: &kcrd_admission::Index,
        key: &str,
    ) -> Box<dyn ExactSizeIterator<Item = &Value> + '_> {
        Box::new(self.others.find(index, key).map(|it| self.form(it)))
    }
}
