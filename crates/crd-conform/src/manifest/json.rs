//! Builds the value of one JSON document, within the limits and noting repeated keys.

use std::fmt;

use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::{Deserializer, Map, Value};

use super::error::{ErrorKind, Fault, Location};
use super::limits::{Budget, Exceeded};
use super::scalar;
use super::stream::Parsed;

/// Parses the JSON value that `text` starts with, and gives its length in bytes.
pub(super) fn parse(text: &str) -> Result<(Parsed, usize), Fault> {
    let mut state = State::default();
    let mut json = Deserializer::from_str(text);
    let root = Node {
        state: &mut state,
        depth: 0,
    };
    match root.deserialize(&mut json) {
        Ok(value) => {
            let length = json.into_iter::<IgnoredAny>().byte_offset();
            let keys_repeat = state.keys_repeat;
            Ok((Parsed { value, keys_repeat }, length))
        }
        Err(error) => Err(fault(&error, text, state.exceeded)),
    }
}

fn fault(error: &serde_json::Error, text: &str, exceeded: Option<Exceeded>) -> Fault {
    let (line, bytes) = (error.line(), error.column());
    let line_text = text.split('\n').nth(line.saturating_sub(1));
    let characters = line_text.unwrap_or_default().char_indices();
    let column = characters.take_while(|(at, _)| *at < bytes).count().max(1);
    let at = Location { line, column };
    if let Some(limit) = exceeded {
        return Fault::new(ErrorKind::Limit, at, limit.to_string());
    }
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or_default();
    Fault::syntax(at, format!("invalid JSON: {cause}"))
}

#[derive(Default)]
struct State {
    budget: Budget,
    exceeded: Option<Exceeded>,
    keys_repeat: bool,
}

struct Node<'a> {
    state: &'a mut State,
    depth: usize,
}

impl Node<'_> {
    fn child(&mut self) -> Node<'_> {
        Node {
            state: self.state,
            depth: self.depth + 1,
        }
    }
}

impl<'de> DeserializeSeed<'de> for Node<'_> {
    type Value = Value;

    fn deserialize<D: de::Deserializer<'de>>(self, json: D) -> Result<Value, D::Error> {
        if let Err(limit) = self.state.budget.spend(1, self.depth) {
            self.state.exceeded = Some(limit);
            return Err(de::Error::custom(limit));
        }
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Node<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Value, E> {
        scalar::number(value).ok_or_else(|| E::custom("number out of range"))
    }

    fn visit_str<E>(self, value: &str) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self.child())? {
            items.push(item);
        }
        Ok(Value::Array(items))
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Value, A::Error> {
        let mut fields = Map::new();
        while let Some(key) = map.next_key()? {
            let value = map.next_value_seed(self.child())?;
            self.state.keys_repeat |= fields.insert(key, value).is_some();
        }
        Ok(Value::Object(fields))
    }
}
