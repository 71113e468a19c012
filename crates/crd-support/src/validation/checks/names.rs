//! The forms that Kubernetes demands of names.

use crate::validation::{Check, Path, Rule};

/// A form of name.
#[derive(Clone, Copy, PartialEq)]
pub enum Name {
    /// RFC 1123 label.
    DnsLabel,
    /// RFC 1123 subdomain.
    DnsSubdomain,
    /// The key of a label.
    Qualified,
    /// The value of a label.
    LabelValue,
    /// IANA service name.
    Port,
    /// An environment variable, before Kubernetes relaxed the rule.
    Variable,
}

impl Name {
    /// Whether `text` has this form.
    pub fn allows(self, text: &str) -> bool {
        let lower = |it: char| it.is_ascii_lowercase() || it.is_ascii_digit();
        let label = |text: &str| is_word(text, lower, "-");
        let value =
            |text: &str| text.len() <= 63 && is_word(text, |it| it.is_ascii_alphanumeric(), "-_.");
        match self {
            Self::DnsLabel => text.len() <= 63 && label(text),
            Self::DnsSubdomain => text.len() <= 253 && text.split('.').all(label),
            Self::Qualified => match text.split_once('/') {
                Some((prefix, name)) => Self::DnsSubdomain.allows(prefix) && value(name),
                None => value(text),
            },
            Self::LabelValue => text.is_empty() || value(text),
            Self::Port => {
                let has_letter = text.contains(|it: char| it.is_ascii_lowercase());
                text.len() <= 15 && label(text) && has_letter && !text.contains("--")
            }
            Self::Variable => {
                text.starts_with(|it: char| !it.is_ascii_digit())
                    && text
                        .chars()
                        .all(|it| it.is_ascii_alphanumeric() || "-._".contains(it))
                    && text != "."
                    && !text.starts_with("..")
            }
        }
    }

    /// The form in words, to follow "use".
    pub fn advice(self) -> &'static str {
        match self {
            Self::DnsLabel => {
                "1 to 63 lower-case letters, digits and hyphens, with no hyphen at either end"
            }
            Self::DnsSubdomain => {
                "1 to 253 lower-case letters, digits, hyphens and dots, with a letter or a digit at each end and beside each dot"
            }
            Self::Qualified => {
                "1 to 63 letters, digits, '-', '_' and '.', with a letter or a digit at each end, perhaps after a prefix such as example.com/"
            }
            Self::LabelValue => {
                "at most 63 letters, digits, '-', '_' and '.', with a letter or a digit at each end"
            }
            Self::Port => {
                "1 to 15 lower-case letters, digits and single inner hyphens, with at least one letter"
            }
            Self::Variable => "letters, digits, '-', '_' and '.', with no digit first",
        }
    }
}

/// Not empty, with `edge` characters at both ends, and those or `inner` ones between.
fn is_word(text: &str, edge: impl Fn(char) -> bool + Copy, inner: &str) -> bool {
    text.starts_with(edge)
        && text.ends_with(edge)
        && text.chars().all(|it| edge(it) || inner.contains(it))
}

/// A name has the given form.
pub fn name(text: &str, form: Name, rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    if !form.allows(text) {
        let problem = match text {
            "" => "it is missing or empty".to_owned(),
            _ => format!("{text:?} is not valid"),
        };
        check.fail(rule, at, format!("{problem}; use {}", form.advice()));
    }
}
