//! Updates, and the two halves of judging.

use crd_conform::structural::{Crd, Options};
use serde_json::{Value, json};
use testkit::{Installed, edit, kubectl, kubectl_ok, yaml};

use crate::{crd_in_group, widget, widget_crd};

const PROPERTIES: &str = "
size: {type: integer, maximum: 3}
note: {type: string}
mode: {type: string, default: slow}
pair: {type: object, required: [a], properties: {a: {type: string}, b: {type: string}}}
plain: {type: array, items: {type: string, maxLength: 1}}
tags: {type: array, items: {type: string}, x-kubernetes-list-type: set}
id: {type: string, x-kubernetes-validations: [{rule: self == oldSelf}]}
even: {type: integer, x-kubernetes-validations: [{rule: self % 2 == 0}]}
evens: {type: array, maxItems: 9, items: {type: integer, x-kubernetes-validations: [{rule: self % 2 == 0}]}}
once:
  type: integer
  x-kubernetes-validations: [{rule: oldSelf.hasValue() || self == 1, optionalOldSelf: true}]
ports:
  type: array
  maxItems: 9
  x-kubernetes-list-type: map
  x-kubernetes-list-map-keys: [name]
  items:
    type: object
    required: [name]
    properties:
      name: {type: string}
      port: {type: integer, minimum: 1, x-kubernetes-validations: [{rule: self >= oldSelf}]}
";

fn faulty_paths(old: &str, edits: &str) -> Vec<String> {
    let crd = Crd::new(&widget_crd(yaml(PROPERTIES))).unwrap();
    let old = widget(yaml(old));
    let mut new = old.clone();
    edit(&mut new, edits);
    let verdict = crd.judge_update(&mut new, &old, Options::default());
    verdict.findings.into_iter().map(|it| it.path).collect()
}

#[test]
fn a_faulty_value_may_stay_but_not_change() {
    let ports = "ports: [{name: a, port: 0}, {name: b}]";
    for (old, edits, faulty) in [
        ("size: 9", "spec.note=x", None),
        ("size: 9", "spec.size=8", Some("spec.size")),
        ("pair: {b: x}", "spec.note=x", None),
        ("pair: {b: x}", "spec.pair.b=z", Some("spec.pair.a")),
        ("plain: [ab]", "spec.note=x", None),
        ("plain: [ab]", "spec.plain=[ab, c]", Some("spec.plain[0]")),
        (ports, "spec.ports=[{name: c}, {name: a, port: 0}]", None),
        (ports, "spec.ports[0].name=c", Some("spec.ports[0].port")),
        ("tags: [a]", "spec.tags=[a, a]", Some("spec.tags[1]")),
        ("tags: [a, a]", "spec.ports=[{name: a}, {name: a}]", None),
    ] {
        assert_eq!(
            faulty_paths(old, edits),
            faulty.as_slice(),
            "{old}: {edits}"
        );
    }
}

#[test]
fn a_transition_rule_sees_the_old_value_and_other_rules_ratchet() {
    let ports = "ports: [{name: a, port: 5}, {name: b, port: 1}]";
    for (old, edits, faulty) in [
        ("id: a", "spec.id=b", Some("spec.id")),
        ("note: a", "spec.id=b", None),
        (ports, "spec.ports=[{name: b, port: 2}]", None),
        (
            ports,
            "spec.ports=[{name: a, port: 2}]",
            Some("spec.ports[0].port"),
        ),
        ("once: 5", "spec.once=6", None),
        ("note: a", "spec.once=6", Some("spec.once")),
        ("even: 1", "spec.note=x", None),
        ("even: 1", "spec.even=3", Some("spec.even")),
        ("evens: [1]", "spec.note=x", None),
        ("evens: [1]", "spec.evens=[1, 2]", Some("spec.evens[0]")),
    ] {
        assert_eq!(
            faulty_paths(old, edits),
            faulty.as_slice(),
            "{old}: {edits}"
        );
    }
}

