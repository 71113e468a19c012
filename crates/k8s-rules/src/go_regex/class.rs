//! Classes in brackets.

use super::{RegexError, eat, escape};
use crate::problem::quoted;

const NAMED: &str = "alnum alpha ascii blank cntrl digit graph lower print punct space upper word \
                     xdigit";

/// Reads what follows a `[`, and gives the class in the `regex` crate's syntax.
pub(super) fn read(rest: &mut &str) -> Result<String, RegexError> {
    let mut class = String::from(if eat(rest, "^") { "[^" } else { "[" });
    // A `]` that comes first is a member.
    loop {
        class += &member(rest)?;
        if eat(rest, "]") {
            return Ok(class + "]");
        }
    }
}

fn member(rest: &mut &str) -> Result<String, RegexError> {
    if rest.is_empty() {
        return Err(RegexError::new("a [ is not closed; add the ]"));
    }
    if let Some((name, after)) = rest.strip_prefix("[:").and_then(|it| it.split_once(":]")) {
        *rest = after;
        let plain = name.strip_prefix('^').unwrap_or(name);
        if !NAMED.split(' ').any(|it| it == plain) {
            let message = format!("{} names no class; use one such as alpha", quoted(name));
            return Err(RegexError::new(message));
        }
        return Ok(format!("[:{name}:]"));
    }
    if let Some(set) = escape::set(rest)? {
        return Ok(set);
    }
    let low = escape::character(rest)?;
    let is_range = rest.len() > 1 && !rest.starts_with("-]") && eat(rest, "-");
    let high = if is_range {
        escape::character(rest)?
    } else {
        low
    };
    if high < low {
        let message = "a range in a class runs backwards; escape the hyphen, or put it last";
        return Err(RegexError::new(message));
    }
    Ok(range(low, high))
}

/// The members of a class from one code to another. Go allows surrogates, which match nothing.
pub(super) fn range(low: u32, high: u32) -> String {
    let [low, high] = [(low, 0xe000), (high, 0xd7ff)]
        .map(|(code, nearest)| char::from_u32(code).map_or(nearest, u32::from));
    if low <= high {
        format!(r"\x{{{low:x}}}-\x{{{high:x}}}")
    } else {
        r"\P{Any}".to_owned()
    }
}
