//! A `List` is read an item at a time.

use crd_conform::manifest::{ErrorKind, Source};
use serde_json::json;

use crate::{outcomes, read, values};

#[test]
fn the_kind_may_stand_before_or_after_the_items() {
    for text in [
        "apiVersion: v1\nkind: List\nitems:\n- a: 1\n- a: 2",
        "apiVersion: v1\nitems:\n  - a: 1\n  - {a: 2}\nkind: List",
        r#"{"apiVersion": "v1", "items": [{"a": 1}, {"a": 2}], "kind": "List"}"#,
        "apiVersion: v1\nkind: List\nitems: &all [a: 1, a: 2]",
        "apiVersion: v1\nkind: List\nitems:\n- {apiVersion: v1, kind: List, items: [a: 1]}\n- a: 2",
    ] {
        assert_eq!(values(text), json!([{"a": 1}, {"a": 2}]), "{text}");
    }
    assert_eq!(
        values("items: [&x 1, 2]\nkind: Basket\nlast: *x"),
        json!([{"items": [1, 2], "kind": "Basket", "last": 1}])
    );
}

#[test]
fn items_share_anchors() {
    let text = "apiVersion: v1\nitems:\n- a: &x 1\n- a: *x\n- a: &x 2\n- a: *x\nkind: List";
    assert_eq!(
        values(text),
        json!([{"a": 1}, {"a": 1}, {"a": 2}, {"a": 2}])
    );
}

#[test]
fn a_bad_value_spoils_its_item_and_bad_syntax_the_list() {
    let list = |middle| format!("apiVersion: v1\nkind: List\nitems:\n- 1\n- {middle}\n- 3");
    assert_eq!(outcomes(&list("{a: [.inf], b: 1}")), ["1", "line 5", "3"]);
    assert_eq!(outcomes(&list("a: b: c")), ["line 5"]);
}

#[test]
fn the_limit_on_values_holds_for_each_item() {
    // Aliases make the values, since they are quicker to count than to parse.
    let thousand = format!("[{}]", "0,".repeat(990));
    let items = "- *a\n".repeat(2100);
    let text = format!("apiVersion: v1\nkind: List\nitems:\n- &a {thousand}\n{items}");
    let source = Source::new("in", text);
    assert_eq!(source.documents().filter(Result::is_ok).count(), 2101);
    let one = format!("a: &a {thousand}\nb:\n{items}");
    assert_eq!(read(one).remove(0).unwrap_err().kind, ErrorKind::Limit);
}

#[test]
fn each_item_has_its_own_repeats_and_the_first_has_those_of_the_list() {
    let text = "apiVersion: v1\nkind: List\nitems:\n- {}\n- {}\n- {a: 1, a: 2}\nkind: List";
    let source = Source::new("in", text);
    let paths = |document: crd_conform::manifest::Document| -> Vec<_> {
        document
            .duplicate_keys()
            .into_iter()
            .map(|it| it.path)
            .collect()
    };
    let found: Vec<_> = source.documents().map(|it| paths(it.unwrap())).collect();
    assert_eq!(found, [vec!["kind"], vec![], vec!["a"]]);
}

#[test]
fn documents_are_counted_however_they_are_packed() {
    let list = |key, items: String| format!("apiVersion: v1\nkind: List\n{key}: [{items}]");
    for text in [
        "a: 1\n---\n".repeat(5),
        "{\"a\":1}\n".repeat(5),
        "{}".repeat(5),
        list("items", "{},".repeat(5)),
        list("\"\\x69tems\"", "{},".repeat(5)),
        list("!!binary aXRlbXM=", "{},".repeat(5)),
        format!("a: 1\n---\n{}", list("items", "{},".repeat(4))),
    ] {
        let source = Source::new("in", text.as_str());
        let counts = [9, 5, 2].map(|most| source.count_documents(most));
        assert_eq!(counts, [5, 5, 3], "{text}");
    }
}
