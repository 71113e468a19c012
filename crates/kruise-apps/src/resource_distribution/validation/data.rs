//! What the API server demands of a ConfigMap's or a Secret's data. No message quotes a value.

use std::collections::BTreeMap;

use base64::Engine;
use base64::alphabet::STANDARD;
use base64::engine::general_purpose::{GeneralPurpose, PAD};
use crd_support::internal::checks::{self, Name};
use crd_support::internal::{Check, Path};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::rules::RESOURCE_CONTENT as RULE;

/// Go lets the spare bits of the last digit be anything.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&STANDARD, PAD.with_decode_allow_trailing_bits(true));

type Entries<'a> = BTreeMap<&'a str, Vec<u8>>;

pub(super) fn config_map_is_valid(resource: &Value, at: Path<'_>, check: &mut Check<'_>) {
    let (text, binary) = read(resource, ["data", "binaryData"], at, check);
    for key in text.keys().filter(|it| binary.contains_key(*it)) {
        let message = "binaryData has this key too; keep one of the two";
        check.fail(RULE, at.field("data").key(key), message);
    }
    fit_in_one_object(text.values().chain(binary.values()), at, check);
}

pub(super) fn secret_is_valid(resource: &Value, at: Path<'_>, check: &mut Check<'_>) {
    let (text, mut data) = read(resource, ["stringData", "data"], at, check);
    data.extend(text);
    fit_in_one_object(data.values(), at, check);
    let Ok(type_) = Option::<&str>::deserialize(&resource["type"]) else {
        return check.fail(
            RULE,
            at.field("type"),
            "it is not a string; put it in quotes",
        );
    };
    let has = |key| data.contains_key(key);
    let has_json = |key| {
        let parse = |it: &Vec<u8>| serde_json::from_slice::<Option<Map<_, _>>>(it).ok();
        data.get(key).and_then(parse).is_some()
    };
    let account =
        resource["metadata"]["annotations"]["kubernetes.io/service-account.name"].as_str();
    let lack = match type_.and_then(|it| it.strip_prefix("kubernetes.io/")) {
        Some("basic-auth") if !has("username") && !has("password") => {
            "the key username or password"
        }
        Some("dockercfg") if !has_json(".dockercfg") => "a JSON object under the key .dockercfg",
        Some("dockerconfigjson") if !has_json(".dockerconfigjson") => {
            "a JSON object under the key .dockerconfigjson"
        }
        Some("service-account-token") if account.is_none_or(str::is_empty) => {
            "the annotation kubernetes.io/service-account.name"
        }
        Some("ssh-auth") if data.get("ssh-privatekey").is_none_or(Vec::is_empty) => {
            "a value under the key ssh-privatekey"
        }
        Some("tls") if !has("tls.crt") || !has("tls.key") => "the keys tls.crt and tls.key",
        _ => return,
    };
    let message = format!("a Secret of this type needs {lack}; add that, or use the type Opaque");
    check.fail(RULE, at.field("type"), message);
}

/// The entries of a field of text and of a field of base64.
fn read<'a>(
    resource: &'a Value,
    [text_field, bytes_field]: [&str; 2],
    at: Path<'_>,
    check: &mut Check<'_>,
) -> (Entries<'a>, Entries<'a>) {
    let text = texts(&resource[text_field], at.field(text_field), check);
    let advice = format!("it is not base64; encode it, or move it to {text_field}");
    let binary = entries(
        &resource[bytes_field],
        bytes,
        &advice,
        at.field(bytes_field),
        check,
    );
    for (field, entries) in [(text_field, &text), (bytes_field, &binary)] {
        for key in entries.keys() {
            checks::name(key, Name::ConfigKey, RULE, at.field(field).key(key), check);
        }
    }
    (text, binary)
}

/// The entries of a map whose values must be strings.
pub(super) fn texts<'a>(map: &'a Value, at: Path<'_>, check: &mut Check<'_>) -> Entries<'a> {
    let read = |value: &Value| Some(value.as_str()?.into());
    entries(map, read, "it is not a string; put it in quotes", at, check)
}

/// Go skips line breaks, and also takes a list of numbers.
fn bytes(value: &Value) -> Option<Vec<u8>> {
    match value {
        Value::String(text) => BASE64.decode(text.replace(['\r', '\n'], "")).ok(),
        _ => Vec::deserialize(value).ok(),
    }
}

/// A `null` value is an empty one, and so is one that `read` refuses, which is reported.
fn entries<'a>(
    map: &'a Value,
    read: fn(&Value) -> Option<Vec<u8>>,
    refusal: &str,
    at: Path<'_>,
    check: &mut Check<'_>,
) -> Entries<'a> {
    if !map.is_null() && !map.is_object() {
        check.fail(RULE, at, "it is not a map; give each value a key");
    }
    let mut entries = Entries::new();
    for (key, value) in map.as_object().into_iter().flatten() {
        let bytes = read(value);
        if bytes.is_none() && !value.is_null() {
            check.fail(RULE, at.key(key), refusal);
        }
        entries.insert(key, bytes.unwrap_or_default());
    }
    entries
}

fn fit_in_one_object<'a>(
    values: impl Iterator<Item = &'a Vec<u8>>,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let size: usize = values.map(Vec::len).sum();
    if size > 1024 * 1024 {
        let message = format!("its values take {size} bytes; keep them within 1 MiB");
        check.fail(RULE, at, message);
    }
}
