//! `targetContainersNameRegex`, which is in Go's syntax.

use regex::Regex;

/// Compiles a Go regular expression, or says why it cannot be one.
///
/// Go reads as plain text a few things that the `regex` crate refuses: a brace that starts no
/// repetition, a `[` inside a class, and all between `\Q` and `\E`. Those are escaped first.
pub(super) fn compile(pattern: &str) -> Result<Regex, String> {
    Regex::new(pattern).or_else(|error| {
        Regex::new(&escape_go_literals(pattern)).map_err(|_| {
            let text = error.to_string();
            text.rsplit("error: ").next().unwrap_or_default().to_owned()
        })
    })
}

fn escape_go_literals(pattern: &str) -> String {
    let mut escaped = String::new();
    let mut characters = pattern.chars();
    let mut in_class = false;
    while let Some(character) = characters.next() {
        let rest = characters.as_str();
        match character {
            '\\' if rest.starts_with('Q') => {
                let quoted = rest.strip_prefix('Q').unwrap_or(rest);
                let (text, after) = quoted.split_once("\\E").unwrap_or((quoted, ""));
                escaped.push_str(&regex::escape(text));
                characters = after.chars();
            }
            '\\' => escaped.extend(std::iter::once('\\').chain(characters.next())),
            '{' if !starts_repetition(rest)
                && !["\\p", "\\P", "\\x"].iter().any(|it| escaped.ends_with(it)) =>
            {
                escaped.push_str("\\{")
            }
            '[' if in_class && !rest.starts_with(':') => escaped.push_str("\\["),
            _ => {
                in_class = character == '[' || (in_class && character != ']');
                escaped.push(character);
            }
        }
    }
    escaped
}

fn starts_repetition(after_brace: &str) -> bool {
    let is_digit = |it: char| it.is_ascii_digit();
    let rest = after_brace.trim_start_matches(is_digit);
    let rest = rest
        .strip_prefix(',')
        .unwrap_or(rest)
        .trim_start_matches(is_digit);
    after_brace.starts_with(is_digit) && rest.starts_with('}')
}
