//! Updates, and the two halves of judging.

use crd_conform::structural::{Crd, Options};
use crd_testkit::{edit, yaml};
use serde_json::{Value, json};

use crate::{widget, widget_crd};

const PROPERTIES: &str = "
size: {type: integer, maximum: 3}
note: {type: string}
mode: {type: string, default: slow}
pair: {type: object, required: [a], properties: {a: {type: string}, b: {type: string}}}
plain: {type: array, items: {type: string, maxLength: 1}}
tags: {type: array, items: {type: string}, x-kubernetes-list-type: set}
ports:
  type: array
  x-kubernetes-list-type: map
  x-kubernetes-list-map-keys: [name]
  items:
    type: object
    required: [name]
    properties: {name: {type: string}, port: {type: integer, minimum: 1}}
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
