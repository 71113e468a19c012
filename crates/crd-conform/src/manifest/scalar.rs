//! Gives a YAML scalar the type that kubectl gives it: YAML 1.1, with Go's number syntax.

use std::borrow::Cow;

use base64::Engine as _;
use serde_json::{Number, Value};
use serde_saphyr::granit_parser::{Event, ScalarStyle, Tag};

/// The JSON value of a scalar, or why it has none.
pub(super) fn value(
    text: Cow<'_, str>,
    style: ScalarStyle,
    tag: Option<&Tag>,
) -> Result<Value, String> {
    let typed = match tag {
        Some(tag) => tagged(&text, tag)?,
        None if matches!(style, ScalarStyle::Plain { .. }) => plain(&text)?,
        None => None,
    };
    Ok(typed.unwrap_or_else(|| Value::String(text.into_owned())))
}

/// The JSON key for a scalar. kubectl types keys too, so `on:` becomes `"true"`.
pub(super) fn key(value: Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text),
        Value::Bool(_) | Value::Number(_) => Some(value.to_string()),
        _ => None,
    }
}

/// Whether this key is `<<`, which merges other maps into its own.
pub(super) fn is_merge_key(key: &Event<'_>) -> bool {
    matches!(key.scalar(), Some(("<<", ScalarStyle::Plain { .. })))
}

/// A float as kubectl sends it: `1.0` and `1e3` reach the server as integers.
pub(super) fn number(float: f64) -> Option<Value> {
    if float.fract() == 0.0 && float.abs() < i64::MAX as f64 {
        return Some(Value::from(float as i64));
    }
    Number::from_f64(float).map(Value::Number)
}

/// `None` means that the text is a string.
fn plain(text: &str) -> Result<Option<Value>, String> {
    Ok(match text {
        "" | "~" | "null" | "Null" | "NULL" => Some(Value::Null),
        "y" | "Y" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" | "true" | "True" | "TRUE" => {
            Some(Value::Bool(true))
        }
        "n" | "N" | "no" | "No" | "NO" | "off" | "Off" | "OFF" | "false" | "False" | "FALSE" => {
            Some(Value::Bool(false))
        }
        ".nan" | ".NaN" | ".NAN" | ".inf" | ".Inf" | ".INF" | "+.inf" | "+.Inf" | "+.INF"
        | "-.inf" | "-.Inf" | "-.INF" => {
            return Err(format!("JSON has no number {text}; quote it if it is text"));
        }
        _ => numeric(text),
    })
}

fn numeric(text: &str) -> Option<Value> {
    let starts_as_number = text.starts_with(|c| matches!(c, '0'..='9' | '+' | '-' | '.'));
    if !starts_as_number || text.starts_with("._") {
        return None;
    }
    let digits = text.replace('_', "");
    // Words such as "-inf" parse as floats, but `number` turns them down.
    integer(&digits).or_else(|| number(digits.parse().ok()?))
}

fn integer(text: &str) -> Option<Value> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (radix, digits) = match unsigned.split_at_checked(2) {
        Some(("0x" | "0X", digits)) => (16, digits),
        Some(("0o" | "0O", digits)) => (8, digits),
        Some(("0b" | "0B", digits)) => (2, digits),
        _ if unsigned.starts_with('0') => (8, unsigned),
        _ => (10, unsigned),
    };
    if digits.starts_with('+') {
        return None;
    }
    let size = u64::from_str_radix(digits, radix).ok()?;
    if text.starts_with('-') {
        0_i64.checked_sub_unsigned(size).map(Value::from)
    } else {
        Some(Value::from(size))
    }
}

fn tagged(text: &str, tag: &Tag) -> Result<Option<Value>, String> {
    let Some(name) = tag.suffix_in_namespace("tag:yaml.org,2002:") else {
        return Ok(None);
    };
    let fits = match &*name {
        "null" => Value::is_null,
        "bool" => Value::is_boolean,
        "int" => Value::is_i64,
        "float" => Value::is_number,
        "binary" => return binary(text).map(Some),
        _ => return Ok(None),
    };
    match plain(text)? {
        Some(value) if fits(&value) => Ok(Some(value)),
        _ => Err(format!("{text:?} does not fit its tag !!{name}")),
    }
}

fn binary(text: &str) -> Result<Value, String> {
    let bytes = base64::engine::general_purpose::STANDARD
        .decode(text.replace(['\r', '\n'], ""))
        .map_err(|_| "a !!binary value must be base64")?;
    Ok(String::from_utf8_lossy(&bytes).into())
}
