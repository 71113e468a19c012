//! The places where an object holds more than its type does.

use std::fmt;

use k8s_rules::{FieldPath, Path};

use super::misfit::Misfit;

/// A value that its field cannot hold, such as `containerPort: "80"`.
///
/// The object keeps it and writes it back, until you give the field another value. The field itself
/// is `None`, or zero if it is required or an item of a list; a map lacks the entry.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unreadable {
    /// Its JSON path, such as `spec.template.spec.containers[0].env[1].value`.
    pub path: String,
    /// What the field holds, such as `a string`.
    pub expected: String,
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: expected {}", self.path, self.expected)
    }
}

impl std::error::Error for Unreadable {}

/// One such place.
pub struct Note {
    /// Where it is.
    pub at: FieldPath,
    /// What its field holds; nothing if the type has no such field.
    pub expected: Option<String>,
}

/// What one reading found.
pub struct Notes {
    /// In the order of the input.
    pub list: Vec<Note>,
    /// The result keeps all that was read. If not, it is what Go would hold, and templates are
    /// decoded at once, so the list covers them too.
    pub(crate) keeps: bool,
    /// How many claims have been decoded.
    pub(crate) claims: usize,
}

impl Notes {
    pub(crate) fn keeping() -> Self {
        Self {
            list: Vec::new(),
            keeps: true,
            claims: 0,
        }
    }

    pub(crate) fn forgetting() -> Self {
        Self {
            keeps: false,
            ..Self::keeping()
        }
    }

    /// The values that their fields cannot hold.
    pub fn unreadable(&self) -> Vec<Unreadable> {
        let unreadable = |Note { at, expected }: &Note| {
            Some(Unreadable {
                expected: expected.clone()?,
                path: at.to_string(),
            })
        };
        self.list.iter().filter_map(unreadable).collect()
    }

    /// The paths of the fields that the type does not have. Those that are `null` do not count.
    pub fn unknown_fields(&self) -> Vec<String> {
        let unknown = self.list.iter().filter(|it| it.expected.is_none());
        unknown.map(|it| it.at.to_string()).collect()
    }

    #[inline]
    pub(crate) fn count(&self) -> usize {
        self.list.len()
    }

    #[cold]
    pub(crate) fn unknown(&mut self, at: Path<'_>) {
        self.list.push(Note {
            at: at.into(),
            expected: None,
        });
    }

    /// Notes a value in place of what was noted inside it, since there were `count` notes.
    #[cold]
    pub(crate) fn misfit(&mut self, count: usize, at: Path<'_>, misfit: &Misfit) {
        self.list.truncate(count);
        self.list.push(Note {
            at: at.into(),
            expected: Some(misfit.expected().to_owned()),
        });
    }
}
