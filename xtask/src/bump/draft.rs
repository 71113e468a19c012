//! Drafts Rust for the fields and structs that we do not have.

use std::collections::{HashMap, HashSet};
use std::ptr;

use serde_json::{Map, Value, json};

use super::field::{self, DOC, HOLDERS, innermost, is_required, properties, shape};
use super::ours::Struct;

/// A struct of ours, with its schema and with upstream's, which it has once it is edited.
#[derive(Clone, Copy)]
pub(super) struct Model<'a> {
    pub kind: &'a str,
    pub version: &'a str,
    pub source: &'a Struct,
    pub ours: &'a Value,
    pub theirs: &'a Value,
}

#[derive(Default)]
pub(super) struct Drafts<'a> {
    /// The name of the type, ours or drafted, that has a [`shape`].
    names: HashMap<String, String>,
    models: Vec<Model<'a>>,
    /// The names that each kind's drafts have.
    taken: HashSet<(&'a str, String)>,
    /// The kind that is being drafted.
    pub kind: &'a str,
    /// The version that is being drafted, if it is a new one.
    pub new_version: Option<&'a str>,
    /// The shapes for which a struct of ours serves, with more keywords.
    shared: HashSet<String>,
    /// Structs that have not been printed yet.
    pub structs: Vec<String>,
}

impl<'a> Drafts<'a> {
    pub(super) fn learn(&mut self, model: Model<'a>) {
        let name = self.names.entry(shape(model.theirs));
        name.or_insert_with(|| model.source.name.clone());
        self.models.push(model);
    }

    /// It outranks a struct of ours with the same shape.
    pub(super) fn learn_kubernetes_type(&mut self, name: &str, schema: &Value) {
        self.names.insert(shape(schema), name.to_owned());
    }

    /// A field's attributes and declaration. With a `span` it is an `Option`, as other releases lack it.
    pub(super) fn field(
        &mut self,
        parent: &Value,
        json: &str,
        span: Option<String>,
    ) -> Vec<String> {
        let schema = &parent["properties"][json];
        let (name, rename) = field::rust_name(json);
        let (type_, given) = self.type_of(schema, json);
        let is_option = span.is_some() || !is_required(parent, json);
        let mut keywords = field::keywords_between(&given, schema);
        let mut options = Vec::from_iter(rename.into_iter().chain(span));
        options.extend((is_option && is_required(parent, json)).then(|| "required".to_owned()));
        if given[PRESERVE] == true {
            options.push("schemaless".to_owned());
        }
        let is_scalar = |it: &Value| it.is_string() || it.is_i64() || it.is_boolean();
        if is_option && keywords.get("default").is_some_and(is_scalar) {
            options.extend(
                keywords
                    .remove("default")
                    .map(|it| format!("default = {it}")),
            );
        }
        options.extend((!keywords.is_empty()).then(|| field::keywords_option("", &keywords)));
        let attribute = (!options.is_empty()).then(|| format!("#[api({})]", options.join(", ")));
        let type_ = if is_option {
            format!("Option<{type_}>")
        } else {
            type_
        };
        Vec::from_iter(
            attribute
                .into_iter()
                .chain([format!("pub {name}: {type_},")]),
        )
    }

    /// The name of the struct for a schema. A new one is drafted, after the most similar of ours.
    pub(super) fn struct_for(&mut self, schema: &Value, json: &str) -> String {
        if let Some(name) = self.names.get(&shape(schema)) {
            return name.clone();
        }
        let model = self.most_similar(schema);
        if let Some(name) = model.and_then(|it| self.share(it, schema)) {
            return name;
        }
        let own_name = || format!("{}{}", self.kind, field::capitalized(json));
        let name = model.map(|it| it.source.name.clone());
        let name = name
            .filter(|it| !self.taken.contains(&(self.kind, it.clone())))
            .unwrap_or_else(own_name);
        self.taken.insert((self.kind, name.clone()));
        self.names.insert(shape(schema), name.clone());
        let mut lines = Vec::new();
        let old = |json: &str| model.and_then(|it| it.source.field(json));
        let mut names = Vec::from_iter(properties(schema).map(|it| it.0));
        names.sort_by_key(|json| old(json).map_or(usize::MAX, |it| it.position));
        for json in names {
            let has_span = |line: &String| line.contains("since = ") || line.contains("until = ");
            let keywords = model.and_then(|it| self.keywords_to_keep(it, schema, json));
            match (old(json), keywords) {
                (Some(old), Some(keywords)) if !old.lines.iter().any(has_span) => {
                    lines.extend(old.lines.iter().cloned());
                    if !keywords.is_empty() {
                        let option = field::keywords_option("", &keywords);
                        lines.insert(lines.len() - 1, format!("#[api({option})]"));
                    }
                    continue;
                }
                (Some(old), _) => lines.extend(old.lasting_lines().cloned()),
                (None, _) => lines.push(DOC.to_owned()),
            }
            lines.extend(self.field(schema, json, None));
        }
        let like = model
            .map(|it| it.source)
            .map(|it| format!("// Differs from the one at {}:{}.\n", it.file, it.line));
        let (like, fields) = (like.unwrap_or_default(), lines.join("\n    "));
        self.structs.push(format!(
            "{like}{DOC}\n#[api]\npub struct {name} {{\n    {fields}\n}}"
        ));
        name
    }

