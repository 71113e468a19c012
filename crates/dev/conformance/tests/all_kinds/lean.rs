//! `Lean` leaves out `metadata.managedFields`, and nothing else.

use kcrd_core::{Lean, Lossless};
use kruise_apps::v1alpha1::CloneSet;
use kube::ResourceExt;
use kube::core::DeserializeGuard;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use testkit::edited;

const FIXTURE: &str = include_str!("../../../../kruise-apps/tests/fixtures/clone_set.yaml");
const MANAGED: &str = "metadata.managedFields=[{manager: a, fieldsV1: {'f:spec': {}}}]";

/// Read from text that can be borrowed from, and from a stream that cannot.
fn read<K: DeserializeOwned>(object: &Value) -> [K; 2] {
    let text = object.to_string();
    [
        serde_json::from_str(&text).unwrap(),
        serde_json::from_reader(text.as_bytes()).unwrap(),
    ]
}

#[test]
fn only_the_objects_own_managed_fields_are_skipped() {
    let namesakes =
        "metadata.labels.managedFields=a; spec.template.metadata.managedFields=[{manager: b}]";
    let [plain, _] = read::<CloneSet>(&edited(FIXTURE, namesakes));
    for lean in read::<Lean<CloneSet>>(&edited(FIXTURE, &format!("{namesakes}; {MANAGED}"))) {
        assert_eq!(*lean, plain);
    }
    let [empty, _] = read::<Lean<CloneSet>>(&json!({"metadata": null}));
    assert_eq!(empty, Lean::default());
}

#[test]
fn unknown_fields_survive_inside_it() {
    let novel = "spec.novelty=1; metadata.novelty=2";
    for lean in read::<Lean<Lossless<CloneSet>>>(&edited(FIXTURE, &format!("{novel}; {MANAGED}"))) {
        assert_eq!(json!(lean), edited(FIXTURE, novel));
    }
}

#[test]
fn a_guard_works_around_it_and_inside_it() {
    let (good, bad) = (
        edited(FIXTURE, MANAGED),
        edited(FIXTURE, &format!("{MANAGED}; kind=Other")),
    );
    let [outer, _] = read::<DeserializeGuard<Lean<CloneSet>>>(&good);
    assert_eq!(outer.0.unwrap().metadata.managed_fields, None);
    let [outer, _] = read::<DeserializeGuard<Lean<CloneSet>>>(&bad);
    assert!(outer.0.is_err());
    let [inner, _] = read::<Lean<DeserializeGuard<CloneSet>>>(&bad);
    assert!(inner.0.0.is_err() && inner.managed_fields().is_empty());
    assert_eq!(inner.name_any(), bad["metadata"]["name"]);
}
