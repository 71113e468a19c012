//! Scalars that `|` or `>` opens.

use super::cursor::Cursor;
use crate::manifest::error::Fault;

/// Reads the scalar whose indicator is next, inside a map or list at column `parent`.
///
/// It also gives the end of the last line that has text. kubectl ends a last line that has no line
/// break, so this reads as if there were one.
pub(super) fn scan(cursor: &mut Cursor<'_>, parent: isize) -> Result<(String, usize), Fault> {
    let folds = cursor.byte(0) == b'>';
    cursor.at += 1;
    let (mut chomping, mut indent) = (None, None);
    loop {
        match cursor.byte(0) {
            sign @ (b'+' | b'-') if chomping.is_none() => chomping = Some(sign),
            digit @ b'1'..=b'9' if indent.is_none() => {
                indent = Some(parent.max(0) + isize::from(digit - b'0'));
            }
            _ => break,
        }
        cursor.at += 1;
    }
    let mut end = cursor.at;
    cursor.skip_blanks();
    if cursor.byte(0) == b'#' {
        cursor.skip_to_line_end();
    }
    if cursor.byte(0) == 0 {
        return Ok((String::new(), end));
    }
    if cursor.take_break().is_none() {
        let advice = "the text of a `|` or `>` starts on the next line; quote the value otherwise";
        return Err(Fault::yaml(cursor.at, advice));
    }

    let (mut out, mut empty_lines) = (String::new(), String::new());
    let deepest = skip_empty_lines(cursor, indent.unwrap_or(isize::MAX), &mut empty_lines)?;
    let indent = indent.unwrap_or(deepest.max(parent + 1).max(1));
    let (mut line_break, mut was_indented) = (None, false);
    while cursor.column() == indent && cursor.byte(0) != 0 {
        let is_indented = matches!(cursor.byte(0), b' ' | b'\t');
        if !folds || was_indented || is_indented || line_break != Some('\n') {
            out.extend(line_break);
        } else if empty_lines.is_empty() {
            out.push(' ');
        }
        out.extend(empty_lines.drain(..));
        let from = cursor.at;
        cursor.skip_to_line_end();
        end = cursor.at;
        out.push_str(cursor.slice(from..end));
        (line_break, was_indented) = (cursor.take_break(), is_indented);
        match line_break {
            Some(_) => drop(skip_empty_lines(cursor, indent, &mut empty_lines)?),
            None => line_break = Some('\n'),
        }
    }
    out.extend(line_break.filter(|_| chomping != Some(b'-')));
    if chomping == Some(b'+') {
        out.push_str(&empty_lines);
    }
    Ok((out, end))
}

/// Goes to the text of the next line that has any, and gives the deepest indentation on the way.
fn skip_empty_lines(
    cursor: &mut Cursor<'_>,
    indent: isize,
    breaks: &mut String,
) -> Result<isize, Fault> {
    let mut deepest = 0;
    loop {
        while cursor.column() < indent && cursor.byte(0) == b' ' {
            cursor.at += 1;
        }
        deepest = deepest.max(cursor.column());
        if cursor.column() < indent && cursor.byte(0) == b'\t' {
            return Err(Fault::tab(cursor.at));
        }
        match cursor.take_break() {
            Some(line_break) => breaks.push(line_break),
            None => {
                breaks.extend(cursor.ends_open_line().then_some('\n'));
                return Ok(deepest);
            }
        }
    }
}
