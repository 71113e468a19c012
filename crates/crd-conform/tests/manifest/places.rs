//! From paths back to the text.

use crd_conform::manifest::{ErrorKind, Pieces, Source};
use crd_conform::{FieldPath, Segment};
use serde_json::json;

fn field(names: &[&str]) -> FieldPath {
    let segment = |name: &&str| {
        name.parse()
            .map_or(Segment::Field((*name).into()), Segment::Index)
    };
    names.iter().map(segment).collect()
}

#[test]
fn paths_lead_to_lines_and_columns() {
    let source = Source::new(
        "in",
        "x: 1\n---\n# note\nbase: &b\n  image: i\nspec:\n  labels:\n    a.b/c: 1\n    a: 2\n  list:\n  - name: n\n  - <<: *b\n",
    );
    let document = source.documents().nth(1).unwrap().unwrap();
    for (path, place) in [
        ("", "4:1"),
        ("spec.labels.a.b/c", "8:5"),
        ("spec.labels[a.b/c]", "8:5"),
        ("spec.labels.a", "9:5"),
        ("spec.list[0].name", "11:5"),
        ("spec.list[1].image", "5:3"),
        ("spec.list[1].missing.deeper", "12:5"),
        ("spec.list[7]", "10:3"),
    ] {
        assert_eq!(document.locate(path).to_string(), place, "{path}");
    }
    assert_eq!(source.line(8), Some("    a.b/c: 1"));
}

#[test]
fn json_and_list_items_are_located_too() {
    let text =
        "{\"é\":1} {\"apiVersion\":\"v1\",\"kind\":\"List\",\"items\":[{\"a\":1},\n\t{\"a\":2}]}";
    let source = Source::new("in", text);
    let places: Vec<_> = source
        .documents()
        .map(|d| d.unwrap().locate("a").to_string())
        .collect();
    assert_eq!(places, ["1:2", "1:52", "2:3"]);
}

#[test]
fn duplicate_keys_are_reported_and_the_last_wins() {
    for (text, place) in [
        ("s:\n- a: 1\n  a: 2", "3:3"),
        (r#"{"s":[{"a":1,"a":2}]}"#, "1:14"),
    ] {
        let source = Source::new("in", text);
        let document = source.documents().next().unwrap().unwrap();
        assert_eq!(document.value, json!({"s": [{"a": 2}]}));
        let keys = document.duplicate_keys();
        let keys: Vec<_> = keys
            .iter()
            .map(|k| format!("{} {}", k.path, k.location))
            .collect();
        assert_eq!(keys, [format!("s[0].a {place}")]);
        assert_eq!(source.objects().unwrap_err().kind, ErrorKind::DuplicateKey);
    }
}

#[test]
fn segments_tell_a_dotted_key_from_nested_ones() {
    let dotted = "a.".repeat(100_000);
    let source = Source::new("in", format!("a.b: 1\na:\n  b: 2\n? {dotted}\n: 3"));
    let document = source.documents().next().unwrap().unwrap();
    assert_eq!(document.locate_field(&field(&["a.b"])).line, 1);
    assert_eq!(document.locate_field(&field(&["a", "b"])).line, 3);
    assert_eq!(document.locate_field(&field(&[&dotted])).line, 4);
    assert_eq!(document.locate(&dotted).line, 4);
}

#[test]
fn spans_hold_the_key_and_the_value_alone() {
    let text = "x: 1\n---\n\"a\": !!str 'é' # note\nb:\n- {c: d}\n- |\n  e\n\nf:\ng: h\n  i\n\n";
    let source = Source::new("in", text);
    let document = source.documents().nth(1).unwrap().unwrap();
    let written = |names| {
        let span = document.span(&field(names))?;
        Some((span.key.map_or("", |key| &text[key]), &text[span.value]))
    };
    assert_eq!(written(&["a"]), Some(("\"a\"", "!!str 'é'")));
    assert_eq!(written(&["b"]), Some(("b", "- {c: d}\n- |\n  e")));
    assert_eq!(written(&["b", "0"]), Some(("", "{c: d}")));
    assert_eq!(written(&["f"]), Some(("f", "")));
    assert_eq!(written(&["g"]), Some(("g", "h\n  i")));
    assert_eq!(written(&["b", "2"]), None);
    assert_eq!(document.range(), Some(9..text.len()));
}

#[test]
fn json_that_is_no_yaml_keeps_its_places() {
    let source = Source::new("in", "{\"a\": \"\u{80}\\/\",\n \"b\": 1,\n \"b\": 2}");
    let document = source.documents().next().unwrap().unwrap();
    assert_eq!(document.duplicate_keys()[0].location.to_string(), "3:2");
    assert_eq!(document.locate("a").to_string(), "1:2");
}

#[test]
fn only_so_many_repeats_are_reported() {
    let repeats = |text: String| {
        let source = Source::new("in", text);
        let document = source.documents().next().unwrap().unwrap();
        document.duplicate_keys().len()
    };
    assert_eq!(repeats("a: 1\n".repeat(5000)), 1000);
    let long = "k".repeat(1 << 20);
    assert_eq!(
        repeats(format!("? {long}\n:\n{}", "  a: 1\n".repeat(5000))),
        3
    );
}

#[test]
fn every_line_is_found_in_a_long_text() {
    let lines: Vec<_> = (0..400)
        .map(|n| format!("#{}", "é".repeat(n * 7 % 300)))
        .collect();
    let source = Source::new("in", lines.join("\r\n"));
    for (number, line) in (1..).zip(&lines) {
        assert_eq!(source.line(number), Some(line.as_str()));
    }
    assert_eq!([source.line(0), source.line(401)], [None, None]);
}

#[test]
fn pieces_give_the_documents_and_lines_of_the_whole() {
    let outcomes = |source: &Source| -> Vec<_> {
        let place = |document: crd_conform::manifest::Document| {
            let at = document.locate("b");
            (at, source.line(at.line).map(String::from), document.value)
        };
        source.documents().map(|it| it.map(place)).collect()
    };
    let padding = "x".repeat(500);
    let yaml = (0..400).map(|n| format!("a: {padding}\nb: {n}\n---\n[\n--- x\n"));
    let json = (0..400).map(|n| format!("{{\n\"a\": \"{padding}\\/\",\n \"b\": {n}\n}}\n"));
    for text in [yaml.collect::<String>(), json.collect()] {
        let pieces: Vec<_> = Pieces::new("in", text.as_bytes())
            .map(Result::unwrap)
            .collect();
        assert_eq!(pieces.len(), 4);
        let in_pieces: Vec<_> = pieces.iter().flat_map(outcomes).collect();
        assert_eq!(in_pieces, outcomes(&Source::new("in", text)));
    }
}
