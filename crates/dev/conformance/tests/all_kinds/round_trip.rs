//! Decoding and encoding lose nothing and invent nothing.

use crd_conform::structural::{Options, Schema};
use k8s_openapi::jiff::Timestamp;
use serde_json::{Value, json};
use testkit::{Difference, assert_none, assert_same, corpus, differences};

use crate::cases::{CASES, Case};
use crate::typed;

/// What k8s-openapi adds: a claim's type and metadata, the name of a reference that has none, and
/// the selector of a workload template that has none.
fn is_added_by_k8s_openapi(difference: &Difference) -> bool {
    let (None, Some(after)) = (&difference.before, &difference.after) else {
        return false;
    };
    let Some((parent, field)) = difference.path.rsplit_once('.') else {
        return false;
    };
    let holder = parent
        .rsplit('.')
        .next()
        .unwrap()
        .split('[')
        .next()
        .unwrap();
    match (holder, field) {
        ("volumeClaimTemplates", "apiVersion") => after == "v1",
        ("volumeClaimTemplates", "kind") => after == "PersistentVolumeClaim",
        ("volumeClaimTemplates", "metadata") => *after == json!({}),
        ("spec", "selector") => parent.ends_with("Template.spec") && *after == json!({}),
        (
            "configMap"
            | "configMapKeyRef"
            | "configMapRef"
            | "imagePullSecrets"
            | "nodePublishSecretRef"
            | "secret"
            | "secretKeyRef"
            | "secretRef",
            "name",
        ) => after == "",
        _ => false,
    }
}

/// What k8s-openapi writes in another way: a numeric quantity, a time, and a time of `null`.
fn is_respelt_by_k8s_openapi(difference: &Difference) -> bool {
    let second = |text: &str| text.parse().map(Timestamp::as_second).ok();
    match (&difference.before, &difference.after) {
        (Some(Value::Number(number)), Some(Value::String(text))) => {
            let is_quantity = [".limits", ".requests"]
                .iter()
                .any(|it| difference.path.contains(it));
            is_quantity && number.to_string() == *text
        }
        (Some(Value::String(before)), Some(Value::String(after))) => {
            second(before).is_some_and(|it| Some(it) == second(after))
        }
        (Some(Value::Null), None) => difference.path.ends_with("metadata.creationTimestamp"),
        _ => false,
    }
}

fn changes(case: &Case, object: &Value) -> Vec<Difference> {
    let written = case.version.round_trip(object);
    let mut found = differences(object, &written.unwrap_or_else(|it| panic!("{case}: {it}")));
    found.retain(|it| !is_added_by_k8s_openapi(it));
    found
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
        let mut found = changes(case, object);
        found.retain(|it| !is_respelt_by_k8s_openapi(it));
        // The server takes an object without a spec, which decodes to the zero value.
        found.retain(|it| object.get("spec").is_some() || !it.is_under("spec"));
        assert_none(&found, format_args!("{case}, from {}", entry["source"]));
    }
    assert!(count > 200, "only {count} stored objects");
}
