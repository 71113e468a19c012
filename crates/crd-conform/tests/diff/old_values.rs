//! Changes whose verdict depends on what the old schema allowed.

use serde_json::{Value, json};

use crate::{SPEC, VERSION, differences, patched, verdicts, widget};

fn with_spec(patch: Value) -> Value {
    patched(widget(), SPEC, patch)
}

fn breaks(old: &Value, new: &Value) -> bool {
    let found = differences(old, new);
    assert!(!found.is_empty());
    found.iter().any(|it| it.breaking)
}

#[test]
fn a_version_that_nobody_uses_can_change_freely() {
    let with_v0 = |flags: Value, spec: Value| {
        let mut v0 = patched(with_spec(spec), VERSION, flags)["spec"]["versions"][0].clone();
        (v0["name"], v0["storage"]) = ("v0".into(), false.into());
        let mut crd = widget();
        crd["spec"]["versions"].as_array_mut().unwrap().push(v0);
        crd
    };
    let tighter = || json!({"properties": {"size": {"maximum": 1}}});
    for (served, stored, expected) in [
        (false, "v1", false),
        (true, "v1", true),
        (false, "v0", true),
    ] {
        let flags = || json!({"served": served});
        let mut old = with_v0(flags(), json!({}));
        old["status"] = json!({"storedVersions": [stored]});
        assert_eq!(
            breaks(&old, &with_v0(flags(), tighter())),
            expected,
            "{served} {stored}"
        );
    }
}

#[test]
fn a_constraint_that_each_old_choice_satisfies_is_compatible() {
    for (keywords, expected) in [
        (
            json!({"pattern": "^[a-z]+$", "maxLength": 4, "minLength": 3}),
            false,
        ),
        (json!({"not": {"enum": ["green"]}}), false),
        (json!({"pattern": "^b"}), true),
        (json!({"maxLength": 3}), true),
        (json!({"format": "date"}), true),
    ] {
        let new = with_spec(json!({"properties": {"colour": {"enum": null}}}));
        let new = patched(new, &format!("{SPEC}/properties/colour"), keywords.clone());
        assert_eq!(breaks(&widget(), &new), expected, "{keywords}");
    }
    let size = |keywords: Value| with_spec(json!({"properties": {"size": keywords}}));
    let old = size(json!({"enum": [1, 5]}));
    assert!(!breaks(&old, &size(json!({"maximum": 5}))));
    assert!(breaks(
        &old,
        &size(json!({"maximum": 5, "exclusiveMaximum": true}))
    ));
}

#[test]
fn a_default_that_makes_an_old_object_invalid_is_breaking() {
    for (parent, expected) in [
        (json!({}), false),
        (json!({"maxProperties": 5}), false),
        (json!({"maxProperties": 4}), true),
        (
            json!({"oneOf": [{"required": ["colour"]}, {"required": ["shade"]}]}),
            true,
        ),
        (
            json!({"oneOf": [{"required": ["colour"]}, {"required": ["ports"]}]}),
            false,
        ),
    ] {
        let old = with_spec(parent.clone());
        let shade = json!({"properties": {"shade": {"type": "string", "default": "dark"}}});
        assert_eq!(
            breaks(&old, &patched(old.clone(), SPEC, shade)),
            expected,
            "{parent}"
        );
    }
}

#[test]
fn an_edited_rule_is_one_line_with_both_rules() {
    let rules = |rules: Value| with_spec(json!({"x-kubernetes-validations": rules}));
    let message = "a long message ".repeat(20);
    let old = rules(json!([{"rule": "self.size < 9", "message": message}, {"rule": "true"}]));
    let new = rules(json!([{"rule": "self.size\n < 5", "message": message}]));
    assert_eq!(
        verdicts(&old, &new),
        ["breaking rule .spec", "compatible rule .spec"]
    );
    let line = differences(&old, &new)[0].to_string();
    assert!(line.ends_with(": self.size < 9 -> self.size < 5"), "{line}");

    let [old, new] = ["self.size < 9", "self.size < 5"].map(|it| rules(json!([{"rule": it}])));
    assert_eq!(verdicts(&old, &new), ["breaking rule .spec"]);
    let line = differences(
        &widget(),
        &rules(json!([{"rule": "false", "message": message}])),
    );
    assert!(
        line[0].to_string().ends_with(": absent -> false"),
        "{}",
        line[0]
    );
}

