//! The type that the server gives a schema when it compiles a rule, and how large it may be.

use crate::structural::format::Meaning;
use crate::structural::node::{Node, Type};

/// The most that a request's body holds, less two brackets. It bounds what has no bound of its own.
pub(in crate::structural::cel) const REQUEST_BYTES: u64 = 3 * 1024 * 1024 - 2;

/// A size is the most bytes or items that the server reckons with, or 0 if that is not known.
#[derive(Clone, Debug)]
pub(in crate::structural::cel) enum Ty<'a> {
    /// Any type, or one that this checker does not follow.
    Unknown,
    /// One without parts, by its name in CEL.
    Simple(&'static str),
    Text(u64),
    List(Box<Ty<'a>>, u64),
    /// With the type of the values.
    Map(Box<Ty<'a>>, u64),
    Object {
        node: &'a Node,
        is_resource: bool,
    },
    /// Of a resource. A rule sees only its name and generateName.
    Metadata,
    Optional(Box<Ty<'a>>),
}

impl<'a> Ty<'a> {
    pub(in crate::structural::cel) const BOOL: Self = Self::Simple("bool");
    pub(in crate::structural::cel) const TEXT: Self = Self::Text(0);
    pub(super) const INT: Self = Self::Simple("int");

    /// `None` for a schema that a rule cannot see, because it has no type.
    pub(in crate::structural::cel) fn of(node: &'a Node, is_resource: bool) -> Option<Self> {
        let limits = node.constraints.as_deref();
        let inner = |node: &'a Node| Self::of(node, node.embedded).map(Box::new);
        Some(match (node.json_type, node.additional.as_deref()) {
            (Type::Any, _) => return None,
            (Type::IntOrString, _) => Self::Unknown,
            (Type::Boolean, _) => Self::BOOL,
            (Type::Integer, _) => Self::INT,
            (Type::Number, _) => Self::Simple("double"),
            (Type::String, _) => match node.format.map_or(Meaning::Text, |it| it.meaning) {
                Meaning::Text => Self::Text(text_bytes(node)),
                Meaning::Bytes => Self::Simple("bytes"),
                Meaning::Duration => Self::Simple("duration"),
                Meaning::Date | Meaning::Time => Self::Simple("timestamp"),
            },
            (Type::Array, _) => {
                let item = node.items.as_deref()?;
                let most = limits.and_then(|it| it.items.most);
                Self::List(
                    inner(item)?,
                    most.unwrap_or(REQUEST_BYTES / (least_bytes(item) + 1)),
                )
            }
            // `additionalProperties: true` makes no map.
            (Type::Object, Some(entry)) if entry.json_type != Type::Any || entry.preserves => {
                let most = limits.and_then(|it| it.fields.most);
                Self::Map(
                    inner(entry)?,
                    most.unwrap_or(REQUEST_BYTES / (least_bytes(entry) + 6)),
                )
            }
            (Type::Object, _) => Self::Object { node, is_resource },
        })
    }

    /// `None` if it is unknown.
    pub(super) fn name(&self) -> Option<&'static str> {
        Some(match self {
            Self::Unknown => return None,
            Self::Simple(name) => name,
            Self::Text(_) => "string",
            Self::List(..) => "list",
            Self::Map(..) => "map",
            Self::Object { .. } | Self::Metadata => "object",
            Self::Optional(_) => "optional",
        })
    }

    pub(super) fn size(&self) -> u64 {
        match self {
            Self::Text(size) | Self::List(_, size) | Self::Map(_, size) => *size,
            _ => 0,
        }
    }

    /// The same type, with no size known at any depth.
    pub(super) fn without_sizes(&self) -> Self {
        match self {
            Self::Text(_) => Self::TEXT,
            Self::List(item, _) => Self::List(item.without_sizes().into(), 0),
            Self::Map(entry, _) => Self::Map(entry.without_sizes().into(), 0),
            Self::Optional(inner) => Self::Optional(inner.without_sizes().into()),
            other => other.clone(),
        }
    }
}

fn text_bytes(node: &Node) -> u64 {
    let Some(limits) = node.constraints.as_deref() else {
        return REQUEST_BYTES;
    };
    let longest_choice = limits
        .choices
        .iter()
        .map(|it| it.as_str().map_or(0, str::len))
        .max();
    let by_length = limits.characters.most.map(|most| most.saturating_mul(4));
    by_length
        .or(longest_choice.map(|it| it as u64))
        .unwrap_or(REQUEST_BYTES)
}

/// The fewest bytes of JSON that a value of this schema takes.
pub(in crate::structural::cel) fn least_bytes(node: &Node) -> u64 {
    match (node.json_type, node.format.map(|it| it.meaning)) {
        (Type::Integer | Type::Number | Type::IntOrString, _) => 1,
        (Type::Boolean, _) => 4,
        (Type::String, Some(Meaning::Duration)) => 3,
        (Type::String, Some(Meaning::Date)) => 12,
        (Type::String, Some(Meaning::Time)) => 21,
        _ => {
            let is_written = |(name, field): &&(String, Node)| {
                field.default.is_none() && node.required.contains(name)
            };
            let written = node.properties.iter().filter(is_written);
            2 + written
                .map(|(name, field)| name.len() as u64 + least_bytes(field) + 4)
                .sum::<u64>()
        }
    }
}
