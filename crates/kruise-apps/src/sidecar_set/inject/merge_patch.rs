//! `MergePatchJson`: a JSON merge patch that gives the same text as Kruise's.
//!
//! It works on text, because Kruise keeps each number, and each value that the patch does not reach,
//! as it was written. Only the objects that it opens get their keys sorted.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;

use crate::sidecar_set::go_json::{escape_html, separate, write_key};

/// How deep a patch may nest.
const MAX_DEPTH: usize = 200;

pub(super) fn merged(own: &str, patch: &str) -> Result<String, String> {
    let own = compact(own).map_err(|error| format!("the pod's value is not JSON: {error}"))?;
    let patch = compact(patch).map_err(|error| format!("the set's value is not JSON: {error}"))?;
    if own == "null" {
        return Err("the pod's value is null".into());
    }
    if !patch.starts_with(['{', '[']) {
        return Err("the set's value is neither an object nor a list".into());
    }
    let mut out = String::new();
    let own = Some(own.as_str()).filter(|_| patch.starts_with('{'));
    merge(own, &patch, MAX_DEPTH, &mut out)?;
    Ok(escape_html(&out))
}

/// With nothing to merge into, this leaves the patch without its `null` members, even inside lists.
fn merge(own: Option<&str>, patch: &str, depth: usize, out: &mut String) -> Result<(), String> {
    let too_deep = || format!("the set's value nests more than {MAX_DEPTH} levels deep");
    let depth = depth.checked_sub(1).ok_or_else(too_deep)?;
    let own = own.filter(|it| it.starts_with('{'));
    if patch.starts_with('{') {
        let (own, patch) = (own.map(members).unwrap_or_default(), members(patch));
        let mut all = own.clone();
        all.extend(patch.clone());
        out.push('{');
        for (key, value) in &all {
            if !patch.contains_key(key) {
                write_key(key, out);
                out.push_str(value);
            } else if *value != "null" {
                write_key(key, out);
                merge(own.get(key).copied(), value, depth, out)?;
            }
        }
        out.push('}');
    } else if patch.starts_with('[') && own.is_none() {
        out.push('[');
        for item in parts(patch) {
            separate(out);
            merge(None, item, depth, out)?;
        }
        out.push(']');
    } else {
        out.push_str(patch);
    }
    Ok(())
}

/// Valid JSON without the space between its tokens.
fn compact(json: &str) -> serde_json::Result<String> {
    serde_json::from_str::<IgnoredAny>(json)?;
    let (mut in_string, mut is_escaped) = (false, false);
    let matters = |&character: &char| {
        in_string ^= character == '"' && !is_escaped;
        is_escaped = character == '\\' && !is_escaped;
        in_string || !character.is_ascii_whitespace()
    };
    Ok(json.chars().filter(matters).collect())
}

/// The items of a compact list, or the keys and values of a compact object in turn.
fn parts(json: &str) -> impl Iterator<Item = &str> {
    let mut rest = json;
    std::iter::from_fn(move || {
        let after_punctuation = rest.get(1..)?;
        let mut values = serde_json::Deserializer::from_str(after_punctuation).into_iter();
        let IgnoredAny = values.next()?.ok()?;
        let (part, after) = after_punctuation.split_at_checked(values.byte_offset())?;
        rest = after;
        Some(part)
    })
}

/// The last of a repeated key counts.
fn members(object: &str) -> BTreeMap<String, &str> {
    let mut parts = parts(object);
    let key = |quoted: &str| serde_json::from_str(quoted).unwrap_or_else(|_| "\u{fffd}".to_owned());
    std::iter::from_fn(|| Some((key(parts.next()?), parts.next()?))).collect()
}

#[cfg(test)]
mod tests {
    use super::merged;

    #[test]
    fn keeps_what_the_patch_does_not_reach_as_written() {
        #[rustfmt::skip]
        let cases = [
            (r#"{"rate": 2.50, "id": 99999999999999999999}"#, r#"{"max": 1E2}"#, r#"{"id":99999999999999999999,"max":1E2,"rate":2.50}"#),
            (r#"{"log": {"to": "a \" b", "at": null}}"#, r#"{"on": true}"#, r#"{"log":{"to":"a \" b","at":null},"on":true}"#),
            (r#"{"log": {"to": 1, "at": 2}}"#, r#"{"log": {"to": null, "by": 3}}"#, r#"{"log":{"at":2,"by":3}}"#),
            (r#"{"q": "a&b"}"#, r#"{"<": []}"#, r#"{"\u003c":[],"q":"a\u0026b"}"#),
            ("7", r#"{"l": [null, {"z": 1, "n": null, "a": 2}]}"#, r#"{"l":[null,{"a":2,"z":1}]}"#),
            (r#"{"l": {}}"#, r#"{"l": [{"n": null}]}"#, r#"{"l":[{"n":null}]}"#),
            ("{}", r#"[{"n": null}]"#, "[{}]"),
        ];
        for (own, patch, expected) in cases {
            assert_eq!(merged(own, patch).as_deref(), Ok(expected));
        }
    }

    #[test]
    fn names_the_value_that_cannot_be_merged() {
        let deep = format!("{}{}", "[".repeat(20_000), "]".repeat(20_000));
        for (own, patch, expected) in [
            ("{", "{}", "the pod's value is not JSON"),
            (" null", "{}", "the pod's value is null"),
            ("{}", "on", "the set's value is not JSON"),
            ("{}", "true", "neither an object nor a list"),
            ("{}", &deep, "nests more than 200 levels"),
        ] {
            let problem = merged(own, patch).unwrap_err();
            assert!(problem.contains(expected), "{problem}");
        }
    }
}
