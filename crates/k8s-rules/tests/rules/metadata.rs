use k8s_rules::{Kubernetes, Metadata, Name, Path, Problems, Segment, Selector};
use serde_json::{Value, json};

use crate::paths;

fn problems_of(metadata: &Value) -> Problems {
    let mut problems = Problems::default();
    Metadata::from_json(metadata).check(Name::DnsSubdomain, Path::TOP, &mut problems);
    problems
}

#[test]
fn a_key_with_dots_is_one_segment() {
    let root = Path::root("spec.template");
    let labels = root.field("metadata.labels");
    let path = labels.key("example.com/tier").to_owned_path();
    assert_eq!(
        path.to_string(),
        "spec.template.metadata.labels[example.com/tier]"
    );
    assert_eq!(path.segments().len(), 5);
    assert_eq!(path.segments()[4], Segment::Key("example.com/tier".into()));
    assert_eq!(path.as_path().to_owned_path(), path);
    assert_eq!(Path::TOP.member("a.b").to_owned_path().segments().len(), 1);
    assert_eq!(Path::TOP.item("a.b", 1).to_string(), "a.b[1]");
}

#[test]
fn each_form_of_name_has_its_edge() {
    for (form, valid, invalid) in [
        (Name::DnsLabel, "1-a", "a.b"),
        (Name::DnsSubdomain, "a.b", "a..b"),
        (Name::Dns1035Label, "a-1", "1-a"),
        (Name::Qualified, "a.io/B_c", "a/b/c"),
        (Name::LabelValue, "", "-a"),
        (Name::Port, "h2c", "80"),
        (Name::Variable, "a.B", "1A"),
        (Name::RelaxedVariable, "1 A", "A=B"),
        (Name::PathSegment, "system:a", ".."),
        (Name::ConfigKey, ".env", "..env"),
    ] {
        assert!(form.allows(valid) && !form.allows(invalid), "{form:?}");
    }
}

#[test]
fn metadata_is_judged_in_each_part() {
    let owner = |name| json!({ "apiVersion": "v1", "kind": "Pod", "name": name, "uid": "1", "controller": true });
    for (metadata, expected) in [
        (
            json!({ "generateName": "web-", "annotations": { "A.io/b": "" } }),
            vec![],
        ),
        (json!({}), vec!["name"]),
        (
            json!({ "name": "Web", "namespace": "a.b" }),
            vec!["name", "namespace"],
        ),
        (
            json!({ "name": "web", "generateName": "web." }),
            vec!["generateName"],
        ),
        (json!({ "generateName": "web_-" }), vec!["generateName"]),
        (
            json!({ "name": "a", "labels": { "A.io/b": "" } }),
            vec!["labels[A.io/b]"],
        ),
        (
            json!({ "name": "a", "annotations": { "a": "x".repeat(1 << 18) } }),
            vec!["annotations"],
        ),
        (
            json!({ "name": "a", "finalizers": ["orphan", "foregroundDeletion"] }),
            vec!["finalizers"],
        ),
        (
            json!({ "name": "a", "ownerReferences": [owner("a"), owner("a")] }),
            vec![],
        ),
        (
            json!({ "name": "a", "ownerReferences": [owner("a"), owner("")] }),
            vec!["ownerReferences[1].name", "ownerReferences[1].controller"],
        ),
    ] {
        assert_eq!(paths(&problems_of(&metadata)), expected);
    }
}

#[test]
fn a_selector_matches_or_says_why_it_cannot() {
    for (operator, values, matches, faults) in [
        ("In", json!(["web"]), Some(true), vec![]),
        ("NotIn", json!(["web"]), Some(false), vec![]),
        ("Exists", json!(null), Some(true), vec![]),
        ("DoesNotExist", json!([]), Some(false), vec![]),
        (
            "In",
            json!(["a b"]),
            Some(false),
            vec!["matchExpressions[0].values[0]"],
        ),
        ("In", json!([]), None, vec!["matchExpressions[0].values"]),
        (
            "Exists",
            json!(["web"]),
            None,
            vec!["matchExpressions[0].values"],
        ),
        (
            "in",
            json!(["web"]),
            None,
            vec!["matchExpressions[0].operator"],
        ),
    ] {
        let json = json!({ "matchExpressions": [{ "key": "app", "operator": operator, "values": values }] });
        let selector = Selector::from_json(&json);
        assert_eq!(
            selector.matches(|key| (key == "app").then_some("web")),
            matches
        );
        let mut problems = Problems::default();
        selector.check(Path::TOP, &mut problems);
        assert_eq!(paths(&problems), faults);
    }
}

#[test]
fn a_version_is_read_with_or_without_its_patch_level() {
    for text in ["1.34", "v1.34.3"] {
        assert_eq!(text.parse(), Ok(Kubernetes::v1(34)));
    }
    for text in ["", "34", "2.1", "1.x"] {
        assert!(text.parse::<Kubernetes>().is_err(), "{text}");
    }
}
