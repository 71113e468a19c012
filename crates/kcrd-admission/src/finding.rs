//! What validation reports.

use std::fmt;

use k8s_rules::{FieldPath, Path};
use serde::{Deserialize, Serialize};

use crate::ObjectName;

/// Whether a cluster would refuse the object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The cluster accepts it, but it cannot work as written.
    Warning,
    /// The cluster refuses it.
    Error,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Warning => "warning",
            Self::Error => "error",
        })
    }
}

/// One rule that does not hold, at one place.
#[derive(Clone, Debug, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// Whether a cluster would refuse the object for it.
    pub severity: Severity,
    /// The JSON path, such as `spec.containers[0].name` or `metadata.labels[app]`.
    pub path: String,
    /// The same path, in segments.
    #[doc(hidden)]
    pub field: FieldPath,
    /// The rule's id, such as `sidecarset.selector-required`. Ids are stable.
    pub rule: &'static str,
    /// What is wrong and what would be right. The wording may change.
    pub message: String,
    /// The second object, if the rule is about two.
    pub other: Option<Box<ObjectName>>,
}

/// A finding that was read from JSON has its path in one segment, and is still the same.
impl PartialEq for Finding {
    fn eq(&self, to: &Self) -> bool {
        (self.severity, &self.path, self.rule) == (to.severity, &to.path, to.rule)
            && (&self.message, &self.other) == (&to.message, &to.other)
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {} [{}]", self.path, self.message, self.rule)
    }
}

/// All that was found in one object. It prints as one finding a line, and serializes as a list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings(pub(super) Vec<Finding>);

impl Findings {
    /// Whether there is no error. There may be warnings.
    pub fn is_accepted(&self) -> bool {
        self.errors().next().is_none()
    }

    /// Whether there is neither an error nor a warning.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The reasons for which a cluster would refuse the object.
    pub fn errors(&self) -> impl Iterator<Item = &Finding> {
        self.iter().filter(|it| it.severity == Severity::Error)
    }

    /// What a cluster would accept, but cannot work.
    pub fn warnings(&self) -> impl Iterator<Item = &Finding> {
        self.iter().filter(|it| it.severity == Severity::Warning)
    }

    /// Errors and warnings, in the order in which they were found.
    pub fn iter(&self) -> std::slice::Iter<'_, Finding> {
        self.0.iter()
    }

    /// The findings at or below the path `from`, with `to` in its place.
    ///
    /// A controller that copies a part of its own resource into a child checks the child, and uses
    /// this to report at the place where its user wrote that part.
    pub fn moved(self, from: &str, to: &str) -> Self {
        let [from, to] = [from, to].map(|it| Path::root(it).to_owned_path());
        let moved = |finding: Finding| {
            let rest = finding.field.segments().strip_prefix(from.segments())?;
            let field: FieldPath = to.segments().iter().chain(rest).cloned().collect();
            Some(Finding {
                path: field.to_string(),
                field,
                ..finding
            })
        };
        Self(self.into_iter().filter_map(moved).collect())
    }

    /// The warnings if the object is accepted, else everything as an error, for use with `?`.
    pub fn into_result(self) -> Result<Self, Self> {
        if self.is_accepted() {
            Ok(self)
        } else {
            Err(self)
        }
    }
}

impl IntoIterator for Findings {
    type Item = Finding;
    type IntoIter = std::vec::IntoIter<Finding>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a> IntoIterator for &'a Findings {
    type Item = &'a Finding;
    type IntoIter = std::slice::Iter<'a, Finding>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, finding) in self.iter().enumerate() {
            let separator = if index == 0 { "" } else { "\n" };
            write!(f, "{separator}{}: {finding}", finding.severity)?;
        }
        Ok(())
    }
}

impl std::error::Error for Findings {}
