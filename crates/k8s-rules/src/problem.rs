//! What the rules find.

use std::fmt;

use crate::path::{FieldPath, Path};

/// One reason for which Kubernetes refuses an object.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct FieldProblem {
    /// Where it is.
    pub path: FieldPath,
    /// What is wrong and what would be right. The wording may change.
    pub message: String,
    /// Whether the value at the path is required, but absent or empty.
    pub is_missing: bool,
}

impl fmt::Display for FieldProblem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.path, self.message)
    }
}

/// A million bad labels would otherwise take a gigabyte.
const MOST_PROBLEMS: usize = 10_000;

/// The first ten thousand problems of one object, in the order in which they were found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Problems(Vec<FieldProblem>);

impl Problems {
    /// Whether nothing was found.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each problem.
    pub fn iter(&self) -> std::slice::Iter<'_, FieldProblem> {
        self.0.iter()
    }

    fn push(&mut self, problem: FieldProblem) {
        if self.0.len() < MOST_PROBLEMS {
            self.0.push(problem);
        }
    }

    pub(crate) fn add(&mut self, at: Path<'_>, message: impl Into<String>) {
        self.push(FieldProblem {
            path: at.into(),
            message: message.into(),
            is_missing: false,
        });
    }

    /// Reports a required value. The advice says what to give.
    pub(crate) fn missing(&mut self, at: Path<'_>, advice: impl fmt::Display) {
        self.push(FieldProblem {
            path: at.into(),
            message: format!("it is missing or empty; {advice}"),
            is_missing: true,
        });
    }
}

impl IntoIterator for Problems {
    type Item = FieldProblem;
    type IntoIter = std::vec::IntoIter<FieldProblem>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a> IntoIterator for &'a Problems {
    type Item = &'a FieldProblem;
    type IntoIter = std::slice::Iter<'a, FieldProblem>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// Text from the input as a message shows it: in quotes, escaped, and cut if it is long.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(80) {
        Some((end, _)) => format!("{:?}... ({} bytes)", &text[..end], text.len()),
        None => format!("{text:?}"),
    }
}
