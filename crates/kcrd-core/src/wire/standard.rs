//! Rust's and serde_json's types as fields.

use std::collections::BTreeMap;

use serde_json::Value;

use super::field::{AnyField, Atom, Field, List, Map, Scalar, Slot, View};
use super::shape::Shape;

impl<T: Field> Field for Option<T> {
    const SHAPE: Shape = T::SHAPE;

    fn zero() -> Self {
        None
    }

    fn view(&self) -> View<'_> {
        self.as_ref().map_or(View::Absent, T::view)
    }

    fn slot(&mut self) -> Slot<'_> {
        self.get_or_insert_with(T::zero).slot()
    }

    fn apply_crd_defaults(&mut self) {
        if let Some(value) = self {
            value.apply_crd_defaults();
        }
    }
}

impl<T: Field> Field for Box<T> {
    const SHAPE: Shape = T::SHAPE;

    fn zero() -> Self {
        Self::new(T::zero())
    }

    fn view(&self) -> View<'_> {
        T::view(self)
    }

    fn slot(&mut self) -> Slot<'_> {
        T::slot(self)
    }

    fn apply_crd_defaults(&mut self) {
        T::apply_crd_defaults(self);
    }
}

impl<T: Field> Field for Vec<T> {
    const SHAPE: Shape = Shape::List(&T::SHAPE);

    fn zero() -> Self {
        Self::new()
    }

    fn view(&self) -> View<'_> {
        View::List(self)
    }

    fn slot(&mut self) -> Slot<'_> {
        Slot::List(self)
    }

    fn apply_crd_defaults(&mut self) {
        for item in self {
            item.apply_crd_defaults();
        }
    }
}

impl<T: Field> List for Vec<T> {
    fn item(&self, index: usize) -> Option<&dyn AnyField> {
        Some(self.get(index)?)
    }

    fn item_mut(&mut self, index: usize) -> Option<&mut dyn AnyField> {
        Some(self.get_mut(index)?)
    }

    fn turn(&mut self) {
        self.reverse();
    }

    fn grow(&mut self) -> &mut dyn AnyField {
        // Most lists have one item, and `push` would make room for four.
        if self.is_empty() {
            self.reserve_exact(1);
        }
        self.push_mut(T::zero())
    }

    fn cut(&mut self, length: usize) {
        self.truncate(length);
        self.shrink_to_fit();
    }
}

impl<T: Field> Field for BTreeMap<String, T> {
    const SHAPE: Shape = Shape::Map(&T::SHAPE);

    fn zero() -> Self {
        Self::new()
    }

    fn view(&self) -> View<'_> {
        View::Map(self)
    }

    fn slot(&mut self) -> Slot<'_> {
        Slot::Map(self)
    }

    fn apply_crd_defaults(&mut self) {
        for value in self.values_mut() {
            value.apply_crd_defaults();
        }
    }
}

impl<T: Field> Map for BTreeMap<String, T> {
    fn views(&self) -> Box<dyn Iterator<Item = (&str, View<'_>)> + '_> {
        Box::new(self.iter().map(|(key, it)| (key.as_str(), it.view())))
    }

    fn value_mut(&mut self, key: &str) -> &mut dyn AnyField {
        self.entry(key.to_owned()).or_insert_with(T::zero)
    }

    fn forget(&mut self, key: &str) {
        self.remove(key);
    }
}

impl Field for Value {
    const SHAPE: Shape = Shape::Any;

    fn zero() -> Self {
        Self::Null
    }

    fn view(&self) -> View<'_> {
        View::Json(self)
    }

    fn slot(&mut self) -> Slot<'_> {
        Slot::Json(self)
    }
}

/// The status of a kind that has none.
impl Field for () {
    const SHAPE: Shape = Shape::Any;

    fn zero() -> Self {}

    fn view(&self) -> View<'_> {
        View::Absent
    }

    fn slot(&mut self) -> Slot<'_> {
        Slot::Scalar(self)
    }
}

impl Scalar for () {
    fn set(&mut self, _: Atom<'_>) -> Result<bool, &'static str> {
        Err("nothing")
    }
}

/// Each type with its shape, what it holds in words, its atom, and its value for an atom.
macro_rules! scalars {
    ($($ty:ty: $shape:ident, $holds:expr, $view:expr, $read:expr;)*) => {$(
        impl Field for $ty {
            const SHAPE: Shape = Shape::$shape;

            fn zero() -> Self {
                Self::default()
            }

            fn view(&self) -> View<'_> {
                let view: fn(&Self) -> Atom<'_> = $view;
                View::Atom(view(self))
            }

            fn slot(&mut self) -> Slot<'_> {
                Slot::Scalar(self)
            }
        }

        impl Scalar for $ty {
            fn set(&mut self, atom: Atom<'_>) -> Result<bool, &'static str> {
                let read: fn(Atom<'_>) -> Option<Self> = $read;
                *self = read(atom).ok_or($holds)?;
                Ok(true)
            }
        }
    )*};
}
pub(super) use scalars;

scalars! {
    String: Text, "a string", |it| Atom::Text(it), |it| it.text().map(str::to_owned);
    bool: Flag, "a boolean", |it| Atom::Flag(*it), |it| it.flag();
    i32: Number, "a 32-bit integer", |it| Atom::Integer((*it).into()), |it| it.integer();
    i64: Number, "a 64-bit integer", |it| Atom::Integer(*it), |it| it.integer();
    u64: Number, "a whole number", |it| Atom::unsigned(*it), |it| it.integer();
}

impl<'a> Atom<'a> {
    /// The string, if it is one.
    #[inline]
    pub fn text(self) -> Option<&'a str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    #[cold]
    pub(super) fn to_value(self) -> Value {
        serde_json::to_value(self).unwrap_or_default()
    }

    #[inline]
    pub(super) fn unsigned(number: u64) -> Self {
        i64::try_from(number).map_or(Self::Large(number), Self::Integer)
    }

    fn flag(self) -> Option<bool> {
        match self {
            Self::Flag(flag) => Some(flag),
            _ => None,
        }
    }

    pub(super) fn integer<T: TryFrom<i64> + TryFrom<u64>>(self) -> Option<T> {
        match self {
            Self::Integer(number) => number.try_into().ok(),
            Self::Large(number) => number.try_into().ok(),
            _ => None,
        }
    }
}
