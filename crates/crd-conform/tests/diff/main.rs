//! Tests of the comparison of CRDs.
#![allow(clippy::unwrap_used, reason = "helpers of tests")]

mod definition;
mod equality;
mod files;
mod gate;
mod losses;
mod old_values;
mod schema;

use crd_conform::diff::{CrdStructure, Difference};
use serde_json::{Value, json};

const VERSION: &str = "/spec/versions/0";
const SPEC: &str = "/spec/versions/0/schema/openAPIV3Schema/properties/spec";

fn widget() -> Value {
    json!({
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": "widgets.example.com"},
        "spec": {
            "group": "example.com",
            "names": {"kind": "Widget", "plural": "widgets", "shortNames": ["wg"]},
            "scope": "Namespaced",
            "versions": [{
                "name": "v1",
                "served": true,
                "storage": true,
                "subresources": {"status": {}},
                "additionalPrinterColumns": [
                    {"name": "Size", "type": "integer", "jsonPath": ".spec.size"},
                    {"name": "Colour", "type": "string", "jsonPath": ".spec.colour"},
                ],
                "schema": {"openAPIV3Schema": {"type": "object", "properties": {"spec": {
                    "type": "object",
                    "required": ["size"],
                    "properties": {
                        "colour": {"type": "string", "enum": ["blue", "red"]},
                        "labels": {"type": "object", "additionalProperties": {"type": "string"}},
                        "ports": {"type": "array", "items": {
                            "type": "object",
                            "properties": {"name": {"type": "string"}},
                        }},
                        "size": {"type": "integer", "format": "int32"},
                    },
                }}}},
            }],
        },
    })
}

/// `crd` with a JSON merge patch applied at `pointer`: a null removes, and a list replaces.
fn patched(mut crd: Value, pointer: &str, patch: Value) -> Value {
    merge(crd.pointer_mut(pointer).unwrap(), patch);
    crd
}

fn merge(target: &mut Value, patch: Value) {
    match (target, patch) {
        (Value::Object(target), Value::Object(patch)) => {
            for (key, value) in patch {
                if value.is_null() {
                    target.remove(&key);
                } else {
                    merge(target.entry(key).or_insert(Value::Null), value);
                }
            }
        }
        (target, patch) => *target = patch,
    }
}

fn differences(old: &Value, new: &Value) -> Vec<Difference> {
    CrdStructure::new(old)
        .unwrap()
        .differences(&CrdStructure::new(new).unwrap())
}

/// Each difference as `verdict class path`.
fn verdicts(old: &Value, new: &Value) -> Vec<String> {
    let line = |it: &Difference| {
        let verdict = if it.breaking {
            "breaking"
        } else {
            "compatible"
        };
        format!("{verdict} {} {}", it.change, it.path)
            .trim_end()
            .to_owned()
    };
    differences(old, new).iter().map(line).collect()
}

/// Checks the one difference from `old` to `new`, and that the way back has one too.
#[track_caller]
fn assert_both_ways(old: &Value, new: &Value, forth: &str, back: &str) {
    assert_eq!(verdicts(old, new), [forth]);
    assert_eq!(verdicts(new, old), [back], "on the way back");
}
