//! Rewrites a pattern from Go's syntax into that of the `regex` crate.
//!
//! Only whole matches are asked for, so captures are left out. Each atom
//! carries its own flags, because the two syntaxes differ on where a flag may stand.

use super::{RegexError, class, eat, escape, next};

/// Go takes 1,000 levels, but compiling that many would overflow a thread's stack.
pub(super) const MAX_DEPTH: u32 = 100;

/// Go's limit on a count, and on the product of counts inside one another.
const MAX_COUNT: u32 = 1000;

/// The characters that the texts will hold.
#[derive(Clone, Copy)]
pub(super) enum Alphabet {
    Ascii,
    Unicode,
}

pub(super) fn translate(pattern: &str, alphabet: Alphabet) -> Result<String, RegexError> {
    let mut reader = Reader {
        rest: pattern,
        alphabet,
    };
    Ok(reader.alternatives(Flags::default(), 0)?.text)
}

#[derive(Clone, Copy, Default)]
struct Flags {
    ignore_case: bool,
    multi_line: bool,
    swap_greed: bool,
    dot_matches_newline: bool,
}

/// A translated part of the pattern, to which a repetition can be added.
struct Piece {
    text: String,
    /// The largest product of counts in it.
    copies: u32,
    depth: u32,
}

impl Piece {
    fn atom(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            copies: 1,
            depth: 0,
        }
    }

    fn repeat(&mut self, least: u32, most: Option<u32>, is_lazy: bool) -> Result<(), RegexError> {
        self.copies = match most {
            Some(0) => 1,
            _ => self.copies.saturating_mul(most.unwrap_or(least).max(1)),
        };
        if self.copies > MAX_COUNT || most.is_some_and(|most| most < least) {
            let message =
                "a count must run upwards and stay within 1000, counts inside it included";
            return Err(RegexError::new(message));
        }
        self.depth = deeper(self.depth)?;
        let most = most.map(|it| it.to_string()).unwrap_or_default();
        let lazy = if is_lazy { "?" } else { "" };
        self.text = format!("(?:{}{{{least},{most}}}{lazy})", self.text);
        Ok(())
    }
}

fn deeper(depth: u32) -> Result<u32, RegexError> {
    if depth == MAX_DEPTH {
        let message = format!("the pattern is nested more than {MAX_DEPTH} levels deep");
        return Err(RegexError::new(message));
    }
    Ok(depth + 1)
}

struct Reader<'a> {
    rest: &'a str,
    alphabet: Alphabet,
}

