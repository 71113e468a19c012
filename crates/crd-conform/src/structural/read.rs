//! Reads an OpenAPI schema into [`Node`]s.

use std::collections::HashMap;
use std::sync::Arc;

use serde_json::{Map, Value};

use super::format::Format;
use super::node::{Constraints, Node, Type};
use super::pattern::Pattern;
use super::validation_rule::CelRule;
use super::wording::shown;

const DEPTH_LIMIT: usize = 100;

/// Why a CRD or a schema cannot judge objects.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SchemaError(pub(super) String);

pub(super) fn read(schema: &Value) -> Result<Node, SchemaError> {
    let node = Reader::default().node(schema, 0);
    node.map_err(|fault| SchemaError(format!("openAPIV3Schema{fault}")))
}

/// Its errors are a path that each level prepends to, and a cause.
#[derive(Default)]
struct Reader<'a> {
    patterns: HashMap<&'a str, Arc<Pattern>>,
}

impl<'a> Reader<'a> {
    fn node(&mut self, schema: &'a Value, depth: usize) -> Result<Node, String> {
        if depth > DEPTH_LIMIT {
            return Err(format!(" nests deeper than {DEPTH_LIMIT} levels"));
        }
        let keywords = typed(schema, Value::as_object, "a map")?;
        let mut node = Node::default();
        for (keyword, value) in keywords.iter().filter(|(_, value)| !value.is_null()) {
            let read = self.keyword(&mut node, keywords, keyword, value, depth + 1);
            read.map_err(|fault| format!(".{keyword}{fault}"))?;
        }
        if keywords.get("x-kubernetes-int-or-string") == Some(&Value::Bool(true)) {
            node.json_type = Type::IntOrString;
        }
        let properties = node.properties.iter().map(|(_, property)| property);
        let mut inner = properties
            .chain(node.items.as_deref())
            .chain(node.additional.as_deref());
        node.has_rules = !node.rules().is_empty() || inner.any(|it| it.has_rules);
        Ok(node)
    }

    fn keyword(
        &mut self,
        node: &mut Node,
        siblings: &Map<String, Value>,
        keyword: &str,
        value: &'a Value,
        depth: usize,
    ) -> Result<(), String> {
        let flag = || typed(value, Value::as_bool, "true or false");
        let text = || typed(value, Value::as_str, "a string");
        // The server takes a negative bound too.
        let at_least_0 = |it: &Value| it.as_u64().or(it.as_i64().map(|_| 0));
        let count = || typed(value, at_least_0, "a count").map(Some);
        let number = || typed(value, Value::as_number, "a number").cloned();
        let sibling_is_true = |name| siblings.get(name) == Some(&Value::Bool(true));
        fn rare(node: &mut Node) -> &mut Constraints {
            node.constraints.get_or_insert_default()
        }
        match keyword {
            "type" => node.json_type = json_type(text()?)?,
            "format" if value == "int32" => node.int32 = true,
            "format" if value == "quantity" => node.quantity = true,
            "format" => node.format = Format::named(text()?),
            "nullable" => node.nullable = flag()?,
            "default" => node.default = Some(value.clone()),
            "required" => node.required = strings(value)?,
            "properties" => self.properties(node, value, depth)?,
            "additionalProperties" if value == false => {}
            "additionalProperties" if value == true => {
                let nullable = true;
                node.additional = Some(Box::new(Node {
                    nullable,
                    ..Node::default()
                }));
            }
            "additionalProperties" => node.additional = Some(self.node(value, depth)?.into()),
            "items" => node.items = Some(self.node(value, depth)?.into()),
            "x-holds" => node.holds = Some(self.node(value, depth)?.into()),
            "x-kubernetes-preserve-unknown-fields" => node.preserves = flag()?,
            "x-kubernetes-embedded-resource" => node.embedded = flag()?,
            "x-kubernetes-list-type" if value == "set" => rare(node).is_set = true,
            "x-kubernetes-list-map-keys" => rare(node).map_keys = strings(value)?,
            "x-kubernetes-validations" => rare(node).cel = cel_rules(value)?,
            "enum" => rare(node).choices = list(value)?.clone(),
            "pattern" => {
                let source = text()?;
                let shared = self.patterns.entry(source);
                let pattern = shared.or_insert_with(|| Arc::new(Pattern::new(source)));
                rare(node).pattern = Some(Arc::clone(pattern));
            }
            "minimum" => {
                rare(node).minimum = Some((number()?, sibling_is_true("exclusiveMinimum")))
            }
            "maximum" => {
                rare(node).maximum = Some((number()?, sibling_is_true("exclusiveMaximum")))
            }
            "multipleOf" => rare(node).multiple_of = Some(number()?),
            "minLength" => rare(node).characters.least = count()?,
            "maxLength" => rare(node).characters.most = count()?,
            "minItems" => rare(node).items.least = count()?,
            "maxItems" => rare(node).items.most = count()?,
            "minProperties" => rare(node).fields.least = count()?,
            "maxProperties" => rare(node).fields.most = count()?,
            "anyOf" if sibling_is_true("x-kubernetes-int-or-string") && only_types(value) => {}
            "allOf" => rare(node).all_of = self.nodes(value, depth)?,
            "anyOf" => rare(node).any_of = self.nodes(value, depth)?,
            "oneOf" => rare(node).one_of = self.nodes(value, depth)?,
            "not" => rare(node).not = Some(self.node(value, depth)?),
            "$ref" => return Err(" is not allowed in a CRD; inline the schema".into()),
            _ => {}
        }
        Ok(())
    }

