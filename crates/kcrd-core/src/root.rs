//! The top level of an object: `apiVersion`, `kind`, `metadata`, `spec` and `status`.

use kube_core::object::HasSpec;
use kube_core::{CustomResourceExt, Resource};
use serde::de::{DeserializeOwned, Error};
use serde::ser::SerializeMap;
use serde::{Deserializer, Serialize, Serializer};

use crate::wire::field::{AnyField, Atom, Field, Record, Slot, View};
use crate::wire::notes::{Notes, Unreadable};
use crate::wire::read::fill;
use crate::wire::shape::{Member, Shape};
use crate::wire::tape::Tape;
use crate::wire::unknown::Unknown;
use crate::wire::write::{Blanks, Written, entry};

/// One version of a kind.
#[doc(hidden)]
pub trait Root:
    Resource
    + HasSpec<Spec: Default + DeserializeOwned + Field + Serialize>
    + Clone
    + Default
    + PartialEq
    + 'static
{
    /// A resource with an empty spec, whose CRD has this one's names and subresources.
    type Head: CustomResourceExt + Resource<DynamicType = ()>;
    /// `()` for a kind without a status.
    type Status: DeserializeOwned + Field + Serialize;

    /// Group and version.
    const API_VERSION: &'static str;
    /// The group alone.
    const GROUP: &'static str;
    /// The version alone.
    const VERSION: &'static str;
    /// The kind's name.
    const KIND: &'static str;
    /// What `kubectl explain` says of the kind.
    const DESCRIPTION: &'static str;

    /// The status, if it is set.
    fn status_field(&self) -> Option<&Self::Status>;

    /// Where the status goes, if the kind has one.
    fn status_slot(&mut self) -> Option<&mut Option<Self::Status>>;
}

/// The `DynamicType` of a version that must not be written to a cluster. Each way to make a
/// `kube::Api` needs a value of it, and there is none. The compiler's error shows this name.
pub enum NoApiUseV1beta1 {}

const MEMBERS: &[Member; 5] = &[
    Member::new("apiVersion", &Shape::Text, false),
    Member::new("kind", &Shape::Text, false),
    Member::new("metadata", &Shape::Any, true),
    Member::new("spec", &Shape::Any, true),
    Member::new("status", &Shape::Any, false),
];

/// Writes an object with its `apiVersion` and `kind`.
pub fn encode_root<K: Root, S: Serializer>(object: &K, serializer: S) -> Result<S::Ok, S::Error> {
    Top::of(object).serialize(serializer)
}

/// Reads an object. It may lack `apiVersion` and `kind`, but not have wrong ones.
pub fn decode_root<'de, K: Root, D: Deserializer<'de>>(deserializer: D) -> Result<K, D::Error> {
    read(deserializer, &mut Notes::keeping())
}

/// Reads an object as Go does, which holds only the fields that it knows, and says what is left out.
pub fn decode_known<'de, K: Root, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<(K, Notes), D::Error> {
    let mut notes = Notes::forgetting();
    Ok((read(deserializer, &mut notes)?, notes))
}

/// What Go would hold of an object that it is sent, and what it would leave out.
pub fn known<K: Root>(object: &K) -> (K, Notes) {
    let copy = Tape::record(&Top::of(object)).ok();
    let copy = copy.and_then(|tape| tape.replay(|from| decode_known(from).ok()));
    copy.unwrap_or_else(|| (object.clone(), Notes::forgetting()))
}

/// The values of an object that their fields cannot hold.
pub fn unreadable<K: Root>(object: &K) -> Vec<Unreadable> {
    known(object).1.unreadable()
}

fn read<'de, K: Root, D: Deserializer<'de>>(
    deserializer: D,
    notes: &mut Notes,
) -> Result<K, D::Error> {
    let mut reading = Reading::<K>::zero();
    fill(&mut reading, deserializer, notes)?;
    let Reading {
        mut object,
        types,
        mut rest,
    } = reading;
    if !rest.was_read {
        return Err(Error::custom(format_args!("expected a {} object", K::KIND)));
    }
    for (index, expected) in [K::API_VERSION, K::KIND].into_iter().enumerate() {
        rest.forget_member(MEMBERS[index].name);
        if let Some(found) = types[index]
            .as_ref()
            .filter(|it| **it != expected && **it != "")
        {
            let (key, kind) = (MEMBERS[index].name, K::KIND);
            return Err(Error::custom(format_args!(
                "the object's {key} is {found}, but this {kind} type is for {expected:?}"
            )));
        }
    }
    if let Slot::Record(spec) = object.spec_mut().slot()
        && let Some(unknown) = spec.rest_mut()
    {
        unknown.keep_root(rest);
    }
    Ok(object)
}

/// An object on its way in.
struct Reading<K> {
    object: K,
    /// Its `apiVersion` and `kind`.
    types: [Option<serde_json::Value>; 2],
    rest: Unknown,
}

impl<K: Root> Field for Reading<K> {
    const SHAPE: Shape = Shape::Any;

    fn zero() -> Self {
        Self {
            object: K::default(),
            types: [None, None],
            rest: Unknown::default(),
        }
    }

    fn view(&self) -> View<'_> {
        View::Record(self)
    }

    fn slot(&mut self) -> Slot<'_> {
        Slot::Record(self)
    }
}

impl<K: Root> Record for Reading<K> {
    fn members(&self) -> &'static [Member] {
        MEMBERS
    }

    fn member(&self, index: usize) -> Option<&dyn AnyField> {
        match index {
            2 => Some(self.object.meta()),
            3 => Some(self.object.spec()),
            4 => Some(self.object.status_field()?),
            _ => Some(self.types.get(index)?),
        }
    }

    fn member_mut(&mut self, index: usize) -> Option<&mut dyn AnyField> {
        match index {
            2 => Some(self.object.meta_mut()),
            3 => Some(self.object.spec_mut()),
            4 => Some(self.object.status_slot()?),
            _ => Some(self.types.get_mut(index)?),
        }
    }

    fn rest_mut(&mut self) -> Option<&mut Unknown> {
        Some(&mut self.rest)
    }
}

/// An object on its way out, in the order of [`MEMBERS`].
struct Top<'a>([View<'a>; 5]);

impl<'a> Top<'a> {
    fn of<K: Root>(object: &'a K) -> Self {
        Self([
            View::Atom(Atom::Text(K::API_VERSION)),
            View::Atom(Atom::Text(K::KIND)),
            object.meta().view(),
            object.spec().view(),
            object.status_field().map_or(View::Absent, Field::view),
        ])
    }
}

impl Serialize for Top<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rest = match self.0[3] {
            View::Record(spec) => spec.rest().and_then(Unknown::root),
            _ => None,
        };
        let blanks = Blanks::current();
        let mut map = serializer.serialize_map(None)?;
        for (member, view) in MEMBERS.iter().zip(self.0) {
            let read = rest.and_then(|it| it.member(member.name));
            entry(&mut map, member, Written(view, blanks), read)?;
        }
        for (key, value) in rest.into_iter().flat_map(Unknown::fields) {
            map.serialize_entry(key, value)?;
        }
        map.end()
    }
}
