//! Changes whose verdict depends on what the old schema allowed.

use crd_conform::structural::{Crd, Options};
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
        ("object", json!({"required": ["a", "b"]}), json!({"required": ["a", "b"], "minProperties": 2}), false),
        ("object", json!({"required": ["a", "a"]}), json!({"required": ["a"], "minProperties": 2}), true),
        ("integer", json!({"minimum": 1, "maximum": 3}), json!({"enum": [1, 2, 3]}), false),
        ("integer", json!({"minimum": 1, "maximum": 3}), json!({"enum": [1, 3]}), true),
        ("number", json!({"minimum": 1, "maximum": 2}), json!({"enum": [1, 2]}), true),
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
    assert_rows(
        "- [true, {enum: [[{}]], items: {}}, {enum: [[{}]], items: {properties: {a: {default: 1}}}}]",
    );
}

/// Each row has whether it breaks, and the old and the new schema of a field.
#[track_caller]
fn assert_rows(rows: &str) {
    let rows = rows.replace("RULES", "x-kubernetes-validations");
    let rows: Vec<(bool, Value, Value)> = serde_json::from_value(testkit::yaml(&rows)).unwrap();
    let field = |it: &Value| with_spec(json!({"properties": {"x": it}}));
    let wrong = rows
        .iter()
        .filter(|it| breaks(&field(&it.1), &field(&it.2)) != it.0);
    let wrong = Vec::from_iter(wrong.map(|it| format!("{}: {} -> {}", it.0, it.1, it.2)));
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn strings_are_compared_as_languages() {
    assert_rows(
        r"
- [false, {pattern: '^[a-zSA-Z]+$'}, {pattern: '^[a-zA-Z]+$'}]
- [false, {pattern: '^\d{1,3}(ms|s)$'}, {pattern: '^[0-9]+(h|m?s)$'}]
- [true, {pattern: '^[0-9]+(h|m?s)$'}, {pattern: '^\d{1,3}(ms|s)$'}]
- [false, {pattern: '^ab$'}, {pattern: b}]
- [true, {pattern: b}, {pattern: '^.*b.*$'}]
- [false, {pattern: b}, {pattern: '(?s)^.*b.*$'}]
- [true, {pattern: '^a|b$'}, {pattern: '^(a|b)$'}]
- [true, {pattern: '^\pL$'}, {pattern: '^\w$'}]
- [false, {pattern: '^k$'}, {pattern: '(?i)^K$'}]
- [true, {pattern: '(?i)^k$'}, {pattern: '^[kK]$'}]
- [true, {pattern: '^aéa$'}, {pattern: '\B'}]
- [true, {pattern: '^a$'}, {pattern: '('}]
- [true, {pattern: '^[ab]*a[ab]{30}$'}, {pattern: '^[ab]*a[ab]{29}a$'}]
- [true, {pattern: '^a*$'}, {pattern: '^a+$'}]
- [false, {pattern: '^a*$', minLength: 1}, {pattern: '^a+$'}]
- [false, {pattern: '^[a-z]+$', maxLength: 63}, {pattern: '^[a-z]{1,63}$'}]
- [true, {pattern: '^[a-z]+$', maxLength: 64}, {pattern: '^[a-z]{1,63}$'}]
- [false, {pattern: '^é{2,5}$'}, {minLength: 2, maxLength: 5}]
- [true, {pattern: '^é{2,5}$'}, {maxLength: 4}]
- [true, {pattern: '^é{2,5}$'}, {minLength: 3}]
- [true, {pattern: '^é{2,5}'}, {maxLength: 5}]
- [false, {type: string, pattern: '^(a-b|c\.d|)$'}, {type: string, enum: [a-b, c.d, '']}]
- [true, {type: string, pattern: '^(a-b|c.d)$'}, {type: string, enum: [a-b, c.d]}]
- [true, {type: string, pattern: '^a$', nullable: true}, {type: string, enum: [a], nullable: true}]
",
    );
}

#[test]
fn each_branch_of_an_all_of_may_become_looser() {
    assert_rows(
        "
- [false, {allOf: [{enum: [a]}, {enum: [a]}]}, {allOf: [{enum: [a, b]}, {enum: [a, b]}]}]
- [true, {allOf: [{enum: [a, b]}, {enum: [a, b]}]}, {allOf: [{enum: [a, b]}, {enum: [a]}]}]
- [false, {maxLength: 3, pattern: '^a'}, {allOf: [{maxLength: 4}, {pattern: a}]}]
- [true, {maxLength: 3}, {allOf: [{maxLength: 2}]}]
- [true, {allOf: [{maximum: 3}]}, {allOf: [{maximum: 3, exclusiveMaximum: true}]}]
",
    );
}

#[test]
fn a_size_that_the_old_fields_imply_is_compatible() {
    assert_rows(
        "
- [false, {type: object, properties: {a: {}, b: {}}}, {type: object, properties: {a: {}, b: {}}, maxProperties: 2}]
- [true, {type: object, properties: {a: {}, b: {}}}, {type: object, properties: {a: {}, b: {}}, maxProperties: 1}]
- [false, {type: object, properties: {a: {}}}, {type: object, properties: {a: {}, b: {}}, maxProperties: 1}]
- [true, {type: object, properties: {a: {}}}, {type: object, properties: {a: {}, b: {default: 1}}, maxProperties: 1}]
- [true, {type: object, additionalProperties: true}, {type: object, additionalProperties: true, maxProperties: 9}]
- - true
  - {type: object, x-kubernetes-preserve-unknown-fields: true}
  - {type: object, x-kubernetes-preserve-unknown-fields: true, maxProperties: 9}
- - true
  - {type: object, x-kubernetes-embedded-resource: true, properties: {a: {}}}
  - {type: object, x-kubernetes-embedded-resource: true, properties: {a: {}}, maxProperties: 1}
- - false
  - {x-kubernetes-list-type: set, items: {enum: [a, b]}}
  - {x-kubernetes-list-type: set, items: {enum: [a, b]}, maxItems: 2}
- [true, {items: {enum: [a, b]}}, {items: {enum: [a, b]}, maxItems: 2}]
",
    );
}

#[test]
#[rustfmt::skip]
fn a_keyword_may_take_the_place_of_a_rule() {
    for (type_, rule, keywords, expected) in [
        ("string", "V in ['a', 'b']", "enum: [a, b]", false),
        ("string", "V == 'a' || 'b' == V", "enum: [a, b, c]", false),
        ("string", "V in ['a', 'b'] && V.size() > 0", "enum: [a, b]", false),
        ("string", "V in ['a', 'b']", "enum: [a]", true),
        ("string", "V in ['a', 'b'] || V.size() > 9", "enum: [a, b]", true),
        ("string", "V != 'c'", "enum: [a, b]", true),
        ("string", r"V.matches(r'^\d$')", r"pattern: '^\d$'", false),
        ("string", "V.matches('^a')", "pattern: '^a$'", true),
        ("string", "V != ''", "minLength: 1", false),
        ("string", "V != ''", "minLength: 2", true),
        ("string", "V.size() < 64", "maxLength: 63", false),
        ("string", "V.size() <= 64", "maxLength: 63", true),
        ("string, format: byte", "V.size() <= 63", "maxLength: 63", true),
        ("string, nullable: true", "V in ['a']", "enum: [a]", true),
        ("integer", "V in [1, 3]", "enum: [1, 3]", false),
        ("integer", "V > 0 && V <= 9", "minimum: 1, maximum: 9", false),
        ("integer", "V >= 0", "minimum: 0, exclusiveMinimum: true", true),
        ("number", "V > 0", "minimum: 1", true),
        ("array", "size(V) > 0", "minItems: 1", false),
        ("object", "has(V.a__dash__b)", "required: [a-b]", false),
        ("object", "has(V.a) || has(V.b)", "required: [a]", true),
    ] {
        let [old, new] = ["", keywords].map(|it| format!("type: {type_}, {it}"));
        let rules = |around: &str, name: &str| {
            json!([{"rule": around.replace('R', &rule.replace('V', name))}])
        };
        let (own, parent) = (rules("R", "self"), rules("!has(self.v) || (R)", "self.v"));
        let (list, other) = (rules("self.all(it, R)", "it"), rules("self.exists(it, R)", "it"));
        assert_rows(&format!(
            "
- [{expected}, {{RULES: {own}, {old}}}, {{{new}}}]
- - {expected}
  - {{type: object, RULES: {parent}, properties: {{v: {{{old}}}}}}}
  - {{type: object, properties: {{v: {{{new}}}}}}}
- [{expected}, {{type: array, RULES: {list}, items: {{{old}}}}}, {{type: array, items: {{{new}}}}}]
- [true, {{type: array, RULES: {other}, items: {{{old}}}}}, {{type: array, items: {{{new}}}}}]
"
        ));
    }
}

#[test]
fn a_rule_about_a_new_field_is_tried_on_its_default() {
    let fields = testkit::yaml(
        "
mode: {type: string, default: fast}
retries: {type: integer, default: 3}
paused: {type: boolean, default: false}
hosts: {type: array, items: {type: string}, default: []}
limits: {type: object, default: {}, properties: {cpu: {type: integer, default: 2}, io: {type: integer}}}
note: {type: string}
",
    );
    for (rule, expected) in [
        ("self.mode in ['fast', 'slow']", false),
        ("self.mode != 'slow' || has(self.colour)", false),
        ("self.mode != 'fast' || has(self.colour)", true),
        ("self.mode.matches('^f') && self.mode.size() == 4", false),
        ("self.mode.startsWith('s')", true),
        ("self.retries <= 5 && !self.paused", false),
        ("self.retries < 3", true),
        ("self.retries <= self.size", true),
        ("self.paused ? has(self.note) : true", false),
        ("self.hosts.all(it, isIP(it))", false),
        ("self.hosts.exists(it, true)", true),
        ("self.limits.cpu == 2 && !has(self.limits.io)", false),
        ("self.limits.io > 0", true),
        (
            "self.?note.orValue('a') == 'a' && self.?mode.hasValue()",
            false,
        ),
        ("self.?mode.orValue('slow') == 'slow'", true),
    ] {
        let patch = json!({"properties": fields, "x-kubernetes-validations": [{"rule": rule}]});
        assert_eq!(breaks(&widget(), &with_spec(patch)), expected, "{rule}");
    }
}

#[test]
fn a_rule_may_gain_a_guard_or_an_alternative() {
    assert_rows(
        r#"
- - false
  - type: object
    properties: &cookie {c: {type: object, properties: {life: {type: string, default: short}}}, t: {}}
    RULES: [{rule: "!has(self.c.life) || self.c.life != 'long' || has(self.t)"}]
  - type: object
    properties: *cookie
    RULES: [{rule: "!has(self.c) || !has(self.c.life) || self.c.life != 'long' || has(self.t)"}]
- - false
  - {type: array, items: {type: string}, RULES: [{rule: "self.all(a, isIP(a))"}]}
  - {type: array, items: {type: string}, RULES: [{rule: "self.all(b, isCIDR(b) || isIP(b))"}]}
- - true
  - {type: array, items: {type: string}, RULES: [{rule: "self.all(a, isCIDR(a) || isIP(a))"}]}
  - {type: array, items: {type: string}, RULES: [{rule: "self.all(a, isIP(a))"}]}
- - false
  - {type: string, RULES: [{rule: "isURL(self) ? isIP(self) : true"}]}
  - {type: string, RULES: [{rule: "isURL(self) ? isIP(self) || isCIDR(self) : true"}]}
- - false
  - {type: string, RULES: [{rule: "self.split('/').all(a, a != 'a')"}]}
  - {type: string, RULES: [{rule: "self.split('/').all(a, a != 'a' || isIP(a))"}]}
- - false
  - {type: object, additionalProperties: {}, RULES: [{rule: "self.all(k, k in ['a', 'b'] || isIP(k))"}]}
  - {type: object, additionalProperties: {}, RULES: [{rule: "self.all(k, k in ['c', 'a', 'b'] || isIP(k))"}]}
- [true, {type: string}, {type: string, RULES: [{rule: "int(self) > 0 ? true : true"}]}]
- [false, {type: string, pattern: '^a+$'}, {type: string, RULES: [{rule: "self.matches('^a')"}]}]
- [true, {type: string, pattern: '^a*$'}, {type: string, RULES: [{rule: "self.matches('^a')"}]}]
"#,
    );
}

/// A condition on the fields that [`no_rule_is_called_harmless_that_refuses_an_old_object`] has.
fn random_condition(random: &mut fastrand::Rng, depth: u8) -> String {
    let atoms = "has(self.a);has(self.s);has(self.l);self.a > 0;self.a <= 1;self.a == 1;1 / self.a == 1;\
                 self.a in [0, 2];self.a < self.n;self.s == 'x';self.s != '';self.s in ['', 'x'];\
                 size(self.s) > 1;self.l.all(i, i > 0);self.l.exists(i, i == self.a);self.l[0] > 0;\
                 self.l.all(i, i > 0 || self.a > 0);size(self.l) == 0;self.?a.orValue(0) == 0";
    if depth == 0 {
        return random
            .choice(Vec::from_iter(atoms.split(';')))
            .unwrap()
            .to_owned();
    }
    let [a, b, c] = [(); 3].map(|()| random_condition(random, depth - 1));
    match random.u8(..8) {
        0 => format!("!({a})"),
        1 => format!("({a} && {b})"),
        2..=4 => format!("({a} || {b})"),
        5 => format!("({a} ? {b} : {c})"),
        6 => format!("(({a}) == ({b}))"),
        _ => a,
    }
}

#[test]
fn no_rule_is_called_harmless_that_refuses_an_old_object() {
    let values = testkit::yaml("{a: [0, 1, 2], s: ['', x, xy], l: [[], [0], [1, 2]]}");
    let mut specs = vec![json!({"size": 1})];
    for (name, values) in values.as_object().unwrap() {
        for value in values.as_array().unwrap() {
            let without = specs.iter().filter(|it| it.get(name).is_none()).cloned();
            let with = without.map(|it| patched(it, "", json!({name: value})));
            specs.extend(Vec::from_iter(with));
        }
    }
    let fields =
        "{a: {type: integer}, s: {type: string}, l: {type: array, items: {type: integer}}}";
    let crd = |rule: &str, n: Value| {
        let fields = patched(testkit::yaml(fields), "", json!({"n": n}));
        with_spec(json!({"properties": fields, "x-kubernetes-validations": [{"rule": rule}]}))
    };
    let accepts = |crd: &Crd, spec: &Value| {
        let mut object = json!({
            "apiVersion": "example.com/v1", "kind": "Widget", "metadata": {"name": "w"}, "spec": spec,
        });
        crd.judge(&mut object, Options::default()).is_accepted()
    };
    let (mut random, mut proven) = (fastrand::Rng::with_seed(5), 0);
    for _ in 0..1000 {
        let depths = [random.u8(..3), random.u8(..3)];
        let [was, other] = depths.map(|it| random_condition(&mut random, it));
        let is = match random.u8(..4) {
            0 => format!("{other} || {was}"),
            1 => format!("{other} ? {was} : true"),
            2 => was.replacen("||", &format!("|| {other} &&"), 1) + " || false",
            _ => other,
        };
        let old = crd(&was.replace("self.n", "1"), Value::Null);
        let new = crd(&is, json!({"type": "integer", "default": 1}));
        if !breaks(&old, &new) {
            proven += 1;
            let [old, new] = [old, new].map(|it| Crd::new(&it).unwrap());
            let broken = specs
                .iter()
                .find(|it| accepts(&old, it) && !accepts(&new, it));
            assert_eq!(broken, None, "{was} -> {is}");
        }
    }
    assert!((200..800).contains(&proven), "{proven}");
}