/// For each field, values that fit its schema and values that do not.
const VALUES: &str = "
size: [1, 8, 9]
note: [a, b, 1]
pair: [{a: x}, {b: x}, {b: z}]
plain: [[a], [ab], [ab, c]]
tags: [[a], [a, a], [b, b]]
id: [a, b]
even: [1, 2, 3]
evens: [[2], [1], [1, 2]]
once: [1, 5, 6]
ports:
- [{name: a, port: 5}, {name: b, port: 0}]
- [{name: b, port: 0}, {name: a, port: 5}]
- [{name: a, port: 2}, {name: c}]
- [{name: a, port: 5}, {name: a, port: 6}]
";

#[test]
#[ignore = "needs an API server"]
fn live_server_judges_seeded_updates_alike() {
    let (values, mut random) = (yaml(VALUES), fastrand::Rng::with_seed(2));
    let mut change = |object: &mut Value, count| {
        for (field, choices) in random.choose_multiple(values.as_object().unwrap().iter(), count) {
            object["spec"][field] = random.choice(choices.as_array().unwrap()).unwrap().clone();
        }
    };
    let (mut olds, mut news) = (Vec::new(), Vec::new());
    for number in 0..400 {
        let mut object = widget(json!({}));
        edit(
            &mut object,
            &format!("apiVersion=updates.example.com/v1; metadata.name=w{number}"),
        );
        change(&mut object, 6);
        olds.push(object.clone());
        change(&mut object, 1 + number % 2);
        news.push(object);
    }
    let stream = |objects: &[Value]| {
        objects
            .iter()
            .map(|it| format!("{it}\n"))
            .collect::<String>()
    };

    // The old objects are stored while the schema still allows anything.
    let strict = crd_in_group(widget_crd(yaml(PROPERTIES)), "updates.example.com");
    let mut lax = strict.clone();
    let spec = "spec.versions[0].schema.openAPIV3Schema.properties.spec";
    edit(
        &mut lax,
        &format!("{spec}={{type: object, x-kubernetes-preserve-unknown-fields: true}}"),
    );
    let _crd = Installed::crd(&lax);
    let stored = kubectl_ok(
        &[
            "create",
            "-o",
            "jsonpath={.metadata.resourceVersion} ",
            "-f",
            "-",
        ],
        &stream(&olds),
    );
    for (object, version) in news.iter_mut().zip(stored.split(' ')) {
        object["metadata"]["resourceVersion"] = version.into();
    }
    kubectl_ok(&["replace", "-f", "-"], &strict.to_string());
    let probe = json!({"apiVersion": "updates.example.com/v1", "kind": "Widget", "metadata": {"name": "probe"}, "spec": {"size": 9}});
    let is_lax = || {
        kubectl(
            &["create", "--dry-run=server", "-f", "-"],
            &probe.to_string(),
        )
        .status
        .success()
    };
    assert!(
        (0..100).any(|_| !is_lax()),
        "the server never took up the strict schema"
    );

    let output = kubectl(
        &[
            "replace",
            "--dry-run=server",
            "-o",
            "jsonpath={.metadata.name} ",
            "-f",
            "-",
        ],
        &stream(&news),
    );
    let accepted = String::from_utf8(output.stdout).unwrap();
    let accepted: Vec<_> = accepted.split_whitespace().collect();
    assert!((100..300).contains(&accepted.len()), "{}", accepted.len());
    let crd = Crd::new(&strict).unwrap();
    for (old, new) in olds.iter().zip(&news) {
        let verdict = crd.judge_update(&mut new.clone(), old, Options::default());
        let is_accepted = accepted.iter().any(|name| new["metadata"]["name"] == *name);
        assert_eq!(
            verdict.is_accepted(),
            is_accepted,
            "{old}\n{new}\n{verdict}"
        );
    }
}

#[test]
fn a_webhook_can_run_between_pruning_and_validation() {
    let crd = Crd::new(&widget_crd(yaml(PROPERTIES))).unwrap();
    let schema = crd.schema("v1").unwrap();
    let mut object = widget(json!({"pair": {}, "colour": 1, "note": Value::Null}));
    let pruned = schema.prune(&mut object, Options::default());
    assert_eq!(object["spec"], json!({"pair": {}, "mode": "slow"}));
    edit(&mut object, "spec.pair.a=x; spec.size=4");
    let found = schema.validate(&object, None, pruned).findings;
    let paths: Vec<_> = found.iter().map(|it| &it.path).collect();
    assert_eq!(paths, ["spec.colour", "spec.size"]);
}