    /// Lets a new version use a struct of the kind's, if only keywords differ. Gives its name.
    fn share(&mut self, model: Model<'a>, schema: &Value) -> Option<String> {
        let (version, name) = (self.new_version?, &model.source.name);
        let mut uses = self
            .models
            .iter()
            .filter(|it| ptr::eq(it.source, model.source));
        let names = |it| Vec::from_iter(properties(it).map(|it| it.0));
        if uses.any(|it| it.kind != self.kind || it.version == version)
            || names(schema) != names(model.ours)
            || self.taken.contains(&(self.kind, name.clone()))
        {
            return None;
        }
        let mut paragraph = format!("// {}", model.source.heading());
        let unchanged = paragraph.len();
        for json in names(schema) {
            let keywords = self.keywords_to_keep(model, schema, json)?;
            if !keywords.is_empty() {
                let option = field::keywords_option(&format!("only = {version}"), &keywords);
                let rust = field::rust_name(json).0;
                paragraph += &format!("\n    // On `{rust}`:\n    #[api({option})]");
            }
        }
        self.structs
            .extend((paragraph.len() > unchanged).then_some(paragraph));
        self.taken.insert((self.kind, name.clone()));
        self.shared.insert(shape(schema));
        self.names.insert(shape(schema), name.clone());
        Some(name.clone())
    }

    /// The keywords that a model's field needs in a new struct, if its type also fits there.
    fn keywords_to_keep(
        &mut self,
        model: Model,
        new: &Value,
        json: &str,
    ) -> Option<Map<String, Value>> {
        let (before, after) = (
            model.ours["properties"].get(json)?,
            &new["properties"][json],
        );
        let keywords = field::keywords_between(before, after);
        let is_of_type =
            |key: &str| ["type", "format", "items", "additionalProperties"].contains(&key);
        if is_required(model.ours, json) != is_required(new, json)
            || keywords.keys().any(|it| is_of_type(it))
        {
            return None;
        }
        let inner = innermost(after).0;
        if shape(innermost(&model.theirs["properties"][json]).0) == shape(inner) {
            return Some(keywords);
        }
        let name = inner["properties"]
            .is_object()
            .then(|| self.struct_for(inner, json))?;
        let is_ours = model.source.field(json)?.innermost_type() == Some(&name);
        (is_ours && self.shared.contains(&shape(inner))).then_some(keywords)
    }

    /// The kind's struct with which a schema shares most names, and at least half of them all.
    fn most_similar(&self, schema: &Value) -> Option<Model<'a>> {
        let percent = |model: &Model| {
            let is_shared =
                |(name, _): &(&String, _)| model.theirs["properties"].get(name).is_some();
            let shared = properties(schema).filter(is_shared).count();
            let all = properties(schema).count() + properties(model.theirs).count() - shared;
            100 * shared / all.max(1)
        };
        let own = self.models.iter().filter(|it| it.kind == self.kind);
        let best = own
            .filter(|it| percent(it) >= 50)
            .max_by_key(|it| percent(it));
        best.copied()
    }

    /// The Rust type for a schema, and the schema that this type gives by itself.
    fn type_of(&mut self, schema: &Value, json: &str) -> (String, Value) {
        let only = |keys: &[&str]| {
            let keywords = schema.as_object().into_iter().flat_map(Map::iter);
            let kept = keywords.filter(|(key, _)| keys.contains(&key.as_str()));
            kept.map(|(key, value)| (key, value.clone()))
                .collect::<Value>()
        };
        if let Some((key, _)) = HOLDERS.iter().find(|(key, _)| schema[key].is_object()) {
            let (inner, inner_schema) = self.type_of(&schema[key], json);
            let mut given = only(&["type"]);
            given[key] = inner_schema;
            return match *key {
                "items" => (format!("Vec<{inner}>"), given),
                _ => (format!("BTreeMap<String, {inner}>"), given),
            };
        }
        if innermost(schema).0["properties"].is_object() {
            let given = only(&["type", "properties", "required", "x-kubernetes-map-type"]);
            return (self.struct_for(schema, json), given);
        }
        let union = ["anyOf", "pattern", INT_OR_STRING];
        let (name, given) = match (schema["type"].as_str(), schema["format"].as_str()) {
            _ if schema[INT_OR_STRING] == true && schema["pattern"].is_string() => {
                ("Quantity", only(&union))
            }
            _ if schema[INT_OR_STRING] == true => ("IntOrString", only(&union)),
            (Some("string"), Some("date-time")) => ("Time", only(&["type", "format"])),
            (Some("string"), _) => ("String", only(&["type"])),
            (Some("boolean"), _) => ("bool", only(&["type"])),
            (Some("integer"), Some("int32")) => ("i32", only(&["type", "format"])),
            (Some("integer"), _) => ("i64", json!({"type": "integer", "format": "int64"})),
            (Some("number"), _) => ("f64", json!({"type": "number", "format": "double"})),
            _ => ("Value", json!({PRESERVE: true})),
        };
        (name.to_owned(), given)
    }
}

const INT_OR_STRING: &str = "x-kubernetes-int-or-string";
const PRESERVE: &str = "x-kubernetes-preserve-unknown-fields";
