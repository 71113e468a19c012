//! What follows a backslash.

use super::{RegexError, eat, next};
use crate::problem::quoted;

/// Reads an escape that stands for a set, such as `\d` or `\pL`, and gives it as a class.
pub(super) fn set(rest: &mut &str) -> Result<Option<String>, RegexError> {
    let [b'\\', letter, ..] = *rest.as_bytes() else {
        return Ok(None);
    };
    let mut is_negated = letter.is_ascii_uppercase();
    let members = match letter.to_ascii_lowercase() {
        b'd' => "0-9",
        b's' => r"\t\n\f\r ",
        b'w' => "0-9A-Za-z_",
        b'p' => "",
        _ => return Ok(None),
    };
    *rest = &rest[2..];
    let members = match members {
        "" => {
            let mut name = property_name(rest)?;
            is_negated ^= eat(&mut name, "^");
            property(name)?
        }
        _ => members.to_owned(),
    };
    let negation = if is_negated { "^" } else { "" };
    Ok(Some(format!("[{negation}{members}]")))
}

fn property_name<'a>(rest: &mut &'a str) -> Result<&'a str, RegexError> {
    let parts = match rest.strip_prefix('{') {
        Some(inside) => inside.split_once('}'),
        None => rest.chars().next().map(|it| rest.split_at(it.len_utf8())),
    };
    let (name, after) =
        parts.ok_or_else(|| RegexError::new(r"\p needs a letter, or a name in braces"))?;
    *rest = after;
    Ok(name)
}

/// As in Go 1.25, a name may be long or short, in any case, with spaces, hyphens and underscores.
fn property(name: &str) -> Result<String, RegexError> {
    let plain = name.replace([' ', '-', '_'], "").to_lowercase();
    // No text holds a surrogate.
    if matches!(plain.as_str(), "cs" | "surrogate") {
        return Ok(r"\P{Any}".to_owned());
    }
    let is_word = !plain.is_empty() && plain.bytes().all(|it| it.is_ascii_alphabetic());
    let classes = ["gc", "sc"].map(|property| format!(r"\p{{{property}={plain}}}"));
    let is_known = |class: &String| is_word && regex::Regex::new(&format!("[{class}&&a]")).is_ok();
    classes.into_iter().find(is_known).ok_or_else(|| {
        RegexError::new(format!(
            "{} is not a Unicode category or script; use one such as Lu or Greek",
            quoted(name)
        ))
    })
}

/// Reads one character, which may be escaped, and gives its code.
pub(super) fn character(rest: &mut &str) -> Result<u32, RegexError> {
    let is_escaped = eat(rest, "\\");
    let start = *rest;
    let first = next(rest).ok_or_else(|| RegexError::new("the pattern ends in a backslash"))?;
    let octal_digits = start
        .bytes()
        .take(3)
        .take_while(|it| matches!(it, b'0'..=b'7'));
    let code = match (first, octal_digits.count()) {
        _ if !is_escaped => Some(first.into()),
        // One digit alone would be a backreference.
        ('0', length) | (_, length @ 2..) => {
            *rest = &start[length..];
            u32::from_str_radix(&start[..length], 8).ok()
        }
        ('x', _) => hexadecimal(rest),
        ('a', _) => Some(0x07),
        ('t', _) => Some(0x09),
        ('n', _) => Some(0x0a),
        ('v', _) => Some(0x0b),
        ('f', _) => Some(0x0c),
        ('r', _) => Some(0x0d),
        _ => (first.is_ascii() && !first.is_ascii_alphanumeric()).then_some(first.into()),
    };
    code.ok_or_else(|| {
        let shown = first.escape_debug();
        RegexError::new(format!(r"Go cannot read the escape that starts \{shown}"))
    })
}

fn hexadecimal(rest: &mut &str) -> Option<u32> {
    let (digits, after) = match rest.strip_prefix('{') {
        Some(inside) => inside.split_once('}')?,
        None => rest.split_at_checked(2)?,
    };
    *rest = after;
    let code = u32::from_str_radix(digits, 16).ok()?;
    (!digits.starts_with('+') && code <= char::MAX.into()).then_some(code)
}
