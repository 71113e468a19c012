//! Reads any API type as Go does: start from the zero value, and set each field that is present.
//!
//! No value is an error here. One that its field would not write back as it came is handed up to the
//! nearest struct, which keeps it in its [`Unknown`].

use std::fmt;

use k8s_rules::Path;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::field::{AnyField, Atom, Field, Foreign, List, Map, Record, Slot, View};
use super::misfit::Misfit;
use super::notes::Notes;
use super::shape::{Member, Zero};
use super::tape::{Capture, Extent, Tape, Token};
use super::text::Text;
use super::unknown::{AsRead, Unknown};
use super::write::{self, Written};

/// The `Deserialize` of an API struct.
pub fn decode<'de, T: Field, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    let mut value = T::zero();
    fill(&mut value, deserializer, &mut Notes::keeping())?;
    Ok(value)
}

/// Reads into a zero value. It fails if the input as a whole is of another type.
pub(crate) fn fill<'de, D: Deserializer<'de>>(
    target: &mut dyn AnyField,
    deserializer: D,
    notes: &mut Notes,
) -> Result<(), D::Error> {
    let reader = &mut Reader {
        notes,
        scratch: Tape::default(),
    };
    let fit = Place {
        target,
        at: &Path::TOP,
        reader,
    }
    .deserialize(deserializer)?;
    match (fit, notes.unreadable_top()) {
        (Fit::Void(_), Some(expected)) => Err(Error::custom(format_args!("expected {expected}"))),
        _ => Ok(()),
    }
}

impl Notes {
    /// The places in what `value` would write now.
    pub fn of<T: Field>(value: &T) -> Self {
        Self::between(value, &mut T::zero())
    }

    fn between(value: &dyn AnyField, copy: &mut dyn AnyField) -> Self {
        let mut notes = Self::forgetting();
        if let Ok(tape) = Tape::record(&Written::whole(value.viewed())) {
            let _ = tape.replay(|from| fill(copy, from, &mut notes));
        }
        notes
    }

    fn unreadable_top(&self) -> Option<&str> {
        let top = self.list.last().filter(|it| it.at.segments().is_empty())?;
        top.expected.as_deref()
    }
}

/// How well a value holds what was read.
enum Fit {
    /// It writes the same.
    Exact,
    /// It holds some of this, or spells it differently.
    Loose(Box<Value>),
    /// It holds nothing of this, which is `null` or of another type.
    Void(Box<Value>),
}

struct Reader<'a> {
    notes: &'a mut Notes,
    /// Values on their way into one of Kubernetes' types.
    scratch: Tape,
}

