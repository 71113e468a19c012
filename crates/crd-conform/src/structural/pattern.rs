//! A schema's `pattern`, which is in Go's syntax.

use std::sync::OnceLock;

use regex::Regex;

use super::wording::quoted;

/// The pattern that controller-gen writes for a resource quantity.
const QUANTITY: &str = r"^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$";

/// Compiled when it is first used.
#[derive(Debug)]
pub(super) struct Pattern {
    pub source: String,
    regex: OnceLock<Option<Regex>>,
}

impl Pattern {
    pub(super) fn new(source: &str) -> Self {
        Self {
            source: source.to_owned(),
            regex: OnceLock::new(),
        }
    }

    /// `None` if the pattern does not compile.
    pub(super) fn matches(&self, text: &str) -> Option<bool> {
        if self.source == QUANTITY {
            return Some(is_quantity(text));
        }
        let compile = || Regex::new(&from_go(&self.source)).ok();
        Some(self.regex.get_or_init(compile).as_ref()?.is_match(text))
    }

    pub(super) fn complaint(&self, text: &str) -> String {
        if self.source == QUANTITY {
            return quantity_complaint(&quoted(text));
        }
        format!(
            "must match `{}`, and {} does not",
            self.source,
            quoted(text)
        )
    }
}

/// Whether `text` matches [`QUANTITY`]. Compiling that would take longer than judging a small file.
pub(super) fn is_quantity(text: &str) -> bool {
    match after_decimal(text) {
        Some("" | "n" | "u" | "m" | "k" | "M" | "G" | "T" | "P" | "E") => true,
        Some("Ki" | "Mi" | "Gi" | "Ti" | "Pi" | "Ei") => true,
        Some(suffix) => suffix.strip_prefix(['e', 'E']).and_then(after_decimal) == Some(""),
        None => false,
    }
}

/// What follows the signed decimal number that `text` starts with.
fn after_decimal(text: &str) -> Option<&str> {
    let is_digit = |c: char| c.is_ascii_digit();
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let has_digit = unsigned
        .strip_prefix('.')
        .unwrap_or(unsigned)
        .starts_with(is_digit);
    let rest = unsigned.trim_start_matches(is_digit);
    has_digit.then(|| {
        rest.strip_prefix('.')
            .unwrap_or(rest)
            .trim_start_matches(is_digit)
    })
}

pub(super) fn quantity_complaint(shown: &str) -> String {
    format!("must be a quantity such as 500m or 2Gi, not {shown}")
}

/// In Go, `\d`, `\w`, `\s` and `\b` know only ASCII, a class has no operators or inner classes,
/// and a brace that opens no count is itself.
fn from_go(pattern: &str) -> String {
    let mut out = String::new();
    let mut in_class = false;
    let mut rest = pattern.chars();
    while let Some(next) = rest.next() {
        let ahead = rest.as_str();
        let mut copy_through = |out: &mut String, end: char| {
            out.push(next);
            out.extend(rest.by_ref().take_while(|c| *c != end));
            out.push(end);
        };
        match next {
            '\\' if ["p{", "P{", "x{"]
                .iter()
                .any(|open| ahead.starts_with(open)) =>
            {
                copy_through(&mut out, '}');
            }
            '\\' => match rest.next() {
                Some('d') => out.push_str("[0-9]"),
                Some('D') => out.push_str("[^0-9]"),
                Some('w') => out.push_str("[[:word:]]"),
                Some('W') => out.push_str("[[:^word:]]"),
                Some('s') => out.push_str(r"[\t\n\f\r ]"),
                Some('S') => out.push_str(r"[^\t\n\f\r ]"),
                Some('b') => out.push_str(r"(?-u:\b)"),
                Some('B') => out.push_str(r"(?-u:\B)"),
                Some(angle @ ('<' | '>')) => out.push(angle),
                other => out.extend(std::iter::once('\\').chain(other)),
            },
            '[' if in_class && ahead.starts_with(':') && ahead.contains(":]") => {
                copy_through(&mut out, ']');
            }
            '[' | '&' | '~' if in_class => out.extend(['\\', next]),
            '-' if in_class && out.ends_with('-') => out.push_str(r"\-"),
            '[' => {
                in_class = true;
                out.push('[');
                // A bracket that comes first is a member of the class.
                let opening = ["^]", "]"].iter().find(|start| ahead.starts_with(**start));
                out.extend(rest.by_ref().take(opening.map_or(0, |start| start.len())));
            }
            '{' if !opens_count(ahead) => out.push_str(r"\{"),
            _ => {
                in_class &= next != ']';
                out.push(next);
            }
        }
    }
    out
}

fn opens_count(ahead: &str) -> bool {
    let after = ahead.trim_start_matches(|c: char| c.is_ascii_digit() || c == ',');
    ahead.starts_with(|c: char| c.is_ascii_digit()) && after.starts_with('}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quantity_shortcut_agrees_with_its_pattern() {
        let regex = Regex::new(QUANTITY).unwrap();
        let mut random = fastrand::Rng::with_seed(1);
        let mut matched = 0;
        for _ in 0..20_000 {
            let length = random.usize(0..7);
            let marks =
                (0..length).map(|_| char::from(random.choice(*b"0159..+-eEKkMim ").unwrap()));
            let text: String = marks.collect();
            assert_eq!(is_quantity(&text), regex.is_match(&text), "{text:?}");
            matched += usize::from(is_quantity(&text));
        }
        assert!(matched > 1000);
    }
}
