//! The values of CEL. Those of the object are borrowed, and converted a step at a time.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::ops::Deref;
use std::rc::Rc;

use base64::Engine as _;
use base64::engine::{GeneralPurpose, GeneralPurposeConfig};
use serde_json::Value;

use super::budget::{Stop, error};
use super::declared::{Declared, unescape};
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
    /// An item that is an error fails only if it is read.
    Made(Rc<[Result<Val<'a>, Stop>]>, &'a Node),
}

/// A map, or an object with properties.
#[derive(Clone, Debug)]
pub(super) enum Map<'a> {
    Json(&'a serde_json::Map<String, Value>, Declared<'a>),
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
            Value::Object(fields) => Self::Map(Map::Json(fields, Declared::of(node))),
        })
    }

    /// The value that a rule stands on, which may be the whole resource.
    pub(super) fn of_rule(value: &'a Value, own: Declared<'a>) -> Result<Self, Stop> {
        Ok(match Self::of(value, own.node)? {
            Self::Map(Map::Json(fields, _)) => Self::Map(Map::Json(fields, own)),
            other => other,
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
        Self::List(List::Made(
            items.into_iter().map(Ok).collect(),
            Node::empty(),
        ))
    }

    /// Of two entries with one key, the later stays.
    pub(super) fn map(entries: impl IntoIterator<Item = (Self, Self)>) -> Result<Self, Stop> {
        // A list or a map is a key like no other.
        let key = |key: &Self, number: usize| match key {
            Self::List(_) | Self::Map(_) | Self::Optional(_) => Ok(number.to_string()),
            _ => key.key(),
        };
        let entries = entries.into_iter().enumerate();
        let entries = entries.map(|(number, it)| Ok((key(&it.0, number)?, it)));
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
            Self::Map(Map::Json(fields, _)) => {
                Self::Map(Map::Json(fields, Declared::of(Node::empty())))
            }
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

    /// What Go hashes it by, as the key of a map or an item of a set. There, 1 is not 1.0.
    pub(super) fn key(&self) -> Result<String, Stop> {
        Ok(match self {
            Self::Text(text) => format!("'{}", &**text),
            Self::Bytes(_) | Self::List(_) | Self::Map(_) | Self::Optional(_) => {
                let name = self.type_name();
                let why = format!("the server cannot look up a {name} in a set or a map");
                return Err(Stop::Crash(why));
            }
            _ => format!("{self:?}"),
        })
    }

    /// Whether it may stand between the brackets of `map[key]`.
    pub(super) fn is_index(type_name: &str) -> bool {
        ["bool", "double", "int", "string", "uint"].contains(&type_name)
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
            Self::Made(items, _) => items.get(index).cloned(),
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
            Self::Json(fields, own) => Box::new(fields.iter().map(move |(key, value)| {
                let Some(node) = own.of_key(key) else {
                    return error(format!("the field {} has no schema", quoted(key)));
                };
                Ok((Val::Text(Text::Borrowed(key)), Val::of(value, node)?))
            })),
            Self::Made(ref entries) => Box::new(entries.values().cloned().map(Ok)),
        };
        entries
    }

    /// In an object, as opposed to a map, a name is escaped and `null` counts as absent.
    pub(super) fn get(&self, key: &Val<'a>) -> Result<Option<Val<'a>>, Stop> {
        match (self, key) {
            (Self::Json(fields, own), Val::Text(name)) => {
                let is_object = !own.node.properties.is_empty();
                let name = if is_object {
                    unescape(name)
                } else {
                    (**name).into()
                };
                let value = fields.get(&*name).filter(|it| !(is_object && it.is_null()));
                let found = value.zip(own.of_key(&name));
                found.map(|(value, node)| Val::of(value, node)).transpose()
            }
            (Self::Json(..), _) => error(format!("a key is a string, not {}", key.type_name())),
            (Self::Made(_), Val::List(_) | Val::Map(_) | Val::Optional(_)) => Ok(None),
            (Self::Made(entries), _) => {
                let whole = key.whole_number();
                let signed = whole.and_then(|it| it.try_into().ok()).map(Val::Int);
                let unsigned = whole.and_then(|it| it.try_into().ok()).map(Val::Uint);
                for key in [key].into_iter().chain(&signed).chain(&unsigned) {
                    if let Some((_, value)) = entries.get(&key.key()?) {
                        return Ok(Some(value.clone()));
                    }
                }
                Ok(None)
            }
        }
    }
}
