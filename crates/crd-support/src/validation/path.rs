//! JSON paths that cost nothing until a rule fails.

use std::fmt;

/// The path `metadata`.
pub const METADATA: Path<'static> = Path::root("metadata");

/// The path `spec`.
pub const SPEC: Path<'static> = Path::root("spec");

/// A place in an object. It borrows its parent, so bind each step that outlives a statement.
#[derive(Clone, Copy)]
pub struct Path<'a> {
    parent: Option<&'a Path<'a>>,
    step: Step<'a>,
}

#[derive(Clone, Copy)]
enum Step<'a> {
    Field(&'a str),
    Item(&'a str, usize),
    Index(usize),
    Key(&'a str),
}

impl<'a> Path<'a> {
    /// A path from the top of the object. It may hold dots: `spec.updateStrategy`.
    pub const fn root(path: &'a str) -> Self {
        Self {
            parent: None,
            step: Step::Field(path),
        }
    }

    /// `.name`. The name may hold dots, to take several steps.
    pub fn field(&'a self, name: &'a str) -> Self {
        self.then(Step::Field(name))
    }

    /// `.list[index]`.
    pub fn item(&'a self, list: &'a str, index: usize) -> Self {
        self.then(Step::Item(list, index))
    }

    /// `[index]`.
    pub fn index(&'a self, index: usize) -> Self {
        self.then(Step::Index(index))
    }

    /// `[key]`, an entry of a map.
    pub fn key(&'a self, key: &'a str) -> Self {
        self.then(Step::Key(key))
    }

    fn then(&'a self, step: Step<'a>) -> Self {
        Self {
            parent: Some(self),
            step,
        }
    }
}

impl fmt::Display for Path<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let dot = match self.parent {
            Some(parent) => parent.fmt(f).map(|()| ".")?,
            None => "",
        };
        match self.step {
            Step::Field(name) => write!(f, "{dot}{name}"),
            Step::Item(list, index) => write!(f, "{dot}{list}[{index}]"),
            Step::Index(index) => write!(f, "[{index}]"),
            Step::Key(key) => write!(f, "[{key}]"),
        }
    }
}
