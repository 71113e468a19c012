//! What a derived CRD tends to have, and upstream's do not.

use kcrd::kinds;
use serde_json::{Value, json};
use testkit::differences;

/// The path and value of each leaf of each CRD of each release.
fn leaves() -> impl Iterator<Item = (String, Value)> {
    let crds = kinds().flat_map(|kind| kind.releases().map(move |it| (kind, it)));
    crds.flat_map(|(kind, release)| {
        let crd = serde_json::to_value(kind.crd_for(release).unwrap()).unwrap();
        let leaves = differences(&json!({}), &crd["spec"]).into_iter();
        leaves.map(move |it| (format!("{kind:?} {release} {}", it.path), it.after.unwrap()))
    })
}

#[test]
fn no_crd_has_an_empty_list_a_null_or_a_union() {
    let mut enum_values = 0;
    for (path, value) in leaves() {
        assert!(!value.is_null() && value != json!([]), "{path} is {value}");
        for keyword in [".nullable", ".oneOf[", ".allOf[", "[$ref]"] {
            assert!(!path.contains(keyword), "{path}");
        }
        if path.contains(".enum[") {
            assert!(value.is_string(), "{path} is {value}");
            enum_values += 1;
        }
    }
    assert!(enum_values > 0);
}
