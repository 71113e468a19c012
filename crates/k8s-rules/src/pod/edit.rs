//! Changes to JSON that leave a value of the wrong type alone.

use serde_json::{Map, Value};

use crate::node::first_field;

/// The object below fields with dots between them, if it is there.
pub(crate) fn object<'v>(value: &'v mut Value, fields: &str) -> Option<&'v mut Value> {
    below(value, fields).filter(|it| it.is_object())
}

/// The object in a field that Go holds by value, made if it is absent.
pub(crate) fn struct_in<'v>(value: &'v mut Value, field: &str) -> Option<&'v mut Value> {
    default_if_absent(value, field, Map::new());
    object(value, field)
}

/// The items of the list below fields with dots between them. Go reads a `null` item as `{}`.
pub(crate) fn items<'v>(
    value: &'v mut Value,
    fields: &str,
) -> impl Iterator<Item = &'v mut Value> + use<'v> {
    let list = below(value, fields).and_then(Value::as_array_mut);
    list.into_iter().flatten().map(|item| {
        if item.is_null() {
            *item = Map::new().into();
        }
        item
    })
}

/// A default for what Go holds by pointer.
pub(crate) fn default_if_absent(value: &mut Value, field: &str, default: impl Into<Value>) {
    if value[field].is_null() {
        set(value, field, default);
    }
}

/// A default for what Go holds by value.
pub(crate) fn default_if_zero(value: &mut Value, field: &str, default: impl Into<Value>) {
    if is_zero(&value[field]) {
        set(value, field, default);
    }
}

pub(crate) fn set(value: &mut Value, field: &str, to: impl Into<Value>) {
    if let Some(fields) = value.as_object_mut() {
        fields.insert(field.to_owned(), to.into());
    }
}

pub(crate) fn remove(value: &mut Value, field: &str) {
    // `Map::remove` would reorder the rest under serde_json's feature `preserve_order`.
    if let Some(fields) = value.as_object_mut().filter(|it| it.contains_key(field)) {
        fields.retain(|name, _| name != field);
    }
}

/// Whether Go leaves it out under `omitempty`, unless it is behind a pointer.
pub(crate) fn is_zero(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::Bool(flag) => !flag,
        Value::Number(number) => number.as_f64() == Some(0.0),
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(_) => false,
    }
}

fn below<'v>(value: &'v mut Value, fields: &str) -> Option<&'v mut Value> {
    match first_field(fields) {
        (field, "") => value.get_mut(field),
        (field, rest) => below(value.get_mut(field)?, rest),
    }
}
