//! What judging an object gives.

use std::collections::HashSet;
use std::fmt;

use super::place::Place;

/// All that is wrong with one object. Displays as one line for each finding.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[must_use]
pub struct Verdict {
    /// Unknown fields and undecodable values first, then the rest.
    pub findings: Vec<Finding>,
    /// Constraints that apply to this object and that only a server can evaluate.
    pub unevaluated: Vec<Unevaluated>,
    /// The paths that were given a misspelt field's value.
    pub(super) mended: Vec<String>,
}

impl Verdict {
    /// Whether there is no finding, so that the object passes strict field validation.
    pub fn is_accepted(&self) -> bool {
        self.findings.is_empty()
    }

    /// The paths that the API server prunes.
    pub fn unknown_fields(&self) -> impl Iterator<Item = &str> {
        let findings = self.findings.iter();
        let unknown = findings.filter(|finding| finding.rule == Rule::UnknownField);
        unknown.map(|finding| finding.path.as_str())
    }

    pub(super) fn add(&mut self, rule: Rule, at: &Place<'_>, message: impl Into<String>) {
        self.findings.push(Finding {
            rule,
            path: at.to_string(),
            message: message.into(),
            suggestion: None,
        });
    }

    /// Drops the findings after the first `kept` that concern a mended field: its name is a guess.
    pub(super) fn forget_mended(&mut self, kept: usize) {
        if self.mended.is_empty() {
            return;
        }
        let mended: HashSet<_> = self.mended.iter().map(String::as_str).collect();
        let is_mended = |path: &str| {
            let ends = path.match_indices(['.', '[']).map(|(end, _)| end);
            let mut ancestors = ends.filter_map(|end| path.get(..end)).chain([path]);
            ancestors.any(|ancestor| mended.contains(ancestor))
        };
        let later = self.findings.split_off(kept).into_iter();
        self.findings
            .extend(later.filter(|finding| !is_mended(&finding.path)));
    }

    pub(super) fn skip(&mut self, at: &Place<'_>, constraint: &str) {
        self.unevaluated.push(Unevaluated {
            path: at.to_string(),
            constraint: constraint.to_owned(),
        });
    }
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
pub struct Finding {
    /// The rule that was broken.
    pub rule: Rule,
    /// As in `spec.containers[0].name`. Empty for the object itself.
    pub path: String,
    /// What is wrong, without the path and the suggestion.
    pub message: String,
    /// What an unknown field was probably meant to be.
    pub suggestion: Option<Suggestion>,
}

impl fmt::Display for Finding {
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

/// A CEL rule, or a pattern in syntax that only Go reads.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unevaluated {
    /// The value that it applies to.
    pub path: String,
    /// Its text in the CRD.
    pub constraint: String,
}

/// The class of a [`Finding`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// A field that the schema does not have.
    UnknownField,
    /// A value of the wrong JSON type.
    Type,
    /// A required field that is missing or null.
    Required,
    /// A value outside an `enum`.
    Enum,
    /// A string that does not fit its `format`.
    Format,
    /// A string that does not match its `pattern`.
    Pattern,
    /// A number outside its bounds, or not a multiple of `multipleOf`.
    Range,
    /// A string, list or map that is too short or too long.
    Length,
    /// A repeated item of a set, or a repeated key of a list-map.
    Duplicate,
    /// A broken `anyOf`, `oneOf` or `not`.
    Combination,
    /// An invalid name, label, annotation, finalizer or owner.
    Metadata,
    /// An `apiVersion` or `kind` that is invalid or is not the CRD's.
    Kind,
    /// In a schemaless part, a field that the held type does not have.
    SchemalessUnknownField,
    /// In a schemaless part, a value of the wrong JSON type.
    SchemalessType,
    /// A quantity, time or number that the API server takes and Go cannot decode.
    SchemalessFormat,
}

impl Rule {
    /// The stable id, such as `schema.unknown-field`.
    pub fn id(self) -> &'static str {
        match self {
            Self::UnknownField => "schema.unknown-field",
            Self::Type => "schema.type",
            Self::Required => "schema.required",
            Self::Enum => "schema.enum",
            Self::Format => "schema.format",
            Self::Pattern => "schema.pattern",
            Self::Range => "schema.range",
            Self::Length => "schema.length",
            Self::Duplicate => "schema.duplicate",
            Self::Combination => "schema.combination",
            Self::Metadata => "schema.metadata",
            Self::Kind => "schema.kind",
            Self::SchemalessUnknownField => "schemaless.unknown-field",
            Self::SchemalessType => "schemaless.type",
            Self::SchemalessFormat => "schemaless.format",
        }
    }
}
