//! The values of CEL. Those of the object are borrowed, and converted a step at a time.

use std::borrow::Cow;
use std::net::IpAddr;
use std::ops::Deref;
use std::rc::Rc;

use base64::Engine as _;
use serde_json::Value;

use super::budget::{Stop, error, unsupported};
use crate::structural::clock;
use crate::structural::format::Meaning;
use crate::structural::node::{Node, Type};

#[derive(Clone, Debug)]
pub(super) enum Val<'a> {
    Null,
    Bool(bool),
    Int(i64),
    Uint(u64),
    Double(f64),
    Text(Text<'a>),
    Bytes(Rc<[u8]>),
    List(List<'a>),
    Map(Map<'a>),
    /// In nanoseconds.
    Duration(i64),
    /// In nanoseconds since 1970.
    Timestamp(i128),
    Optional(Option<Rc<Val<'a>>>),
    Type(&'static str),
    /// In billionths.
    Quantity(i128),
    Ip(IpAddr),
    Cidr(IpAddr, u8),
    /// These three hold their text, which is known to be valid.
    Url(Text<'a>),
    Semver(Text<'a>),
    Format(Text<'a>),
}

/// A string that is cheap to copy.
#[derive(Clone, Debug)]
pub(super) enum Text<'a> {
    Borrowed(&'a str),
    Made(Rc<str>),
}

impl Deref for Text<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        match self {
            Self::Borrowed(text) => text,
            Self::Made(text) => text,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) enum List<'a> {
    /// With the schema of the list.
    Json(&'a [Value], &'a Node),
    Made(Rc<[Val<'a>]>),
}

/// A map, or an object with properties.
#[derive(Clone, Debug)]
pub(super) enum Map<'a> {
    Json(&'a serde_json::Map<String, Value>, &'a Node),
    Made(Rc<[(Val<'a>, Val<'a>)]>),
}

impl<'a> Val<'a> {
    pub(super) fn of(value: &'a Value, node: &'a Node) -> Result<Self, Stop> {
        Ok(match value {
            Value::Null => Self::Null,
            Value::Bool(flag) => Self::Bool(*flag),
            Value::Number(number) => match (node.json_type, number.as_i64()) {
                (Type::Number, _) | (Type::Any, None) => {
                    Self::Double(number.as_f64().unwrap_or_default())
                }
                (_, Some(integer)) => Self::Int(integer),
                (_, None) => return unsupported("a fraction in place of an integer"),
            },
            Value::String(text) => {
                let format = node.format.filter(|_| node.json_type == Type::String);
                return Self::of_text(text, format.map_or(Meaning::Text, |it| it.meaning));
            }
            Value::Array(items) => Self::List(List::Json(items, node)),
            Value::Object(fields) => Self::Map(Map::Json(fields, node)),
        })
    }

    fn of_text(text: &'a str, meaning: Meaning) -> Result<Self, Stop> {
        let meant = match meaning {
            Meaning::Text => Some(Self::Text(Text::Borrowed(text))),
            Meaning::Bytes => {
                let bytes = base64::engine::general_purpose::STANDARD.decode(text);
                bytes.ok().map(|bytes| Self::Bytes(bytes.into()))
            }
            Meaning::Duration => clock::duration(text).map(Self::Duration),
            Meaning::Date => clock::date(text).map(Self::Timestamp),
            Meaning::Time => clock::timestamp(text).map(Self::Timestamp),
        };
        meant.map_or_else(|| unsupported("this spelling of the value's format"), Ok)
    }

    pub(super) fn text(text: impl AsRef<str>) -> Self {
        Self::Text(Text::Made(text.as_ref().into()))
    }

    pub(super) fn count(count: usize) -> Self {
        Self::Int(count as i64)
    }

    pub(super) fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self::List(List::Made(items.into_iter().collect()))
    }

    pub(super) fn optional(value: Option<Self>) -> Self {
        Self::Optional(value.map(Rc::new))
    }

    pub(super) fn truth(&self) -> Result<bool, Stop> {
        match self {
            Self::Bool(flag) => Ok(*flag),
            other => error(format!("a {} is not true or false", other.type_name())),
        }
    }

    /// The name that `type()` gives.
    pub(super) fn type_name(&self) -> &'static str {
        match self {
            Self::Null => "null_type",
            Self::Bool(_) => "bool",
            Self::Int(_) => "int",
            Self::Uint(_) => "uint",
            Self::Double(_) => "double",
            Self::Text(_) => "string",
            Self::Bytes(_) => "bytes",
            Self::List(_) => "list",
            Self::Map(_) => "map",
            Self::Duration(_) => "duration",
            Self::Timestamp(_) => "timestamp",
            Self::Optional(_) => "optional_type",
            Self::Type(_) => "type",
            Self::Quantity(_) => "quantity",
            Self::Ip(_) => "IP address",
            Self::Cidr(..) => "CIDR",
            Self::Url(_) => "URL",
            Self::Semver(_) => "version",
            Self::Format(_) => "format",
        }
    }
}

/// The types that an expression can name.
pub(super) const TYPE_NAMES: [&str; 11] = [
    "bool",
    "bytes",
    "double",
    "int",
    "list",
    "map",
    "null_type",
    "optional_type",
    "string",
    "type",
    "uint",
];

impl<'a> List<'a> {
    pub(super) fn len(&self) -> usize {
        match self {
            Self::Json(items, _) => items.len(),
            Self::Made(items) => items.len(),
        }
    }

    pub(super) fn get(&self, index: usize) -> Option<Result<Val<'a>, Stop>> {
        match self {
            Self::Json(items, list) => {
                let node = list.items.as_deref().unwrap_or(Node::empty());
                Some(Val::of(items.get(index)?, node))
            }
            Self::Made(items) => items.get(index).cloned().map(Ok),
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Result<Val<'a>, Stop>> {
        (0..).map_while(|index| self.get(index))
    }

    pub(super) fn to_vec(&self) -> Result<Vec<Val<'a>>, Stop> {
        self.iter().collect()
    }

    /// Whether it is a set or a list-map, whose order does not count.
    pub(super) fn is_unordered(&self) -> bool {
        matches!(self, Self::Json(_, node) if node.is_set() || !node.map_keys().is_empty())
    }
}

impl<'a> Map<'a> {
    pub(super) fn len(&self) -> usize {
        match self {
            Self::Json(fields, _) => fields.len(),
            Self::Made(entries) => entries.len(),
        }
    }

    pub(super) fn entries(&self) -> Result<Vec<(Val<'a>, Val<'a>)>, Stop> {
        match self {
            Self::Json(fields, node) => {
                let entry = |(key, value): (&'a String, _)| {
                    let value = Val::of(value, node.field(key).unwrap_or(Node::empty()))?;
                    Ok((Val::Text(Text::Borrowed(key)), value))
                };
                fields.iter().map(entry).collect()
            }
            Self::Made(entries) => Ok(entries.to_vec()),
        }
    }
}

/// The field that CEL calls `name`. In an object, as opposed to a map, `null` counts as absent.
pub(super) fn json_field<'a>(
    fields: &'a serde_json::Map<String, Value>,
    node: &'a Node,
    name: &str,
) -> Result<Option<Val<'a>>, Stop> {
    let is_object = node.additional.is_none() || !node.properties.is_empty();
    let key = if is_object {
        unescape(name)
    } else {
        name.into()
    };
    let value = fields.get(&*key).filter(|it| !is_object || !it.is_null());
    let node = node.field(&key).unwrap_or(Node::empty());
    value.map(|value| Val::of(value, node)).transpose()
}

/// The property that CEL spells as `name`: `__namespace__`, `a__dash__b`.
pub(super) fn unescape(name: &str) -> Cow<'_, str> {
    if !name.contains("__") {
        return name.into();
    }
    let (mut property, mut rest) = (String::new(), name);
    while let Some((before, escape)) = rest.split_once("__") {
        // In `a___dash__b`, the first underscore is itself.
        let (before, escape) = match escape.strip_prefix('_') {
            Some(escape) => (format!("{before}_"), escape),
            None => (before.to_owned(), escape),
        };
        let Some((word, after)) = escape.split_once("__") else {
            break;
        };
        property += &before;
        property += match word {
            "dot" => ".",
            "dash" => "-",
            "slash" => "/",
            "underscores" => "__",
            keyword => keyword,
        };
        rest = after;
    }
    (property + rest).into()
}
