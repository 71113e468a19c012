//! Any rule is checked and evaluated, within the bound on its cost.
#![no_main]

use crd_conform::structural::{Crd, Options, judge_crd};
use serde_json::json;

libfuzzer_sys::fuzz_target!(|rule: &str| {
    let schema = json!({
        "type": "object",
        "properties": {
            "count": {"type": "integer"},
            "word": {"type": "string"},
            "when": {"type": "string", "format": "date-time"},
            "numbers": {"type": "array", "items": {"type": "integer"}},
            "labels": {"type": "object", "additionalProperties": {"type": "string"}},
        },
        "x-kubernetes-validations": [{"rule": rule, "messageExpression": rule}],
    });
    let crd = json!({
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "spec": {
            "group": "example.com",
            "names": {"kind": "Widget"},
            "versions": [{"name": "v1", "served": true, "schema": {"openAPIV3Schema": schema}}],
        },
    });
    let _ = judge_crd(&crd);
    let mut object = json!({
        "apiVersion": "example.com/v1", "kind": "Widget", "metadata": {"name": "w"},
        "count": 7, "word": "héllo", "when": "2024-02-29T23:30:00Z", "numbers": [3, 1, 2],
        "labels": {"app": "web"},
    });
    let old = object.clone();
    let crd = Crd::new(&crd).expect("any text is a rule");
    let _ = crd.judge_update(&mut object, &old, Options::default());
});
