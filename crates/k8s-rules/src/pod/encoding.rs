//! What reading a value into Go's types, and writing it again, does to it.

use serde_json::{Map, Value};

use super::amounts::respell;
use super::edit::is_zero;
use super::rules::PodRules;
use super::shape::{Field, Holds, Part, Shape};
use crate::quantity::canonical;

impl PodRules {
    /// Drops the fields that this version lacks, from a part or from a list of parts. For an API
    /// server it also drops those whose feature gate is off.
    pub fn decode(&self, value: &mut Value, part: Part) {
        self.drop_unknown(value, part.shape());
    }

    /// Rewrites a part, or a list of parts, as Go would after [decoding](Self::decode) it.
    ///
    /// What Go holds by value is left out when it is zero or empty, unless it is always written.
    /// Quantities become canonical. No defaults are applied, and a part that is `null` stays so.
    pub fn reencode(&self, value: &mut Value, part: Part) {
        self.rewrite(value, part.shape());
    }

    fn knows(&self, field: &Field) -> bool {
        (field.since..=field.until).contains(&self.version.minor())
            && (!self.is_server() || self.since(field.kept_since))
    }

    fn drop_unknown(&self, value: &mut Value, shape: Shape) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(|it| self.drop_unknown(it, shape)),
            Value::Object(fields) if !shape.is_empty() => {
                // `retain` is slower than a walk, and there is seldom anything to drop.
                let mut knows_all = true;
                for (name, value) in fields.iter_mut() {
                    let field = Field::of(shape, name);
                    if let Holds::Struct(shape) | Holds::Optional(shape) | Holds::List(shape) =
                        field.holds
                    {
                        self.drop_unknown(value, shape);
                    }
                    knows_all &= self.knows(field);
                }
                if !knows_all {
                    fields.retain(|name, _| self.knows(Field::of(shape, name)));
                }
            }
            _ => {}
        }
    }

    fn rewrite(&self, value: &mut Value, shape: Shape) {
        match value {
            Value::Array(items) => {
                for item in items {
                    fill(item, Map::new());
                    self.rewrite(item, shape);
                }
            }
            Value::Object(fields) => {
                for field in shape.iter().filter(|it| is_written(it)) {
                    fields.entry(field.name).or_insert(Value::Null);
                }
                fields.retain(|name, value| {
                    let field = Field::of(shape, name);
                    self.knows(field) && (self.rewrite_field(value, field) || is_written(field))
                });
            }
            _ => {}
        }
    }

    /// Returns whether the field has a value that `omitempty` keeps.
    fn rewrite_field(&self, value: &mut Value, field: &Field) -> bool {
        match field.holds {
            Holds::Text => fill(value, ""),
            Holds::Number => fill(value, 0),
            Holds::Pointer => return !value.is_null(),
            Holds::Amount if value.is_null() && !field.is_always_written => {}
            Holds::Amount => respell(value, canonical),
            Holds::Map | Holds::Amounts => {
                let Some(entries) = value.as_object_mut() else {
                    return !value.is_null();
                };
                for entry in entries.values_mut() {
                    match field.holds {
                        Holds::Map => fill(entry, ""),
                        _ => respell(entry, canonical),
                    }
                }
                return !entries.is_empty();
            }
            Holds::Struct(shape) => {
                fill(value, Map::new());
                self.rewrite(value, shape);
            }
            Holds::Optional(shape) | Holds::List(shape) => self.rewrite(value, shape),
            Holds::Plain if value.is_object() => self.rewrite(value, &[]),
            Holds::Plain => fill_items(value, "".into()),
            Holds::Numbers => fill_items(value, 0.into()),
        }
        !is_zero(value)
    }
}

fn is_written(field: &Field) -> bool {
    field.is_always_written || matches!(field.holds, Holds::Text | Holds::Number | Holds::Struct(_))
}

fn fill_items(list: &mut Value, zero: Value) {
    let items = list.as_array_mut().into_iter().flatten();
    items.for_each(|it| fill(it, zero.clone()));
}

fn fill(value: &mut Value, zero: impl Into<Value>) {
    if value.is_null() {
        *value = zero.into();
    }
}
