//! The one pass from schemars' output to a structural schema as controller-gen writes it.
//!
//! It inlines references, drops what marks an `Option`, and acts on the markers that `#[api]`
//! leaves: `x-schemaless`, `x-inline`, `x-keywords`, `x-span` and `x-option`.

use serde_json::Value;

use super::core_types::{self, Kubernetes};
use super::{Object, PRESERVE, Span, properties, property, remove_property, set_required};
use crate::release::Release;

/// What the schema is for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    /// A CRD, with descriptions.
    Crd,
    /// A checker, which also wants to know what the schemaless paths hold.
    Checking,
}

pub(super) struct Resolver<'a> {
    pub definitions: &'a Object,
    /// `None` for a user's own CRD, which has every release's fields and the current one's keywords.
    pub release: Option<Release>,
    /// The version of the kind; empty for a user's own CRD.
    pub version: &'a str,
    pub purpose: Purpose,
}

/// What surrounds a schema.
#[derive(Clone, Copy, Default)]
struct Within {
    /// A type of k8s-openapi, whose descriptions are Kubernetes' and too long to repeat.
    core_type: bool,
    /// A schemaless field, where the operator's decoder judges and the CRD does not.
    schemaless: bool,
}

impl Resolver<'_> {
    pub(super) fn resolve(&self, schema: &Value) -> Object {
        self.node(schema, Within::default())
    }

    fn node(&self, schema: &Value, within: Within) -> Object {
        let Some(source) = schema.as_object() else {
            return Object::new();
        };
        let mut node = if source.contains_key("x-schemaless") && !within.schemaless {
            self.preserving(Object::new(), || self.shape(source, Within::SCHEMALESS))
        } else {
            self.shape(source, within)
        };
        if let (Some(Value::String(text)), Purpose::Crd, false) =
            (source.get("description"), self.purpose, within.core_type)
        {
            node.insert("description".into(), prose(text).into());
        }
        let groups = schema["x-keywords"]
            .as_array()
            .filter(|_| !within.schemaless);
        for group in groups.into_iter().flatten() {
            let span = Span::of(group);
            let is_for_version = group["only"] == "" || group["only"] == self.version;
            if is_for_version && self.release.map_or(span.is_current(), |it| span.has(it)) {
                node.extend(group["set"].as_object().cloned().unwrap_or_default());
                node.retain(|_, value| !value.is_null());
            }
        }
        node
    }

    fn shape(&self, source: &Object, within: Within) -> Object {
        let mut node = Object::new();
        if let Some(Value::Array(options)) = source.get("anyOf") {
            // Only an `Option` gives `anyOf`, with the value first.
            node = options
                .first()
                .map_or(node, |value| self.node(value, within));
        }
        if let Some(Value::String(reference)) = source.get("$ref") {
            node = self.named(reference.rsplit('/').next().unwrap_or_default(), within);
        }
        let inline = source.get("x-inline").map(Inline);
        for (keyword, value) in source {
            let resolved: Value = match (keyword.as_str(), value) {
                ("properties", Value::Object(properties)) => {
                    let resolve = |(name, schema): (&String, &Value)| {
                        let within = inline.map_or(within, |it| it.around(name, within));
                        (name.clone(), Value::from(self.node(schema, within)))
                    };
                    properties.iter().map(resolve).collect()
                }
                ("items" | "additionalProperties", Value::Object(_)) => {
                    self.node(value, within).into()
                }
                ("type", Value::Array(types)) => types.first().cloned().unwrap_or_default(),
                ("enum", Value::Array(values)) => {
                    values.iter().filter(|it| !it.is_null()).cloned().collect()
                }
                // A user's CRD has no history, so it must take an `Option` that only some releases have.
                ("required", Value::Array(names)) if self.release.is_none() => {
                    let schema = |name: &Value| source.get("properties")?.get(name.as_str()?);
                    let is_option = |name| schema(name).is_some_and(|it| it["x-option"] == true);
                    names.iter().filter(|it| !is_option(it)).cloned().collect()
                }
                ("$ref" | "anyOf" | "description" | "title", _) => continue,
                ("x-inline" | "x-keywords" | "x-option" | "x-schemaless" | "x-span", _) => continue,
                ("x-known-values", _) if self.purpose == Purpose::Crd => continue,
                _ => value.clone(),
            };
            node.insert(keyword.clone(), resolved);
        }
        let fields = source.get("properties").and_then(Value::as_object);
        for (name, field) in fields.into_iter().flatten() {
            if self.release.is_some_and(|it| !Span::of(field).has(it)) {
                remove_property(&mut node, name);
            } else if let Some(resolved) = property(&mut node, name)
                && let Some(&Value::Bool(is_required)) = resolved.get("required")
            {
                resolved.remove("required");
                set_required(&mut node, name, is_required);
            }
        }
        match inline {
            Some(inline) => self.with_inline(node, inline, within),
            None => node,
        }
    }

    fn named(&self, name: &str, within: Within) -> Object {
        let core_type = within.core_type || core_types::is_core(name);
        let within = Within {
            core_type,
            ..within
        };
        let definition = self.definitions.get(name).unwrap_or(&Value::Null);
        let mut node = self.node(definition, within);
        self.adjust(name, &mut node, within);
        node
    }

    fn adjust(&self, name: &str, node: &mut Object, within: Within) {
        if within.schemaless {
            core_types::as_decoded(name, node, self.release);
        } else {
            let kubernetes = self.release.map_or(Kubernetes::EMBEDDED, Kubernetes::of);
            core_types::as_generated(name, node, kubernetes);
        }
    }

    fn with_inline(&self, mut node: Object, inline: Inline<'_>, within: Within) -> Object {
        if !inline.is_schemaless() || within.schemaless {
            self.adjust(inline.name(), &mut node, within);
            return node;
        }
        let mut held = node.clone();
        let names = properties(&mut node).map(|it| it.keys().cloned().collect::<Vec<String>>());
        for name in names.unwrap_or_default() {
            remove_property(
                if inline.is_own(&name) {
                    &mut held
                } else {
                    &mut node
                },
                &name,
            );
        }
        self.adjust(inline.name(), &mut held, Within::SCHEMALESS);
        self.preserving(node, || held)
    }

    fn preserving(&self, mut node: Object, held: impl FnOnce() -> Object) -> Object {
        node.insert(PRESERVE.into(), true.into());
        if self.purpose == Purpose::Checking {
            // Free-form JSON has the empty schema, which says nothing.
            let held = Some(held()).filter(|held| !held.is_empty());
            node.extend(held.map(|held| ("x-holds".to_owned(), held.into())));
        }
        node
    }
}

impl Within {
    const SCHEMALESS: Self = Self {
        core_type: true,
        schemaless: true,
    };
}

/// The marker on a struct with an inline field.
#[derive(Clone, Copy)]
struct Inline<'a>(&'a Value);

impl<'a> Inline<'a> {
    fn name(self) -> &'a str {
        self.0["name"].as_str().unwrap_or_default()
    }

    fn is_schemaless(self) -> bool {
        self.0["schemaless"] == true
    }

    fn is_own(self, property: &str) -> bool {
        let own = self.0["own"].as_array();
        own.is_some_and(|own| own.iter().any(|name| name == property))
    }

    fn around(self, property: &str, within: Within) -> Within {
        if self.is_own(property) {
            return within;
        }
        Within {
            core_type: within.core_type || core_types::is_core(self.name()),
            schemaless: within.schemaless || self.is_schemaless(),
        }
    }
}

/// A doc comment as `kubectl explain` should show it: no hard wraps, and no link brackets.
fn prose(doc: &str) -> String {
    let paragraphs = doc.split("\n\n").map(|it| it.replace('\n', " "));
    let text = paragraphs.collect::<Vec<String>>().join("\n\n");
    text.replace("[`", "`").replace("`]", "`")
}
