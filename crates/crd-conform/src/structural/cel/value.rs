//! The values of CEL. Those of the object are borrowed, and converted a step at a time.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::ops::Deref;
use std::rc::Rc;

use base64::Engine as _;
use base64::engine::{GeneralPurpose, GeneralPurposeConfig};
use serde_json::Value;

use super::budget::{Stop, error};
use super::declared::unescape;
use super::quantity::Quantity;
use crate::structural::clock::{self, Time};
use crate::structural::format::Meaning;
use crate::structural::node::{Node, Type};
use crate::structural::wording::quoted;

/// For a rule, the server decodes bytes with the alphabet for URLs, so `+` and `/` are errors.
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::URL_SAFE,
    GeneralPurposeConfig::new().with_decode_allow_trailing_bits(true),
);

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
    Timestamp(Time),
    Optional(Option<Rc<Val<'a>>>),
    Type(&'static str),
    Quantity(Quantity),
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

/// Each with the schema of the list, which may be empty.
#[derive(Clone, Debug)]
pub(super) enum List<'a> {
    Json(&'a [Value], &'a Node),
    Made(Rc<[Val<'a>]>, &'a Node),
}

/// A map, or an object with properties.
#[derive(Clone, Debug)]
pub(super) enum Map<'a> {
    Json(&'a serde_json::Map<String, Value>, &'a Node),
    /// By [`Val::key`].
    Made(Rc<BTreeMap<String, (Val<'a>, Val<'a>)>>),
}

impl<'a> Val<'a> {
    pub(super) fn of(value: &'a Value, node: &'a Node) -> Result<Self, Stop> {
        Ok(match value {
            Value::Null => Self::Null,
            // An update may keep a value that the schema no longer admits.
            _ if !node.json_type.admits(value) => {
                return error(format!("a value {}", node.json_type.complaint(value)));
            }
            Value::Bool(flag) => Self::Bool(*flag),
            Value::Number(number) => {
                let float = number.as_f64().unwrap_or_default();
                let whole = || (float.fract() == 0.0).then_some(float as i64);
                match (node.json_type, number.as_i64().or_else(whole)) {
                    (Type::Number, _) | (Type::Any, None) => Self::Double(float),
                    (_, Some(integer)) => Self::Int(integer),
                    (_, None) => return error(format!("{number} is not an integer")),
                }
            }
            Value::String(text) => return Self::of_text(text, node.meaning()),
            Value::Array(items) => Self::List(List::Json(items, node)),
            Value::Object(fields) => Self::Map(Map::Json(fields, node)),
        })
    }

    fn of_text(text: &'a str, meaning: Meaning) -> Result<Self, Stop> {
        let (meant, wanted) = match meaning {
            Meaning::Text => return Ok(Self::Text(Text::Borrowed(text))),
            Meaning::Bytes => (
                BASE64.decode(text).ok().map(|it| Self::Bytes(it.into())),
                "base64 without + and /",
            ),
            Meaning::Duration => (clock::any_duration(text).map(Self::Duration), "a duration"),
            Meaning::Date => (clock::date(text).map(Self::Timestamp), "a date"),
            Meaning::Time => (
                clock::timestamp(text).map(Self::Timestamp),
                "a time with a capital T and Z",
            ),
        };
        meant.map_or_else(|| error(format!("{} is not {wanted}", quoted(text))), Ok)
    }

    pub(super) fn text(text: impl AsRef<str>) -> Self {
        Self::Text(Text::Made(text.as_ref().into()))
    }

    pub(super) fn count(count: usize) -> Self {
        Self::Int(count as i64)
    }

    pub(super) fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self::List(List::Made(items.into_iter().collect(), Node::empty()))
    }

    /// Of two entries with one key, the later stays.
    pub(super) fn map(entries: impl IntoIterator<Item = (Self, Self)>) -> Result<Self, Stop> {
        let entries = entries.into_iter().map(|it| Ok((it.0.key()?, it)));
        Ok(Self::Map(Map::Made(Rc::new(
            entries.collect::<Result<_, Stop>>()?,
        ))))
    }

    pub(super) fn optional(value: Option<Self>) -> Self {
        Self::Optional(value.map(Rc::new))
    }

    pub(super) fn without_schema(&self) -> Self {
        match *self {
            Self::List(List::Json(items, _)) => Self::List(List::Json(items, Node::empty())),
            Self::Map(Map::Json(fields, _)) => Self::Map(Map::Json(fields, Node::empty())),
            _ => self.clone(),
        }
    }

    pub(super) fn truth(&self) -> Result<bool, Stop> {
        match self {
            Self::Bool(flag) => Ok(*flag),
            other => error(format!("a {} is not true or false", other.type_name())),
        }
    }

    pub(super) fn whole_number(&self) -> Option<i128> {
        match *self {
            Self::Int(number) => Some(number.into()),
            Self::Uint(number) => Some(number.into()),
            Self::Double(number) if number.fract() == 0.0 && number.abs() < 2e19 => {
                Some(number as i128)
            }
            _ => None,
        }
    }

    /// The length of the text that it holds, if any.
    pub(super) fn bytes(&self) -> usize {
        match self {
            Self::Text(text) | Self::Url(text) | Self::Semver(text) => text.len(),
            Self::Bytes(bytes) => bytes.len(),
            Self::Optional(Some(value)) => value.bytes(),
            _ => 0,
        }
    }

    /// The same for equal values, as the key of a map or an item of a set.
    pub(super) fn key(&self) -> Result<String, Stop> {
        Ok(match (self, self.whole_number()) {
            (_, Some(number)) => number.to_string(),
            (Self::Text(text), _) => format!("'{}", &**text),
            (Self::Bytes(_) | Self::List(_) | Self::Map(_) | Self::Optional(_), _) => {
                let name = self.type_name();
                return error(format!(
                    "the server cannot look up a {name} in a set or a map"
                ));
            }
            _ => format!("{self:?}"),
        })
    }

    pub(super) fn type_name(&self) -> &'static str {
        match self {
            Self::Null => "null",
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
            Self::Optional(_) => "optional",
            Self::Type(_) => "type",
            Self::Quantity(_) => "quantity",
            Self::Ip(_) => "IP",
            Self::Cidr(..) => "CIDR",
            Self::Url(_) => "URL",
            Self::Semver(_) => "version",
            Self::Format(_) => "format",
        }
    }
}

