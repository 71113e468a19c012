//! Scalars without quotes.

use std::borrow::Cow;

use super::cursor::Cursor;
use crate::manifest::error::Fault;

pub(super) struct Plain<'a> {
    pub text: Cow<'a, str>,
    pub end: usize,
    /// The cursor has gone on to a later line in search of more.
    pub left_line: bool,
}

/// For each byte, whether it may end a word. One load is quicker than a dozen comparisons.
static MAY_END_WORD: [bool; 256] = {
    let (mut table, mut index) = ([false; 256], 0);
    let marks = b" \t\r\n:,?[]{}\xc2\xe2";
    while index < marks.len() {
        table[marks[index] as usize] = true;
        index += 1;
    }
    table
};

/// Reads a scalar whose later lines are indented deeper than `indent`.
#[inline(always)]
pub(super) fn scan<'a>(
    cursor: &mut Cursor<'a>,
    indent: isize,
    in_flow: bool,
) -> Result<Plain<'a>, Fault> {
    let (start, line_start) = (cursor.at, cursor.line_start);
    skip_word(cursor, in_flow);
    let end = cursor.at;
    // Most scalars are one word: a key, or a value above a line that is indented no deeper.
    let left_line = cursor.byte(0) == b'\n';
    if left_line {
        cursor.take_break();
        cursor.skip_while(|byte| byte == b' ');
    }
    let is_whole = match left_line {
        true => !in_flow && cursor.column() <= indent && !cursor.is_gap(0),
        false => cursor.byte(0) == b':',
    };
    if is_whole {
        let text = cursor.slice(start..end).into();
        return Ok(Plain {
            text,
            end,
            left_line,
        });
    }
    (cursor.at, cursor.line_start) = (start, line_start);
    scan_words(cursor, indent, in_flow)
}

fn scan_words<'a>(
    cursor: &mut Cursor<'a>,
    indent: isize,
    in_flow: bool,
) -> Result<Plain<'a>, Fault> {
    // Earlier lines are folded into `folded`, and `from..end` is the last one.
    let (mut from, mut end) = (cursor.at, cursor.at);
    let mut folded = String::new();
    let mut left_line = false;
    loop {
        let word = cursor.at;
        skip_word(cursor, in_flow);
        if cursor.at == word {
            break;
        }
        if std::mem::take(&mut left_line) {
            folded.push_str(cursor.slice(from..end));
            let mut gap = *cursor;
            gap.at = end;
            gap.fold(&mut folded);
            from = word;
        }
        end = cursor.at;
        cursor.skip_blanks();
        while cursor.take_break().is_some() {
            left_line = true;
            cursor.skip_while(|byte| byte == b' ');
            if cursor.byte(0) == b'\t' && cursor.column() <= indent {
                return Err(Fault::tab(cursor.at));
            }
            cursor.skip_blanks();
        }
        let is_outside = !in_flow && cursor.column() <= indent;
        if cursor.at == end || is_outside || cursor.byte(0) == b'#' || cursor.is_at_marker() {
            break;
        }
    }
    let last_line = cursor.slice(from..end);
    let text = match folded.is_empty() {
        true => Cow::Borrowed(last_line),
        false => Cow::Owned(folded + last_line),
    };
    Ok(Plain {
        text,
        end,
        left_line,
    })
}

#[inline]
fn skip_word(cursor: &mut Cursor<'_>, in_flow: bool) {
    loop {
        cursor.skip_while(|byte| !MAY_END_WORD[usize::from(byte)]);
        let ends = match cursor.byte(0) {
            b':' => cursor.is_gap(1),
            b',' | b'?' | b'[' | b']' | b'{' | b'}' => in_flow,
            _ => cursor.is_gap(0),
        };
        if ends {
            return;
        }
        cursor.at += 1;
    }
}
