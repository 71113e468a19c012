//! The verdict on a CRD itself. The live tests prove that it is the server's.

use crd_conform::manifest::read_objects;
use crd_conform::structural::judge_crd;
use serde_json::{Value, json};
use testkit::{edit, server_accepts, yaml};

use crate::{crd_in_group, widget_crd};

fn crd(properties: Value) -> Value {
    crd_in_group(widget_crd(properties), "definitions.example.com")
}

/// Each CRD of `definitions.yaml`, with its rule id or `ok`.
fn cases() -> Vec<(Value, String)> {
    let mut cases = Vec::new();
    for (outcome, rows) in yaml(include_str!("definitions.yaml")).as_object().unwrap() {
        for row in rows.as_array().unwrap() {
            let mut crd = crd(if row.is_object() {
                json!({"field": row})
            } else {
                json!({})
            });
            if let Some(edits) = row.as_str() {
                let edits = edits.replace("R.", "V.schema.openAPIV3Schema.");
                edit(&mut crd, &edits.replace("V.", "spec.versions[0]."));
            }
            cases.push((crd, outcome.clone()));
        }
    }
    cases
}

#[test]
fn each_crd_breaks_its_one_rule_or_none() {
    for (crd, outcome) in cases() {
        let verdict = judge_crd(&crd);
        let rules: Vec<_> = verdict.findings.iter().map(|it| it.rule.id()).collect();
        let expected = Some(outcome).filter(|it| it != "ok");
        assert_eq!(rules, expected.as_slice(), "{}: {verdict}", crd["spec"]);
    }
}

#[test]
fn a_finding_names_the_keyword_and_the_likely_field() {
    let rules = json!([{"rule": "self.mni > 1"}]);
    let field = json!({"type": "object", "properties": {"min": {"type": "integer"}}, "x-kubernetes-validations": rules});
    assert_eq!(
        judge_crd(&crd(json!({"a": field}))).to_string(),
        "spec.versions[0].schema.openAPIV3Schema.properties.spec.properties.a.\
         x-kubernetes-validations[0].rule: does not compile: there is no field `mni`; did you mean \
         `min`? [crd.cel]\n"
    );
}

#[test]
fn the_generated_crds_are_accepted() {
    let crds = read_objects(concat!(env!("CARGO_MANIFEST_DIR"), "/../../schemas")).unwrap();
    assert!(crds.len() >= 27);
    for crd in crds {
        assert_eq!(
            judge_crd(&crd).to_string(),
            "",
            "{}",
            crd["metadata"]["name"]
        );
    }
}

#[test]
#[ignore = "needs an API server"]
fn live_server_takes_and_refuses_the_same_crds() {
    let (crds, outcomes): (Vec<_>, Vec<_>) = cases().into_iter().unzip();
    let verdicts = crds
        .iter()
        .zip(outcomes)
        .zip(server_accepts("create", &crds));
    let differing = verdicts.filter(|((_, outcome), accepted)| *accepted != (outcome == "ok"));
    let lines: Vec<_> = differing
        .map(|((crd, outcome), _)| format!("{outcome}: {}", crd["spec"]))
        .collect();
    assert!(lines.is_empty(), "{}", lines.join("\n"));
}

/// The JSON pointer of each value below `at`.
fn pointers(value: &Value, at: &str, found: &mut Vec<String>) {
    let fields = value
        .as_object()
        .into_iter()
        .flatten()
        .map(|(key, it)| (key.clone(), it));
    let items = value.as_array().into_iter().flatten().enumerate();
    for (step, child) in fields.chain(items.map(|(index, it)| (index.to_string(), it))) {
        let at = format!("{at}/{step}");
        pointers(child, &at, found);
        found.push(at);
    }
}

/// Removes a value, or puts in its place or beside it one from another CRD.
fn slip(crd: &mut Value, donor: &Value, random: &mut fastrand::Rng) {
    let mut pick = |crd: &Value, within: &str| {
        let mut found = Vec::new();
        pointers(&crd["spec"], "/spec", &mut found);
        found.retain(|it| it.contains(within));
        random.choice(found).unwrap_or("/spec/scope".into())
    };
    let within = if donor.to_string().len().is_multiple_of(4) {
        ""
    } else {
        "/field/"
    };
    let (target, source) = (pick(crd, within), pick(donor, within));
    let given = donor.pointer(&source).cloned().unwrap_or_default();
    let (parent, key) = target.rsplit_once('/').unwrap();
    match (crd.pointer_mut(parent).unwrap(), random.u8(..4)) {
        (Value::Object(fields), 0) => drop(fields.remove(key)),
        (Value::Object(fields), 1 | 2) => {
            drop(fields.insert(source.rsplit('/').next().unwrap().into(), given))
        }
        (Value::Object(fields), _) => drop(fields.insert(key.into(), given)),
        (list, _) => list[key.parse::<usize>().unwrap()] = given,
    }
}

/// A CRD with one of the expressions of `cel.yaml`, in which one word stands for another.
fn slipped_rule(random: &mut fastrand::Rng) -> Value {
    let file = yaml(include_str!("cel.yaml"));
    let rules = file["holds"].as_array().unwrap();
    let mut words = || -> Vec<_> {
        random
            .choice(rules)
            .unwrap()
            .as_str()
            .unwrap()
            .split(' ')
            .collect()
    };
    let (mut rule, other) = (words(), words());
    let at = random.usize(..rule.len());
    rule[at] = other[at % other.len()];
    let mut properties = file["properties"].clone();
    if random.bool() {
        edit(
            &mut properties,
            "numbers.maxItems=null; word.maxLength=null",
        );
    }
    let rules = json!([{"rule": rule.join(" ")}]);
    crd(
        json!({"field": {"type": "object", "properties": properties, "x-kubernetes-validations": rules}}),
    )
}

#[test]
#[ignore = "needs an API server"]
fn live_server_gives_each_seeded_slip_the_same_verdict() {
    let (cases, mut random) = (cases(), fastrand::Rng::with_seed(11));
    let mut crds: Vec<_> = (0..300).map(|_| slipped_rule(&mut random)).collect();
    let sound: Vec<_> = cases
        .iter()
        .filter(|(_, outcome)| outcome == "ok")
        .collect();
    for number in 0..1200 {
        let [mut crd, donor] = [(); 2].map(|()| random.choice(&cases).unwrap().0.clone());
        if number % 3 > 0 {
            crd = random.choice(&sound).unwrap().0.clone();
        }
        slip(&mut crd, &donor, &mut random);
        crds.push(crd);
    }
    let accepted = server_accepts("create", &crds);
    let verdicts = crds.iter().map(|it| (it, judge_crd(it))).zip(&accepted);
    let differing = verdicts.filter(|((_, verdict), it)| verdict.is_accepted() != **it);
    let lines = differing.map(|((crd, verdict), _)| format!("{}\n{verdict}", crd["spec"]));
    assert_eq!(String::from_iter(lines), "");
    assert!(accepted.iter().filter(|it| **it).count() > 150);
}
