//! Decodes any type from a tape, as Go does, and goes on past what the type cannot hold.
//!
//! A `null` is the zero value. Where a value does not decode, its field is left out, and an item of a
//! list is zero. Each such place is noted, as is each key that the type passes over.

use k8s_rules::Path;
use serde::de::value::{BorrowedStrDeserializer, MapAccessDeserializer};
use serde::de::{DeserializeSeed, Expected, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};

use super::misfit::Misfit;
use super::notes::Notes;
use super::tape::{Entries, Items, Node, Tape, Token};

/// A claim template may say that it is of any kind, which k8s-openapi refuses and Go does not.
pub(super) const CLAIM: &str = "PersistentVolumeClaim";

/// Fails only if the value as a whole is no `T`.
pub(crate) fn decode<'de, T: Deserialize<'de>>(
    node: Node<'de>,
    at: Path<'_>,
    notes: &mut Notes,
) -> Result<T, Misfit> {
    T::deserialize(Lenient { node, at, notes })
}

/// Like [`decode`]. If that fails, it notes the place and gives the zero value.
fn recover<'de, T: Deserialize<'de>>(
    node: Node<'de>,
    at: Path<'_>,
    notes: &mut Notes,
) -> Result<T, Misfit> {
    let noted = notes.count();
    decode(node, at, notes).or_else(|misfit| {
        notes.misfit(noted, at, &misfit);
        decode(Node::default(), at, notes).map_err(|_| misfit)
    })
}

pub(crate) struct Lenient<'de, 'a> {
    pub node: Node<'de>,
    pub at: Path<'a>,
    pub notes: &'a mut Notes,
}

impl<'de, 'a> Lenient<'de, 'a> {
    fn list(self) -> List<'de, 'a> {
        List {
            items: self.node.contents(),
            index: 0,
            of: self,
        }
    }

    fn map(self, name: Option<&'static str>) -> Map<'de, 'a> {
        Map {
            entries: Entries(self.node.contents()),
            current: Default::default(),
            name,
            of: self,
        }
    }

    fn is_map(&self) -> bool {
        matches!(self.node.head(), Token::Map(_) | Token::Null)
    }

    fn unexpected(visitor: &dyn Expected) -> Misfit {
        Misfit::expecting(&visitor.to_string())
    }
}

/// For types that ask for a kind of value, of which `null` is the zero.
macro_rules! or_zero {
    ($($($method:ident)+ => $visit:ident($zero:expr);)*) => {$($(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
            if self.node.is_null() { visitor.$visit($zero) } else { self.deserialize_any(visitor) }
        }
    )+)*};
}

