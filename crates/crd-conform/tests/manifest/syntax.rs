//! Where kubectl's YAML is not that of the standard.

use crd_conform::manifest::ErrorKind;
use serde_json::json;

use crate::{only_error, values};

#[test]
fn what_kubectl_reads_is_read_alike() {
    for (yaml, expected) in [
        (
            "[kubectl, apply, -f, -]",
            json!(["kubectl", "apply", "-f", "-"]),
        ),
        ("{b:}", json!({"b:": null})),
        ("{b, 'c':1, ? d : 2}", json!({"b": null, "c": 1, "d": 2})),
        ("[a: 1, http://h:80]", json!([{"a": 1}, "http://h:80"])),
        ("\"x\ny\"#note", json!("x y")),
        ("'it''s\n\n  so '", json!("it's\nso ")),
        (
            r#""\'\x41\u00e9\ \
            b""#,
            json!("'Aé b"),
        ),
        ("\n|#note\n  x\n\n", json!("x\n")),
        (">+\n  a\n  b\n\n   c\n  d\n\n", json!("a b\n\n c\nd\n\n")),
        ("|2-\n    a\n", json!("  a")),
        ("a\n b\n\n c # d", json!("a b\nc")),
        ("\tb\t", json!("b")),
        ("[\n\ta,\n]", json!(["a"])),
        (
            "\n- &k a: 1\n  b: *k\n-\n- - c",
            json!([{"a": 1, "b": "a"}, null, ["c"]]),
        ),
        (
            "[0b-1, .5_0, .5_, ! 12, !!timestamp 2025-1-2]",
            json!([-1, 0.5, ".5_", "12", "2025-1-2"]),
        ),
    ] {
        assert_eq!(
            values(format!("v: {yaml}")),
            json!([{"v": expected}]),
            "{yaml}"
        );
    }
    assert_eq!(
        values("a: 1\n---\n\u{feff}b: 2\rc: 3")[1],
        json!({"b": 2, "c": 3})
    );
    assert_eq!(values(r#"{"a": "\ud83d\/"}"#), json!([{"a": "\u{fffd}/"}]));
}

#[test]
fn what_kubectl_cannot_read_is_refused_with_advice() {
    let long_key = format!("{}: 1", "k".repeat(1025));
    for (text, advice) in [
        ("a: 1\n\t# note\nb: 2", "a tab cannot indent"),
        ("a:\n-\tb", "a tab cannot indent"),
        ("a: [http://h?b=1]", "quote it"),
        ("a: [:8080]", "quote it"),
        ("a: */5 * * * *", "quote it"),
        ("a: &b.c 1", "need a name"),
        ("a: @b", "quote it"),
        (r#"a: "\/""#, "use single quotes"),
        (r#"a: "\ud83d\ude00""#, "use single quotes"),
        ("a:\n[1]", "indent this line"),
        ("a: b\u{2028}c", "indent this line"),
        ("a: b\u{fffe}", "U+FFFE"),
        ("a:\n  b: 1\n c: 2", "check the indentation"),
        ("a: [b,,c]", "missing"),
        ("%YAML 1.1\n", "remove it"),
        ("---#note\n", "needs a space"),
        (r#"{"a": 1e999}"#, "out of range"),
        (&long_key, "a key cannot end here"),
    ] {
        let error = only_error(text);
        assert_eq!(error.kind, ErrorKind::Syntax, "{text}");
        assert!(error.message.contains(advice), "{text}: {error}");
    }
}

#[test]
fn a_last_line_reads_as_if_it_had_its_line_break() {
    for (yaml, expected) in [
        ("|\n  x", "x\n"),
        (">\n  x\n  z", "x z\n"),
        ("|-\n  x", "x"),
        ("|+\n  x", "x\n"),
        ("|+\n  x\n  ", "x\n\n"),
        ("|+\n ", "\n"),
        ("|+", ""),
        ("|\n  x\n# end", "x\n"),
    ] {
        for end in ["", "\n", "\r\n"] {
            let text = format!("v: {yaml}{end}");
            assert_eq!(values(&text), json!([{"v": expected}]), "{text:?}");
        }
    }
}

#[test]
fn no_error_quotes_a_value() {
    for (value, mark) in [
        ("!!int hunter2", "hunter2"),
        ("!!timestamp hunter2", "hunter2"),
        ("!!binary hunter2", "hunter2"),
        ("!hunter2!x", "hunter2"),
        ("*hunter2", "hunter2"),
        ("\"hunter2", "hunter2"),
        ("\"\\qhunter2\"", "hunter2"),
        ("@hunter2", "@"),
        ("%hunter2", "%"),
        ("-.Inf", "Inf"),
        ("|hunter2", "hunter2"),
    ] {
        for text in [format!("a: {value}"), format!("{{\"a\": {value}}}")] {
            let errors = crate::read(&text).into_iter().filter_map(Result::err);
            let errors = Vec::from_iter(errors.map(|it| it.message));
            assert!(!errors.is_empty(), "{text}");
            assert!(!errors.concat().contains(mark), "{text}: {errors:?}");
        }
    }
}
