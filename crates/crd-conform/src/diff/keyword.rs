//! Decides whether a change to one schema keyword breaks a client.

use serde_json::Value;

use super::difference::Change;
use super::walk::{Pair, is_true};

/// The class of a change to a keyword that holds no fields, and whether it is breaking.
pub(super) fn classify(keyword: &str, pair: Pair) -> (Change, bool) {
    let kept = pair.new.is_some();
    match keyword {
        "type" | "x-kubernetes-embedded-resource" | "x-kubernetes-int-or-string" => {
            (Change::Type, true)
        }
        "format" => (Change::Format, true),
        "default" => (Change::Default, true),
        "enum" => (
            Change::Enum,
            kept && (pair.old.is_none() || pair.loses_items()),
        ),
        "pattern" => (Change::Pattern, kept),
        "nullable" => (Change::Nullable, !is_true(pair.new)),
        "maximum" | "maxItems" | "maxLength" | "maxProperties" => {
            bound(pair, f64::INFINITY, |old, new| new >= old)
        }
        "minimum" => bound(pair, f64::NEG_INFINITY, |old, new| new <= old),
        "minItems" | "minLength" | "minProperties" => bound(pair, 0.0, |old, new| new <= old),
        "multipleOf" => bound(pair, f64::NAN, |old, new| old % new == 0.0),
        "exclusiveMaximum" | "exclusiveMinimum" | "uniqueItems" => (Change::Bound, kept),
        "allOf" | "anyOf" | "not" | "oneOf" => (Change::Combinator, kept),
        "x-kubernetes-list-type" => marker(pair, "atomic"),
        "x-kubernetes-map-type" => marker(pair, "granular"),
        "x-kubernetes-list-map-keys" => (Change::Marker, true),
        "x-kubernetes-preserve-unknown-fields" => (Change::UnknownFields, !is_true(pair.new)),
        "example" | "externalDocs" | "title" => (Change::Documentation, false),
        _ => (Change::Unclassified, true),
    }
}

/// `unset` stands in for an old bound that is absent.
fn bound(pair: Pair, unset: f64, admits_as_much: fn(f64, f64) -> bool) -> (Change, bool) {
    let Some(new) = pair.new else {
        return (Change::Bound, false);
    };
    match (pair.old.map_or(Some(unset), Value::as_f64), new.as_f64()) {
        (Some(old), Some(new)) => (Change::Bound, !admits_as_much(old, new)),
        _ => (Change::Unclassified, true),
    }
}

/// Markers decide how server-side apply merges, so only spelling out the default is harmless.
fn marker(pair: Pair, default: &str) -> (Change, bool) {
    let mut written = pair.sides().into_iter().flatten();
    (Change::Marker, written.any(|value| value != default))
}
