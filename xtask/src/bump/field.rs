//! Reads a field's schema, and writes its parts as Rust.

use std::collections::BTreeSet;

use serde_json::{Map, Value};

/// A doc comment that a person must write. Upstream's descriptions are never copied.
pub(super) const DOC: &str = "/// TODO: say what the operator does with it.";

/// The keywords whose values are schemas, and what they add to a path.
pub(super) const HOLDERS: [(&str, &str); 2] = [("items", "[]"), ("additionalProperties", "{}")];

const RESERVED: &str = "as async box const continue do enum extern final fn for gen if impl \
    in loop match mod move override ref return self static struct super trait type use where while";

pub(super) fn properties(schema: &Value) -> impl Iterator<Item = (&String, &Value)> {
    schema["properties"].as_object().into_iter().flatten()
}

pub(super) fn is_required(parent: &Value, name: &str) -> bool {
    let required = parent["required"].as_array();
    required.is_some_and(|it| it.iter().any(|it| it == name))
}

/// The schema inside all of a field's lists and maps, and the way there.
pub(super) fn innermost(schema: &Value) -> (&Value, String) {
    let held = HOLDERS.iter().find(|(key, _)| schema[key].is_object());
    held.map_or((schema, String::new()), |(key, step)| {
        let (inner, way) = innermost(&schema[key]);
        (inner, format!("{step}{way}"))
    })
}

/// The path of each field in a struct, at any depth.
pub(super) fn paths(schema: &Value) -> BTreeSet<String> {
    let below = |(name, field): (&String, &Value)| {
        let inner = paths(innermost(field).0)
            .into_iter()
            .map(|it| format!("{name}.{it}"));
        Vec::from_iter(inner.chain([name.clone()]))
    };
    properties(schema).flat_map(below).collect()
}

/// Without descriptions, and with sorted lists of names.
fn bare(schema: &Value) -> Value {
    let Some(keywords) = schema.as_object() else {
        return schema.clone();
    };
    let kept = keywords.iter().filter(|(key, _)| *key != "description");
    let convert = |(key, value): (&String, &Value)| {
        let mut value = match key.as_str() {
            "properties" => properties(schema)
                .map(|(name, it)| (name, bare(it)))
                .collect(),
            "items" | "additionalProperties" => bare(value),
            // k8s-openapi holds each bound as a float.
            _ => match value.as_f64() {
                Some(number) if value.is_f64() && number.fract() == 0.0 => (number as i64).into(),
                _ => value.clone(),
            },
        };
        if let ("required" | "enum", Value::Array(names)) = (key.as_str(), &mut value) {
            names.sort_by_key(Value::to_string);
        }
        (key.clone(), value)
    };
    kept.map(convert).collect()
}

/// Two structs are the same if this is.
pub(super) fn shape(schema: &Value) -> String {
    let bare = bare(schema);
    format!("{} {}", bare["properties"], bare["required"])
}

/// The keywords that turn `from` into `to`, apart from the fields of a struct in them.
pub(super) fn keywords_between(from: &Value, to: &Value) -> Map<String, Value> {
    let (from, to) = (bare(from), bare(to));
    let has_struct = |it: &Value| innermost(it).0["properties"].is_object();
    let same_struct =
        has_struct(&from) && has_struct(&to) && innermost(&from).1 == innermost(&to).1;
    let is_inside =
        |key: &str| ["properties", "required", "items", "additionalProperties"].contains(&key);
    let keys = [&from, &to]
        .into_iter()
        .filter_map(Value::as_object)
        .flat_map(Map::keys);
    let keys = keys.filter(|key| from[key] != to[key] && !(same_struct && is_inside(key)));
    keys.map(|key| (key.clone(), to[key].clone())).collect()
}

/// The option `keywords(…)` of `#[api]`.
pub(super) fn keywords_option(span: &str, keywords: &Map<String, Value>) -> String {
    let entries = keywords
        .iter()
        .map(|(key, value)| format!("{key:?}: {value}"));
    let span = Some(span.to_owned()).filter(|it| !it.is_empty());
    format!(
        "keywords({})",
        Vec::from_iter(span.into_iter().chain(entries)).join(", ")
    )
}

/// A field's name in Rust, and the option `rename` if its JSON name does not follow from that.
pub(super) fn rust_name(json: &str) -> (String, Option<String>) {
    let mut name = snake_case(json);
    let words = name.split('_').enumerate();
    let camel = words.map(|(at, word)| {
        if at == 0 {
            word.to_owned()
        } else {
            capitalized(word)
        }
    });
    let rename = (camel.collect::<String>() != json).then(|| format!("rename = {json:?}"));
    if RESERVED.split(' ').any(|it| it == name) {
        name.push('_');
    }
    (name, rename)
}

/// `enablePVCReuse` is `enable_pvc_reuse`.
pub(super) fn snake_case(name: &str) -> String {
    let (letters, mut snake) = (name.as_bytes(), String::new());
    for (at, letter) in letters.iter().enumerate() {
        let ends_capitals = letters.get(at + 1).is_some_and(u8::is_ascii_lowercase);
        let begins_word = at > 0 && (!letters[at - 1].is_ascii_uppercase() || ends_capitals);
        if !letter.is_ascii_alphanumeric() || letter.is_ascii_uppercase() && begins_word {
            snake.push('_');
        }
        snake.extend(
            letter
                .is_ascii_alphanumeric()
                .then(|| char::from(letter.to_ascii_lowercase())),
        );
    }
    snake
}

pub(super) fn capitalized(word: &str) -> String {
    let mut letters = word.chars();
    let first = letters.next().map(|it| it.to_ascii_uppercase());
    first.into_iter().chain(letters).collect()
}

/// A printer column's attribute.
pub(super) fn column(column: &Value, span: &str) -> String {
    let (name, path) = (&column["name"], &column["jsonPath"]);
    let type_ = column["type"].as_str().unwrap_or_default();
    let wide = column["priority"]
        .as_i64()
        .filter(|it| *it > 0)
        .map(|_| "wide");
    let rest = [
        Some("\"TODO\""),
        wide,
        Some(span).filter(|it| !it.is_empty()),
    ];
    let rest: String = rest.iter().flatten().map(|it| format!(", {it}")).collect();
    format!("#[column({name}: {type_} = {path}{rest})]")
}
