//! ConfigMaps, Secrets and claims. No message shows a Secret's value.

use std::collections::BTreeMap;

use base64::Engine;
use base64::alphabet::STANDARD;
use base64::engine::general_purpose::{GeneralPurpose, PAD};
use serde_json::{Map, Value};

use super::request::{IMMUTABLE, Request};
use crate::json::pairs;
use crate::name::Name;
use crate::node::Node;
use crate::pod::server::judge_claim;

pub(super) fn config_map(map: Node, request: &Request) {
    let (data, binary) = (map.get("data"), map.get("binaryData"));
    keys_are_valid(data);
    keys_are_valid(binary);
    values_are_base64(binary);
    for (_, entry) in binary
        .entries()
        .filter(|(key, _)| data.value.get(key).is_some())
    {
        entry.fail("data has this key too; keep one");
    }
    let plain = pairs(data.value).map(|(_, it)| it.len());
    fits(
        data,
        plain
            .chain(pairs(binary.value).map(|(_, it)| decoded_length(it)))
            .sum(),
    );
    if stays_immutable(map, request) {
        keeps_entries(map, "data", request);
        keeps_entries(map, "binaryData", request);
    }
}

pub(super) fn secret(secret: Node, request: &Request) {
    let (data, plain) = (secret.get("data"), secret.get("stringData"));
    keys_are_valid(data);
    keys_are_valid(plain);
    values_are_base64(data);
    let encoded = pairs(data.value).filter(|(key, _)| plain.value.get(key).is_none());
    let sizes = encoded.map(|(_, it)| decoded_length(it));
    fits(
        data,
        sizes
            .chain(pairs(plain.value).map(|(_, it)| it.len()))
            .sum(),
    );
    // Applying a manifest keeps the keys that others added, so only a new Secret must have them.
    if request.old.is_none() {
        has_what_its_type_needs(secret);
    }
    request.keeps_text(secret, "type", "Opaque");
    let had_plain = request.old("stringData").is_some_and(|it| !it.is_null());
    if stays_immutable(secret, request) && plain.is_set() == had_plain {
        keeps_entries(secret, "data", request);
        keeps_entries(secret, "stringData", request);
    }
}

pub(super) fn claim(claim: Node, request: &Request) {
    judge_claim(claim, request.rules.version);
    request.keeps_text(claim, "spec.volumeMode", "Filesystem");
    // A class that is left out may have been filled in since.
    let class = "spec.storageClassName";
    if claim.has(class) && request.old(class).is_some_and(|it| !it.is_null()) {
        request.keeps_text(claim, class, "");
    }
    let modes = claim.get("spec.accessModes");
    if request
        .old("spec.accessModes")
        .is_some_and(|old| old != modes.value)
    {
        modes.fail(IMMUTABLE);
    }
}

fn keys_are_valid(data: Node) {
    for (key, entry) in data.entries() {
        entry.report(|at, problems| Name::ConfigKey.check(key, at, problems));
    }
}

/// Go passes over line breaks, demands the padding, and lets the last digit's spare bits be anything.
fn decode(text: &str) -> Option<Vec<u8>> {
    const BASE64: GeneralPurpose =
        GeneralPurpose::new(&STANDARD, PAD.with_decode_allow_trailing_bits(true));
    BASE64.decode(text.replace(['\r', '\n'], "")).ok()
}

fn values_are_base64(data: Node) {
    for (_, entry) in data.entries().filter(|(_, it)| decode(it.text()).is_none()) {
        entry.fail("it is not base64; encode the value");
    }
}

fn decoded_length(base64: &str) -> usize {
    base64.bytes().filter(|it| !b"=\r\n".contains(it)).count() * 3 / 4
}

fn fits(data: Node, bytes: usize) {
    if bytes > 1 << 20 {
        data.fail(format!(
            "the values take {bytes} bytes; keep them within 1 MiB"
        ));
    }
}

fn has_what_its_type_needs(secret: Node) {
    let data = secret.get("data");
    let has = |key: &str| {
        data.value
            .get(key)
            .or(secret.value["stringData"].get(key))
            .is_some()
    };
    let keys: &[&str] = match secret.get("type").text() {
        "kubernetes.io/dockercfg" => &[".dockercfg"],
        "kubernetes.io/dockerconfigjson" => &[".dockerconfigjson"],
        "kubernetes.io/basic-auth" if !has("username") => &["password"],
        "kubernetes.io/ssh-auth" => &["ssh-privatekey"],
        "kubernetes.io/tls" => &["tls.crt", "tls.key"],
        "kubernetes.io/service-account-token" => {
            let annotations = secret.get("metadata.annotations");
            annotations
                .entry("kubernetes.io/service-account.name")
                .require("name the token's account");
            &[]
        }
        _ => &[],
    };
    for key in keys {
        if has(key) {
            content_fits_key(secret, key);
        } else {
            data.entry(key)
                .missing("a Secret of this type needs this key");
        }
    }
}

fn content_fits_key(secret: Node, key: &str) {
    let is_plain = secret.value["stringData"].get(key).is_some();
    let map = secret.get(if is_plain { "stringData" } else { "data" });
    let entry = map.entry(key);
    let plain = is_plain.then(|| entry.text().into());
    let Some(content) = plain.or_else(|| decode(entry.text())) else {
        return;
    };
    let is_json = || serde_json::from_slice::<Option<Map<String, Value>>>(&content).is_ok();
    if key.starts_with(".docker") && !is_json() {
        entry.fail("it is not a JSON object; give the content of Docker's configuration file");
    } else if key == "ssh-privatekey" && content.is_empty() {
        entry.missing("give the private key");
    }
}

/// Whether the old object is marked `immutable`. The mark must then stay.
fn stays_immutable(object: Node, request: &Request) -> bool {
    let was_marked = request.old("immutable").is_some_and(|it| *it == true);
    if was_marked && !object.get("immutable").is_true() {
        object.get("immutable").fail(IMMUTABLE);
    }
    was_marked
}

fn keeps_entries(object: Node, field: &str, request: &Request) {
    let sorted = |map| pairs(map).collect::<BTreeMap<_, _>>();
    let new = object.get(field);
    if request
        .old(field)
        .is_some_and(|old| sorted(old) != sorted(new.value))
    {
        new.fail("the object is marked immutable; keep the old values, or give it a new name");
    }
}
