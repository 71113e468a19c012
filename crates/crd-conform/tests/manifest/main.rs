//! Reading manifests. The expected values are what kubectl 1.34 prints for the same text.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod kubectl;
mod lists;
mod places;
mod syntax;

use std::fs;

use crd_conform::manifest::{Error, ErrorKind, Source, find_files, read_objects};
use serde_json::{Value, json};

fn read(text: impl AsRef<[u8]>) -> Vec<Result<Value, Error>> {
    match Source::read("in.yaml", text.as_ref()) {
        Ok(source) => source.documents().map(|d| d.map(|d| d.value)).collect(),
        Err(error) => vec![Err(error)],
    }
}

fn values(text: impl AsRef<[u8]>) -> Value {
    read(text).into_iter().map(Result::unwrap).collect()
}

#[track_caller]
fn only_error(text: impl AsRef<[u8]>) -> Error {
    let mut all = read(text);
    assert_eq!(all.len(), 1, "{all:?}");
    all.remove(0).unwrap_err()
}

/// Each document as its JSON, or as the line of its error.
fn outcomes(text: &str) -> Vec<String> {
    let line = |error: Error| format!("line {}", error.location.unwrap().line);
    read(text)
        .into_iter()
        .map(|d| d.map_or_else(line, |v| v.to_string()))
        .collect()
}

#[test]
fn scalars_get_the_types_that_kubectl_gives_them() {
    let cases = [
        (
            "[yes, Y, n, Off, oN, 'yes']",
            json!([true, true, false, false, "oN", "yes"]),
        ),
        ("[NULL, ~, nULL]", json!([null, null, "nULL"])),
        (
            "[0644, 0o17, 0x1F, -0b11, 1_000, 08, +1]",
            json!([420, 15, 31, -3, 1000, 8, 1]),
        ),
        (
            "[1.0, 1e3, .5, 5., 1_0.5, -0.0, 1e21]",
            json!([1, 1000, 0.5, 5, 10.5, 0, 1e21]),
        ),
        (
            "[1:30, 2001-01-01, 1e999, _1, ._5]",
            json!(["1:30", "2001-01-01", "1e999", "_1", "._5"]),
        ),
        (
            "[0x, +-1, 0x-1, 0x+1, -inf, +nan]",
            json!(["0x", "+-1", "0x-1", "0x+1", "-inf", "+nan"]),
        ),
        (
            "[!!str 1, !!int '1', !x 1, !!binary aGk=, !!bool 'yes']",
            json!(["1", 1, "1", "hi", true]),
        ),
        (
            "{on: a, 0x10: b, 1.10: c}",
            json!({"true": "a", "16": "b", "1.1": "c"}),
        ),
        ("[\n1,\n2\n]", json!([1, 2])),
        ("", json!(null)),
    ];
    for (yaml, expected) in cases {
        assert_eq!(
            values(format!("v: {yaml}")),
            json!([{"v": expected}]),
            "{yaml}"
        );
    }
}

#[test]
fn what_kubectl_refuses_is_an_error() {
    let cases = [
        ".inf", "{~: a}", "{[a]: b}", "!!int a", "{<<: 1}", "&a [*a]", "*b", "'\u{1}'",
    ];
    for yaml in cases {
        let error = only_error(format!("a: 1\nv: {yaml}"));
        assert_eq!(
            (error.kind, error.location.unwrap().line),
            (ErrorKind::Syntax, 2),
            "{yaml}"
        );
    }
}

#[test]
fn merge_keys_apply_in_the_order_of_the_text() {
    let text = "a: &a {p: 1, q: 2}\nb: {p: 5, <<: *a}\nc: {<<: *a, p: 5}\nd: {<<: [{p: 7}, *a]}";
    let p = |p| json!({"p": p, "q": 2});
    let objects = Source::new("in", text).objects().unwrap();
    assert_eq!(
        objects,
        [json!({"a": p(1), "b": p(1), "c": p(5), "d": p(7)})]
    );
}

#[test]
fn encodings_and_line_ends_do_not_change_the_result() {
    let text = "# é\n---\na: é\nb: |\n  x\n  z\n--- # two\n---\nc: 1\n...\n";
    let expected = json!([{"a": "é", "b": "x\nz\n"}, {"c": 1}]);
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    assert_eq!(values(text), expected);
    assert_eq!(values(&marked), expected);
    assert_eq!(values(utf16(u16::to_le_bytes)), expected);
    assert_eq!(values(utf16(u16::to_be_bytes)), expected);
    assert_eq!(
        only_error(&utf16(u16::to_le_bytes)[2..]).kind,
        ErrorKind::Encoding
    );
}

#[test]
fn bytes_that_are_not_utf8_matter_only_in_values() {
    assert_eq!(values(b"# caf\xe9\na: 1"), json!([{"a": 1}]));
    let error = only_error(b"a: 1\nb: caf\xe9");
    assert_eq!(
        error.to_string(),
        "in.yaml:2:7: these bytes are not UTF-8; save the file as UTF-8"
    );
}

