//! Tells a required field that was assigned its zero value from one that was left alone.

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{DeserializeOwned, IntoDeserializer, Visitor};
use serde::{Deserializer, Serialize, forward_to_deserialize_any};
use serde_json::{Error, Value, json};

use crate::wire::write::with_blanks;

/// A resource holds nothing that JSON cannot.
pub(super) fn encode(object: &impl Serialize) -> Value {
    serde_json::to_value(object).unwrap_or_default()
}

/// The object with all its required fields, blank or not.
fn whole(object: &impl Serialize) -> Value {
    with_blanks(object).unwrap_or_default()
}

/// The whole object, and its required fields outside lists that hold nothing but zeros, innermost
/// first. A field is required if the type has it although it was neither set nor read.
pub(super) fn required_zeros<K: DeserializeOwned + Serialize>(object: &K) -> (Value, Vec<String>) {
    let (all, written, mut zeros) = (whole(object), encode(object), Vec::new());
    find_zeros(&all, "", &mut zeros);
    zeros.retain(|at| {
        let mut without = all.clone();
        remove(&mut without, at);
        written.pointer(at).is_none()
            || K::deserialize(&without).map_or(true, |it| whole(&it).pointer(at).is_some())
    });
    (all, zeros)
}

/// The required fields whose zero can be meant, and a copy of the object in which they hold something
/// else. One that is zero again after an assignment to the copy was assigned.
pub(super) fn probe<K: DeserializeOwned + Serialize>(object: &K) -> (Option<K>, Vec<String>) {
    let ((mut json, mut fields), mut copy) = (required_zeros(object), None);
    fields.retain(|at| {
        let is_status = at.starts_with("/status/");
        let mut changed = json.clone();
        match changed.pointer_mut(at) {
            Some(field @ Value::Bool(_)) => *field = true.into(),
            Some(field @ Value::Number(_)) => *field = 1.into(),
            Some(field @ Value::String(_)) if is_status => *field = "1".into(),
            Some(field @ Value::Array(_)) => *field = json!([null]),
            Some(Value::Object(map)) if map.is_empty() => drop(map.insert("1".into(), Value::Null)),
            _ => return false,
        }
        match K::deserialize(Filled(&changed)) {
            Ok(probed) if !holds_zero(&encode(&probed), at) => {
                (json, copy) = (changed, Some(probed));
                true
            }
            // Nothing shows whether it was assigned, and the server refuses a status that lacks it.
            _ => is_status,
        }
    });
    (copy, fields)
}

/// Adds the pointer of each field of `value` that holds only zeros, and says whether all do.
fn find_zeros(value: &Value, at: &str, zeros: &mut Vec<String>) -> bool {
    let Value::Object(fields) = value else {
        return is_zero(value);
    };
    let mut are_all_zero = true;
    for (key, field) in fields {
        let at = format!("{at}/{}", key.replace('~', "~0").replace('/', "~1"));
        if find_zeros(field, &at, zeros) {
            zeros.push(at);
        } else {
            are_all_zero = false;
        }
    }
    are_all_zero
}

pub(super) fn holds_zero(object: &Value, at: &str) -> bool {
    object.pointer(at).is_some_and(is_zero)
}

fn is_zero(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::Bool(flag) => !flag,
        Value::Number(number) => number.as_f64() == Some(0.0),
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.is_empty(),
    }
}

pub(super) fn remove(object: &mut Value, at: &str) {
    if let Some((parent, key)) = at.rsplit_once('/')
        && let Some(Value::Object(fields)) = object.pointer_mut(parent)
    {
        fields.remove(&key.replace("~1", "/").replace("~0", "~"));
    }
}

/// JSON in which `null` reads as some value of whatever type is asked for.
#[derive(Clone, Copy)]
struct Filled<'a>(&'a Value);

const ANY: Filled<'static> = Filled(&Value::Null);

impl<'de> IntoDeserializer<'de, Error> for Filled<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// Each method reads `null` as its visit says.
macro_rules! when_null {
    ($($($method:ident)|+ => $visit:ident($value:expr),)*) => {$($(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            match self.0 {
                Value::Null => visitor.$visit($value),
                _ => self.deserialize_any(visitor),
            }
        }
    )+)*};
}

impl<'de> Deserializer<'de> for Filled<'de> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.0 {
            // It serves as a time too.
            Value::Null => visitor.visit_str("2000-01-01T00:00:00Z"),
            Value::Array(items) => {
                visitor.visit_seq(SeqDeserializer::new(items.iter().map(Filled)))
            }
            Value::Object(fields) => {
                let fields = fields.iter().map(|(key, it)| (key.as_str(), Filled(it)));
                visitor.visit_map(MapDeserializer::new(fields))
            }
            scalar => scalar.deserialize_any(visitor),
        }
    }

    when_null! {
        deserialize_bool => visit_bool(true),
        deserialize_i8 | deserialize_i16 | deserialize_i32 | deserialize_i64 => visit_u8(1),
        deserialize_u8 | deserialize_u16 | deserialize_u32 | deserialize_u64 => visit_u8(1),
        deserialize_f32 | deserialize_f64 => visit_u8(1),
        deserialize_seq => visit_seq(SeqDeserializer::new(std::iter::empty::<Self>())),
        deserialize_map => visit_map(MapDeserializer::new(std::iter::empty::<(Self, Self)>())),
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.0 {
            Value::Null => visitor.visit_none(),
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

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        match self.0 {
            Value::Null => {
                visitor.visit_map(MapDeserializer::new(fields.iter().map(|it| (*it, ANY))))
            }
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        match self.0 {
            Value::Null => {
                let first = MapDeserializer::new(variants.iter().take(1).map(|it| (*it, ANY)));
                visitor.visit_enum(MapAccessDeserializer::new(first))
            }
            value => value.deserialize_enum(name, variants, visitor),
        }
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    forward_to_deserialize_any! {
        i128 u128 char str string bytes byte_buf unit_struct tuple tuple_struct identifier ignored_any
    }
}
