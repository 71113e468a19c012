//! A schema in the form that the walks read.

use std::sync::{Arc, LazyLock};

use serde_json::{Number, Value};

use super::format::{Format, Meaning};
use super::pattern::Pattern;
use super::validation_rule::CelRule;
use super::wording::shown;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Type {
    #[default]
    Any,
    Object,
    Array,
    String,
    Integer,
    Number,
    Boolean,
    IntOrString,
}

impl Type {
    pub(super) fn admits(self, value: &Value) -> bool {
        match (self, value) {
            (Self::Integer | Self::IntOrString, Value::Number(number)) => is_integer(number),
            (Self::Any, _)
            | (Self::Object, Value::Object(_))
            | (Self::Array, Value::Array(_))
            | (Self::String | Self::IntOrString, Value::String(_))
            | (Self::Number, Value::Number(_))
            | (Self::Boolean, Value::Bool(_)) => true,
            _ => false,
        }
    }

    /// The message for a value that is not admitted.
    pub(super) fn complaint(self, value: &Value) -> String {
        let wanted = match self {
            Self::Any => "a value",
            Self::Object => "a map",
            Self::Array => "a list",
            Self::String => "a string",
            Self::Integer => "an integer",
            Self::Number => "a number",
            Self::Boolean => "true or false",
            Self::IntOrString => "an integer or a string",
        };
        let advice = match (self, value) {
            (Self::String | Self::IntOrString, Value::Bool(_) | Value::Number(_)) => "; quote it",
            (_, Value::String(text)) if text.parse().is_ok_and(|bare| self.admits(&bare)) => {
                "; remove the quotes"
            }
            _ => "",
        };
        format!("must be {wanted}, not {}{advice}", shown(value))
    }
}

fn is_integer(number: &Number) -> bool {
    number.is_i64() || number.as_f64().is_some_and(is_whole)
}

/// The server takes a float for an integer if it is one, or is above a positive one by a hair.
pub(super) fn is_whole(float: f64) -> bool {
    let is_near = float >= 1.0 && float.fract() / (float + float.trunc()) < 1e-9;
    float.abs() < 2_f64.powi(53) && (float.fract() == 0.0 || is_near)
}

#[derive(Debug, Default)]
pub(super) struct Node {
    pub json_type: Type,
    pub format: Option<Format>,
    pub int32: bool,
    /// `format: quantity`, which only a held type has.
    pub quantity: bool,
    pub nullable: bool,
    pub preserves: bool,
    pub embedded: bool,
    /// Whether it, or a value inside it, has a CEL rule.
    pub has_rules: bool,
    /// Ordered by length and then by name, which is the quickest to search.
    pub properties: Vec<(String, Node)>,
    /// The defaults of `properties`.
    pub field_defaults: Vec<(String, Value)>,
    pub additional: Option<Box<Node>>,
    pub items: Option<Box<Node>>,
    /// `x-holds`: the type that an operator decodes this schemaless value into.
    pub holds: Option<Box<Node>>,
    pub default: Option<Value>,
    pub required: Vec<String>,
    /// Few nodes have any.
    pub constraints: Option<Box<Constraints>>,
}

#[derive(Debug, Default)]
pub(super) struct Constraints {
    pub choices: Vec<Value>,
    pub pattern: Option<Arc<Pattern>>,
    /// Each bound, and whether it is exclusive.
    pub minimum: Option<(Number, bool)>,
    pub maximum: Option<(Number, bool)>,
    pub multiple_of: Option<Number>,
    pub characters: Span,
    pub items: Span,
    pub fields: Span,
    pub is_set: bool,
    pub map_keys: Vec<String>,
    pub all_of: Vec<Node>,
    pub any_of: Vec<Node>,
    pub one_of: Vec<Node>,
    pub not: Option<Node>,
    pub cel: Vec<CelRule>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    pub least: Option<u64>,
    pub most: Option<u64>,
}

impl Node {
    /// The schema that has no field and refuses no type.
    pub(super) fn empty() -> &'static Self {
        static EMPTY: LazyLock<Node> = LazyLock::new(Node::default);
        &EMPTY
    }

    pub(super) fn property(&self, key: &str) -> Option<&Self> {
        let order = |(name, _): &(String, Self)| (name.len(), &**name).cmp(&(key.len(), key));
        let index = self.properties.binary_search_by(order).ok()?;
        self.properties.get(index).map(|(_, node)| node)
    }

    /// What its format makes of a string.
    pub(super) fn meaning(&self) -> Meaning {
        let format = self.format.filter(|_| self.json_type == Type::String);
        format.map_or(Meaning::Text, |it| it.meaning)
    }

    pub(super) fn rules(&self) -> &[CelRule] {
        self.constraints.as_ref().map_or(&[], |it| &it.cel)
    }

    pub(super) fn is_set(&self) -> bool {
        self.constraints.as_ref().is_some_and(|it| it.is_set)
    }

    /// The fields that tell the items of a list-map apart. Empty for any other value.
    pub(super) fn map_keys(&self) -> &[String] {
        self.constraints.as_ref().map_or(&[], |it| &it.map_keys)
    }

    /// The schema for the value of `key`, be it a property or an entry of a map.
    pub(super) fn field(&self, key: &str) -> Option<&Self> {
        self.property(key).or(self.additional.as_deref())
    }

    /// The same, but `additionalProperties: true` is no schema.
    pub(super) fn described(&self, key: &str) -> Option<&Self> {
        self.property(key).or(self.entry())
    }

    /// The schema of a map's values.
    pub(super) fn entry(&self) -> Option<&Self> {
        let entry = self.additional.as_deref();
        entry.filter(|it| it.json_type != Type::Any || it.preserves)
    }
}