    fn properties(&mut self, node: &mut Node, map: &'a Value, depth: usize) -> Result<(), String> {
        let map = typed(map, Value::as_object, "a map")?;
        node.properties.reserve_exact(map.len());
        for (name, schema) in map {
            let property = self.node(schema, depth);
            let property = property.map_err(|fault| format!(".{name}{fault}"))?;
            if let Some(default) = &property.default {
                node.field_defaults.push((name.clone(), default.clone()));
            }
            node.properties.push((name.clone(), property));
        }
        node.properties
            .sort_unstable_by(|(a, _), (b, _)| (a.len(), a).cmp(&(b.len(), b)));
        Ok(())
    }

    fn nodes(&mut self, schemas: &'a Value, depth: usize) -> Result<Vec<Node>, String> {
        let schemas = list(schemas)?.iter();
        schemas.map(|schema| self.node(schema, depth)).collect()
    }
}

fn typed<'a, T>(
    value: &'a Value,
    read: fn(&'a Value) -> Option<T>,
    wanted: &str,
) -> Result<T, String> {
    read(value).ok_or_else(|| format!(" must be {wanted}, not {}", shown(value)))
}

fn list(value: &Value) -> Result<&Vec<Value>, String> {
    typed(value, Value::as_array, "a list")
}

fn strings(value: &Value) -> Result<Vec<String>, String> {
    let string = |item| typed(item, Value::as_str, "a list of strings").map(String::from);
    list(value)?.iter().map(string).collect()
}

fn cel_rules(value: &Value) -> Result<Vec<CelRule>, String> {
    let rule = |item| typed(item, CelRule::new, "a list of maps, each with a `rule`");
    list(value)?.iter().map(rule).collect()
}

/// The `anyOf` that merely repeats `x-kubernetes-int-or-string`.
fn only_types(any_of: &Value) -> bool {
    any_of[0]["type"] == "integer" && any_of[1]["type"] == "string"
}

fn json_type(name: &str) -> Result<Type, String> {
    Ok(match name {
        "" => Type::Any,
        "object" => Type::Object,
        "array" => Type::Array,
        "string" => Type::String,
        "integer" => Type::Integer,
        "number" => Type::Number,
        "boolean" => Type::Boolean,
        _ => return Err(format!(" names no JSON type: {name:?}")),
    })
}
