//! An error of helm or kustomize, without the values of Secrets and environments that it may quote.
//!
//! The files may not parse, and a template may have changed a value. So this goes by words: one
//! that stands in a private place of the build's own files is masked wherever the error has it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::outline::{Line, outline};
use crate::paths::real;

const MASK: &str = "***";
const LONGEST_ERROR: usize = 2000;

/// A shorter word is masked only in quotes, and a longer one also as a part of another.
const SHORT_WORD: usize = 3;
const LONG_WORD: usize = 8;

/// The keys below which every value is private.
const PRIVATE_KEYS: [&str; 7] = [
    "data",
    "stringData",
    "env",
    "envFrom",
    "literals",
    "value",
    "valuesInline",
];

/// What the programs' own sentences are made of.
const PROSE: &str = "accumulating accumulation add allowed already and apiversion are block build \
    but calling can cannot character chart charts could context converting debug dependencies \
    dependency did directory does document end err error evaluating executing execution exist \
    expected failed false field file find flag for found from function helm invalid json key kind \
    kubectl kustomization kustomize line list map mapping match matches metadata missing must name \
    namespace nil not null object open out parse patch path pointer read render required resource \
    resources secret spec stream string such target template templates that the this token true \
    type unable unexpected unknown unmarshal use value values was while with yaml";

/// On one line, with paths from the working folder.
pub(super) fn masked(error: &str, inputs: &[PathBuf]) -> String {
    let here = real(Path::new("")).join("").display().to_string();
    let error = match here.len() {
        0 | 1 => without_dumps(error),
        _ => without_dumps(&error.replace(&here, "")),
    };
    let private = private_words(inputs);
    let mut line = String::new();
    for token in error.split_whitespace() {
        if line.len() > LONGEST_ERROR {
            return line + "...";
        }
        if !is_private(token, &private) {
            line.extend([token, " "]);
        } else if !line.trim_end().ends_with(MASK) {
            line.extend([MASK, " "]);
        }
    }
    line.trim_end().to_owned()
}

/// Go prints whole objects, patches and bytes into its errors, and cuts values short in backticks.
fn without_dumps(error: &str) -> String {
    let is_advice = |it: &str| it.starts_with("helm ") || it.starts_with("kustomize ");
    let parts = error.split('`').enumerate();
    let parts = parts.map(|(index, it)| match index % 2 == 0 || is_advice(it) {
        true => it,
        false => MASK,
    });
    let error = Vec::from_iter(parts).join("`");
    let is_noise = |it: &&str| it.starts_with("# Warning:") || it.starts_with("Use --debug");
    let lines = error.lines().filter(|it| !is_noise(it)).map(|line| {
        let bytes = (line.match_indices(": ["))
            .map(|it| it.0)
            .find(|at| (line.as_bytes().get(at + 3)).is_some_and(u8::is_ascii_digit));
        let starts = ["map[", "{\"", "{\\\"", "{}{", "[patch: "].map(|it| line.find(it));
        match starts.into_iter().chain([bytes]).flatten().min() {
            Some(start) => format!("{} {MASK}", line.get(..start).unwrap_or_default()),
            None => line.to_owned(),
        }
    });
    Vec::from_iter(lines).join("\n").replace("\\n", " ")
}

fn words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|it: char| !it.is_alphanumeric());
    words.filter(|it| !it.is_empty()).map(str::to_lowercase)
}

fn is_private(token: &str, private: &HashSet<String>) -> bool {
    let is_quoted = token.contains(['"', '\'']);
    let is_reference = token.starts_with("<.Values.") && !is_quoted;
    let lower = token.to_lowercase();
    let mut long = private.iter().filter(|it| it.len() >= LONG_WORD);
    !is_reference
        && (words(token).any(|it| (is_quoted || it.len() >= SHORT_WORD) && private.contains(&it))
            || lower.len() > LONG_WORD && long.any(|it| lower.contains(it.as_str())))
}

fn private_words(inputs: &[PathBuf]) -> HashSet<String> {
    let mut private = HashSet::new();
    for file in inputs {
        // Opened as the programs would, whatever is wrong with its bytes.
        let bytes = std::fs::read(file).unwrap_or_default();
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        for value in private_values(file, &text) {
            let encoded = BASE64_STANDARD.encode(value.trim_matches(['"', '\'']));
            private.extend(words(value));
            private.extend(words(&encoded).filter(|it| it.len() > SHORT_WORD));
        }
    }
    let paths = inputs.iter().map(|it| it.to_string_lossy());
    for text in paths.chain([PROSE.into()]) {
        words(&text).for_each(|it| _ = private.remove(&it));
    }
    private
}

fn private_values<'a>(file: &Path, text: &'a str) -> Vec<&'a str> {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let is_template = file.iter().any(|it| it == "templates");
    let is_yaml = [".yaml", ".yml", ".json", "Kustomization"].map(|it| name.ends_with(it));
    let is_prose = ["Chart.", "README", "LICENSE", "CHANGELOG"].map(|it| name.starts_with(it));
    if is_prose.contains(&true) || name.ends_with(".tgz") {
        return Vec::new();
    }
    if !is_yaml.contains(&true) && !is_template {
        return text.lines().collect();
    }
    let lines = outline(text);
    let has = |key: &str| lines.iter().any(|it| it.keys == [key]);
    // Any of a chart's values may end in a Secret, and so may all that a JSON Patch holds.
    let is_settings = name.to_lowercase().starts_with("kustomization");
    let is_object = has("kind") && has("apiVersion");
    let is_structured = is_template || is_settings || is_object;
    let is_all_private = !is_structured || name.starts_with("values");
    let is_secret = |it: &&Line<'_>| it.text.contains("kind") && it.text.contains("Secret");
    let secrets = lines.iter().filter(is_secret);
    let secrets: HashSet<usize> = secrets.map(|it| it.document).collect();
    let is_private = |line: &&Line<'_>| {
        let is_identity = matches!(line.keys.as_slice(), ["metadata", "name" | "namespace"]);
        let in_flow = line.value.contains(['{', '[', '"']);
        is_all_private
            || secrets.contains(&line.document) && !is_settings && !is_identity
            || is_template && line.value.contains('"')
            || (PRIVATE_KEYS.iter())
                .any(|key| line.keys.contains(key) || in_flow && line.value.contains(key))
    };
    let values = lines.iter().filter(is_private).map(|it| it.value);
    if is_template {
        values.flat_map(literal_parts).collect()
    } else {
        values.collect()
    }
}

/// The text around a template's actions, and the strings in them that are no message and no name.
fn literal_parts(value: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    for (index, piece) in value.split("{{").enumerate() {
        let (action, after) = match piece.split_once("}}") {
            Some(halves) => halves,
            None if index == 0 => ("", piece),
            None => (piece, ""),
        };
        let pieces: Vec<&str> = action.split('"').collect();
        for pair in pieces.chunks(2) {
            let function = pair.first().and_then(|it| words(it).last());
            let is_public = [
                "required", "fail", "include", "template", "define", "printf",
            ]
            .contains(&function.unwrap_or_default().as_str());
            parts.extend(pair.get(1).filter(|_| !is_public));
        }
        parts.push(after);
    }
    parts
}
