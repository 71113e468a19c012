//! Writes any API type: what was read as it was read, and of what was built only what was set.

use std::cell::Cell;

use serde::ser::{Error, SerializeMap};
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::field::{AnyField, Atom, Record, View};
use super::merge::overlay;
use super::shape::{Member, Zero};
use super::tape::Node;
use super::unknown::{AsRead, Unknown};

/// Which blank required fields are written.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Blanks {
    /// Those that were read. In a patch, the others would overwrite what the object has.
    Read,
    /// Also those of a struct that was built. This is for an item of a list, which a patch replaces
    /// whole, and for a status.
    Built,
    /// Also those that were missing from what was read.
    All,
}

thread_local! {
    static WRITES_ALL: Cell<bool> = const { Cell::new(false) };
}

impl Blanks {
    pub(crate) fn current() -> Self {
        if WRITES_ALL.get() {
            Self::All
        } else {
            Self::Read
        }
    }

    pub(crate) fn or_built(self) -> Self {
        if self == Self::Read {
            Self::Built
        } else {
            self
        }
    }
}

/// A value as JSON, in which each API struct has all its required fields, blank or not.
///
/// The value may be a user's own type with API structs anywhere in it. serde has no way to pass a
/// setting down to those, hence the flag of the thread.
pub fn with_blanks(value: &impl Serialize) -> serde_json::Result<Value> {
    struct Restore(bool);

    impl Drop for Restore {
        fn drop(&mut self) {
            WRITES_ALL.set(self.0);
        }
    }

    let _restore = Restore(WRITES_ALL.replace(true));
    serde_json::to_value(value)
}

/// The `Serialize` of an API struct.
pub fn encode<S: Serializer>(value: &dyn AnyField, serializer: S) -> Result<S::Ok, S::Error> {
    Written(value.viewed(), Blanks::current()).serialize(serializer)
}

/// A value with the blanks of what was built, unless it is `None`.
pub(super) fn whole(view: View<'_>) -> Option<Value> {
    match view {
        View::Absent => None,
        view => serde_json::to_value(Written::whole(view)).ok(),
    }
}

/// One of Kubernetes' structs, with what it has no place for.
pub(super) fn with_rest(record: &dyn Record, rest: &Unknown) -> Value {
    serde_json::to_value(Fields(record, Some(rest), Blanks::Built)).unwrap_or_default()
}

pub(crate) struct Written<'a>(pub View<'a>, pub Blanks);

impl<'a> Written<'a> {
    pub(crate) fn whole(view: View<'a>) -> Self {
        Self(view, Blanks::Built)
    }
}

impl Serialize for Written<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(view, blanks) = *self;
        match view {
            View::Absent => serializer.serialize_none(),
            View::Atom(atom) => atom.serialize(serializer),
            View::Choice(text, ..) => serializer.serialize_str(text),
            View::Time(time) => time.serialize(serializer),
            View::Json(json) => json.serialize(serializer),
            View::List(list) => {
                serializer.collect_seq(list.views().map(|it| Written(it, blanks.or_built())))
            }
            View::Map(map) => {
                serializer.collect_map(map.views().map(|(key, it)| (key, Written(it, blanks))))
            }
            View::Record(record) => Fields(record, record.rest(), blanks).serialize(serializer),
            View::Foreign(foreign) => {
                let tape = foreign.tape().map_err(Error::custom)?;
                if blanks == Blanks::Read && foreign.is_built() {
                    Sparse(tape.root()).serialize(serializer)
                } else {
                    tape.root().serialize(serializer)
                }
            }
        }
    }
}

struct Fields<'a>(&'a dyn Record, Option<&'a Unknown>, Blanks);

impl Serialize for Fields<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        self.write(&mut map)?;
        map.end()
    }
}

impl Fields<'_> {
    fn write_members<M: SerializeMap>(&self, map: &mut M) -> Result<(), M::Error> {
        let Self(record, rest, blanks) = *self;
        let blanks = if record.is_whole() {
            blanks.or_built()
        } else {
            blanks
        };
        let skips_blanks = blanks == Blanks::Read && rest.is_none_or(|it| !it.was_read);
        for (member, view) in record.views() {
            let read = rest.and_then(|it| it.member(member.name));
            if let (Zero::Inline, View::Record(inline)) = (member.zero, view) {
                match inline.rest() {
                    None => Fields(inline, rest, blanks).write_members(map)?,
                    own => Fields(inline, own, blanks).write(map)?,
                }
            } else if member.zero == Zero::Inline {
                inline(map, Written(view, blanks), read)?;
            } else if !(skips_blanks && member.is_required && is_blank(view)) {
                entry(map, member, Written(view, blanks), read)?;
            }
        }
        Ok(())
    }

    fn write<M: SerializeMap>(&self, map: &mut M) -> Result<(), M::Error> {
        self.write_members(map)?;
        let Self(record, rest, _) = *self;
        // A conversion may bring a key that this version knows, and must not set it by accident.
        let is_member = |key: &str| {
            record
                .members()
                .iter()
                .any(|it| it.name == key && it.zero != Zero::Inline)
        };
        let unknown = rest.into_iter().flat_map(Unknown::fields);
        let mut unknown = unknown.filter(|(key, _)| !is_member(key));
        unknown.try_for_each(|(key, value)| map.serialize_entry(key, value))
    }
}