#[test]
fn a_rule_that_no_old_object_can_break_is_compatible() {
    let old = with_spec(json!({
        "x-kubernetes-validations": [
            {"rule": "self.size < 50"},
            {"rule": "self.size % 5 == 0 || self.size % 7 == 0"},
            {"rule": "self.size % 2 == 0 ? has(self.ports) : true"},
        ],
        "properties": {"ports": {"maxItems": 2, "items": {
            "required": ["use"],
            "properties": {"use": {"type": "string", "enum": ["tcp", "udp"]}},
        }}},
    }));
    let with_rule = |rule: &str| {
        let text = json!({"type": "string"});
        let patch = json!({
            "x-kubernetes-validations": [{"rule": rule}],
            "properties": {
                "shade": text,
                "tone": {"type": "string", "default": "warm"},
                "ports": {"items": {"properties": {"host": text, "use": {"enum": ["quic", "tcp", "udp"]}}}},
            },
        });
        patched(old.clone(), SPEC, patch)
    };
    for harmless in [
        "!(has(self.shade) && has(self.colour))",
        "!has(self.shade) || self.shade.matches('^a')",
        "has(self.shade) ? self.colour == 'red' : true",
        "!has(self.colour) || self.colour != 'green'",
        "!has(self.colour) || self.colour in ['red', 'blue', 'green']",
        "!has(self.ports) || self.ports.all(p, has(p.host) == (p.use == 'quic'))",
        "!has(self.ports) || self.ports.filter(p, p.use == 'quic').size() <= 1",
        "!has(self.ports) || !self.ports.exists(p, has(p.host))",
        "has(self.ports) && self.ports.size() > 1 ? self.ports[1].use != 'quic' : true",
        "(has(self.ports) ? size(self.ports) : 0) + 1 <= 3",
        "self.size <= 60",
        "self.size % 3 == 0 || self.size % 5 == 0 || self.size % 7 == 0",
        "has(self.size) && self.size % 2 == 0 ? has(self.ports) : true",
    ] {
        assert!(!breaks(&old, &with_rule(harmless)), "{harmless}");
    }
    for harmful in [
        "has(self.shade)",
        "!(has(self.tone) && has(self.colour))",
        "self.colour != 'green'",
        "!has(self.colour) || self.colour != 'red'",
        "!has(self.colour) || self.colour in ['red']",
        "self.ports.all(p, !has(p.host))",
        "!has(self.ports) || self.ports.filter(p, p.use == 'tcp').size() <= 1",
        "!has(self.ports) || self.ports[0].use != 'quic'",
        "!has(self.ports) || self.ports.all(p, p.name != '')",
        "!has(self.labels) || !has(self.labels.shade)",
        "(has(self.ports) ? size(self.ports) : 0) + 1 < 3",
        "self.size < 49",
        "self.size % 3 == 0 || self.size % 5 == 0",
        "self.size % 5 == 0 && self.size % 7 == 0",
        "self.size - 1 < 60",
        "self.size == oldSelf.size",
        "self.size % 3 == 0 ? has(self.ports) : true",
        "self.(",
    ] {
        assert!(breaks(&old, &with_rule(harmful)), "{harmful}");
    }
}

#[test]
#[rustfmt::skip]
fn a_bound_that_the_old_schema_implies_is_compatible() {
    for (type_, old, new, expected) in [
        ("integer", json!({"minimum": 0, "exclusiveMinimum": true}), json!({"minimum": 1}), false),
        ("number", json!({"minimum": 0, "exclusiveMinimum": true}), json!({"minimum": 1}), true),
        ("integer", json!({"minimum": 0, "exclusiveMinimum": true}), json!({"minimum": 2}), true),
        ("number", json!({"maximum": 5}), json!({"maximum": 6, "exclusiveMaximum": true}), false),
        ("number", json!({"maximum": 5}), json!({"maximum": 5, "exclusiveMaximum": true}), true),
        ("string", json!({"pattern": "^a+$"}), json!({"pattern": "^a+$", "minLength": 1}), false),
        ("string", json!({"pattern": "^a+$"}), json!({"pattern": "^a+$", "minLength": 2}), true),
        ("string", json!({"pattern": "^a*$"}), json!({"pattern": "^a*$", "minLength": 1}), true),
        ("object", json!({"required": ["a"]}), json!({"required": ["a"], "minProperties": 1}), false),
        ("object", json!({}), json!({"minProperties": 1}), true),
    ] {
        let [before, after] = [&old, &new].map(|keywords| {
            let field = patched(json!({"type": type_}), "", keywords.clone());
            with_spec(json!({"properties": {"x": field}}))
        });
        assert_eq!(breaks(&before, &after), expected, "{type_} {old} {new}");
    }
}

#[test]
#[rustfmt::skip]
fn a_choice_of_fields_may_gain_a_new_one() {
    let each = |names: &str| Value::from_iter(names.split(' ').map(|it| json!({"required": [it]})));
    let fields = json!({"shade": {"type": "string"}, "tone": {"type": "string", "default": "warm"}});
    let one_of = |names| json!({"oneOf": each(names)});
    let not = |names: [&str; 2]| json!({"not": {"required": names}});
    for (old, new, expected) in [
        (one_of("colour ports"), one_of("colour ports shade"), false),
        (one_of("colour ports"), one_of("colour ports tone"), true),
        (one_of("colour ports"), one_of("colour ports labels"), true),
        (one_of("colour ports"), one_of("colour shade"), true),
        (json!({}), one_of("colour shade"), true),
        (json!({}), one_of("size shade"), false),
        (json!({}), not(["colour", "shade"]), false),
        (json!({}), not(["colour", "tone"]), true),
        (json!({}), not(["colour", "ports"]), true),
        (json!({"anyOf": []}), json!({"anyOf": each("colour")}), true),
        (json!({"anyOf": each("colour")}), json!({"anyOf": each("colour ports")}), false),
        (json!({"anyOf": each("colour ports")}), json!({"anyOf": each("colour")}), true),
    ] {
        let after = patched(with_spec(new.clone()), SPEC, json!({"properties": fields}));
        assert_eq!(breaks(&with_spec(old.clone()), &after), expected, "{old} {new}");
    }
}

#[test]
fn a_default_can_break_an_object_further_up() {
    for (forbidden, expected) in [("host", true), ("name", false)] {
        let not = json!({"properties": {"ports": {"items": {"required": [forbidden]}}}});
        let old = with_spec(json!({"not": not}));
        let host = json!({"properties": {"host": {"type": "string", "default": "a"}}});
        let new = patched(old.clone(), &format!("{SPEC}/properties/ports/items"), host);
        assert_eq!(breaks(&old, &new), expected, "{forbidden}");
    }
}
