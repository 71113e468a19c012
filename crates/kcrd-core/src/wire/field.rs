//! What each field's type shows of itself, so that one walk reaches the whole object.

use std::any::Any;
use std::borrow::Cow;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::Time;
use k8s_rules::Path;
use serde_json::Value;

use super::misfit::Misfit;
use super::notes::Notes;
use super::open_enum::Policy;
use super::shape::{Member, Shape};
use super::tape::{Node, Tape};
use super::unknown::Unknown;

/// The type of a field of an API struct.
pub trait Field: Sized + 'static {
    /// How Go holds the type.
    const SHAPE: Shape;

    /// What Go starts from.
    fn zero() -> Self;

    /// The value, for reading.
    fn view(&self) -> View<'_>;

    /// The value, for filling in. An `Option` becomes `Some`.
    fn slot(&mut self) -> Slot<'_>;

    /// Sets what the CRD's `default` keywords would.
    fn apply_crd_defaults(&mut self) {}
}

/// Any [`Field`].
pub trait AnyField: Any {
    /// See [`Field::view`].
    fn viewed(&self) -> View<'_>;

    /// See [`Field::slot`].
    fn opened(&mut self) -> Slot<'_>;

    /// Goes back to [`Field::zero`].
    fn reset(&mut self);
}

impl<T: Field> AnyField for T {
    fn viewed(&self) -> View<'_> {
        self.view()
    }

    fn opened(&mut self) -> Slot<'_> {
        self.slot()
    }

    fn reset(&mut self) {
        *self = T::zero();
    }
}

/// A value, for reading.
#[derive(Clone, Copy)]
pub enum View<'a> {
    /// `None`.
    Absent,
    /// A string, a number or a flag.
    Atom(Atom<'a>),
    /// An open enum, with the values that have a variant.
    Choice(&'a str, &'static [&'static str], Policy),
    /// A time.
    Time(&'a Time),
    /// Free-form JSON.
    Json(&'a Value),
    /// A list.
    List(&'a dyn List),
    /// A map.
    Map(&'a dyn Map),
    /// A struct.
    Record(&'a dyn Record),
    /// A type that only serde can look into.
    Foreign(&'a dyn Foreign),
}

/// A value, for filling in.
pub enum Slot<'a> {
    /// A string, a number, a flag, an open enum or a time.
    Scalar(&'a mut dyn Scalar),
    /// Free-form JSON.
    Json(&'a mut Value),
    /// A list.
    List(&'a mut dyn List),
    /// A map.
    Map(&'a mut dyn Map),
    /// A struct.
    Record(&'a mut dyn Record),
    /// A type that only serde can look into.
    Foreign(&'a mut dyn Foreign),
}

/// A JSON value that holds no other, and is not `null`.
#[derive(Clone, Copy, serde::Serialize)]
#[serde(untagged)]
pub enum Atom<'a> {
    /// A string.
    Text(&'a str),
    /// A boolean.
    Flag(bool),
    /// An integer that fits an `i64`.
    Integer(i64),
    /// A larger one.
    Large(u64),
    /// Any other number.
    Float(f64),
}

/// A type that is read from one [`Atom`].
pub trait Scalar {
    /// Takes the value, and says whether it will be written back as it is spelt. The error says what
    /// the type holds.
    fn set(&mut self, atom: Atom<'_>) -> Result<bool, &'static str>;
}

/// A `Vec`.
pub trait List {
    /// The item at an index.
    fn item(&self, index: usize) -> Option<&dyn AnyField>;

    /// The item at an index.
    fn item_mut(&mut self, index: usize) -> Option<&mut dyn AnyField>;

    /// Turns the order around. A test of all kinds moves items with it.
    fn turn(&mut self);

    /// Appends a zero value.
    fn grow(&mut self) -> &mut dyn AnyField;

    /// Keeps at most so many items, and frees spare capacity.
    fn cut(&mut self, length: usize);
}

impl dyn List + '_ {
    /// The items in order.
    pub fn views(&self) -> impl Iterator<Item = View<'_>> {
        (0..).map_while(|index| Some(self.item(index)?.viewed()))
    }
}

/// A `BTreeMap`.
pub trait Map {
    /// The entries in order.
    fn views(&self) -> Box<dyn Iterator<Item = (&str, View<'_>)> + '_>;

    /// The value of a key, which is zero if it is new.
    fn value_mut(&mut self, key: &str) -> &mut dyn AnyField;

    /// Removes a key.
    fn forget(&mut self, key: &str);
}

/// A struct. An index is a place in [`members`](Self::members).
pub trait Record {
    /// Its fields, of which there are at most 64.
    fn members(&self) -> &'static [Member];

    /// One field.
    fn member(&self, index: usize) -> Option<&dyn AnyField>;

    /// One field.
    fn member_mut(&mut self, index: usize) -> Option<&mut dyn AnyField>;

    /// What its fields cannot hold. Kubernetes' structs have no place for that.
    fn rest(&self) -> Option<&Unknown> {
        None
    }

    /// See [`rest`](Self::rest).
    fn rest_mut(&mut self) -> Option<&mut Unknown> {
        None
    }

    /// Whether it writes its blank required fields although it was built.
    fn is_whole(&self) -> bool {
        false
    }

    /// What garde finds in a field with bounds: the name of each broken one, and its message.
    fn broken_bounds(&self, _index: usize) -> Vec<(&'static str, String)> {
        Vec::new()
    }
}

impl dyn Record + '_ {
    /// The fields in order.
    pub fn views(&self) -> impl Iterator<Item = (&'static Member, View<'_>)> {
        let members = self.members().iter().enumerate();
        members.filter_map(|(index, member)| Some((member, self.member(index)?.viewed())))
    }
}

/// A type of k8s-openapi, plain or in a [`Lossless`](crate::Lossless).
pub trait Foreign {
    /// Decodes the value. Returns what must be written in its place while it is unchanged, if it would
    /// not write that by itself.
    fn read(
        &mut self,
        node: Node<'_>,
        at: Path<'_>,
        notes: &mut Notes,
    ) -> Result<Option<Value>, Misfit>;

    /// What it writes.
    fn tape(&self) -> serde_json::Result<Cow<'_, Tape>>;

    /// Whether it knows that it was built, and not read.
    fn is_built(&self) -> bool {
        false
    }

    /// Whether nothing has been set in it.
    fn is_blank(&self) -> bool;
}