impl Reader<'_> {
    /// What must be written for a value while it is unchanged, unless it writes that by itself.
    #[inline(always)]
    fn raw(&self, fit: Fit) -> Option<Value> {
        match fit {
            Fit::Loose(raw) => Some(*raw),
            Fit::Void(raw) if self.notes.keeps => Some(*raw),
            Fit::Void(_) | Fit::Exact => None,
        }
    }

    #[cold]
    fn void(&mut self, raw: Value, expected: &str, at: &Path<'_>) -> Fit {
        self.notes
            .misfit(self.notes.count(), *at, &Misfit::expecting(expected));
        Fit::Void(raw.into())
    }

    /// Gives a value of no particular type to a slot that is not made for it.
    #[cold]
    fn other(&mut self, slot: Slot<'_>, raw: Value, at: &Path<'_>) -> Fit {
        let expected = match slot {
            Slot::Json(json) => {
                *json = raw;
                return Fit::Exact;
            }
            Slot::Foreign(foreign) => {
                let start = self.scratch.end();
                let _ = serde::Serialize::serialize(&raw, &mut self.scratch);
                return self.foreign(foreign, start, at);
            }
            Slot::Scalar(scalar) => scalar.set(Atom::Float(0.5)).err().unwrap_or_default(),
            Slot::List(_) => "a list",
            Slot::Map(_) | Slot::Record(_) => "an object",
        };
        self.void(raw, expected, at)
    }

    #[inline(always)]
    fn atom(&mut self, slot: Slot<'_>, atom: Atom<'_>, at: &Path<'_>) -> Fit {
        let raw = || atom.to_value();
        let Slot::Scalar(scalar) = slot else {
            return self.other(slot, raw(), at);
        };
        match scalar.set(atom) {
            Ok(is_exact) if is_exact || !self.notes.keeps => Fit::Exact,
            Ok(_) => Fit::Loose(raw().into()),
            Err(expected) => self.void(raw(), expected, at),
        }
    }

    /// Gives a foreign type the value that is on the scratch tape from `start` on.
    fn foreign(&mut self, foreign: &mut dyn Foreign, start: Extent, at: &Path<'_>) -> Fit {
        let (node, noted) = (self.scratch.since(start), self.notes.count());
        let fit = match foreign.read(node, *at, self.notes) {
            Ok(raw) => raw.map_or(Fit::Exact, |it| Fit::Loose(it.into())),
            Err(misfit) => {
                self.notes.misfit(noted, *at, &misfit);
                Fit::Void(node.to_value().into())
            }
        };
        self.scratch.rewind(start);
        fit
    }

    fn list<'de, A: SeqAccess<'de>>(
        &mut self,
        list: &mut dyn List,
        mut items: A,
        at: &Path<'_>,
    ) -> Result<Fit, A::Error> {
        let mut raws: Vec<(usize, Value)> = Vec::new();
        list.cut(0);
        let mut length = 0;
        while let Some(fit) = items.next_element_seed(Item(list, &at.index(length), self))? {
            if let Some(raw) = self.raw(fit) {
                raws.push((length, raw));
            }
            length += 1;
        }
        list.cut(length);
        Ok(loose(View::List(list), raws))
    }

    fn map<'de, A: MapAccess<'de>>(
        &mut self,
        map: &mut dyn Map,
        mut entries: A,
        at: &Path<'_>,
    ) -> Result<Fit, A::Error> {
        let mut raws: Vec<(String, Value)> = Vec::new();
        while let Some(Text(key)) = entries.next_key()? {
            let place = Place {
                target: map.value_mut(&key),
                at: &at.key(&key),
                reader: self,
            };
            let fit = entries.next_value_seed(place)?;
            if matches!(&fit, Fit::Void(raw) if !raw.is_null()) {
                map.forget(&key);
            }
            if let Some(raw) = self.raw(fit) {
                raws.push((key.into_owned(), raw));
            }
        }
        Ok(loose(View::Map(map), raws))
    }

    fn record<'de, A: MapAccess<'de>>(
        &mut self,
        record: &mut dyn Record,
        mut entries: A,
        at: &Path<'_>,
    ) -> Result<Fit, A::Error> {
        let mut progress = Progress::default();
        let start = self.scratch.end();
        let members = record.members();
        let (required, inline) = outline(members);
        let foreign = inline.filter(|it| is_foreign(record, *it)).map(|index| {
            self.scratch.make_room();
            (index, self.scratch.open(Token::Map))
        });
        while let Some(Text(key)) = entries.next_key()? {
            let seen = progress.seen;
            if let Some((holder, index)) = progress.find(record, members, &key)
                && let Some(target) = holder.member_mut(index)
            {
                let noted = self.notes.count();
                let fit = entries.next_value_seed(Place {
                    target,
                    at: &at.member(&key),
                    reader: self,
                })?;
                // A key that comes twice may have left something to forget.
                if !matches!(fit, Fit::Exact) || progress.seen == seen {
                    self.keep(holder, &mut progress.rest, index, fit, noted);
                }
            } else if foreign.is_some() {
                self.scratch.push_text(&key).map_err(Error::custom)?;
                entries.next_value_seed(Capture(&mut self.scratch))?;
            } else {
                let value = entries.next_value_seed(std::marker::PhantomData::<Value>)?;
                self.keep_unknown(
                    record.rest_mut().unwrap_or(&mut progress.rest),
                    &key,
                    value,
                    at,
                );
            }
        }
        if let Some((index, open)) = foreign {
            self.scratch.close(open).map_err(Error::custom)?;
            let noted = self.notes.count();
            if let Some(Slot::Foreign(inline)) = record.member_mut(index).map(AnyField::opened) {
                let fit = self.foreign(inline, start, at);
                self.keep(record, &mut progress.rest, index, fit, noted);
            }
        }
        if inline.is_some() || required & !progress.seen != 0 {
            self.keep_missing(record, progress.seen);
        }
        Ok(finish(record, progress.rest))
    }

    #[cold]
    fn keep_unknown(&mut self, rest: &mut Unknown, key: &str, value: Value, at: &Path<'_>) {
        if !value.is_null() {
            self.notes.unknown(at.member(key));
        }
        if self.notes.keeps {
            rest.keep_field(key.to_owned(), value);
        }
    }

    /// Remembers how a member was read, if it would not write that. `spare` serves a struct that has
    /// no place for it. There were `noted` notes before the member.
    fn keep(
        &self,
        record: &mut dyn Record,
        spare: &mut Unknown,
        index: usize,
        fit: Fit,
        noted: usize,
    ) {
        let name = record.members().get(index).map_or("", |it| it.name);
        match self.raw(fit) {
            None => record.rest_mut().unwrap_or(spare).forget_member(name),
            raw => {
                let read = as_read(
                    record,
                    index,
                    raw,
                    self.notes.keeps && self.notes.count() > noted,
                );
                record.rest_mut().unwrap_or(spare).keep_member(name, read);
            }
        }
    }

    /// Remembers each required member that was missing, so that it stays so.
    fn keep_missing(&self, record: &mut dyn Record, seen: u128) {
        let members = record.members();
        for (index, member) in members.iter().enumerate().filter(|(_, it)| it.is_required) {
            if member.zero == Zero::Inline {
                if let Some(Slot::Record(inline)) = record.member_mut(index).map(AnyField::opened) {
                    self.keep_missing(inline, seen >> members.len());
                    if let Some(rest) = inline.rest_mut() {
                        rest.was_read = true;
                    }
                }
            } else if seen >> index & 1 == 0 && self.notes.keeps {
                let read = as_read(record, index, None, false);
                if let Some(rest) = record.rest_mut() {
                    rest.keep_member(member.name, read);
                }
            }
        }
    }
}

