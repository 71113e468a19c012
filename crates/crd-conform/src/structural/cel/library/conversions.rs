//! Conversions between types, and optional values.

use crate::structural::cel::budget::{Stop, error};
use crate::structural::cel::value::Val;

pub(super) fn call<'a>(name: &str, arguments: &[Val<'a>]) -> Result<Option<Val<'a>>, Stop> {
    let value = match (name, arguments) {
        ("optional.none", []) => return Ok(Some(Val::Optional(None))),
        (_, [value]) => value,
        _ => return Ok(None),
    };
    let converted = match (name, value) {
        ("dyn", _) => Some(value.clone()),
        ("type", _) => Some(Val::Type(value.type_name())),
        _ if name == value.type_name() => Some(value.clone()),
        ("size", Val::Map(map)) => Some(Val::count(map.len())),
        ("size", Val::Bytes(bytes)) => Some(Val::count(bytes.len())),
        ("int", &Val::Uint(number)) => number.try_into().ok().map(Val::Int),
        ("int", &Val::Double(number)) => {
            (number.abs() < i64::MAX as f64).then_some(Val::Int(number as i64))
        }
        ("int", Val::Text(text)) => text.parse().ok().map(Val::Int),
        ("uint", &Val::Int(number)) => number.try_into().ok().map(Val::Uint),
        ("uint", &Val::Double(number)) => (0.0..u64::MAX as f64)
            .contains(&number)
            .then_some(Val::Uint(number as u64)),
        ("uint", Val::Text(text)) => text.parse().ok().map(Val::Uint),
        ("double", &Val::Int(number)) => Some(Val::Double(number as f64)),
        ("double", &Val::Uint(number)) => Some(Val::Double(number as f64)),
        ("double", Val::Text(text)) if !text.contains(['x', 'X']) => {
            text.parse().ok().map(Val::Double)
        }
        ("bool", Val::Text(text)) => match &**text {
            "1" | "t" | "T" | "true" | "True" | "TRUE" => Some(Val::Bool(true)),
            "0" | "f" | "F" | "false" | "False" | "FALSE" => Some(Val::Bool(false)),
            _ => None,
        },
        ("bytes", Val::Text(text)) => Some(Val::Bytes(text.as_bytes().into())),
        ("string", Val::Bytes(bytes)) => str::from_utf8(bytes).ok().map(Val::text),
        ("string", Val::Bool(flag)) => Some(Val::text(flag.to_string())),
        ("string", Val::Int(number)) => Some(Val::text(number.to_string())),
        ("string", Val::Uint(number)) => Some(Val::text(number.to_string())),
        // Go writes other sizes with an exponent.
        ("string", &Val::Double(number))
            if number == 0.0 || (1e-4..1e6).contains(&number.abs()) =>
        {
            Some(Val::text(number.to_string()))
        }
        ("optional.of", _) => Some(Val::optional(Some(value.clone()))),
        ("optional.ofNonZeroValue", _) => {
            Some(Val::optional((!is_zero(value)).then(|| value.clone())))
        }
        ("hasValue", Val::Optional(inner)) => Some(Val::Bool(inner.is_some())),
        ("value", Val::Optional(None)) => return error("an optional has no value"),
        ("value", Val::Optional(inner)) => inner.as_deref().cloned(),
        _ => return Ok(None),
    };
    match converted {
        Some(value) => Ok(Some(value)),
        None => error(format!("this {} cannot become a {name}", value.type_name())),
    }
}

fn is_zero(value: &Val<'_>) -> bool {
    match value {
        Val::Null | Val::Bool(false) | Val::Int(0) | Val::Uint(0) | Val::Duration(0) => true,
        Val::Double(number) => *number == 0.0,
        Val::Text(text) => text.is_empty(),
        Val::Bytes(bytes) => bytes.is_empty(),
        Val::List(list) => list.len() == 0,
        Val::Map(map) => map.len() == 0,
        _ => false,
    }
}
