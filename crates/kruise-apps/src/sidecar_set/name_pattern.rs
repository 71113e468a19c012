//! `targetContainersNameRegex`, which is in Go's syntax.

use regex::Regex;

/// Compiles a Go regular expression, or says why it cannot be one.
///
/// Go takes a few things that the `regex` crate refuses, and those are respelled: as plain text, a
/// brace that starts no repetition, a `[` inside a class, the hyphen in `[\w-.]` and all between
/// `\Q` and `\E`; octal codes; and long runs of `\w`, which in Go is ASCII and so stays small.
pub(super) fn compile(pattern: &str) -> Result<Regex, String> {
    Regex::new(pattern).or_else(|error| {
        Regex::new(&respell(pattern)).map_err(|_| {
            let text = error.to_string();
            text.rsplit("error: ").next().unwrap_or_default().to_owned()
        })
    })
}

fn respell(pattern: &str) -> String {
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
            '\\' if starts_octal(rest) => {
                let digits = rest.chars().take(3).map_while(|it| it.to_digit(8));
                let code = digits.clone().fold(0, |code, digit| code * 8 + digit);
                escaped.push_str(&format!("\\x{{{code:x}}}"));
                digits.for_each(|_| _ = characters.next());
            }
            '\\' if rest.starts_with(['d', 'D', 's', 'S', 'w', 'W']) => {
                escaped.push_str(ascii_class(characters.next()));
                if in_class && characters.as_str().starts_with('-') {
                    escaped.push('\\');
                }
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

/// One digit alone, other than 0, would be a backreference, which Go refuses too.
fn starts_octal(after_backslash: &str) -> bool {
    matches!(
        after_backslash.as_bytes(),
        [b'0', ..] | [b'1'..=b'7', b'0'..=b'7', ..]
    )
}

/// The `regex` crate lets these stand inside another class too.
fn ascii_class(letter: Option<char>) -> &'static str {
    match letter {
        Some('d') => "[[:digit:]]",
        Some('D') => "[[:^digit:]]",
        Some('s') => "[[:space:]]",
        Some('S') => "[[:^space:]]",
        Some('w') => "[[:word:]]",
        _ => "[[:^word:]]",
    }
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

#[cfg(test)]
mod tests {
    #[test]
    fn a_respelled_pattern_matches_what_it_does_in_go() {
        for (pattern, name, other) in [
            (r"^[\w-.]+$", "a-b.c", "a/b"),
            (r"^[^\d-x]$", "a", "-"),
            (r"^\w{1,253}-\d$", "app-1", "app-a"),
            (r"^app\0551$", "app-1", "app51"),
        ] {
            let matches = super::compile(pattern).map(|it| [name, other].map(|to| it.is_match(to)));
            assert_eq!(matches, Ok([true, false]), "{pattern}");
        }
    }
}
