//! What counts as the same CRD, and that nothing else does.

use crd_conform::diff::CrdStructure;
use serde_json::{Value, json};

use crate::{SPEC, VERSION, patched, verdicts, widget};

fn exact(crd: &Value) -> CrdStructure {
    CrdStructure::exact(crd).unwrap()
}

#[test]
fn descriptions_order_and_the_generators_annotation_never_count() {
    let old = patched(
        widget(),
        SPEC,
        json!({"required": ["colour", "size"], "maxProperties": 9}),
    );
    let mut new = patched(
        widget(),
        SPEC,
        json!({
            "description": "The widget.",
            "required": ["size", "colour"],
            "maxProperties": 9.0,
            "properties": {
                "colour": {"enum": ["red", "blue"]},
                "labels": {"additionalProperties": {"description": "A label."}},
                "ports": {"items": {"description": "A port."}},
            },
        }),
    );
    new = patched(
        new,
        &format!("{VERSION}/additionalPrinterColumns/0"),
        json!({"description": "How big."}),
    );
    new["metadata"]["annotations"] = json!({"controller-gen.kubebuilder.io/version": "v0.17.3"});
    new["metadata"]["creationTimestamp"] = Value::Null;
    new["status"] = json!({"storedVersions": []});
    assert_eq!(exact(&old).differences(&exact(&new)), []);
    assert_eq!(exact(&old).canonical_json(), exact(&new).canonical_json());
}

#[test]
fn a_field_or_a_default_named_description_counts() {
    let field = patched(
        widget(),
        SPEC,
        json!({"properties": {"description": {"type": "string"}}}),
    );
    assert_eq!(
        verdicts(&field, &widget()),
        ["breaking field-removed .spec.description"]
    );
    let default = |text: &str| patched(widget(), SPEC, json!({"default": {"description": text}}));
    assert_eq!(
        verdicts(&default("a"), &default("b")),
        ["breaking default .spec"]
    );
}

#[test]
fn what_the_server_fills_in_or_drops_counts_only_in_an_exact_comparison() {
    let applied = json!({"kubectl.kubernetes.io/last-applied-configuration": "{}"});
    for (pointer, patch) in [
        ("/metadata", json!({"annotations": applied})),
        ("/spec", json!({"conversion": {"strategy": "None"}})),
        ("/spec", json!({"preserveUnknownFields": false})),
        ("/spec/names", json!({"listKind": "WidgetList"})),
        ("/spec/names", json!({"singular": "widget"})),
        ("/spec/names", json!({"categories": []})),
        (VERSION, json!({"deprecated": false})),
        (SPEC, json!({"nullable": false})),
        (SPEC, json!({"x-kubernetes-validations": []})),
    ] {
        let new = patched(widget(), pointer, patch.clone());
        assert_eq!(verdicts(&widget(), &new), [""; 0], "{patch}");
        assert_eq!(
            exact(&widget()).differences(&exact(&new)).len(),
            1,
            "{patch}"
        );
    }
}

/// Every JSON pointer into `value`.
fn pointers(value: &Value, here: &str, found: &mut Vec<String>) {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(entries) => entries.iter().map(|(key, it)| (key.clone(), it)).collect(),
        Value::Array(items) => (0..)
            .zip(items)
            .map(|(at, it): (u8, _)| (at.to_string(), it))
            .collect(),
        _ => Vec::new(),
    };
    for (step, child) in children {
        pointers(child, &format!("{here}/{step}"), found);
    }
    found.push(here.to_owned());
}

/// The lock's digests rest on this: no change to the structure goes unreported.
#[test]
fn crds_have_differences_exactly_when_their_canonical_json_differs() {
    let keys = [
        "additionalPrinterColumns",
        "additionalProperties",
        "annotations",
        "conversion",
        "enum",
        "items",
        "maximum",
        "name",
        "properties",
        "required",
        "scale",
        "schema",
        "storage",
        "subresources",
        "x-kubernetes-validations",
    ];
    let values =
        json!([null, true, 0, "", "v1", [], {}, ["a", "a"], [{}], [{"name": "v1"}], {"a": {}}]);
    let mut random = fastrand::Rng::with_seed(7);
    let mut mutated = |mut crd: Value| {
        let mut places = Vec::new();
        pointers(&crd, "", &mut places);
        let value = random.choice(values.as_array().unwrap()).unwrap().clone();
        match crd.pointer_mut(&random.choice(places).unwrap()).unwrap() {
            Value::Object(entries) if random.u8(..4) > 0 => {
                entries.insert(random.choice(keys).unwrap().to_owned(), value);
            }
            place => *place = value,
        }
        crd
    };
    let mut unequal = 0;
    for _ in 0..1000 {
        let old = mutated(widget());
        let new = mutated(old.clone());
        for read in [
            |crd: &Value| CrdStructure::new(crd),
            |crd: &Value| CrdStructure::exact(crd),
        ] {
            let (Ok(old), Ok(new)) = (read(&old), read(&new)) else {
                continue;
            };
            let (before, after) = (old.canonical_json(), new.canonical_json());
            assert_eq!(
                old.differences(&new).is_empty(),
                before == after,
                "{before}\n{after}"
            );
            assert_eq!(
                new.differences(&old).is_empty(),
                before == after,
                "{after}\n{before}"
            );
            unequal += usize::from(before != after);
        }
    }
    assert!(unequal > 1000, "only {unequal} pairs differed");
}