#[test]
fn a_broken_document_does_not_hide_the_others() {
    let (a, b) = (r#"{"a":1}"#, r#"{"b":2}"#);
    assert_eq!(outcomes("a: 1\n---\nx: 'open\n---\nb: 2"), [a, "line 3", b]);
    assert_eq!(outcomes("a: 1\n--- text\nb: 2"), [a, "line 2", b]);
    assert_eq!(outcomes("a: 1\n...\nlost: 1\n---\nb: 2"), ["line 3", b]);
    assert_eq!(
        outcomes(&format!("{a}\n{{\"x\":,}}\n{b}")),
        [a, "line 2", b]
    );
    assert_eq!(outcomes(&format!("{{\"x\" 1}}\n{b}")), ["line 1", b]);
}

#[test]
fn json_objects_may_follow_each_other_or_be_yaml() {
    assert_eq!(
        values(r#"{"a":1.0}{"b":"\ud83d\ude00"} "#),
        json!([{"a": 1}, {"b": "😀"}])
    );
    assert_eq!(
        values("{\"a\":1}\n---\n{b: 2,}"),
        json!([{"a": 1}, {"b": 2}])
    );
}

#[test]
fn lists_give_their_items() {
    let typed = "apiVersion: x/v1\nkind: AList\nitems:\n- {a: 1}\n- {kind: B}";
    let expected = json!([{"apiVersion": "x/v1", "kind": "A", "a": 1}, {"kind": "B"}]);
    assert_eq!(values(typed), expected);
    assert_eq!(values("apiVersion: v1\nkind: List\nitems: null"), json!([]));
    assert_eq!(
        values("apiVersion: x/v1\nkind: AllowList")[0]["kind"],
        "AllowList"
    );
}

#[test]
fn an_unrendered_template_is_named() {
    for text in [
        "a: 1\nb: {{ .Values.b }}",
        "a: 1\nb: {{ .Release.Name }}-x",
        "\n{{- if .Values.on }}\na: 1\n{{- end }}",
        "a:\n  {{- toYaml .Values.a | nindent 2 }}\nb: 1",
    ] {
        let error = only_error(text);
        assert_eq!(
            (error.kind, error.location.unwrap().line),
            (ErrorKind::Template, 2),
            "{text}"
        );
    }
    assert_eq!(
        only_error("a: '{{ $labels.job }}'\nb: c: d").kind,
        ErrorKind::Syntax
    );
}

#[test]
fn input_past_a_limit_is_refused() {
    let mut laughs = String::from("a0: &a0 [x, x]\n");
    for n in 1..40 {
        laughs += &format!("a{n}: &a{n} [*a{0}, *a{0}]\n", n - 1);
    }
    let long_text = format!("a: &a {}\nb: [{}]", "x".repeat(1 << 20), "*a, ".repeat(17));
    let nested = |n, inner: &str| format!("{}{inner}{}", "[".repeat(n), "]".repeat(n));
    let deep_alias = format!("a: &a {}\nb: {}", nested(120, ""), nested(120, "*a"));
    let deep_json = format!("{{\"a\":{}}}", nested(100_000, ""));
    let wide_json = format!("{{\"a\":[{}0]}}", "0,".repeat(2_000_000));
    let many_maps = format!("[{}]", "{},".repeat(250_000));
    for text in [
        many_maps,
        laughs,
        long_text,
        nested(100_000, ""),
        deep_alias,
        deep_json,
        wide_json,
    ] {
        assert_eq!(only_error(&text).kind, ErrorKind::Limit, "{}", &text[..20]);
    }
    let common = format!("a: &a {{b: 1}}\nc: [{}]", "*a, ".repeat(5000));
    assert_eq!(values(common)[0]["c"][4999]["b"], 1);

    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((256 << 20) + 1).unwrap();
    assert_eq!(
        Source::open(file.path()).unwrap_err().kind,
        ErrorKind::Limit
    );
}

#[test]
fn folders_are_read_in_the_order_of_names() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["b.YML", "a/z.json", "c.yaml", "notes.md", ".git/x.yaml"] {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, json!({"name": name}).to_string()).unwrap();
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink(folder.path(), folder.path().join("a/loop")).unwrap();
    let objects = read_objects(folder.path()).unwrap();
    let names: Vec<_> = objects.iter().map(|object| &object["name"]).collect();
    assert_eq!(names, ["a/z.json", "b.YML", "c.yaml"]);
    assert_eq!(find_files(folder.path().join("notes.md")).len(), 1);

    fs::write(folder.path().join("d.yaml"), "- 1").unwrap();
    let error = read_objects(folder.path()).unwrap_err();
    assert!(
        error
            .to_string()
            .contains("d.yaml:1:1: the document is not an object"),
        "{error}"
    );
    assert_eq!(
        read_objects("missing.yaml").unwrap_err().kind,
        ErrorKind::Io
    );
}

#[test]
fn no_text_panics_or_loops() {
    let parts = [
        "a", ": ", "\n", "  ", "- ", "---", "...", "{", "}", "[", "]", "\"", ",", "&x ", "*x",
        "<<", "é", "\r", "{{", "|", "#", "\u{feff}", "? ", "\"a\":", "1",
    ];
    let mut random = fastrand::Rng::with_seed(5);
    let (mut good, mut bad) = (0, 0);
    for _ in 0..5000 {
        let text: String = (0..random.usize(..16))
            .map(|_| parts[random.usize(..parts.len())])
            .collect();
        let source = Source::new("in", text);
        for next in source.documents() {
            match next {
                Ok(document) => {
                    assert!(document.locate("a[0].a").line >= 1);
                    good += usize::from(document.duplicate_keys().is_empty());
                }
                Err(error) => bad += usize::from(error.location.is_some()),
            }
        }
    }
    assert!(good > 500 && bad > 500, "{good} {bad}");
}

#[test]
fn what_a_paste_or_an_editor_leaves_is_named() {
    for (text, line, cause) in [
        ("```yaml\na: 1\n```\n", 1, "Markdown fence"),
        ("// web\n{\n  \"a\": 1\n}\n", 1, "`//` comments"),
        ("a: 1\r---\rb: 2\r", 1, "not CR"),
        ("a:\n  b:\u{a0}1\n  c: 2\n", 2, "no-break space"),
    ] {
        let error = only_error(text);
        assert!(error.message.contains(cause), "{error}");
        assert_eq!(error.location.unwrap().line, line, "{error}");
    }
}