/// Marks a struct as read. `spare` is what found no place while it was.
#[inline]
fn finish(record: &mut dyn Record, spare: Unknown) -> Fit {
    match record.rest_mut() {
        Some(rest) => {
            rest.was_read = true;
            // That of an inline struct of Kubernetes.
            if !spare.is_unused() {
                rest.keep_members_of(spare);
            }
            Fit::Exact
        }
        None if spare.is_unused() => Fit::Exact,
        None => Fit::Loose(write::with_rest(record, &spare).into()),
    }
}

/// How far a struct has been read.
#[derive(Default)]
struct Progress {
    /// A bit for each member that was present. Those of an inline struct follow the outer one's.
    seen: u128,
    /// What the struct has no place for.
    rest: Unknown,
}

impl Progress {
    /// The struct that has a key, which may be an inline one, and the index of its member.
    #[inline(always)]
    fn find<'a>(
        &mut self,
        mut record: &'a mut dyn Record,
        mut members: &[Member],
        key: &str,
    ) -> Option<(&'a mut dyn Record, usize)> {
        // Length and first byte settle nearly each comparison, without a call of `memcmp`.
        let sketch = |name: &str| (name.len(), name.bytes().next());
        let is_it = |it: &Member| {
            sketch(it.name) == sketch(key) && it.name == key && it.zero != Zero::Inline
        };
        let mut offset = 0;
        loop {
            if let Some(index) = members.iter().position(is_it) {
                self.seen |= 1u128.unbounded_shl((offset + index) as u32);
                return Some((record, index));
            }
            let inline = members.iter().position(|it| it.zero == Zero::Inline)?;
            let Slot::Record(inner) = record.member_mut(inline)?.opened() else {
                return None;
            };
            offset += members.len();
            members = inner.members();
            record = inner;
        }
    }
}

