//! Unknown keys stay on their own list item.

use fastrand::Rng;
use k8s_openapi::api::core::v1::{Container, EnvVar, PodSpec, Toleration};
use kcrd_core::Lossless;
use serde_json::{Value, json};

use crate::{json, yaml};

/// A change to a list, made both to the typed one and to the JSON that it should give.
#[derive(Clone, Copy, Debug)]
enum Step {
    Edit,
    Insert,
    Remove,
    Reorder,
}

const STEPS: [Step; 4] = [Step::Edit, Step::Insert, Step::Remove, Step::Reorder];

/// An item type, with a string field that an edit changes.
trait Item: serde::de::DeserializeOwned {
    const FIELD: &str;

    fn field(&mut self) -> &mut Option<String>;

    /// An item that is like no other, with or without unknown keys.
    fn random(rng: &mut Rng, unknown: bool) -> Value;
}

fn word(rng: &mut Rng) -> String {
    format!("w{}", rng.u64(..))
}

fn marked(mut item: Value, rng: &mut Rng, unknown: bool) -> Value {
    if unknown && rng.u8(..5) > 0 {
        item[word(rng)] = json!({ "deep": [{ "name": word(rng) }, null] });
    }
    item
}

fn list<T: Item>(rng: &mut Rng, unknown: bool) -> Value {
    (0..rng.usize(1..6))
        .map(|_| T::random(rng, unknown))
        .collect()
}

impl Item for Container {
    const FIELD: &str = "image";

    fn field(&mut self) -> &mut Option<String> {
        &mut self.image
    }

    fn random(rng: &mut Rng, unknown: bool) -> Value {
        let env = list::<EnvVar>(rng, unknown);
        let item = json!({ "name": word(rng), "image": word(rng), "env": env });
        marked(item, rng, unknown)
    }
}

impl Item for EnvVar {
    const FIELD: &str = "value";

    fn field(&mut self) -> &mut Option<String> {
        &mut self.value
    }

    fn random(rng: &mut Rng, unknown: bool) -> Value {
        let field = marked(json!({ "fieldPath": word(rng) }), rng, unknown);
        let item = json!({ "name": word(rng), "valueFrom": { "fieldRef": field } });
        marked(item, rng, unknown)
    }
}

impl Item for Toleration {
    const FIELD: &str = "value";

    fn field(&mut self) -> &mut Option<String> {
        &mut self.value
    }

    fn random(rng: &mut Rng, unknown: bool) -> Value {
        marked(json!({ "key": word(rng) }), rng, unknown)
    }
}

fn take<T: Item>(step: Step, typed: &mut Vec<T>, expected: &mut Value, rng: &mut Rng) {
    let expected = expected.as_array_mut().unwrap();
    let index = rng.usize(..typed.len());
    match step {
        Step::Edit => {
            let text = word(rng);
            expected[index][T::FIELD] = text.clone().into();
            *typed[index].field() = Some(text);
        }
        Step::Insert => {
            let (index, item) = (rng.usize(..=typed.len()), T::random(rng, false));
            typed.insert(index, T::deserialize(&item).unwrap());
            expected.insert(index, item);
        }
        Step::Remove if typed.len() == 1 => {}
        Step::Remove => {
            typed.remove(index);
            expected.remove(index);
        }
        Step::Reorder => {
            let seed = rng.u64(..);
            Rng::with_seed(seed).shuffle(typed);
            Rng::with_seed(seed).shuffle(expected);
        }
    }
}

#[test]
fn named_items_keep_their_keys_through_any_series_of_changes() {
    for seed in 0..400 {
        let rng = &mut Rng::with_seed(seed);
        let containers = list::<Container>(rng, true);
        let mut expected = marked(json!({ "containers": containers }), rng, true);
        let mut spec: Lossless<PodSpec> = serde_json::from_value(expected.clone()).unwrap();
        for _ in 0..rng.usize(1..10) {
            let (step, expected) = (STEPS[rng.usize(..4)], &mut expected["containers"]);
            if rng.bool() {
                take(step, &mut spec.containers, expected, rng);
            } else {
                let index = rng.usize(..spec.containers.len());
                let env = spec.containers[index].env.as_mut().unwrap();
                take(step, env, &mut expected[index]["env"], rng);
            }
        }
        assert_eq!(json(&spec), expected, "seed {seed}");
    }
}

#[test]
fn unnamed_items_keep_their_keys_through_edits_or_through_moves() {
    let series: [&[Step]; 3] = [
        &[Step::Edit],
        &[Step::Insert, Step::Reorder],
        &[Step::Remove, Step::Reorder],
    ];
    for seed in 0..600 {
        let rng = &mut Rng::with_seed(seed);
        let mut expected = json!({ "tolerations": list::<Toleration>(rng, true) });
        let mut spec: Lossless<PodSpec> = serde_json::from_value(expected.clone()).unwrap();
        let steps = series[rng.usize(..3)];
        for _ in 0..rng.usize(1..6) {
            let (step, typed) = (*rng.choice(steps).unwrap(), spec.tolerations.as_mut());
            take(step, typed.unwrap(), &mut expected["tolerations"], rng);
        }
        assert_eq!(json(&spec), expected, "seed {seed}");
    }
}

/// Reads `before` as a list of `T`, assigns it `typed`, and expects `after`.
#[track_caller]
fn becomes<T: Item + serde::Serialize>(before: &str, typed: &str, after: &str) {
    let mut list: Lossless<Vec<T>> = yaml(before);
    *list = yaml(typed);
    assert_eq!(json(&list), yaml::<Value>(after));
}

#[test]
fn an_item_of_another_name_inherits_nothing() {
    let before = "[{name: a, image: i, x: 1}]";
    becomes::<Container>(before, "[{name: b, image: i}]", "[{name: b, image: i}]");
    becomes::<Container>("[{name: a, x: 1}]", "[{name: b}]", "[{name: b}]");
    becomes::<Container>(before, "[{name: b, image: j}]", "[{name: b, image: j}]");
}

#[test]
fn items_of_one_name_are_told_apart_by_equality_and_index() {
    becomes::<EnvVar>(
        "[{name: a, value: p, x: 1}, {name: a, value: q, x: 2}, {name: a, value: r, x: 3}]",
        "[{name: a, value: r}, {name: a, value: edited}]",
        "[{name: a, value: r, x: 3}, {name: a, value: edited, x: 2}]",
    );
}

#[test]
fn an_edited_unnamed_item_follows_the_item_before_it() {
    becomes::<Toleration>(
        "[{key: a, x: 1}, {key: b, x: 2}]",
        "[{key: new}, {key: a}, {key: edited}]",
        "[{key: new}, {key: a, x: 1}, {key: edited, x: 2}]",
    );
}

#[test]
fn an_unnamed_item_that_is_edited_and_moved_is_found_by_what_it_kept() {
    becomes::<Toleration>(
        "[{key: a, x: 1}]",
        "[{key: new}, {key: a, value: edited}]",
        "[{key: new}, {key: a, value: edited, x: 1}]",
    );
}
