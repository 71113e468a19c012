//! Regular expressions in Go's syntax.

mod class;
mod escape;
mod translate;

use std::fmt;
use std::sync::OnceLock;

use regex::{Regex, RegexBuilder};

use self::translate::{Alphabet, MAX_DEPTH, translate};

/// A regular expression that is read and matched as Go's `regexp` package does.
///
/// In Go, `\d`, `\s`, `\w` and `\b` know only ASCII, a class has no operators or inner classes, and
/// a brace that opens no count is itself.
///
/// ```
/// let pattern = k8s_rules::GoRegex::new(r"^[\w-.]{1,253}$")?;
/// assert_eq!(pattern.matches("web-1.example"), Some(true));
/// assert_eq!(pattern.matches("wéb"), Some(false));
/// assert!(k8s_rules::GoRegex::new("(?x)a b").is_err());
/// # Ok::<(), k8s_rules::RegexError>(())
/// ```
#[derive(Clone, Debug)]
pub struct GoRegex {
    source: String,
    /// With each class cut down to ASCII. A count of `\pL` is otherwise megabytes of automaton.
    for_ascii: OnceLock<Option<Regex>>,
    for_unicode: OnceLock<Option<Regex>>,
}

impl GoRegex {
    /// Reads a pattern, and refuses what Go refuses. It is compiled once, when it is first used.
    pub fn new(pattern: &str) -> Result<Self, RegexError> {
        translate(pattern, Alphabet::Ascii)?;
        Ok(Self {
            source: pattern.to_owned(),
            for_ascii: OnceLock::new(),
            for_unicode: OnceLock::new(),
        })
    }

    /// The pattern as it was written.
    pub fn as_str(&self) -> &str {
        &self.source
    }

    /// The same pattern in the syntax of the `regex` crate.
    pub fn translated(&self) -> Result<String, RegexError> {
        translate(&self.source, Alphabet::Unicode)
    }

    /// Whether it matches anywhere in `text`. It is `None` if that takes an automaton of more than
    /// 128 MiB.
    pub fn matches(&self, text: &str) -> Option<bool> {
        Some(self.compiled_for(text)?.is_match(text))
    }

    /// Each match in `text`, from the left and without overlaps. It is `None` when
    /// [`matches`](Self::matches) is.
    pub fn find_all<'t>(&self, text: &'t str) -> Option<Vec<&'t str>> {
        let found = self.compiled_for(text)?.find_iter(text);
        Some(found.map(|it| it.as_str()).collect())
    }

    fn compiled_for(&self, text: &str) -> Option<&Regex> {
        let (regex, alphabet) = if text.is_ascii() {
            (&self.for_ascii, Alphabet::Ascii)
        } else {
            (&self.for_unicode, Alphabet::Unicode)
        };
        let compile = || {
            RegexBuilder::new(&translate(&self.source, alphabet).ok()?)
                .size_limit(128 << 20)
                .nest_limit(4 * MAX_DEPTH + 16)
                .build()
                .ok()
        };
        regex.get_or_init(compile).as_ref()
    }
}

/// Why Go refuses a pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RegexError(String);

impl RegexError {
    fn new(reason: impl Into<String>) -> Self {
        Self(reason.into())
    }
}

impl fmt::Display for RegexError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for RegexError {}

/// Steps over `prefix`, if the rest of the pattern starts with it.
fn eat(rest: &mut &str, prefix: &str) -> bool {
    let after = rest.strip_prefix(prefix);
    *rest = after.unwrap_or(rest);
    after.is_some()
}

fn next(rest: &mut &str) -> Option<char> {
    let mut characters = rest.chars();
    let first = characters.next();
    *rest = characters.as_str();
    first
}