/// Writes a member, unless it is `None` or was missing and is unchanged.
pub(crate) fn entry<M: SerializeMap>(
    map: &mut M,
    member: &Member,
    value: Written<'_>,
    read: Option<&AsRead>,
) -> Result<(), M::Error> {
    match read
        .map(|it| over(it, &value))
        .transpose()
        .map_err(Error::custom)?
    {
        Some(Outcome::Missing) => Ok(()),
        Some(Outcome::Merged(merged)) => map.serialize_entry(member.name, &merged),
        Some(Outcome::Replaced) | None if matches!(value.0, View::Absent) => Ok(()),
        Some(Outcome::Replaced) | None => map.serialize_entry(member.name, &value),
    }
}

fn inline<M: SerializeMap>(
    map: &mut M,
    value: Written<'_>,
    read: Option<&AsRead>,
) -> Result<(), M::Error> {
    match (
        read.map(|it| over(it, &value))
            .transpose()
            .map_err(Error::custom)?,
        value.0,
    ) {
        (Some(Outcome::Merged(Value::Object(fields))), _) => fields
            .iter()
            .try_for_each(|(key, it)| map.serialize_entry(key, it)),
        (_, View::Foreign(foreign)) => {
            let tape = foreign.tape().map_err(Error::custom)?;
            let mut entries = tape.root().entries().into_iter().flatten();
            entries.try_for_each(|(key, it)| map.serialize_entry(key, &it))
        }
        _ => Ok(()),
    }
}

/// What became of a member since it was read.
enum Outcome {
    /// It was missing, and is unchanged.
    Missing,
    /// What was read, with any changes.
    Merged(Value),
    /// Nothing of what was read is left.
    Replaced,
}

fn over(read: &AsRead, value: &Written<'_>) -> serde_json::Result<Outcome> {
    let after = whole(value.0);
    Ok(match (&read.raw, &read.before, &after) {
        (None, ..) if after == read.before && value.1 != Blanks::All => Outcome::Missing,
        (Some(raw), ..) if after == read.before => Outcome::Merged(raw.clone()),
        (Some(raw), Some(before), Some(after)) => Outcome::Merged(overlay(raw, before, after)?),
        _ => Outcome::Replaced,
    })
}

/// Whether a value was built and nothing was set in it. A number or a flag is never blank, since its
/// zero may be meant.
fn is_blank(view: View<'_>) -> bool {
    match view {
        View::Absent => true,
        View::Atom(Atom::Text(text)) | View::Choice(text, ..) => text.is_empty(),
        View::Atom(_) | View::Time(_) => false,
        View::Json(json) => json.is_null(),
        View::List(list) => list.item(0).is_none(),
        View::Map(map) => map.views().next().is_none(),
        View::Record(record) => {
            let is_unset = |(member, view): (&Member, View<'_>)| {
                if member.is_required {
                    is_blank(view)
                } else {
                    matches!(view, View::Absent)
                }
            };
            record.rest().is_none_or(|it| !it.was_read) && record.views().all(is_unset)
        }
        View::Foreign(foreign) => foreign.is_blank(),
    }
}

/// One of Kubernetes' types, without the required fields that k8s-openapi writes when they are blank.
struct Sparse<'a>(Node<'a>);

impl Serialize for Sparse<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Some(entries) = self.0.entries() else {
            return self.0.serialize(serializer);
        };
        let is_blank = |key: &str, value: Node<'_>| match key {
            "containers" => value.items().is_some_and(|mut it| it.next().is_none()),
            "selector" | "template" => value.entries().is_some_and(|mut it| it.next().is_none()),
            _ => false,
        };
        let set = entries.filter(|&(key, value)| !is_blank(key, value));
        serializer.collect_map(set.map(|(key, value)| (key, Sparse(value))))
    }
}
