//! Decoding and encoding lose nothing and invent nothing.

use crd_conform::structural::{Options, Schema};
use serde_json::{Value, json};
use testkit::{Difference, assert_none, assert_same, corpus, differences};

use crate::cases::{CASES, Case};
use crate::typed;

fn changes(case: &Case, object: &Value) -> Vec<Difference> {
    let written = case.version.round_trip(object);
    differences(object, &written.unwrap_or_else(|it| panic!("{case}: {it}")))
}

#[test]
fn every_version_of_every_release_comes_back_as_it_went() {
    for case in CASES.iter() {
        let schema = Schema::new(&case.schema).unwrap();
        for seed in 0..8 {
            let (object, context) = (case.valid(seed), format!("{case}, seed {seed}"));
            let options = Options::default().status(true).schemaless(true);
            let verdict = schema.judge(&mut object.clone(), options);
            assert!(verdict.findings.is_empty(), "{context}: {verdict}");
            assert_none(&changes(case, &object), context);
        }
    }
}

#[test]
fn lossless_changes_only_what_it_is_told_to() {
    for it in typed::all() {
        for seed in 1..5 {
            let mut object = it.case.hostile(seed);
            object["spec"]["novelty"] = json!([{ "a": null }]);
            object["metadata"]["novelty"] = true.into();
            let written = (it.renamed)(&object, "renamed");
            object["metadata"]["name"] = "renamed".into();
            assert_same(&object, &written, format_args!("{}, seed {seed}", it.case));
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn shared_every_stored_object_comes_back_as_it_went() {
    let mut count = 0;
    for entry in [corpus("filled"), corpus("manifests")].concat() {
        let Some(object) = entry.get("stored") else {
            continue;
        };
        count += 1;
        let text = |name: &str| object[name].as_str().unwrap();
        let case = Case::of(text("apiVersion"), text("kind"));
        let found = changes(case, object);
        assert_none(&found, format_args!("{case}, from {}", entry["source"]));
    }
    assert!(count > 200, "only {count} stored objects");
}
