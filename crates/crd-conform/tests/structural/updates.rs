//! Updates, and the two halves of judging.

use crd_conform::structural::{Crd, Options};
use serde_json::{Value, json};
use testkit::{Installed, edit, eventually, kubectl, kubectl_ok, server_accepts, yaml};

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
open: {type: object, additionalProperties: true, x-kubernetes-validations: [{rule: 'false'}]}
gaps:
  type: object
  properties: {a: {type: string, nullable: true}, b: {type: string, nullable: true}}
  x-kubernetes-validations: [{rule: self == oldSelf}]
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
        ("ports: [{}]", "spec.note=x", Some("spec.ports[0].name")),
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
        ("open: {}", "spec.note=x", None),
        ("open: {a: 1}", "spec.note=x", Some("spec.open")),
        ("gaps: {a: null}", "spec.gaps={b: null}", None),
        ("gaps: {a: null}", "spec.gaps={}", Some("spec.gaps")),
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
open: [{}, {a: 1}]
gaps: [{}, {a: null}, {b: null}, {b: x}]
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
        &String::from_iter(olds.iter().map(|it| format!("{it}\n"))),
    );
    for (object, version) in news.iter_mut().zip(stored.split(' ')) {
        object["metadata"]["resourceVersion"] = version.into();
    }
    // A replace could conflict with the server's own writes to the CRD's status.
    let patch = format!("--patch={}", json!({"spec": strict["spec"]}));
    kubectl_ok(
        &["patch", "--type=merge", &patch, "-f=-"],
        &strict.to_string(),
    );
    let mut probe = widget(json!({"size": 9}));
    probe["apiVersion"] = olds[0]["apiVersion"].clone();
    eventually(|| {
        let output = kubectl(&["create", "--dry-run=server", "-f=-"], &probe.to_string());
        let is_strict = String::from_utf8_lossy(&output.stderr).contains("spec.size");
        (is_strict.then_some(())).ok_or("the server keeps the lax schema".into())
    });

    let accepted = server_accepts("replace", &news);
    let count = accepted.iter().filter(|it| **it).count();
    assert!((100..300).contains(&count), "{count}");
    let crd = Crd::new(&strict).unwrap();
    for ((old, new), is_accepted) in olds.iter().zip(&news).zip(accepted) {
        let verdict = crd.judge_update(&mut new.clone(), old, Options::default());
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
