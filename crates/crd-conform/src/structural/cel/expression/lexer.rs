//! Cuts a CEL expression into tokens.

use super::tree::CompileError;

#[derive(Debug, PartialEq)]
pub(super) enum Token<'a> {
    /// A name, a keyword, an operator or a bracket.
    Word(&'a str),
    /// Without its sign, so that the lowest integer can be written.
    Int(u64),
    Uint(u64),
    Double(f64),
    Text(String),
    Bytes(Vec<u8>),
}

const SYMBOLS: [&str; 24] = [
    "==", "!=", "<=", ">=", "&&", "||", "<", ">", "!", "+", "-", "*", "/", "%", "?", ":", ".", ",",
    "(", ")", "[", "]", "{", "}",
];

pub(super) fn tokens(mut rest: &str) -> Result<Vec<Token<'_>>, CompileError> {
    let mut tokens = Vec::new();
    loop {
        rest = rest.trim_start_matches([' ', '\t', '\r', '\n', '\u{c}']);
        if rest.starts_with("//") {
            rest = rest.split_once('\n').map_or("", |(_, next)| next);
            continue;
        }
        let Some(first) = rest.chars().next() else {
            return Ok(tokens);
        };
        let unsigned = rest.strip_prefix('.').unwrap_or(rest);
        let token = if unsigned.starts_with(|c: char| c.is_ascii_digit()) {
            number(&mut rest)?
        } else if let Some(symbol) = SYMBOLS.iter().find(|it| rest.starts_with(**it)) {
            Token::Word(take(&mut rest, symbol.len()))
        } else {
            let word = take_while(&mut rest, |c| c.is_ascii_alphanumeric() || c == '_');
            let prefix = ["", "r", "b", "br"]
                .into_iter()
                .find(|it| it.eq_ignore_ascii_case(word));
            match prefix {
                Some(prefix) if rest.starts_with(['"', '\'']) => string(&mut rest, prefix)?,
                _ if word.is_empty() => return Err(fault(format!("{first:?} has no meaning"))),
                _ => Token::Word(word),
            }
        };
        tokens.push(token);
    }
}

fn fault(why: impl Into<String>) -> CompileError {
    CompileError::Invalid(why.into())
}

fn take<'a>(rest: &mut &'a str, length: usize) -> &'a str {
    let (taken, left) = rest.split_at_checked(length).unwrap_or((rest, ""));
    *rest = left;
    taken
}

fn take_while<'a>(rest: &mut &'a str, wanted: impl Fn(char) -> bool) -> &'a str {
    take(rest, rest.find(|c| !wanted(c)).unwrap_or(rest.len()))
}

fn eat(rest: &mut &str, prefix: &str) -> bool {
    rest.starts_with(prefix) && !take(rest, prefix.len()).is_empty()
}

fn number<'a>(rest: &mut &str) -> Result<Token<'a>, CompileError> {
    let out_of_range = || fault("a number is out of range");
    let whole = *rest;
    let radix = if eat(rest, "0x") { 16 } else { 10 };
    let digits = take_while(rest, |c| c.is_digit(radix));
    let integer_end = rest.len();
    for lead in [&["."][..], &["e+", "e-", "E+", "E-", "e", "E"]] {
        let after = lead.iter().find_map(|lead| rest.strip_prefix(lead));
        if let Some(after) = after.filter(|it| it.starts_with(|c: char| c.is_ascii_digit())) {
            *rest = after.trim_start_matches(|c: char| c.is_ascii_digit());
        }
    }
    if rest.len() < integer_end {
        let written = whole.get(..whole.len() - rest.len()).unwrap_or_default();
        let value = written.parse().ok().filter(|it: &f64| it.is_finite());
        return value.map(Token::Double).ok_or_else(out_of_range);
    }
    let value = u64::from_str_radix(digits, radix).map_err(|_| out_of_range())?;
    Ok(match eat(rest, "u") || eat(rest, "U") {
        true => Token::Uint(value),
        false => Token::Int(value),
    })
}

fn string<'a>(rest: &mut &str, prefix: &str) -> Result<Token<'a>, CompileError> {
    let (is_raw, is_bytes) = (prefix.contains('r'), prefix.contains('b'));
    let mut quotes = ["\"\"\"", "'''", "\"", "'"].into_iter();
    let quote = quotes.find(|quote| eat(rest, quote)).unwrap_or_default();
    let mut bytes = Vec::new();
    while !eat(rest, quote) {
        let is_allowed = |c: &char| quote.len() == 3 || !matches!(c, '\n' | '\r');
        let next = rest.chars().next().filter(is_allowed);
        let next = next.ok_or_else(|| fault("a string is never closed"))?;
        let written = take(rest, next.len_utf8());
        if next != '\\' || is_raw {
            bytes.extend(written.bytes());
            continue;
        }
        let is_known = !is_bytes || !rest.starts_with(['u', 'U']);
        let advice = "a string has an unknown escape; double the backslash, or write r'...'";
        let meant = escape(rest).filter(|_| is_known);
        let meant = meant.ok_or_else(|| fault(advice))?;
        match u8::try_from(meant) {
            Ok(byte) if is_bytes => bytes.push(byte),
            _ => bytes.extend(meant.encode_utf8(&mut [0; 4]).bytes()),
        }
    }
    Ok(match is_bytes {
        true => Token::Bytes(bytes),
        false => Token::Text(String::from_utf8_lossy(&bytes).into_owned()),
    })
}

/// Reads what follows a backslash.
fn escape(rest: &mut &str) -> Option<char> {
    let (skipped, digits, radix) = match rest.chars().next()? {
        'x' | 'X' => (1, 2, 16),
        'u' => (1, 4, 16),
        'U' => (1, 8, 16),
        '0'..='3' => (0, 3, 8),
        _ => {
            let position = "abfnrtv\\?\"'`".find(take(rest, 1))?;
            return "\x07\x08\x0c\n\r\t\x0b\\?\"'`".chars().nth(position);
        }
    };
    let written = take(rest, skipped + digits).get(skipped..)?;
    let is_plain = written.len() == digits && !written.starts_with('+');
    char::from_u32(
        u32::from_str_radix(written, radix)
            .ok()
            .filter(|_| is_plain)?,
    )
}
