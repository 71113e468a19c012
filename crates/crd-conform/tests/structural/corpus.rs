//! Upstream's CRDs, and objects with a real server's verdict.

use std::collections::BTreeSet;

use crd_conform::manifest::read_objects;
use crd_conform::structural::{Crd, Options, SchemaRule, judge_crd};
use serde_json::json;
use testkit::{corpus, shared_dir};

#[test]
#[ignore = "needs upstream's CRDs and the corpus"]
fn shared_verdicts_paths_and_stored_objects_are_the_servers() {
    let crds: Vec<_> = ["kruise-v1.9.0", "rollouts-v0.6.2", "kuperator-v0.7.4"]
        .iter()
        .flat_map(|release| read_objects(shared_dir().join("upstream").join(release)).unwrap())
        .map(|crd| Crd::new(&crd).unwrap())
        .collect();
    let cases = ["manifests", "filled", "slips"].map(corpus).concat();
    assert_eq!(cases.len(), 1059);

    for (number, case) in cases.iter().enumerate() {
        let mut object = case["object"].clone();
        object["metadata"] = json!({"name": "object"});
        let crd = crds
            .iter()
            .find(|crd| object["kind"] == crd.kind())
            .unwrap();
        let verdict = crd.judge(&mut object, Options::default().status(true));

        let unknown: BTreeSet<_> = verdict.unknown_fields().collect();
        let expected = case["unknown"].as_array().unwrap().iter();
        let expected: BTreeSet<_> = expected.map(|path| path.as_str().unwrap()).collect();
        assert_eq!(unknown, expected, "case {number}");

        let invalid = verdict
            .findings
            .iter()
            .filter(|it| it.rule != SchemaRule::UnknownField);
        let invalid: BTreeSet<_> = invalid.map(|finding| finding.path.as_str()).collect();
        let expected = case["errors"].as_array().unwrap().iter();
        let expected = expected.map(|error| error["field"].as_str().unwrap());
        let expected: BTreeSet<_> = expected.filter(|path| *path != "<nil>").collect();
        assert_eq!(invalid, expected, "case {number}: {verdict}");
        assert_eq!(invalid.is_empty(), case["accepted"], "case {number}");

        if let Some(stored) = case.get("stored") {
            object["metadata"] = stored["metadata"].clone();
            assert_eq!(&object, stored, "case {number}");
        }
    }
}

/// The rows of a corpus file on which `judge` and the server disagree.
fn disagreements(name: &str, crds: &str) -> Vec<String> {
    let crds = read_objects(shared_dir().join("corpus").join(crds)).unwrap();
    let crds: Vec<_> = crds.iter().map(|crd| Crd::new(crd).unwrap()).collect();
    let disagreement = |case: serde_json::Value| {
        let mut object = case["object"].clone();
        let is_its = |crd: &&Crd| object["kind"] == crd.kind();
        let crd = crds.iter().find(is_its).unwrap_or(&crds[0]);
        let verdict = crd.judge(&mut object, Options::default());
        let is_sure = !verdict.is_accepted() || verdict.unevaluated.is_empty();
        let agrees = is_sure && verdict.is_accepted() == case["accepted"];
        (!agrees).then(|| format!("{case}\n{verdict}{:?}", verdict.unevaluated))
    };
    corpus(name).into_iter().filter_map(disagreement).collect()
}

#[test]
#[ignore = "needs the corpus"]
fn shared_edges_of_keywords_get_the_servers_verdict() {
    assert_eq!(disagreements("keywords", "edges.crd.json").join("\n"), "");
}

#[test]
#[ignore = "needs the corpus"]
fn shared_gateway_api_objects_get_the_servers_verdict() {
    assert_eq!(corpus("gateway").len(), 639);
    assert_eq!(disagreements("gateway", "gateway.crds.json").join("\n"), "");
}

#[test]
#[ignore = "needs upstream's CRDs and the corpus"]
fn shared_crds_that_servers_took_are_accepted() {
    let paths = [
        "upstream",
        "corpus/gateway.crds.json",
        "corpus/edges.crd.json",
    ];
    let crds = paths
        .map(|path| read_objects(shared_dir().join(path)).unwrap())
        .concat();
    assert!(crds.len() > 69);
    for crd in crds {
        let verdict = judge_crd(&crd);
        assert!(
            verdict.is_accepted(),
            "{}: {verdict}",
            crd["metadata"]["name"]
        );
        assert_eq!(verdict.unevaluated, []);
    }
}

#[test]
#[ignore = "needs the corpus"]
fn shared_probes_of_cel_get_the_servers_verdict() {
    let disagreement = |case: &serde_json::Value| {
        let mut verdict = judge_crd(&case["crd"]);
        let mut expected = &case["crd_accepted"];
        if verdict.is_accepted() && *expected == true {
            let (crd, mut object) = (Crd::new(&case["crd"]).unwrap(), case["object"].clone());
            expected = &case["accepted"];
            verdict = match &case["old"] {
                serde_json::Value::Null => crd.judge(&mut object, Options::default()),
                old => crd.judge_update(&mut object, old, Options::default()),
            };
        }
        let agrees = *expected == verdict.is_accepted() && verdict.unevaluated.is_empty();
        (!agrees).then(|| format!("{}: {verdict:?}", case["name"]))
    };
    let cases = corpus("cel");
    assert!(cases.len() >= 193);
    assert_eq!(
        Vec::from_iter(cases.iter().filter_map(disagreement)),
        [""; 0]
    );
}
