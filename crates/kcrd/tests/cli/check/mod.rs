//! `kcrd check`.

mod agreement;
mod change;
mod corpus;
mod defaults;
mod earlier;
mod input;
mod kruise_keys;
mod kustomized;
mod layers;
mod live;
mod native;
mod output;
mod render;
mod repository;
mod secrets;
mod sequence;
mod slips;
mod together;
mod unfilled;

use serde_json::Value;
use testkit::edit;

use crate::run::{Run, folder, kcrd, kcrd_in};

const CLONE_SET: &str = include_str!("../../fixtures/check/deploy/clean.yaml");

const SIDECAR_SET: &str = "
apiVersion: apps.kruise.io/v1alpha1
kind: SidecarSet
metadata: {name: logging}
spec:
  selector: {matchLabels: {logs: ship}}
  containers: [{name: shipper, image: example.com/shipper}]
";

/// The JSON report of a run. The exit code must agree with it.
fn parsed(run: &Run) -> Value {
    let report: Value = serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run}"));
    assert_eq!(
        run.code,
        i32::from(report["summary"]["errors"] != 0),
        "{run}"
    );
    report
}

/// The JSON report on standard input.
fn report(options: &[&str], stdin: &str) -> Value {
    let run = kcrd(&[&["check", "--format=json", "-"], options].concat(), stdin);
    parsed(&run)
}

/// The JSON report of a command line in a temporary repository.
fn report_in(files: &[(&str, &str)], line: &str) -> Value {
    let args: Vec<_> = ["check", "--format=json"]
        .into_iter()
        .chain(line.split(' '))
        .collect();
    let run = kcrd_in(folder(files).path(), &args, "");
    parsed(&run)
}

/// Each finding of a report as `file severity rule`.
fn brief(report: &Value) -> Vec<String> {
    let line = |it: &Value| {
        ["file", "severity", "rule"]
            .map(|key| it[key].as_str().unwrap())
            .join(" ")
    };
    report["findings"]
        .as_array()
        .unwrap()
        .iter()
        .map(line)
        .collect()
}

fn findings(options: &[&str], stdin: &str) -> Vec<Value> {
    report(options, stdin)["findings"]
        .as_array()
        .unwrap()
        .clone()
}

/// A manifest after [`edit`], as JSON.
fn edited(manifest: &str, edits: &str) -> String {
    let source = crd_conform::manifest::Source::new("fixture", manifest);
    let mut object = source.objects().unwrap().remove(0);
    edit(&mut object, edits);
    object.to_string()
}

/// Asserts that there is exactly one finding, and returns it.
#[track_caller]
fn assert_one(options: &[&str], stdin: &str, rule: &str, path: &str, words: &str) -> Value {
    let mut found = findings(options, stdin);
    assert_eq!(found.len(), 1, "{found:#?}");
    let finding = found.remove(0);
    assert_eq!(
        (&finding["rule"], &finding["path"]),
        (&rule.into(), &path.into()),
        "{finding}"
    );
    assert!(
        finding["message"].as_str().unwrap().contains(words),
        "{finding}"
    );
    finding
}

#[track_caller]
fn assert_clean(options: &[&str], stdin: &str) {
    assert_eq!(findings(options, stdin), [(); 0].map(Value::from));
}
