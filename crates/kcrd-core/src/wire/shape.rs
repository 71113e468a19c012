//! The form of each type, and how Go holds its fields.

/// The form of a type.
pub enum Shape {
    /// A string or an open enum.
    Text,
    /// A boolean.
    Flag,
    /// An integer, or an integer or a string.
    Number,
    /// A resource quantity.
    Quantity,
    /// A time, which is written in UTC and whole seconds.
    Time,
    /// A value that is written back as it is.
    Any,
    /// A list of these.
    List(&'static Shape),
    /// A map from strings to these.
    Map(&'static Shape),
    /// A struct of one of the kinds.
    Record(&'static [Member]),
    /// One of Kubernetes' own structs, by its name.
    Kubernetes(&'static str),
}

/// One field of a [`Shape::Record`].
pub struct Member {
    /// Its JSON name.
    pub name: &'static str,
    /// Its type.
    pub shape: &'static Shape,
    /// How Go holds it.
    pub zero: Zero,
    /// Whether it is no `Option`.
    pub is_required: bool,
}

impl Member {
    /// A field that Go holds in the usual way.
    pub const fn new(name: &'static str, shape: &'static Shape, is_required: bool) -> Self {
        let zero = if is_required {
            Zero::Required
        } else {
            Zero::Usual
        };
        Self {
            name,
            shape,
            zero,
            is_required,
        }
    }
}

/// How Go holds a field, which decides what becomes of its zero value.
#[derive(Clone, Copy, PartialEq)]
pub enum Zero {
    /// By value if it is a string, a flag, a list or a map, and else by pointer.
    Usual,
    /// A missing list or map is written as `null`, and anything else at its zero value.
    Required,
    /// Zero and absent differ, and both are kept. In a list it is the items that are pointers, so a
    /// `null` item stays.
    Pointer,
    /// Zero is left out.
    ByValue,
    /// An absent value is written as zero, as that of any struct held by value.
    AlwaysWritten,
    /// The field's own fields stand beside the others.
    Inline,
}
