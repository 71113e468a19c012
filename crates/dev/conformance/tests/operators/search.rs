//! A seeded search for an object that the operators accept and `kcrd check` refuses.

use std::collections::BTreeMap;
use std::path::Path;

use conformance::Asker;
use fastrand::Rng;
use kcrd::{Checker, Context, Severity};
use kcrd_admission::Kind;
use kcrd_core::{OperatorConfig, Release};
use serde_json::{Value, json};
use testkit::{Answer, Case, Generator, Question, is_set_aside};

const MUTATIONS: usize = 5_000;
/// The generator's largest quantity. Kruise's webhook never finishes working it out.
const ENDLESS: &str = "1e999999999999";
const RECORDING: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/recordings/rules");

/// Valid objects of one version, and its schema.
struct Stock {
    objects: Vec<Value>,
    schema: Value,
}

#[tokio::test]
#[ignore = "needs running operators"]
async fn operator_search_finds_nothing_that_only_we_refuse() {
    let setting = |name| std::env::var(name).expect("run this with `cargo xtask e2e --operators`");
    let mut config = OperatorConfig::bare();
    for (name, value) in setting("E2E_SETTINGS")
        .split(',')
        .filter_map(|it| it.split_once('='))
    {
        if OperatorConfig::SETTINGS.contains(&name) {
            config.set(name, value).unwrap();
        }
    }
    let mut stocks = Vec::new();
    for release in setting("E2E_RELEASES").split(',') {
        let release: Release = release.parse().unwrap();
        config.set_release(release);
        stocks.extend(kcrd::kinds().flat_map(|kind| stocks_of(kind, release)));
    }
    let first = std::env::var("FIRST_SEED").map_or(0, |it| it.parse().unwrap());
    let mutants = (first..).map(|seed| mutant(&stocks, seed));
    let mutants = mutants.filter(|(question, _)| !question.object.to_string().contains(ENDLESS));
    let (questions, changes): (Vec<Question>, Vec<String>) = mutants.take(MUTATIONS).unzip();
    let asker = Asker::new(conformance::client().await.unwrap());
    let mut answers = Vec::new();
    for batch in questions.chunks(500) {
        println!("{} of {MUTATIONS} are asked", answers.len());
        answers.extend(asker.ask(batch).await.unwrap());
    }

    let checker = Checker::new(config);
    let mut wrongly_refused = BTreeMap::<&str, Vec<String>>::new();
    let (mut accepted, mut missed) = (0, 0);
    for ((question, change), answer) in questions.into_iter().zip(changes).zip(answers) {
        let mut errors = checker.judge(question.object, Context::default()).problems;
        errors.retain(|it| it.severity == Severity::Error);
        if answer == Answer::Accepted {
            accepted += 1;
            if let Some(error) = errors.iter().find(|it| !is_set_aside(it.rule)) {
                let line = format!("{change}\n        {}: {}", error.path, error.message);
                wrongly_refused.entry(error.rule).or_default().push(line);
            }
        } else if errors.is_empty() {
            missed += 1;
            println!("only the operator refuses {change}\n        {answer:?}");
        }
    }
    println!(
        "Of {MUTATIONS}, the operators accept {accepted}, and refuse {missed} that we accept."
    );
    assert!(
        (MUTATIONS / 4..MUTATIONS * 9 / 10).contains(&accepted),
        "the mutations are too mild or too wild to show anything"
    );
    let causes = wrongly_refused.iter_mut().map(|(rule, lines)| {
        lines.sort_by_key(String::len);
        let shortest = lines[..lines.len().min(6)].join("\n    ");
        format!("{rule} refuses {}, such as\n    {shortest}\n", lines.len())
    });
    let causes: String = causes.collect();
    assert!(causes.is_empty(), "the operators accept these:\n{causes}");
}

/// The rules' cases that the release is on record as accepting in an empty cluster.
fn stocks_of(kind: &Kind, release: Release) -> Vec<Stock> {
    let mut cases = Case::read(Path::new(RECORDING), kind).unwrap();
    cases.retain(|it| it.accepted.get(release.tag()) == Some(&Some(true)) && it.others.is_none());
    let objects = cases.iter().filter(|it| it.old.is_none());
    let objects: Vec<Value> = objects.map(|it| it.question().object).collect();
    let stocks = kind.versions().iter().filter_map(|version| {
        let mut objects = objects.clone();
        objects.retain(|it| it["apiVersion"] == version.api_version());
        let schema = kind.schema(version.name(), release)?;
        (!objects.is_empty()).then_some(Stock { objects, schema })
    });
    stocks.collect()
}