impl Reader<'_> {
    /// Reads to the end of the group at this depth, or of the pattern at depth 0.
    fn alternatives(&mut self, mut flags: Flags, depth: u32) -> Result<Piece, RegexError> {
        let mut whole = Piece::atom("(?:");
        loop {
            for piece in self.sequence(&mut flags, depth)? {
                whole.text += &piece.text;
                whole.copies = whole.copies.max(piece.copies);
                whole.depth = whole.depth.max(deeper(piece.depth)?);
            }
            match (next(&mut self.rest), depth) {
                (Some('|'), _) => whole.text.push('|'),
                (Some(_), 1..) | (None, 0) => break,
                (Some(_), 0) => return Err(RegexError::new("a ) closes no group; escape it")),
                (None, 1..) => return Err(RegexError::new("a ( is not closed; add the )")),
            }
        }
        whole.text.push(')');
        Ok(whole)
    }

    fn sequence(&mut self, flags: &mut Flags, depth: u32) -> Result<Vec<Piece>, RegexError> {
        let mut pieces: Vec<Piece> = Vec::new();
        while !self.rest.is_empty() && !self.rest.starts_with(['|', ')']) {
            if let Some((least, most)) = self.repetition() {
                let nothing = "a repetition has nothing before it; write .* for any text";
                let last = pieces.last_mut().ok_or_else(|| RegexError::new(nothing))?;
                last.repeat(least, most, eat(&mut self.rest, "?") != flags.swap_greed)?;
                if self.repetition().is_some() {
                    let message = "one repetition follows another; put the first in a group";
                    return Err(RegexError::new(message));
                }
            } else if eat(&mut self.rest, r"\Q") {
                let (text, after) = self.rest.split_once(r"\E").unwrap_or((self.rest, ""));
                pieces.extend(text.chars().map(|it| literal(it.into(), *flags)));
                self.rest = after;
            } else if eat(&mut self.rest, "(") {
                pieces.extend(self.group(flags, depth)?);
            } else {
                pieces.push(self.atom(*flags)?);
            }
        }
        Ok(pieces)
    }

    /// Reads `*`, `+`, `?` or a count in braces, as the least and the most copies.
    fn repetition(&mut self) -> Option<(u32, Option<u32>)> {
        let number = |digits: &str| match digits.as_bytes() {
            [] | [b'0', _, ..] => None,
            _ => Some(digits.parse().unwrap_or(u32::MAX)),
        };
        let mut rest = self.rest;
        let bounds = match next(&mut rest)? {
            '*' => (0, None),
            '+' => (1, None),
            '?' => (0, Some(1)),
            '{' => {
                let after = rest.trim_start_matches(|it: char| it.is_ascii_digit() || it == ',');
                let inside = &rest[..rest.len() - after.len()];
                rest = after.strip_prefix('}')?;
                match inside.split_once(',').unwrap_or((inside, inside)) {
                    (least, "") => (number(least)?, None),
                    (_, most) if most.contains(',') => return None,
                    (least, most) => (number(least)?, Some(number(most)?)),
                }
            }
            _ => return None,
        };
        self.rest = rest;
        Some(bounds)
    }

    /// Reads what follows a `(`. Flags alone give no piece, and hold to the end of the outer group.
    fn group(&mut self, outer: &mut Flags, depth: u32) -> Result<Option<Piece>, RegexError> {
        let mut flags = *outer;
        if eat(&mut self.rest, "?P<") || eat(&mut self.rest, "?<") {
            let is_word = |it: char| it.is_ascii_alphanumeric() || it == '_';
            let has_name = self.rest.starts_with(is_word);
            self.rest = self.rest.trim_start_matches(is_word);
            if !has_name || !eat(&mut self.rest, ">") {
                let message = "a group's name takes letters, digits and '_'; Go has no look-behind";
                return Err(RegexError::new(message));
            }
        } else if eat(&mut self.rest, "?") && self.flags(&mut flags)? == ')' {
            *outer = flags;
            return Ok(None);
        }
        self.alternatives(flags, deeper(depth)?).map(Some)
    }

    /// Reads flags such as `i-s`, and gives the `:` or `)` after them.
    fn flags(&mut self, flags: &mut Flags) -> Result<char, RegexError> {
        let mut is_on = true;
        loop {
            match next(&mut self.rest) {
                Some('i') => flags.ignore_case = is_on,
                Some('m') => flags.multi_line = is_on,
                Some('s') => flags.dot_matches_newline = is_on,
                Some('U') => flags.swap_greed = is_on,
                Some('-') if is_on && !self.rest.starts_with([':', ')']) => is_on = false,
                Some(end @ (':' | ')')) => return Ok(end),
                _ => {
                    let message =
                        "only the flags i, m, s and U can follow (?; Go has no look-ahead";
                    return Err(RegexError::new(message));
                }
            }
        }
    }

    fn atom(&mut self, flags: Flags) -> Result<Piece, RegexError> {
        let line_or_text = |line, text| if flags.multi_line { line } else { text };
        let anchors = [
            ("^", line_or_text("(?m:^)", r"\A")),
            ("$", line_or_text("(?m:$)", r"\z")),
            (r"\A", r"\A"),
            (r"\z", r"\z"),
            (r"\b", r"(?-u:\b)"),
            (r"\B", r"(?-u:\B)"),
        ];
        if let Some((_, anchor)) = anchors.iter().find(|(go, _)| eat(&mut self.rest, go)) {
            return Ok(Piece::atom(*anchor));
        }
        let set = if eat(&mut self.rest, ".") {
            let any = flags.dot_matches_newline;
            String::from(if any { r"\p{Any}" } else { r"[^\n]" })
        } else if eat(&mut self.rest, "[") {
            class::read(&mut self.rest)?
        } else if let Some(set) = escape::set(&mut self.rest)? {
            set
        } else {
            return Ok(literal(escape::character(&mut self.rest)?, flags));
        };
        Ok(match self.alphabet {
            Alphabet::Ascii => with_case(format!("[{set}&&[:ascii:]]"), flags),
            Alphabet::Unicode => with_case(set, flags),
        })
    }
}

fn literal(code: u32, flags: Flags) -> Piece {
    with_case(format!("[{}]", class::range(code, code)), flags)
}

fn with_case(set: String, flags: Flags) -> Piece {
    if flags.ignore_case {
        Piece::atom(format!("(?i:{set})"))
    } else {
        Piece::atom(set)
    }
}