impl<'de> Deserializer<'de> for Lenient<'de, '_> {
    type Error = Misfit;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        match self.node.head() {
            Token::Null => visitor.visit_unit(),
            Token::Bool(value) => visitor.visit_bool(value),
            Token::Unsigned(value) => visitor.visit_u64(value),
            Token::Negative(value) => visitor.visit_i64(value),
            Token::Float(bits) => visitor.visit_f64(f64::from_bits(bits)),
            Token::Text(_) => visitor.visit_borrowed_str(self.node.text),
            Token::List(_) => visitor.visit_seq(self.list()),
            Token::Map(_) => visitor.visit_map(self.map(None)),
        }
    }

    or_zero! {
        deserialize_bool => visit_bool(false);
        deserialize_i32 deserialize_i64 deserialize_u32 deserialize_u64 => visit_u64(0);
        deserialize_str deserialize_string => visit_borrowed_str("");
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        if self.node.is_null() {
            visitor.visit_none()
        } else {
            visitor.visit_some(self)
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Misfit> {
        if self.node.is_null() && name == "Quantity" {
            return visitor.visit_newtype_struct(BorrowedStrDeserializer::new("0"));
        }
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        match self.node.head() {
            Token::List(_) | Token::Null => visitor.visit_seq(self.list()),
            _ => Err(Self::unexpected(&visitor)),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        if self.is_map() {
            visitor.visit_map(self.map(None))
        } else {
            Err(Self::unexpected(&visitor))
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Misfit> {
        self.notes.claims += usize::from(name == CLAIM);
        if self.is_map() {
            visitor.visit_map(self.map(Some(name)))
        } else {
            Err(Misfit::expecting("an object"))
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Misfit> {
        match self.node.head() {
            Token::Text(_) => visitor.visit_enum(BorrowedStrDeserializer::new(self.node.text)),
            Token::Map(_) => visitor.visit_enum(MapAccessDeserializer::new(self.map(None))),
            _ => Err(Self::unexpected(&visitor)),
        }
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        self.deserialize_str(visitor)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        if !self.node.is_null() {
            self.notes.unknown(self.at);
        }
        visitor.visit_unit()
    }

    forward_to_deserialize_any! {
        i8 i16 i128 u8 u16 u128 f32 f64 char bytes byte_buf unit unit_struct tuple tuple_struct
    }
}

struct List<'de, 'a> {
    of: Lenient<'de, 'a>,
    items: Items<'de>,
    index: usize,
}

impl<'de> List<'de, '_> {
    fn advance(&mut self) -> Option<Lenient<'de, '_>> {
        self.index += 1;
        Some(Lenient {
            node: self.items.next()?,
            at: self.of.at.index(self.index - 1),
            notes: self.of.notes,
        })
    }
}

impl<'de> SeqAccess<'de> for List<'de, '_> {
    type Error = Misfit;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Misfit> {
        self.advance().map(|it| seed.deserialize(it)).transpose()
    }

    // A seed can be used once, and a type again after it has failed.
    fn next_element<T: Deserialize<'de>>(&mut self) -> Result<Option<T>, Misfit> {
        match self.advance() {
            Some(it) => recover(it.node, it.at, it.notes).map(Some),
            None => Ok(None),
        }
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.items.clone().count())
    }
}

struct Map<'de, 'a> {
    of: Lenient<'de, 'a>,
    /// That of the struct, if it is one.
    name: Option<&'static str>,
    entries: Entries<'de>,
    /// The entry whose key was read last.
    current: (&'de str, Node<'de>),
}

impl<'de> Map<'de, '_> {
    fn advance(&mut self) -> Option<&'de str> {
        loop {
            self.current = self.entries.next()?;
            let (key, value) = self.current;
            if self.name != Some(CLAIM) || !matches!(key, "apiVersion" | "kind") {
                return Some(key);
            }
            let _ = recover::<&str>(value, self.of.at.member(key), self.of.notes);
        }
    }

    fn value(&mut self) -> Lenient<'de, '_> {
        let (key, node) = self.current;
        let at = if self.name.is_some() {
            self.of.at.member(key)
        } else {
            self.of.at.key(key)
        };
        Lenient {
            node,
            at,
            notes: self.of.notes,
        }
    }
}

impl<'de> MapAccess<'de> for Map<'de, '_> {
    type Error = Misfit;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Misfit> {
        match self.advance() {
            Some(key) => seed
                .deserialize(BorrowedStrDeserializer::new(key))
                .map(Some),
            None => Ok(None),
        }
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Misfit> {
        seed.deserialize(self.value())
    }

    fn next_value<V: Deserialize<'de>>(&mut self) -> Result<V, Misfit> {
        let it = self.value();
        recover(it.node, it.at, it.notes)
    }

    fn next_entry<K: Deserialize<'de>, V: Deserialize<'de>>(
        &mut self,
    ) -> Result<Option<(K, V)>, Misfit> {
        while let Some(key) = self.next_key()? {
            let it = self.value();
            let noted = it.notes.count();
            match decode(it.node, it.at, it.notes) {
                Ok(value) => return Ok(Some((key, value))),
                Err(misfit) => it.notes.misfit(noted, it.at, &misfit),
            }
        }
        Ok(None)
    }
}

impl Tape {
    /// Hands the value to something that reads from a deserializer.
    pub(crate) fn replay<T>(&self, read: impl FnOnce(Lenient<'_, '_>) -> T) -> T {
        read(Lenient {
            node: self.root(),
            at: Path::TOP,
            notes: &mut Notes::keeping(),
        })
    }
}
