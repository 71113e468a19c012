//! The command against what operators and an API server were recorded to say.

use std::collections::BTreeMap;

use kcrd::{Checker, Context, Objects, OperatorConfig};
use serde_json::{Value, json};
use testkit::{corpus, shared_dir};

use super::agreement::judge;
use super::report_in;

fn has_error(findings: &[Value]) -> bool {
    findings.iter().any(|it| it["severity"] == "error")
}

/// The ids of the errors that the library and the command find in a row.
fn errors(row: &Value, checkers: &mut BTreeMap<String, Checker>) -> [Vec<String>; 2] {
    let gates = row["gates"].as_str().unwrap_or("ImagePullJobGate=true");
    let checker = checkers.entry(gates.to_owned()).or_insert_with(|| {
        let mut config = OperatorConfig::helm();
        for (name, value) in gates.split(',').filter_map(|it| it.split_once('=')) {
            config.set(name, value).unwrap();
        }
        Checker::new(config)
    });
    let old = row.get("old");
    let with = || row["with"].as_array().into_iter().flatten();
    let others: Objects<&Value> = with().collect();
    let context = Context::default().among(&others);
    let context = old.map_or(context, |old| context.old(old));
    let problems = checker.judge(row["object"].clone(), context).problems;
    let library = problems.iter().filter(|it| it.is_error());

    let lines = |objects: &mut dyn Iterator<Item = &Value>| {
        String::from_iter(objects.map(|it| format!("{it}\n")))
    };
    let (base, others) = (lines(&mut with().chain(old)), lines(&mut with()));
    let files = [
        ("base.json", &*base),
        ("others.json", &others),
        ("object.json", &row["object"].to_string()),
    ];
    let report = report_in(
        &files,
        &format!("--set {gates} --together --base base.json object.json others.json"),
    );
    let findings = report["findings"].as_array().unwrap().iter();
    let command = findings.filter(|it| it["file"] == "object.json" && it["severity"] == "error");
    let mut both = [
        Vec::from_iter(library.map(|it| it.rule.to_owned())),
        Vec::from_iter(command.map(|it| it["rule"].as_str().unwrap().to_owned())),
    ];
    both.iter_mut().for_each(|it| it.sort());
    both
}

#[test]
#[ignore = "needs the corpus of operators' verdicts"]
fn shared_updates_and_neighbours_get_the_librarys_verdict() {
    let mut rows = corpus("operators/admission");
    rows.retain(|it| {
        it["accepted"].is_boolean() && (it["old"].is_object() || it["with"].is_array())
    });
    let (mut checkers, mut differing, mut as_recorded) = (BTreeMap::new(), Vec::new(), 0);
    for row in &rows {
        let [library, command] = errors(row, &mut checkers);
        as_recorded += usize::from(row["accepted"] == command.is_empty());
        if library != command {
            differing.push(format!("{}: {library:?}, but {command:?}", row["name"]));
        }
    }
    println!("{as_recorded} of {} rows are as recorded", rows.len());
    assert!(rows.len() > 400 && differing.is_empty(), "{differing:#?}");
}

#[test]
#[ignore = "needs the corpus of operators' verdicts"]
fn shared_deployments_get_the_servers_verdict() {
    let mut rows = corpus("operators/pods");
    rows.retain(|it| it["deployment"].is_boolean());
    let deployment = |row: &Value| {
        let (metadata, spec) = (&row["object"]["metadata"], &row["object"]["spec"]);
        let spec = json!({"selector": spec["selector"], "template": spec["template"]});
        json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": metadata, "spec": spec})
    };
    let verdicts = judge(
        &["--kubernetes=1.34"],
        &Vec::from_iter(rows.iter().map(deployment)),
    );
    let pairs = rows.iter().zip(&verdicts);
    let differing = pairs.filter(|(row, found)| row["deployment"] == has_error(found));
    let differing =
        Vec::from_iter(differing.map(|(row, found)| format!("{}: {found:?}", row["name"])));
    println!("{} of {} agree", rows.len() - differing.len(), rows.len());
    assert!(rows.len() > 200 && differing.is_empty(), "{differing:#?}");
}

#[test]
#[ignore = "needs the corpus"]
fn shared_gateway_objects_get_the_servers_verdict() {
    let (rows, crds) = (
        corpus("gateway"),
        shared_dir().join("corpus/gateway.crds.json"),
    );
    assert_eq!(rows.len(), 639);
    let objects = Vec::from_iter(rows.iter().map(|it| it["object"].clone()));
    let verdicts = judge(&["--crds", crds.to_str().unwrap()], &objects);
    for (row, found) in rows.iter().zip(&verdicts) {
        assert_eq!(row["accepted"], !has_error(found), "{row}: {found:?}");
    }
}
