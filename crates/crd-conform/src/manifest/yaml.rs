//! Builds the value of one YAML document from the parser's events.

use std::collections::HashMap;

use serde_json::{Map, Value};
use serde_saphyr::granit_parser::Event;

use super::error::{ErrorKind, Fault, Location};
use super::events::Events;
use super::limits::{ALIAS_BYTES, ALIAS_VALUES, Budget, Exceeded};
use super::scalar;
use super::stream::Parsed;

/// Parses text that holds no `---` line. Text without content is `null`.
pub(super) fn parse(text: &str) -> Result<Parsed, Fault> {
    refuse_control_characters(text)?;
    let mut builder = Builder {
        events: Events::new(text),
        anchors: HashMap::new(),
        budget: Budget::default(),
        anchored: Size::default(),
        aliased: Size::default(),
        keys_repeat: false,
    };
    let mut value = Value::Null;
    if let Some((event, at)) = builder.events.next_root()? {
        value = builder.node(event, at, 0)?;
        if let Some((_, at)) = builder.events.next_root()? {
            let message = "kubectl ignores a document that no `---` line opens; add one";
            return Err(Fault::syntax(at, message));
        }
    }
    let keys_repeat = builder.keys_repeat;
    Ok(Parsed { value, keys_repeat })
}

fn refuse_control_characters(text: &str) -> Result<(), Fault> {
    let usual = |byte| matches!(byte, b' '..=b'~' | b'\t' | b'\n' | b'\r');
    // No early exit, so that this compiles to vector instructions.
    if text.bytes().fold(true, |all, byte| all & usual(byte)) {
        return Ok(());
    }
    let banned = |c: char| c.is_control() && !matches!(c, '\t' | '\n' | '\r' | '\u{85}');
    let Some((offset, found)) = text.char_indices().find(|(_, c)| banned(*c)) else {
        return Ok(());
    };
    let at = Location::after(text.get(..offset).unwrap_or_default());
    let message = format!("YAML forbids the control character U+{:04X}", found as u32);
    Err(Fault::syntax(at, message))
}

/// What one copy of a value costs.
#[derive(Clone, Copy, Default)]
struct Size {
    values: usize,
    bytes: usize,
    depth: usize,
}

impl Size {
    fn of(value: &Value) -> Self {
        let mut size = Self::default();
        size.add_value(value, 0);
        size
    }

    fn add_value(&mut self, value: &Value, depth: usize) {
        self.values += 1;
        self.depth = self.depth.max(depth);
        match value {
            Value::String(text) => self.bytes += text.len(),
            Value::Array(items) => items.iter().for_each(|v| self.add_value(v, depth + 1)),
            Value::Object(fields) => fields.iter().for_each(|(key, value)| {
                self.bytes += key.len();
                self.add_value(value, depth + 1);
            }),
            _ => {}
        }
    }

    fn add_copy(&mut self, copy: Self) -> Result<(), Exceeded> {
        self.values += copy.values;
        self.bytes += copy.bytes;
        if self.values > ALIAS_VALUES || self.bytes > ALIAS_BYTES {
            return Err(Exceeded::Aliases);
        }
        Ok(())
    }
}

struct Builder<'a> {
    events: Events<'a>,
    anchors: HashMap<usize, (Value, Size)>,
    budget: Budget,
    anchored: Size,
    aliased: Size,
    keys_repeat: bool,
}

impl<'a> Builder<'a> {
    fn node(&mut self, event: Event<'a>, at: Location, depth: usize) -> Result<Value, Fault> {
        self.budget.spend(1, depth).map_err(past_limit(at))?;
        let anchor = event.anchor_id();
        let value = match event {
            Event::Scalar {
                value, style, tag, ..
            } => scalar::value(value, style, tag.as_deref()).map_err(|m| Fault::syntax(at, m))?,
            Event::SequenceStart { .. } => self.list(depth + 1)?,
            Event::MappingStart { .. } => self.map(depth + 1)?,
            Event::Alias { anchor_id, .. } => self.alias(anchor_id, at, depth)?,
            _ => return Err(Fault::syntax(at, "invalid YAML: a value is missing")),
        };
        if let Some(id) = anchor {
            let size = Size::of(&value);
            self.anchored.add_copy(size).map_err(past_limit(at))?;
            self.anchors.insert(id, (value.clone(), size));
        }
        Ok(value)
    }

    fn alias(&mut self, id: usize, at: Location, depth: usize) -> Result<Value, Fault> {
        let Some((value, size)) = self.anchors.get(&id) else {
            return Err(Fault::syntax(at, "this alias is inside its own anchor"));
        };
        self.aliased
            .add_copy(*size)
            .and_then(|()| self.budget.spend(size.values, depth + size.depth))
            .map_err(past_limit(at))?;
        Ok(value.clone())
    }

    fn list(&mut self, depth: usize) -> Result<Value, Fault> {
        let mut items = Vec::new();
        while let Some((event, at)) = self.events.next_child()? {
            items.push(self.node(event, at, depth)?);
        }
        Ok(Value::Array(items))
    }

    fn map(&mut self, depth: usize) -> Result<Value, Fault> {
        let mut fields = Map::new();
        while let Some((event, at)) = self.events.next_child()? {
            let merges = scalar::is_merge_key(&event);
            let key = scalar::key(self.node(event, at, depth)?)
                .ok_or_else(|| Fault::syntax(at, "a key cannot be null, a list or a map"))?;
            // Keys are not values.
            self.budget.values -= 1;
            let (event, value_at) = self.events.next()?;
            let value = self.node(event, value_at, depth)?;
            if merges {
                merge(&mut fields, value, at)?;
            } else {
                self.keys_repeat |= fields.insert(key, value).is_some();
            }
        }
        Ok(Value::Object(fields))
    }
}

/// As in kubectl, merged keys replace those written above the `<<`, and of a list of maps the
/// first wins.
fn merge(fields: &mut Map<String, Value>, merged: Value, at: Location) -> Result<(), Fault> {
    let maps = match merged {
        Value::Array(maps) => maps,
        map => vec![map],
    };
    for map in maps.into_iter().rev() {
        let Value::Object(map) = map else {
            return Err(Fault::syntax(at, "`<<` takes a map or a list of maps"));
        };
        fields.extend(map);
    }
    Ok(())
}

fn past_limit(at: Location) -> impl Fn(Exceeded) -> Fault {
    move |limit| Fault::new(ErrorKind::Limit, at, limit.to_string())
}
