//! Places in an object: a borrowed form for walking, and an owned form for findings.

use std::fmt;

/// A place in an object, which costs nothing until it is printed or kept.
///
/// It borrows its parent, so bind each step that outlives a statement.
#[derive(Clone, Copy, Debug)]
pub struct Path<'a> {
    parent: Option<&'a Path<'a>>,
    step: Step<'a>,
}

#[derive(Clone, Copy, Debug)]
enum Step<'a> {
    Segments(&'a [Segment]),
    Fields(&'a str),
    Member(&'a str),
    Item(&'a str, usize),
    Index(usize),
    Key(&'a str),
}

impl<'a> Path<'a> {
    /// The object itself.
    pub const TOP: Self = Self::start(Step::Segments(&[]));

    /// Fields from the top of the object, with dots between them: `spec.updateStrategy`.
    pub const fn root(fields: &'a str) -> Self {
        Self::start(Step::Fields(fields))
    }

    /// One field, or several with dots between them. For a name from the input, use
    /// [`member`](Self::member) or [`key`](Self::key).
    pub fn field(&'a self, fields: &'a str) -> Self {
        self.then(Step::Fields(fields))
    }

    /// Exactly one field, whatever its name holds. It prints as `.name`.
    pub fn member(&'a self, name: &'a str) -> Self {
        self.then(Step::Member(name))
    }

    /// An item of the list in a [`field`](Self::field): `.list[index]`.
    pub fn item(&'a self, list: &'a str, index: usize) -> Self {
        self.then(Step::Item(list, index))
    }

    /// An item of this list: `[index]`.
    pub fn index(&'a self, index: usize) -> Self {
        self.then(Step::Index(index))
    }

    /// An entry of this map: `[key]`.
    pub fn key(&'a self, key: &'a str) -> Self {
        self.then(Step::Key(key))
    }

    /// The same place, in a form that can be kept.
    pub fn to_owned_path(&self) -> FieldPath {
        let mut path = self.parent.map(Path::to_owned_path).unwrap_or_default();
        let fields = |names: &'a str| {
            let names = names.split('.').filter(|name| !name.is_empty());
            names.map(|name| Segment::Field(name.to_owned()))
        };
        match self.step {
            Step::Segments(segments) => path.0.extend_from_slice(segments),
            Step::Fields(names) => path.0.extend(fields(names)),
            Step::Member(name) => path.push(Segment::Field(name.to_owned())),
            Step::Item(list, index) => path.0.extend(fields(list).chain([Segment::Index(index)])),
            Step::Index(index) => path.push(Segment::Index(index)),
            Step::Key(key) => path.push(Segment::Key(key.to_owned())),
        }
        path
    }

    const fn start(step: Step<'a>) -> Self {
        Self { parent: None, step }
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
        self.to_owned_path().fmt(f)
    }
}

/// One step of a [`FieldPath`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Segment {
    /// A field of an object, printed as `.name`.
    Field(String),
    /// An entry of a map, printed as `[key]`.
    Key(String),
    /// An item of a list, printed as `[index]`.
    Index(usize),
}

impl Segment {
    /// The name of a field or the key of an entry, which JSON does not tell apart.
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Field(name) | Self::Key(name) => Some(name),
            Self::Index(_) => None,
        }
    }
}

/// A place in an object, such as `spec.containers[0].name` or `metadata.labels[example.com/tier]`.
///
/// The printed form is for people. A program should read the [`segments`](Self::segments).
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FieldPath(Vec<Segment>);

impl FieldPath {
    /// The steps from the top of the object.
    pub fn segments(&self) -> &[Segment] {
        &self.0
    }

    /// Goes one step further.
    pub fn push(&mut self, segment: Segment) {
        self.0.push(segment);
    }

    /// The same place, to walk on from.
    pub fn as_path(&self) -> Path<'_> {
        Path::start(Step::Segments(&self.0))
    }
}

impl FromIterator<Segment> for FieldPath {
    fn from_iter<I: IntoIterator<Item = Segment>>(segments: I) -> Self {
        Self(segments.into_iter().collect())
    }
}

impl From<Path<'_>> for FieldPath {
    fn from(path: Path<'_>) -> Self {
        path.to_owned_path()
    }
}

impl fmt::Display for FieldPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (position, segment) in self.0.iter().enumerate() {
            match segment {
                Segment::Field(name) if position == 0 => f.write_str(name)?,
                Segment::Field(name) => write!(f, ".{name}")?,
                Segment::Key(key) => write!(f, "[{key}]")?,
                Segment::Index(index) => write!(f, "[{index}]")?,
            }
        }
        Ok(())
    }
}