/// A bit for each required member, and the index of the one that takes all other keys.
#[inline]
fn outline(members: &[Member]) -> (u128, Option<usize>) {
    let (mut required, mut inline) = (0_u64, None);
    for (index, member) in members.iter().enumerate().rev() {
        required = required << 1 | u64::from(member.is_required);
        if member.zero == Zero::Inline {
            inline = Some(index);
        }
    }
    (required.into(), inline)
}

fn is_foreign(record: &dyn Record, index: usize) -> bool {
    let member = record.member(index);
    member.is_some_and(|it| matches!(it.viewed(), View::Foreign(_)))
}

fn as_read(record: &dyn Record, index: usize, raw: Option<Value>, holds_more: bool) -> AsRead {
    AsRead {
        raw,
        before: record
            .member(index)
            .and_then(|it| write::whole(it.viewed())),
        holds_more,
    }
}

/// A list or a map that was read with these values in place of some of its own.
#[inline]
fn loose<I: serde_json::value::Index>(view: View<'_>, raws: Vec<(I, Value)>) -> Fit {
    if raws.is_empty() {
        return Fit::Exact;
    }
    let mut whole = serde_json::to_value(Written::whole(view)).unwrap_or_default();
    if !whole.is_null() {
        raws.into_iter().for_each(|(at, raw)| whole[at] = raw);
    }
    Fit::Loose(whole.into())
}

/// Where the next value goes.
struct Place<'a, 'r> {
    target: &'a mut dyn AnyField,
    at: &'a Path<'a>,
    reader: &'a mut Reader<'r>,
}

/// The next item of a list, which is only added if there is one.
struct Item<'a, 'r>(&'a mut dyn List, &'a Path<'a>, &'a mut Reader<'r>);

impl<'de> DeserializeSeed<'de> for Item<'_, '_> {
    type Value = Fit;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Fit, D::Error> {
        Place {
            target: self.0.grow(),
            at: self.1,
            reader: self.2,
        }
        .deserialize(deserializer)
    }
}

impl<'de> DeserializeSeed<'de> for Place<'_, '_> {
    type Value = Fit;

    fn deserialize<D: Deserializer<'de>>(mut self, deserializer: D) -> Result<Fit, D::Error> {
        let fit = deserializer.deserialize_any(&mut self)?;
        if let Fit::Void(_) = fit {
            self.target.reset();
        }
        Ok(fit)
    }
}

impl Place<'_, '_> {
    #[inline(always)]
    fn atom<E>(&mut self, atom: Atom<'_>) -> Result<Fit, E> {
        Ok(self.reader.atom(self.target.opened(), atom, self.at))
    }
}

impl<'de> Visitor<'de> for &mut Place<'_, '_> {
    type Value = Fit;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E: Error>(self) -> Result<Fit, E> {
        Ok(Fit::Void(Box::default()))
    }

    fn visit_none<E: Error>(self) -> Result<Fit, E> {
        self.visit_unit()
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<Fit, D::Error> {
        deserializer.deserialize_any(self)
    }

    fn visit_bool<E: Error>(self, flag: bool) -> Result<Fit, E> {
        self.atom(Atom::Flag(flag))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Fit, E> {
        self.atom(Atom::Integer(number))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Fit, E> {
        self.atom(Atom::unsigned(number))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Fit, E> {
        self.atom(Atom::Float(number))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Fit, E> {
        self.atom(Atom::Text(text))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Fit, A::Error> {
        match self.target.opened() {
            Slot::List(list) => self.reader.list(list, items, self.at),
            slot => {
                let raw = Value::deserialize(SeqAccessDeserializer::new(items))?;
                Ok(self.reader.other(slot, raw, self.at))
            }
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<Fit, A::Error> {
        match self.target.opened() {
            Slot::Record(record) => self.reader.record(record, entries, self.at),
            Slot::Map(map) => self.reader.map(map, entries, self.at),
            Slot::Foreign(foreign) => {
                let start = self.reader.scratch.make_room();
                Capture(&mut self.reader.scratch).visit_map(entries)?;
                Ok(self.reader.foreign(foreign, start, self.at))
            }
            slot => {
                let raw = Value::deserialize(MapAccessDeserializer::new(entries))?;
                Ok(self.reader.other(slot, raw, self.at))
            }
        }
    }
}
