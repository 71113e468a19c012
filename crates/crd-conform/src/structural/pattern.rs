//! A regular expression of a schema or a CEL rule, which is in Go's syntax.

use std::sync::OnceLock;

use k8s_rules::{GoRegex, quantity};

use super::wording::quoted;

/// Compiled when it is first used.
#[derive(Debug)]
pub(super) struct Pattern {
    pub source: String,
    is_quantity: bool,
    regex: OnceLock<Result<GoRegex, String>>,
}

impl Pattern {
    pub(super) fn new(source: &str) -> Self {
        Self {
            source: source.to_owned(),
            is_quantity: source == quantity::PATTERN,
            regex: OnceLock::new(),
        }
    }

    /// The error is why Go refuses the pattern.
    pub(super) fn regex(&self) -> Result<&GoRegex, &str> {
        let compile = || GoRegex::new(&self.source).map_err(|error| error.to_string());
        self.regex.get_or_init(compile).as_ref().map_err(|it| &**it)
    }

    /// The error is why there is no answer.
    pub(super) fn matches(&self, text: &str) -> Result<bool, &str> {
        if self.is_quantity {
            return Ok(quantity::matches_pattern(text));
        }
        let answer = self.regex()?.matches(text);
        answer.ok_or("the pattern is too large to compile")
    }

    pub(super) fn complaint(&self, text: &str) -> String {
        if self.is_quantity {
            return quantity_complaint(&quoted(text));
        }
        let (source, text) = (&self.source, quoted(text));
        format!("must match `{source}`, and {text} does not")
    }
}

pub(super) fn quantity_complaint(shown: &str) -> String {
    format!("must be a quantity such as 500m or 2Gi, not {shown}")
}
