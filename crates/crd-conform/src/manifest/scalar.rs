//! Gives a YAML scalar the type that kubectl gives it: YAML 1.1, with Go's number syntax.

use std::borrow::Cow;

use base64::Engine as _;
use serde_json::{Number, Value};

use super::syntax::{Content, Node, Style};

/// The JSON value of a scalar, or why it has none.
#[inline]
pub(super) fn value(text: Cow<'_, str>, style: Style, tag: Option<&str>) -> Result<Value, String> {
    let typed = match (tag, style) {
        (Some(tag), _) => tagged(&text, tag)?,
        (None, Style::Text) => None,
        (None, Style::Plain) => plain(&text)?,
        (None, Style::Literal) => Some(plain(&text)?.ok_or("invalid JSON: number out of range")?),
    };
    Ok(typed.unwrap_or_else(|| Value::String(text.into_owned())))
}

/// The string that a node is at first sight, as most are. Otherwise the node is given back.
#[inline(always)]
pub(super) fn obvious_text(node: Node<'_>) -> Result<String, Node<'_>> {
    let is_word = |text: &str| match text.as_bytes() {
        [b'y' | b'n' | b'o' | b't' | b'f', ..] => text.len() > 5 || text == "name",
        [first, ..] => first.is_ascii_lowercase(),
        [] => false,
    };
    match node {
        Node {
            anchor: None,
            tag: None,
            content: Content::Scalar(text, style),
            ..
        } if style == Style::Text || style == Style::Plain && is_word(&text) => {
            Ok(text.into_owned())
        }
        other => Err(other),
    }
}

/// The JSON key for a scalar. kubectl types keys too, so `on:` becomes `"true"`.
#[inline]
pub(super) fn key(value: Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text),
        Value::Bool(_) | Value::Number(_) => Some(value.to_string()),
        _ => None,
    }
}

/// Whether this key is `<<`, which merges other maps into its own.
#[inline]
pub(super) fn is_merge_key(key: &Node<'_>) -> bool {
    let Content::Scalar(text, style) = &key.content else {
        return false;
    };
    text == "<<"
        && match key.tag {
            None => *style == Style::Plain,
            Some(tag) => tag == "!" || standard_name(tag) == Some("merge"),
        }
}

/// A float as kubectl sends it: `1.0` and `1e3` reach the server as integers.
fn number(float: f64) -> Option<Value> {
    if float.fract() == 0.0 && float.abs() < i64::MAX as f64 {
        return Some(Value::from(float as i64));
    }
    Number::from_f64(float).map(Value::Number)
}

/// `None` means that the text is a string.
#[inline]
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
            return Err("JSON has only finite numbers; quote this if it is text".into());
        }
        _ => numeric(text),
    })
}

fn numeric(text: &str) -> Option<Value> {
    let starts_as_number = text.starts_with(|c| matches!(c, '0'..='9' | '+' | '-' | '.'));
    if !starts_as_number {
        return None;
    }
    let mut digits = Cow::Borrowed(text);
    if text.contains('_') {
        // After a leading point, an underscore must stand between two digits.
        let is_digit = |c: char| c.is_ascii_digit();
        let is_inner = |(at, _)| {
            let (before, after) = (text.get(..at), text.get(at + 1..));
            before.is_some_and(|it| it.ends_with(is_digit))
                && after.is_some_and(|it| it.starts_with(is_digit))
        };
        if text.starts_with('.') && !text.match_indices('_').all(is_inner) {
            return None;
        }
        digits = text.replace('_', "").into();
    }
    // kubectl takes a sign after `0b` too.
    let binary = || i64::from_str_radix(digits.strip_prefix("0b")?, 2).ok();
    // Words such as "-inf" parse as floats, but `number` turns them down.
    let float = || number(digits.parse().ok()?);
    integer(&digits)
        .or_else(float)
        .or_else(|| binary().map(Value::from))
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

/// `int` for `!!int` and for its long form.
fn standard_name(tag: &str) -> Option<&str> {
    let long = || tag.strip_prefix("!<tag:yaml.org,2002:")?.strip_suffix('>');
    tag.strip_prefix("!!").or_else(long)
}

fn tagged(text: &str, tag: &str) -> Result<Option<Value>, String> {
    let name = standard_name(tag).unwrap_or_default();
    let fits = match name {
        "timestamp" if starts_with_date(text) => return Ok(None),
        "timestamp" => |_: &Value| false,
        "null" => Value::is_null,
        "bool" => Value::is_boolean,
        "int" => |value: &Value| value.is_i64() || value.is_u64(),
        "float" => Value::is_number,
        "binary" => return binary(text).map(Some),
        _ => return Ok(None),
    };
    match plain(text)? {
        Some(value) if fits(&value) => Ok(Some(value)),
        _ => Err(format!("the value does not fit its tag !!{name}")),
    }
}

fn starts_with_date(text: &str) -> bool {
    let date = text.split(['T', 't', ' ']).next().unwrap_or_default();
    let numbers: Vec<_> = date.split('-').map(str::parse::<u16>).collect();
    date.find('-') == Some(4) && matches!(numbers[..], [Ok(_), Ok(1..=12), Ok(1..=31)])
}

fn binary(text: &str) -> Result<Value, String> {
    let bytes = base64::engine::general_purpose::STANDARD
        .decode(text.replace(['\r', '\n'], ""))
        .map_err(|_| "a !!binary value must be base64")?;
    Ok(String::from_utf8_lossy(&bytes).into())
}
