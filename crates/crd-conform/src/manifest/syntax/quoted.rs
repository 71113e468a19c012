//! Scalars in single or double quotes, and JSON's strings.

use std::borrow::Cow;

use super::cursor::Cursor;
use crate::manifest::error::Fault;

/// Reads the YAML scalar whose opening quote is next.
pub(super) fn scan<'a>(cursor: &mut Cursor<'a>) -> Result<Cow<'a, str>, Fault> {
    let (start, quote) = (cursor.at, cursor.byte(0));
    let unclosed = || Fault::yaml(start, "this quote is never closed");
    cursor.at += 1;
    let mut from = cursor.at;
    let mut out = String::new();
    loop {
        cursor.skip_while(|byte| {
            byte != quote && !matches!(byte, b'\\' | b'\n' | b'\r' | 0xc2 | 0xe2)
        });
        let run = |cursor: &Cursor<'a>| cursor.slice(from..cursor.at);
        match cursor.byte(0) {
            0 => return Err(unclosed()),
            b'\'' if cursor.byte(1) == b'\'' => {
                cursor.at += 1;
                out.push_str(run(cursor));
                cursor.at += 1;
            }
            b'\'' | b'"' => return Ok(close(cursor, from, out)),
            b'\\' if quote == b'"' => {
                out.push_str(run(cursor));
                cursor.at += 1;
                match cursor.take_break() {
                    Some(_) => cursor.copy_breaks(&mut out),
                    None => out.push(escape(cursor)?),
                }
            }
            _ if cursor.line_break(0) > 0 => {
                out.push_str(run(cursor).trim_end_matches([' ', '\t']));
                cursor.fold(&mut out);
            }
            _ => {
                cursor.at += 1;
                continue;
            }
        }
        if cursor.is_at_marker() {
            return Err(unclosed());
        }
        from = cursor.at;
    }
}

/// Steps over the closing quote, and gives `start` with the text since `from`.
fn close<'a>(cursor: &mut Cursor<'a>, from: usize, start: String) -> Cow<'a, str> {
    let run = cursor.slice(from..cursor.at);
    cursor.at += 1;
    match start.is_empty() {
        true => Cow::Borrowed(run),
        false => Cow::Owned(start + run),
    }
}

/// Reads what follows a backslash.
fn escape(cursor: &mut Cursor<'_>) -> Result<char, Fault> {
    let (backslash, letter) = (cursor.at - 1, cursor.byte(0));
    cursor.at += 1;
    let meaning = match letter {
        b'\t' | b' ' | b'"' | b'\'' | b'\\' => Some(char::from(letter)),
        b'0' => Some('\0'),
        b'a' => Some('\u{7}'),
        b'v' => Some('\u{b}'),
        b'e' => Some('\u{1b}'),
        b'N' => Some('\u{85}'),
        b'_' => Some('\u{a0}'),
        b'L' => Some('\u{2028}'),
        b'P' => Some('\u{2029}'),
        b'x' => hexadecimal(cursor, 2).and_then(char::from_u32),
        b'u' => hexadecimal(cursor, 4).and_then(char::from_u32),
        b'U' => hexadecimal(cursor, 8).and_then(char::from_u32),
        _ => control(letter),
    };
    let advice = "kubectl does not know this escape; double the backslash, or use single quotes";
    meaning.ok_or_else(|| Fault::yaml(backslash, advice))
}

/// The escapes for control characters that YAML and JSON share.
fn control(letter: u8) -> Option<char> {
    Some(match letter {
        b'b' => '\u{8}',
        b't' => '\t',
        b'n' => '\n',
        b'f' => '\u{c}',
        b'r' => '\r',
        _ => return None,
    })
}

fn hexadecimal(cursor: &mut Cursor<'_>, digits: usize) -> Option<u32> {
    let digit = |ahead| char::from(cursor.byte(ahead)).to_digit(16);
    let number = (0..digits).try_fold(0, |number, ahead| Some(number << 4 | digit(ahead)?))?;
    cursor.at += digits;
    Some(number)
}

/// Reads a string of valid JSON. As in Go, half a surrogate pair becomes U+FFFD.
pub(super) fn scan_json<'a>(cursor: &mut Cursor<'a>) -> Cow<'a, str> {
    cursor.at += 1;
    let mut out = String::new();
    loop {
        let from = cursor.at;
        cursor.skip_while(|byte| byte != b'"' && byte != b'\\');
        if cursor.byte(0) != b'\\' {
            return close(cursor, from, out);
        }
        out.push_str(cursor.slice(from..cursor.at));
        let mut units = Vec::new();
        while cursor.rest().starts_with("\\u") {
            cursor.at += 2;
            units.extend(hexadecimal(cursor, 4).and_then(|unit| u16::try_from(unit).ok()));
        }
        if units.is_empty() {
            let letter = cursor.byte(1);
            out.push(control(letter).unwrap_or(char::from(letter)));
            cursor.at += 2;
        }
        let decoded = char::decode_utf16(units);
        out.extend(decoded.map(|it| it.unwrap_or(char::REPLACEMENT_CHARACTER)));
    }
}