/// An object with up to three changes, and their description.
fn mutant(stocks: &[Stock], seed: u64) -> (Question, String) {
    let rng = &mut Rng::with_seed(seed);
    let Stock { objects, schema } = rng.choice(stocks).unwrap();
    let mut object = rng.choice(objects).unwrap().clone();
    let mut description = format!("seed {seed}, {} {}", object["kind"], object["apiVersion"]);
    for _ in 0..rng.choice([1, 1, 1, 2, 3]).unwrap() {
        let change = match rng.u8(..12) {
            0 => mutate(&mut object["metadata"], &metadata_schema(), "metadata", rng),
            _ => mutate(
                &mut object["spec"],
                &schema["properties"]["spec"],
                "spec",
                rng,
            ),
        };
        description.extend("; ".chars().chain(change.chars().take(300)));
    }
    let question = Question {
        object,
        ..Question::default()
    };
    (question, description)
}

fn metadata_schema() -> Value {
    let text = json!({"type": "string"});
    let map = json!({"type": "object", "additionalProperties": text});
    let list = json!({"type": "array", "items": text});
    json!({"properties": {
        "name": text, "generateName": text, "labels": map, "annotations": map, "finalizers": list,
    }})
}

/// Walks down to some place, present or not, and changes it.
fn mutate(value: &mut Value, schema: &Value, path: &str, rng: &mut Rng) -> String {
    let schema = schema.get("x-holds").unwrap_or(schema);
    let goes_on = path.len() <= "metadata".len() || rng.u8(..10) > 0;
    match value {
        Value::Object(fields) if goes_on => {
            let known = schema["properties"].as_object();
            let name = match known {
                Some(known) if fields.is_empty() || rng.u8(..3) == 0 => rng.choice(known.keys()),
                _ => rng.choice(fields.keys()),
            };
            if let Some(name) = name.cloned() {
                let path = format!("{path}.{name}");
                if rng.u8(..10) == 0 && fields.remove(&name).is_some() {
                    return format!("no {path}");
                }
                let inner = known.and_then(|it| it.get(&name));
                let inner = inner.unwrap_or(&schema["additionalProperties"]);
                return mutate(fields.entry(name).or_insert(Value::Null), inner, &path, rng);
            }
        }
        Value::Array(items) if goes_on && !items.is_empty() => {
            let index = rng.usize(..items.len());
            let path = format!("{path}[{index}]");
            if rng.u8(..12) == 0 {
                items.push(items[index].clone());
                return format!("{path} twice");
            }
            return mutate(&mut items[index], &schema["items"], &path, rng);
        }
        _ => {}
    }
    *value = replacement(value, schema, rng);
    format!("{path}={value}")
}

fn replacement(old: &Value, schema: &Value, rng: &mut Rng) -> Value {
    let mut generator = Generator::new(rng.u64(..)).sparse();
    let sample = match old {
        Value::Null => generator.value(schema),
        _ => old.clone(),
    };
    match (rng.u8(..10), sample) {
        (0, _) => Value::Null,
        (1, Value::Object(_)) => json!({}),
        (1, Value::Array(_)) => json!([]),
        (2, Value::Array(_)) => json!([null]),
        (1, Value::String(_)) => json!(""),
        (2..=4, Value::String(text)) => {
            let long = text.repeat(64 / text.len().max(1) + 1);
            let ends = ["-", ".a", "/a", "%", " ", "_a", "0"].map(|end| format!("{text}{end}"));
            let others = [text.to_uppercase(), text.to_lowercase(), long];
            let index = rng.usize(..ends.len() + others.len());
            ends.into_iter().chain(others).nth(index).into()
        }
        (1..=4, Value::Number(_)) => rng.choice([-1, 0, 1, 2, 100, 101, 65_536, i32::MAX]).into(),
        (_, Value::Bool(flag)) => json!(!flag),
        (5 | 6, _) => generator.hostile().value(schema),
        _ => generator.value(schema),
    }
}
