//! Every keyword and format. The live test proves that `keywords.yaml` is what a server says.

use crd_conform::manifest::Source;
use crd_conform::structural::{Crd, Options};
use serde_json::{Map, Value, json};
use testkit::{Installed, dry_run_create};

use crate::{widget, widget_crd};

struct Case {
    object: Value,
    /// The id of the rule that refuses the object.
    rule: Option<String>,
    stored_spec: Option<Value>,
}

fn cases() -> (Value, Vec<Case>) {
    let rows = Source::new("keywords.yaml", include_str!("keywords.yaml"));
    let (mut properties, mut cases) = (Map::new(), Vec::new());
    for (number, mut row) in rows.objects().unwrap().into_iter().enumerate() {
        let field = format!("f{number}");
        let row = row.as_object_mut().unwrap();
        let schema = row.remove("schema").unwrap();
        properties.insert(field.clone(), schema);
        for (outcome, values) in row {
            for value in values.as_array().unwrap() {
                let (sent, stored) = match outcome.as_str() {
                    "stores" => (&value[0], Some(json!({&field: value[1]}))),
                    _ => (value, None),
                };
                cases.push(Case {
                    object: widget(json!({&field: sent})),
                    rule: outcome.contains('.').then(|| outcome.clone()),
                    stored_spec: stored,
                });
            }
        }
    }
    (widget_crd(properties.into()), cases)
}

#[test]
fn each_value_breaks_its_one_rule_or_none() {
    let (crd, cases) = cases();
    let crd = Crd::new(&crd).unwrap();
    for case in cases {
        let mut object = case.object.clone();
        let verdict = crd.judge(&mut object, Options::default());
        let rules: Vec<_> = verdict.findings.iter().map(|it| it.rule.id()).collect();
        assert_eq!(rules, case.rule.as_slice(), "{}: {verdict}", case.object);
        assert_eq!(verdict.unevaluated, [], "{}", case.object);
        if let Some(stored) = case.stored_spec {
            assert_eq!(object["spec"], stored);
        }
    }
}

#[test]
#[ignore = "needs an API server"]
fn live_server_takes_refuses_and_stores_the_same() {
    let (crd, cases) = cases();
    let _crd = Installed::crd(&crd);
    let objects: Vec<_> = cases.iter().map(|case| case.object.clone()).collect();
    let mut disagreements = Vec::new();
    for (case, stored) in cases.iter().zip(dry_run_create(&objects)) {
        let agrees = match (&stored, &case.stored_spec) {
            (Some(stored), Some(spec)) => stored["spec"] == *spec,
            _ => stored.is_none() == case.rule.is_some(),
        };
        if !agrees {
            let stored = stored.map(|object| object["spec"].to_string());
            disagreements.push(format!("{} gives {stored:?}", case.object["spec"]));
        }
    }
    assert!(disagreements.is_empty(), "{}", disagreements.join("\n"));
}