impl<'a> List<'a> {
    pub(super) fn len(&self) -> usize {
        match self {
            Self::Json(items, _) => items.len(),
            Self::Made(items, _) => items.len(),
        }
    }

    pub(super) fn node(&self) -> &'a Node {
        let (Self::Json(_, node) | Self::Made(_, node)) = self;
        node
    }

    pub(super) fn get(&self, index: usize) -> Option<Result<Val<'a>, Stop>> {
        match self {
            Self::Json(items, list) => {
                let node = list.items.as_deref().unwrap_or(Node::empty());
                Some(Val::of(items.get(index)?, node))
            }
            Self::Made(items, _) => items.get(index).cloned().map(Ok),
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Result<Val<'a>, Stop>> {
        (0..).map_while(|index| self.get(index))
    }

    pub(super) fn to_vec(&self) -> Result<Vec<Val<'a>>, Stop> {
        self.iter().collect()
    }
}

impl<'a> Map<'a> {
    pub(super) fn len(&self) -> usize {
        match self {
            Self::Json(fields, _) => fields.len(),
            Self::Made(entries) => entries.len(),
        }
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = Result<(Val<'a>, Val<'a>), Stop>> {
        let entries: Box<dyn Iterator<Item = _>> = match *self {
            Self::Json(fields, node) => Box::new(fields.iter().map(move |(key, value)| {
                let value = Val::of(value, node.field(key).unwrap_or(Node::empty()))?;
                Ok((Val::Text(Text::Borrowed(key)), value))
            })),
            Self::Made(ref entries) => Box::new(entries.values().cloned().map(Ok)),
        };
        entries
    }

    /// In an object, as opposed to a map, a name is escaped and `null` counts as absent.
    pub(super) fn get(&self, key: &Val<'a>) -> Result<Option<Val<'a>>, Stop> {
        match (self, key) {
            (Self::Json(_, node), Val::Text(name)) if !node.properties.is_empty() => {
                let found = self.written(&unescape(name))?;
                Ok(found.filter(|it| !matches!(it, Val::Null)))
            }
            (_, Val::Text(name)) => self.written(name),
            (Self::Json(..), _) => error(format!("a key is a string, not {}", key.type_name())),
            (Self::Made(entries), _) => Ok(entries.get(&key.key()?).map(|it| it.1.clone())),
        }
    }

    /// The value under a key as the JSON has it.
    pub(super) fn written(&self, key: &str) -> Result<Option<Val<'a>>, Stop> {
        match *self {
            Self::Json(fields, node) => {
                let node = node.field(key).unwrap_or(Node::empty());
                fields.get(key).map(|it| Val::of(it, node)).transpose()
            }
            Self::Made(ref entries) => {
                let key = Val::Text(Text::Borrowed(key)).key()?;
                Ok(entries.get(&key).map(|it| it.1.clone()))
            }
        }
    }
}
