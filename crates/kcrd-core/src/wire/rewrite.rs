//! What becomes of an object that an operator decodes into its Go types and writes back.
//!
//! A mutating webhook and a conversion both do that. Unknown fields go, a `null` item becomes a zero
//! value, and a field at zero is left out or written, as Go happens to hold it.

use k8s_openapi::jiff::Timestamp;
use serde_json::{Map, Value};

use super::shape::{Member, Shape, Zero};
use crate::Release;
use crate::values::{pods, quantity};

impl Shape {
    /// Rewrites a value as the operator of `release` would. One of the wrong type is left alone.
    pub fn rewrite(&self, value: &mut Value, release: Release) {
        if value.is_null() {
            *value = self.zero();
        }
        match (self, value) {
            (Self::List(item), Value::Array(items)) => {
                items.iter_mut().for_each(|it| item.rewrite(it, release));
            }
            (Self::Map(entry), Value::Object(entries)) => {
                let entries = entries.values_mut();
                entries.for_each(|it| entry.rewrite(it, release));
            }
            (Self::Record(members), Value::Object(fields)) => {
                *fields = rewrite_record(members, std::mem::take(fields), release);
            }
            (Self::Time, Value::String(text)) => {
                if let Ok(time) = text.parse::<Timestamp>() {
                    *text = format!("{time:.0}");
                }
            }
            (Self::Quantity, Value::String(text)) => {
                if let Some(canonical) = quantity::canonical(text) {
                    *text = canonical;
                }
            }
            (Self::Kubernetes(name), value) => pods::reencode(name, value, release),
            _ => {}
        }
    }

    /// Whether a value has `null` in a list whose items Go holds by pointer, where it stays one.
    pub fn holds_nil(&self, value: &Value) -> bool {
        let Self::Record(members) = self else {
            return false;
        };
        members
            .iter()
            .any(|member| match (member.zero, &value[member.name]) {
                (Zero::Pointer, Value::Array(items)) => items.contains(&Value::Null),
                (_, value) => member.shape.holds_nil(value),
            })
    }

    fn zero(&self) -> Value {
        match self {
            Self::Text => "".into(),
            Self::Flag => false.into(),
            Self::Number => 0.into(),
            Self::Quantity => "0".into(),
            Self::Any | Self::Time => Value::Null,
            Self::List(_) => Value::Array(Vec::new()),
            Self::Map(_) | Self::Record(_) | Self::Kubernetes(_) => Map::new().into(),
        }
    }

    fn is_collection(&self) -> bool {
        matches!(self, Self::List(_) | Self::Map(_))
    }
}

impl Member {
    fn rewrite(&self, value: &mut Value, release: Release) {
        match (self.zero, self.shape, value) {
            (Zero::Pointer, Shape::List(item), Value::Array(items)) => {
                let set = items.iter_mut().filter(|it| !it.is_null());
                set.for_each(|it| item.rewrite(it, release));
            }
            (_, shape, value) => shape.rewrite(value, release),
        }
    }

    fn is_left_out(&self, value: &Value) -> bool {
        let shape = self.shape;
        let is_by_value = shape.is_collection() || matches!(shape, Shape::Text | Shape::Flag);
        match self.zero {
            Zero::AlwaysWritten | Zero::Inline => false,
            Zero::Required => value.is_null() && shape.is_collection(),
            Zero::Usual if !is_by_value => value.is_null(),
            Zero::Pointer if !matches!(shape, Shape::List(_)) => value.is_null(),
            Zero::Usual | Zero::ByValue | Zero::Pointer => {
                value.is_null() || *value == shape.zero()
            }
        }
    }
}

fn rewrite_record(
    members: &[Member],
    mut read: Map<String, Value>,
    release: Release,
) -> Map<String, Value> {
    let mut written = Map::new();
    for member in members.iter().filter(|it| it.zero != Zero::Inline) {
        let mut value = read.remove(member.name).unwrap_or_default();
        if !member.is_left_out(&value) {
            member.rewrite(&mut value, release);
            written.insert(member.name.to_owned(), value);
        }
    }
    if let Some(inline) = members.iter().find(|it| it.zero == Zero::Inline) {
        let mut rest = Value::Object(read);
        inline.shape.rewrite(&mut rest, release);
        if let Value::Object(rest) = rest {
            written.extend(rest);
        }
    }
    written
}
