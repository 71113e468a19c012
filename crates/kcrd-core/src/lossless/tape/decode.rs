//! Decodes a typed value from a tape.

use std::fmt;

use serde::de::value::{BorrowedStrDeserializer, MapAccessDeserializer};
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserializer, forward_to_deserialize_any};

use super::{Entries, Items, Node, Token};

/// A tape has no lines, so an error names its JSON path.
#[derive(Debug, thiserror::Error)]
#[error("{}{}{message}", .path.trim_start_matches('.'), if .path.is_empty() { "" } else { ": " })]
pub(crate) struct Fault {
    path: String,
    message: String,
}

/// Boxed, to keep each `Result` on the way small.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub(crate) struct Error(Box<Fault>);

impl Error {
    #[cold]
    fn under(mut self, step: fmt::Arguments<'_>) -> Self {
        self.0.path = format!("{step}{}", self.0.path);
        self
    }
}

impl de::Error for Error {
    fn custom<T: fmt::Display>(message: T) -> Self {
        let (path, message) = (String::new(), message.to_string());
        Self(Box::new(Fault { path, message }))
    }
}

impl<'de> Deserializer<'de> for Node<'de> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.head() {
            Token::Null => visitor.visit_unit(),
            Token::Bool(value) => visitor.visit_bool(value),
            Token::Unsigned(value) => visitor.visit_u64(value),
            Token::Negative(value) => visitor.visit_i64(value),
            Token::Float(bits) => visitor.visit_f64(f64::from_bits(bits)),
            Token::Text(_) => visitor.visit_borrowed_str(self.text),
            Token::List(_) => visitor.visit_seq(List {
                items: self.contents(),
                index: 0,
            }),
            Token::Map(_) => visitor.visit_map(Map::of(self)),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.head() {
            Token::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        match self.head() {
            Token::Text(_) => visitor.visit_enum(BorrowedStrDeserializer::new(self.text)),
            Token::Map(_) => visitor.visit_enum(MapAccessDeserializer::new(Map::of(self))),
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf
        unit unit_struct seq tuple tuple_struct map struct identifier
    }
}

struct List<'de> {
    items: Items<'de>,
    index: usize,
}

impl<'de> SeqAccess<'de> for List<'de> {
    type Error = Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Error> {
        let index = self.index;
        self.index += 1;
        let item = self.items.next().map(|it| seed.deserialize(it));
        item.transpose()
            .map_err(|error| error.under(format_args!("[{index}]")))
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.items.clone().count())
    }
}

struct Map<'de> {
    entries: Entries<'de>,
    /// The entry whose key was read last.
    current: (&'de str, Node<'de>),
}

impl<'de> Map<'de> {
    fn of(node: Node<'de>) -> Self {
        Self {
            entries: Entries(node.contents()),
            current: ("", node),
        }
    }
}

impl<'de> MapAccess<'de> for Map<'de> {
    type Error = Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Error> {
        let Some(entry) = self.entries.next() else {
            return Ok(None);
        };
        self.current = entry;
        seed.deserialize(BorrowedStrDeserializer::new(entry.0))
            .map(Some)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Error> {
        let (key, value) = self.current;
        seed.deserialize(value)
            .map_err(|error| error.under(format_args!(".{key}")))
    }
}
