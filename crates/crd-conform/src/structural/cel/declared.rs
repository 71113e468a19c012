//! A schema as a rule sees it: which values it has, and how large they may be.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde_json::json;

use super::expression::RESERVED;
use crate::structural::format::Meaning;
use crate::structural::node::{Node, Type};
use crate::structural::read::read;

/// The most that a request's body holds. It bounds what has no bound of its own.
pub(super) const REQUEST_BYTES: u64 = 3 * 1024 * 1024;

/// What a rule sees of each resource, whatever its schema says.
static RESOURCE: LazyLock<Node> = LazyLock::new(|| {
    let text = json!({"type": "string"});
    let metadata = json!({"type": "object", "properties": {"name": text, "generateName": text}});
    let fields = json!({"apiVersion": text, "kind": text, "metadata": metadata});
    read(&json!({"properties": fields})).unwrap_or_default()
});

#[derive(Clone, Copy, Debug)]
pub(super) struct Declared<'a> {
    pub node: &'a Node,
    is_resource: bool,
}

impl<'a> Declared<'a> {
    pub(super) fn of(node: &'a Node) -> Self {
        let is_resource = node.embedded;
        Self { node, is_resource }
    }

    /// `None` for a schema that a rule cannot see, because it or its items have no type.
    pub(super) fn new(node: &'a Node, is_resource: bool) -> Option<Self> {
        let declared = Self { node, is_resource };
        let is_seen = match node.json_type {
            Type::Any => false,
            Type::Array => declared.element().is_some(),
            _ => !declared.is_map() || declared.element().is_some(),
        };
        is_seen.then_some(declared)
    }

    pub(super) fn is_map(self) -> bool {
        self.node.entry().is_some()
    }

    pub(super) fn is_metadata(self) -> bool {
        (RESOURCE.property("metadata")).is_some_and(|it| std::ptr::eq(it, self.node))
    }

    /// An item of a list, or a value of a map.
    pub(super) fn element(self) -> Option<Self> {
        let node = match self.node.json_type {
            Type::Array => self.node.items.as_deref()?,
            _ => self.node.additional.as_deref()?,
        };
        Self::new(node, node.embedded)
    }

    /// The server reckons with keys that are empty.
    pub(super) fn key(self) -> Option<Self> {
        let (node, is_resource) = (Node::empty(), false);
        self.is_map().then_some(Self { node, is_resource })
    }

    /// The field that CEL spells as `name`.
    pub(super) fn field(self, name: &str) -> Option<Self> {
        let property = unescape(name);
        self.property(&property)
            .filter(|_| escape(&property) == name)
    }

    fn property(self, name: &str) -> Option<Self> {
        let node = self.implied(name).or(self.node.property(name))?;
        Self::new(node, node.embedded)
    }

    fn implied(self, name: &str) -> Option<&'a Node> {
        let is_implied = self.is_resource && !describes(self.node, &RESOURCE);
        RESOURCE.property(name).filter(|_| is_implied)
    }

    /// The schema by which a rule reads the value of `key`, if it can. Below a value that has no
    /// type, it can read all.
    pub(super) fn of_key(self, key: &str) -> Option<&'a Node> {
        let is_free = self.node.json_type == Type::Any;
        let own = self.implied(key).or(self.node.described(key));
        own.or(is_free.then(Node::empty))
    }

    /// The most bytes, items or entries that the server reckons with. An object or a number has 0.
    pub(super) fn most(self) -> u64 {
        let (limits, room) = (self.node.constraints.as_deref(), REQUEST_BYTES - 2);
        let length = limits.and_then(|it| it.characters.most);
        let bytes = length.map(|it| it.saturating_mul(4));
        let count = |most: Option<u64>, overhead: u64| {
            let fitting = |it: Self| room / (it.least_bytes() + overhead);
            most.or_else(|| self.element().map(fitting)).unwrap_or(0)
        };
        match (self.node.json_type, self.node.meaning()) {
            (Type::Array, _) => count(limits.and_then(|it| it.items.most), 1),
            (Type::Object, _) if self.is_map() => count(limits.and_then(|it| it.fields.most), 6),
            (Type::IntOrString, _) => bytes.unwrap_or(room),
            (Type::String, Meaning::Text) => {
                let choices = limits.into_iter().flat_map(|it| &it.choices);
                let lengths = choices.map(|it| it.as_str().map_or(0, str::len) as u64);
                bytes.or(lengths.max()).unwrap_or(room)
            }
            (_, Meaning::Bytes) => length.unwrap_or(room),
            (_, Meaning::Duration | Meaning::Time) => 32,
            (_, Meaning::Date) => 12,
            _ => 0,
        }
    }

    /// The fewest bytes of JSON that such a value takes.
    pub(super) fn least_bytes(self) -> u64 {
        match (self.node.json_type, self.node.meaning()) {
            (Type::Integer | Type::Number | Type::IntOrString, _) => 1,
            (Type::Boolean, _) => 4,
            (_, Meaning::Duration) => 3,
            (_, Meaning::Date) => 12,
            (_, Meaning::Time) => 21,
            _ => {
                let written = |name: &String| {
                    let field = self.property(name).filter(|it| it.node.default.is_none())?;
                    Some(name.len() as u64 + field.least_bytes() + 4)
                };
                let required = BTreeSet::from_iter(&self.node.required);
                2 + required.into_iter().filter_map(written).sum::<u64>()
            }
        }
    }
}

/// Whether `node` has each field of `model`, at any depth and with the same type.
fn describes(node: &Node, model: &Node) -> bool {
    model.properties.iter().all(|(name, model)| {
        let field = node.property(name);
        field.is_some_and(|it| it.json_type == model.json_type && describes(it, model))
    })
}

const ESCAPES: [(&str, &str); 4] = [
    ("__", "__underscores__"),
    (".", "__dot__"),
    ("-", "__dash__"),
    ("/", "__slash__"),
];

/// How CEL spells a property: `__namespace__`, `a__dash__b`.
pub(super) fn escape(property: &str) -> String {
    if RESERVED.contains(&property) {
        return format!("__{property}__");
    }
    let replace = |name: String, (mark, escape): (&str, &str)| name.replace(mark, escape);
    ESCAPES.into_iter().fold(property.to_owned(), replace)
}

pub(super) fn unescape(name: &str) -> Cow<'_, str> {
    if !name.contains("__") {
        return name.into();
    }
    let word = name.strip_prefix("__").and_then(|it| it.strip_suffix("__"));
    if let Some(word) = word.filter(|it| RESERVED.contains(it)) {
        return word.into();
    }
    let (mut property, mut rest) = (String::new(), name);
    while let Some(first) = rest.chars().next() {
        let (itself, next) = rest.split_at(first.len_utf8());
        let escaped = |(mark, escape)| Some((mark, rest.strip_prefix(escape)?));
        let (meant, next) = (ESCAPES.into_iter().find_map(escaped)).unwrap_or((itself, next));
        property += meant;
        rest = next;
    }
    property.into()
}
