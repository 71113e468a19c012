//! Each class of change inside a schema.

use crd_conform::diff::Change;
use serde_json::{Value, json};

use crate::{SPEC, assert_both_ways, differences, patched, verdicts, widget};

fn with_spec(patch: Value) -> Value {
    patched(widget(), SPEC, patch)
}

/// Changes the schema of `.spec.x`, and checks the class and whether each direction breaks.
#[track_caller]
fn assert_keyword(old: Value, new: Value, change: Change, breaks: [bool; 2]) {
    let [old, new] = [old, new].map(|x| with_spec(json!({"properties": {"x": x}})));
    for (found, breaking) in [differences(&old, &new), differences(&new, &old)]
        .iter()
        .zip(breaks)
    {
        let found: Vec<_> = found
            .iter()
            .map(|it| (it.path.as_str(), it.change, it.breaking))
            .collect();
        assert_eq!(found, [(".spec.x", change, breaking)]);
    }
}

const BOTH_BREAK: [bool; 2] = [true, true];
const TIGHTENS: [bool; 2] = [true, false];
const HARMLESS: [bool; 2] = [false, false];

#[test]
fn a_difference_holds_its_place_and_both_values() {
    let new = with_spec(
        json!({"properties": {"ports": {"items": {"properties": {"name": {"type": "integer"}}}}}}),
    );
    let found = differences(&widget(), &new);
    let lines: Vec<String> = found.iter().map(ToString::to_string).collect();
    assert_eq!(
        lines,
        [r#"Widget v1 .spec.ports[].name: type: "string" -> "integer""#]
    );
    assert_eq!(found[0].crd, "widgets.example.com");
}

#[test]
fn type_and_format() {
    assert_keyword(
        json!({"type": "string"}),
        json!({"type": "integer"}),
        Change::Type,
        BOTH_BREAK,
    );
    for keyword in [
        "x-kubernetes-int-or-string",
        "x-kubernetes-embedded-resource",
    ] {
        assert_keyword(json!({}), json!({keyword: true}), Change::Type, BOTH_BREAK);
    }
    assert_keyword(
        json!({"format": "int32"}),
        json!({"format": "int64"}),
        Change::Format,
        BOTH_BREAK,
    );
    assert_keyword(
        json!({}),
        json!({"format": "date-time"}),
        Change::Format,
        BOTH_BREAK,
    );
}

#[test]
fn added_and_removed_fields() {
    let new = with_spec(json!({"properties": {"x": {"type": "object", "required": ["y"]}}}));
    assert_both_ways(
        &widget(),
        &new,
        "compatible field-added .spec.x",
        "breaking field-removed .spec.x",
    );

    let without_required = with_spec(json!({"required": null, "properties": {"size": null}}));
    assert_eq!(
        verdicts(&widget(), &without_required),
        ["breaking field-removed .spec.size"]
    );
    assert_eq!(
        verdicts(&without_required, &widget()),
        [
            "compatible field-added .spec.size",
            "breaking required .spec.size"
        ]
    );
}

#[test]
fn typing_a_field_that_was_free_breaks() {
    let free = with_spec(json!({"x-kubernetes-preserve-unknown-fields": true}));
    let typed = patched(
        free.clone(),
        SPEC,
        json!({"properties": {"x": {"type": "string"}}}),
    );
    assert_eq!(verdicts(&free, &typed), ["breaking field-added .spec.x"]);
}

#[test]
fn map_values_and_odd_names_have_clear_paths() {
    let new = with_spec(json!({"properties": {
        "labels": {"additionalProperties": {"type": "integer"}},
        "a.b": {"type": "string"},
    }}));
    assert_eq!(
        verdicts(&widget(), &new),
        [
            r#"compatible field-added .spec["a.b"]"#,
            "breaking type .spec.labels.*"
        ]
    );
}

#[test]
fn required() {
    let new = with_spec(json!({"required": ["size", "colour"]}));
    assert_both_ways(
        &widget(),
        &new,
        "breaking required .spec.colour",
        "compatible required .spec.colour",
    );

    let defaulted = |crd| {
        patched(
            crd,
            SPEC,
            json!({"properties": {"colour": {"default": "red"}}}),
        )
    };
    assert_eq!(
        verdicts(&defaulted(widget()), &defaulted(new)),
        ["compatible required .spec.colour"]
    );
}

#[test]
fn enums() {
    assert_keyword(
        json!({"enum": ["a", "b"]}),
        json!({"enum": ["a"]}),
        Change::Enum,
        TIGHTENS,
    );
    assert_keyword(json!({}), json!({"enum": ["a"]}), Change::Enum, TIGHTENS);
    assert_keyword(
        json!({"enum": ["a"]}),
        json!({"enum": ["b"]}),
        Change::Enum,
        BOTH_BREAK,
    );
}

#[test]
fn defaults() {
    assert_keyword(
        json!({"default": 1}),
        json!({"default": 2}),
        Change::Default,
        BOTH_BREAK,
    );
    assert_keyword(
        json!({}),
        json!({"default": false}),
        Change::Default,
        BOTH_BREAK,
    );
}

#[test]
fn patterns_and_nulls() {
    assert_keyword(
        json!({}),
        json!({"pattern": "^a"}),
        Change::Pattern,
        TIGHTENS,
    );
    assert_keyword(
        json!({"pattern": "^a"}),
        json!({"pattern": "^b"}),
        Change::Pattern,
        BOTH_BREAK,
    );
    assert_keyword(
        json!({"nullable": true}),
        json!({}),
        Change::Nullable,
        TIGHTENS,
    );
}

#[test]
fn every_bound() {
    let upper = ["maximum", "maxItems", "maxLength", "maxProperties"].map(|it| (it, 9, 3));
    let lower = ["minimum", "minItems", "minLength", "minProperties"].map(|it| (it, 3, 9));
    for (keyword, loose, tight) in upper.into_iter().chain(lower).chain([("multipleOf", 3, 9)]) {
        assert_keyword(
            json!({keyword: loose}),
            json!({keyword: tight}),
            Change::Bound,
            TIGHTENS,
        );
        assert_keyword(json!({}), json!({keyword: loose}), Change::Bound, TIGHTENS);
    }
    for flag in ["exclusiveMaximum", "exclusiveMinimum", "uniqueItems"] {
        assert_keyword(json!({}), json!({flag: true}), Change::Bound, TIGHTENS);
    }
    assert_keyword(json!({}), json!({"minimum": 0}), Change::Bound, TIGHTENS);
    assert_keyword(json!({}), json!({"minLength": 0}), Change::Bound, HARMLESS);
    assert_keyword(
        json!({"multipleOf": 2}),
        json!({"multipleOf": 3}),
        Change::Bound,
        BOTH_BREAK,
    );
}

#[test]
fn combinators() {
    for keyword in ["allOf", "anyOf", "oneOf"] {
        assert_keyword(
            json!({}),
            json!({keyword: [{"required": ["a"]}]}),
            Change::Combinator,
            TIGHTENS,
        );
    }
    assert_keyword(
        json!({}),
        json!({"not": {"required": ["a"]}}),
        Change::Combinator,
        TIGHTENS,
    );
}

#[test]
fn list_and_map_markers() {
    let (list, map, keys) = (
        "x-kubernetes-list-type",
        "x-kubernetes-map-type",
        "x-kubernetes-list-map-keys",
    );
    assert_keyword(json!({}), json!({list: "set"}), Change::Marker, BOTH_BREAK);
    assert_keyword(
        json!({list: "atomic"}),
        json!({list: "map"}),
        Change::Marker,
        BOTH_BREAK,
    );
    assert_keyword(json!({}), json!({list: "atomic"}), Change::Marker, HARMLESS);
    assert_keyword(
        json!({}),
        json!({map: "atomic"}),
        Change::Marker,
        BOTH_BREAK,
    );
    assert_keyword(
        json!({}),
        json!({map: "granular"}),
        Change::Marker,
        HARMLESS,
    );
    assert_keyword(
        json!({keys: ["a"]}),
        json!({keys: ["a", "b"]}),
        Change::Marker,
        BOTH_BREAK,
    );
}

#[test]
fn preserved_unknown_fields() {
    let preserved = json!({"x-kubernetes-preserve-unknown-fields": true});
    assert_keyword(preserved, json!({}), Change::UnknownFields, TIGHTENS);
}

#[test]
fn cel_rules() {
    let rules = |list: Value| json!({"x-kubernetes-validations": list});
    let (a, b) = (json!({"rule": "self > 0"}), json!({"rule": "self < 9"}));
    assert_keyword(json!({}), rules(json!([a])), Change::Rule, TIGHTENS);
    assert_keyword(
        rules(json!([a])),
        rules(json!([b, a])),
        Change::Rule,
        TIGHTENS,
    );
    assert_keyword(
        rules(json!([a, b])),
        rules(json!([b, a])),
        Change::Order,
        HARMLESS,
    );
    let worded = json!({"rule": "self > 0", "message": "too small"});
    assert_keyword(
        rules(json!([a])),
        rules(json!([worded])),
        Change::Rule,
        HARMLESS,
    );
    let on_create = json!({"rule": "self > 0", "optionalOldSelf": true});
    assert_keyword(
        rules(json!([a])),
        rules(json!([on_create])),
        Change::Rule,
        BOTH_BREAK,
    );
}

#[test]
fn documentation() {
    assert_keyword(
        json!({}),
        json!({"title": "X"}),
        Change::Documentation,
        HARMLESS,
    );
}

#[test]
fn what_cannot_be_classed_breaks() {
    assert_keyword(
        json!({}),
        json!({"x-acme-owner": "a"}),
        Change::Unclassified,
        BOTH_BREAK,
    );
    assert_keyword(
        json!({"maximum": 1}),
        json!({"maximum": "2"}),
        Change::Unclassified,
        BOTH_BREAK,
    );
    assert_keyword(
        json!({}),
        json!({"required": "a"}),
        Change::Unclassified,
        BOTH_BREAK,
    );
    assert_keyword(json!({}), json!(7), Change::Unclassified, BOTH_BREAK);
}
