//! Conversions between types, the operators on one value, and optional values.

use crate::structural::cel::budget::{Stop, error};
use crate::structural::cel::value::{List, Map, Val};
use crate::structural::clock::SECOND;

pub(super) fn call<'a>(name: &str, arguments: &[Val<'a>]) -> Result<Option<Val<'a>>, Stop> {
    let value = match (name, arguments) {
        ("optional.none", []) => return Ok(Some(Val::Optional(None))),
        (_, [value]) => value,
        _ => return Ok(None),
    };
    let converted = match (name, value) {
        ("dyn", _) => Some(value.clone()),
        ("type", _) => Some(Val::Type(value.type_name())),
        _ if name == value.type_name() && name != "quantity" => Some(value.clone()),
        ("!", Val::Bool(flag)) => Some(Val::Bool(!flag)),
        ("-", Val::Int(i64::MIN)) => return error("a number overflows"),
        ("-", Val::Int(number)) => Some(Val::Int(-number)),
        ("-", Val::Double(number)) => Some(Val::Double(-number)),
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
        ("uint", Val::Text(text)) => {
            let number = text.parse().ok().filter(|_| !text.starts_with('+'));
            number.map(Val::Uint)
        }
        ("double", &Val::Int(number)) => Some(Val::Double(number as f64)),
        ("double", &Val::Uint(number)) => Some(Val::Double(number as f64)),
        ("double", Val::Text(text)) if text.contains(['p', 'P']) && text.contains(['x', 'X']) => {
            return Err(Stop::Unsupported("a hexadecimal fraction"));
        }
        ("double", Val::Text(text)) => float(text).map(Val::Double),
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
        ("string", &Val::Double(number)) => Some(Val::text(shortest(number))),
        ("string", Val::Duration(span)) => Some(Val::text(format!("{}s", *span as f64 / 1e9))),
        ("string", Val::Timestamp(time)) => Some(Val::text(time.to_string())),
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

/// As Go reads it, where an underscore may stand between two digits.
fn float(text: &str) -> Option<f64> {
    let is_digit = |it: char| it.is_ascii_digit();
    let is_between =
        |(at, _)| text[..at].ends_with(is_digit) && text[at + 1..].starts_with(is_digit);
    let number: f64 = text.replace('_', "").parse().ok()?;
    let is_valid = match number.is_nan() {
        true => text.eq_ignore_ascii_case("nan"),
        false => number.is_finite() || !text.contains(is_digit),
    };
    (is_valid && text.match_indices('_').all(is_between)).then_some(number)
}

/// As Go's `%g` writes it.
fn shortest(number: f64) -> String {
    let scientific = format!("{number:e}");
    let parts = scientific.split_once('e');
    match parts.and_then(|(digits, power)| Some((digits, power.parse::<i32>().ok()?))) {
        Some((digits, power @ (..-4 | 6..))) => format!("{digits}e{power:+03}"),
        _ if number.is_infinite() => format!("{}Inf", if number < 0.0 { '-' } else { '+' }),
        _ => number.to_string(),
    }
}

fn is_zero(value: &Val<'_>) -> bool {
    match value {
        Val::Null | Val::Bool(false) | Val::Int(0) | Val::Uint(0) | Val::Duration(0) => true,
        Val::Double(number) => *number == 0.0,
        // Go's first time is the start of the year 1.
        Val::Timestamp(time) => time.nanos == -62_135_596_800 * i128::from(SECOND),
        Val::Text(text) => text.is_empty(),
        Val::Bytes(bytes) => bytes.is_empty(),
        // The server does not take a list or a map of the object for empty.
        Val::List(list @ List::Made(..)) => list.len() == 0,
        Val::Map(map @ Map::Made(_)) => map.len() == 0,
        _ => false,
    }
}
