//! The function `format`, as in `'%s has %d'.format([name, count])`.

use super::conversions;
use crate::structural::cel::budget::{Budget, Stop, error};
use crate::structural::cel::signatures::TYPE_NAMES;
use crate::structural::cel::value::{List, Val};

pub(in crate::structural::cel) enum Piece<'a> {
    Text(&'a str),
    /// Its letter, and its precision.
    Clause(char, usize),
}

pub(in crate::structural::cel) fn pieces(mut rest: &str) -> Result<Vec<Piece<'_>>, String> {
    let mut pieces = Vec::new();
    while let Some((before, clause)) = rest.split_once('%') {
        let (precision, after) = match clause.strip_prefix('.') {
            Some(digits) => {
                let after = digits.trim_start_matches(|it: char| it.is_ascii_digit());
                (digits[..digits.len() - after.len()].parse().ok(), after)
            }
            None => (Some(6), clause),
        };
        let piece = match (after.chars().next(), precision) {
            _ if clause.starts_with('%') => Piece::Text("%"),
            (Some(verb), Some(digits)) if "sdfebxXo".contains(verb) => Piece::Clause(verb, digits),
            _ => return Err("a % must be followed by s, d, f, e, b, x, X, o or %".to_owned()),
        };
        pieces.extend([Piece::Text(before), piece]);
        rest = &after[1..];
    }
    pieces.push(Piece::Text(rest));
    Ok(pieces)
}

pub(super) fn fill(template: &str, values: &List<'_>, budget: &mut Budget) -> Result<String, Stop> {
    let (mut out, mut values) = (String::new(), values.iter());
    for piece in pieces(template).map_err(Stop::Error)? {
        match piece {
            Piece::Text(text) => out += text,
            Piece::Clause(verb, precision) => {
                let value = values.next();
                let value = value.unwrap_or_else(|| error("`format` has too few values"))?;
                out += &clause(verb, precision, &value, budget)?;
            }
        }
    }
    Ok(out)
}

fn clause(
    verb: char,
    precision: usize,
    value: &Val<'_>,
    budget: &mut Budget,
) -> Result<String, Stop> {
    budget.spend_bytes(2 * value.bytes())?;
    let hex = |bytes: &[u8]| bytes.iter().map(|it| format!("{it:02x}")).collect();
    let integer = value
        .whole_number()
        .filter(|_| !matches!(value, Val::Double(_)));
    let integer = integer.map(|it| (if it < 0 { "-" } else { "" }, it.unsigned_abs()));
    Ok(match (verb, value, integer) {
        ('s', ..) => plain(value, budget)?,
        ('X', ..) => clause('x', precision, value, budget)?.to_ascii_uppercase(),
        ('d', _, Some((sign, size))) => format!("{sign}{size}"),
        ('b', _, Some((sign, size))) => format!("{sign}{size:b}"),
        ('o', _, Some((sign, size))) => format!("{sign}{size:o}"),
        ('x', _, Some((sign, size))) => format!("{sign}{size:x}"),
        ('b', Val::Bool(flag), _) => u8::from(*flag).to_string(),
        ('x', Val::Text(text), _) => hex(text.as_bytes()),
        ('x', Val::Bytes(bytes), _) => hex(bytes),
        ('e' | 'f', ..) if precision > 100 => return Err(Stop::Unsupported("so many digits")),
        ('e' | 'f', Val::Double(number), _) => in_english(verb, precision, *number),
        ('e' | 'f', Val::Text(text), _) if matches!(&**text, "NaN" | "Infinity" | "-Infinity") => {
            in_english(verb, precision, text.parse().unwrap_or(f64::NAN))
        }
        _ => return error(format!("`%{verb}` does not take {}", value.type_name())),
    })
}

/// The server writes these for the locale en-US. For `e` it takes the precision as the width.
fn in_english(verb: char, precision: usize, number: f64) -> String {
    let sign = if number < 0.0 { "-" } else { "" };
    if !number.is_finite() {
        let word = format!("{sign}{}", if number.is_nan() { "NaN" } else { "∞" });
        return format!("{word:>0$}", if verb == 'e' { precision } else { 0 });
    }
    if verb == 'e' {
        let written = format!("{number:.6e}");
        let (digits, power) = written.split_once('e').unwrap_or_default();
        let (minus, power) = power.strip_prefix('-').map_or(("", power), |it| ("⁻", it));
        let raised = |it: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(it.to_digit(10)? as usize);
        let power: String = format!("{power:0>2}").chars().filter_map(raised).collect();
        return format!("{:>precision$}", format!("{digits}×10{minus}{power}"));
    }
    let mut digits = format!("{:.precision$}", number.abs());
    let whole = digits.find('.').unwrap_or(digits.len());
    for group in (3..whole).step_by(3) {
        digits.insert(whole - group, ',');
    }
    format!("{sign}{digits}")
}

/// What `%s` writes.
fn plain(value: &Val<'_>, budget: &mut Budget) -> Result<String, Stop> {
    budget.spend_bytes(64 + value.bytes())?;
    Ok(match value {
        Val::Null => "null".to_owned(),
        Val::Type(name) => {
            let known = TYPE_NAMES.into_iter().find(|it| it.1 == *name);
            known.map_or(*name, |it| it.0).to_owned()
        }
        Val::List(list) => {
            let items = list.iter().map(|it| inner(&it?, budget));
            format!("[{}]", items.collect::<Result<Vec<_>, _>>()?.join(", "))
        }
        Val::Map(map) => {
            let mut entries = Vec::new();
            for entry in map.entries() {
                let (key, value) = entry?;
                entries.push([inner(&key, budget)?, inner(&value, budget)?]);
            }
            entries.sort();
            let entries = Vec::from_iter(entries.iter().map(|it| it.join(":")));
            format!("{{{}}}", entries.join(", "))
        }
        _ => match conversions::call("string", std::slice::from_ref(value))? {
            Some(Val::Text(text)) => String::from(&*text),
            _ => return error(format!("`%s` does not take {}", value.type_name())),
        },
    })
}

/// A value inside a list or a map, which is written much as a literal is.
fn inner(value: &Val<'_>, budget: &mut Budget) -> Result<String, Stop> {
    let text = plain(value, budget)?;
    Ok(match value {
        Val::Text(_) => quote(&text, true),
        Val::Bytes(_) => format!("b{}", quote(&text, true)),
        Val::Double(number) if number.is_finite() => format!("{number:.6}"),
        Val::Double(_) => quote(&text, true),
        Val::Duration(_) | Val::Timestamp(_) => format!("{}(\"{text}\")", value.type_name()),
        _ => text,
    })
}

/// With `all`, a control character that has no letter of its own is escaped too.
pub(super) fn quote(text: &str, all: bool) -> String {
    let mut out = String::from('"');
    for character in text.chars() {
        let known = "\x07\x08\x0c\n\r\t\x0b\\\"".find(character);
        match known.and_then(|at| "abfnrtv\\\"".chars().nth(at)) {
            Some(letter) => out.extend(['\\', letter]),
            None if all && character.is_ascii_control() => {
                out += &format!("\\x{:02x}", u32::from(character));
            }
            None => out.push(character),
        }
    }
    out + "\""
}
