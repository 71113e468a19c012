//! What judging an object gives.

use std::collections::HashSet;
use std::fmt;

use k8s_rules::{FieldPath, Segment};

use super::place::Place;
use super::rule::SchemaRule;

/// How many findings of one rule an object gets, and how many notes.
const MOST_OF_A_RULE: usize = 1000;
/// Once the findings of a rule hold this much text, it gets no more.
const MOST_BYTES_OF_A_RULE: usize = 1 << 20;

/// All that is wrong with one object. Displays as one line for each finding.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[must_use]
pub struct Verdict {
    /// Unknown fields and undecodable values first, then the rest.
    pub findings: Vec<SchemaFinding>,
    /// Constraints that apply to this object and could not be evaluated. A server may refuse it.
    pub unevaluated: Vec<Unevaluated>,
    /// How many findings were left out, because their rule already had a thousand.
    pub omitted: usize,
    /// For each rule that has findings, their number and their bytes.
    tally: Vec<(SchemaRule, usize, usize)>,
    /// The paths that were given a misspelt field's value.
    pub(super) mended: Vec<FieldPath>,
}

impl Verdict {
    /// Whether there is no finding, so that the object passes strict field validation.
    pub fn is_accepted(&self) -> bool {
        self.findings.is_empty()
    }

    /// The paths that the API server prunes.
    pub fn unknown_fields(&self) -> impl Iterator<Item = &str> {
        let findings = self.findings.iter();
        let unknown = findings.filter(|finding| finding.rule == SchemaRule::UnknownField);
        unknown.map(|finding| finding.path.as_str())
    }

    pub(super) fn add(&mut self, rule: SchemaRule, at: &Place<'_>, message: impl Into<String>) {
        if self.has_room(rule) {
            self.push(SchemaFinding::new(rule, at.path(), message));
        }
    }

    /// Whether another finding of `rule` is wanted. One that is not counts as omitted.
    pub(super) fn has_room(&mut self, rule: SchemaRule) -> bool {
        let is_full = self.tally.iter().any(|&(tallied, count, bytes)| {
            tallied == rule && (count >= MOST_OF_A_RULE || bytes >= MOST_BYTES_OF_A_RULE)
        });
        self.omitted += usize::from(is_full);
        !is_full
    }

    pub(super) fn push(&mut self, finding: SchemaFinding) {
        if !self.has_room(finding.rule) {
            return;
        }
        let bytes = finding.path.len() + finding.message.len();
        match self.tally.iter_mut().find(|it| it.0 == finding.rule) {
            Some((_, count, total)) => (*count, *total) = (*count + 1, *total + bytes),
            None => self.tally.push((finding.rule, 1, bytes)),
        }
        self.findings.push(finding);
    }

    /// Drops the findings after the first `kept` that concern a mended field: its name is a guess.
    pub(super) fn forget_mended(&mut self, kept: usize) {
        if self.mended.is_empty() {
            return;
        }
        let mended: HashSet<_> = self.mended.iter().map(FieldPath::segments).collect();
        let is_mended = |field: &FieldPath| ancestors(field).any(|it| mended.contains(it));
        let later = self.findings.split_off(kept).into_iter();
        self.findings
            .extend(later.filter(|finding| !is_mended(&finding.field)));
    }

    pub(super) fn skip(&mut self, at: &Place<'_>, constraint: &str, reason: &str) {
        if self.unevaluated.len() < MOST_OF_A_RULE {
            let field = at.path();
            self.unevaluated.push(Unevaluated {
                path: field.to_string(),
                field,
                constraint: constraint.to_owned(),
                reason: reason.to_owned(),
            });
        }
    }
}

/// The object itself, and so on down to `field`.
pub(super) fn ancestors(field: &FieldPath) -> impl Iterator<Item = &[Segment]> {
    let segments = field.segments();
    (0..=segments.len()).filter_map(|length| segments.get(..length))
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut findings = self.findings.iter();
        findings.try_for_each(|finding| writeln!(f, "{finding}"))
    }
}

/// One fault. Displays as `path: message; suggestion [rule]`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SchemaFinding {
    /// The rule that was broken.
    pub rule: SchemaRule,
    /// As in `spec.containers[0].name`. Empty for the object itself.
    pub path: String,
    /// The same path, with its segments.
    pub field: FieldPath,
    /// What is wrong, without the path and the suggestion.
    pub message: String,
    /// What an unknown field was probably meant to be.
    pub suggestion: Option<Suggestion>,
    /// The whole path of the field that the suggestion names.
    pub intended: Option<FieldPath>,
}

impl SchemaFinding {
    pub(super) fn new(rule: SchemaRule, field: FieldPath, message: impl Into<String>) -> Self {
        Self {
            rule,
            path: field.to_string(),
            field,
            message: message.into(),
            suggestion: None,
            intended: None,
        }
    }
}

impl fmt::Display for SchemaFinding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.path.is_empty() {
            write!(f, "{}: ", self.path)?;
        }
        f.write_str(&self.message)?;
        if let Some(suggestion) = &self.suggestion {
            write!(f, "; {suggestion}")?;
        }
        write!(f, " [{}]", self.rule.id())
    }
}

/// What an unknown field was probably meant to be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Suggestion {
    /// The name of a similar field in the same place.
    Spelling(String),
    /// The whole path of a nearby field with the same name.
    Elsewhere(String),
}

impl fmt::Display for Suggestion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Spelling(name) => write!(f, "did you mean `{name}`?"),
            Self::Elsewhere(path) => write!(f, "it exists at `{path}`"),
        }
    }
}

/// A CEL rule or a pattern that could not be evaluated.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unevaluated {
    /// The value that it applies to.
    pub path: String,
    /// The same path, with its segments.
    pub field: FieldPath,
    /// Its text in the CRD.
    pub constraint: String,
    /// Why it was not evaluated.
    pub reason: String,
}
