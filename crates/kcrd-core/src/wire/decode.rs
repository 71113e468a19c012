//! Decodes a struct as Go does: start from the zero value, and set each field that is present.
//!
//! Unlike serde's `flatten`, an inline field is read in the same pass, with no buffer, and its
//! errors keep their position.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use serde::de::value::{CowStrDeserializer, MapAccessDeserializer};
use serde::de::{DeserializeSeed, Error, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::field::Field;

/// A struct that takes its fields one at a time.
#[doc(hidden)]
pub trait Record: Default {
    /// The type's name, for errors.
    const NAME: &'static str;

    /// Reads the value of `key` and returns true, or leaves it unread if it has no such field.
    fn read<'de, A: MapAccess<'de>>(&mut self, key: &str, map: &mut A) -> Result<bool, A::Error>;
}

/// Reads a field's value into its place; `null` is `None`.
pub fn optional<'de, A: MapAccess<'de>, T: Deserialize<'de> + Field>(
    field: &mut Option<T>,
    map: &mut A,
) -> Result<(), A::Error> {
    *field = map.next_value()?;
    field.trim();
    Ok(())
}

/// Like [`optional`], where `null` is the zero value.
pub fn required<'de, A: MapAccess<'de>, T: Default + Deserialize<'de> + Field>(
    field: &mut T,
    map: &mut A,
) -> Result<(), A::Error> {
    *field = map.next_value::<Option<T>>()?.unwrap_or_default();
    field.trim();
    Ok(())
}

/// Decodes a struct and skips the keys it does not know.
pub fn record<'de, D: Deserializer<'de>, T: Record>(deserializer: D) -> Result<T, D::Error> {
    struct Plain<T>(PhantomData<T>);

    impl<'de, T: Record> Visitor<'de> for Plain<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(f, "a {} object", T::NAME)
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<T, A::Error> {
            let mut record = T::default();
            while let Some(Text(key)) = map.next_key()? {
                if !record.read(&key, &mut map)? {
                    map.next_value::<IgnoredAny>()?;
                }
            }
            Ok(record)
        }
    }

    deserializer.deserialize_map(Plain(PhantomData))
}

/// Decodes a struct, and its inline field from the keys that the struct does not know.
pub fn record_with_inline<'de, D: Deserializer<'de>, T: Record, I: Deserialize<'de> + Field>(
    deserializer: D,
) -> Result<(T, I), D::Error> {
    struct Split<T, I>(PhantomData<(T, I)>);

    impl<'de, T: Record, I: Deserialize<'de> + Field> Visitor<'de> for Split<T, I> {
        type Value = (T, I);

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(f, "a {} object", T::NAME)
        }

        fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<(T, I), A::Error> {
            let mut record = T::default();
            let rest = Rest {
                record: &mut record,
                map,
            };
            let mut inline = I::deserialize(MapAccessDeserializer::new(rest))?;
            inline.trim();
            Ok((record, inline))
        }
    }

    deserializer.deserialize_map(Split(PhantomData))
}

/// The entries of a map that `record` does not take.
struct Rest<'a, T, A> {
    record: &'a mut T,
    map: A,
}

impl<'de, T: Record, A: MapAccess<'de>> MapAccess<'de> for Rest<'_, T, A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        while let Some(Text(key)) = self.map.next_key()? {
            if !self.record.read(&key, &mut self.map)? {
                return seed.deserialize(CowStrDeserializer::new(key)).map(Some);
            }
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.map.next_value_seed(seed)
    }
}

/// Reads a string, borrowed from the input where possible.
pub fn text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Cow<'de, str>, D::Error> {
    struct Borrowing;

    impl<'de> Visitor<'de> for Borrowing {
        type Value = Cow<'de, str>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a string")
        }

        fn visit_borrowed_str<E: Error>(self, text: &'de str) -> Result<Self::Value, E> {
            Ok(text.into())
        }

        fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
            Ok(text.to_owned().into())
        }

        fn visit_string<E: Error>(self, text: String) -> Result<Self::Value, E> {
            Ok(text.into())
        }
    }

    deserializer.deserialize_str(Borrowing)
}

pub(crate) struct Text<'de>(pub Cow<'de, str>);

impl<'de> Deserialize<'de> for Text<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        text(deserializer).map(Self)
    }
}
