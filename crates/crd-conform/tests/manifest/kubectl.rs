//! The reader beside kubectl itself.

use std::collections::HashMap;
use std::fs;

use crd_conform::manifest::{Source, read_objects};
use crd_conform::structural::{Crd, Options};
use serde_json::Value;
use testkit::{corpus, kubectl, shared_dir};

#[test]
#[ignore = "needs the corpus"]
fn shared_texts_get_kubectls_verdict() {
    let crd = read_objects(shared_dir().join("corpus/edges.crd.json")).unwrap();
    let crd = Crd::new(&crd[0]).unwrap();
    let mut differences = Vec::new();
    for case in corpus("syntax") {
        let source = Source::new("in", case["text"].as_str().unwrap());
        let accepted = source.objects().is_ok_and(|mut objects| {
            let mut verdicts = objects
                .iter_mut()
                .map(|it| crd.judge(it, Options::default()));
            verdicts.all(|verdict| verdict.is_accepted())
        });
        if accepted != case["accepted"] {
            differences.push(case["name"].as_str().unwrap().to_owned());
        }
    }
    // A repeated key loses a value, so it is refused on purpose.
    assert_eq!(differences, ["dupkey-json", "dupkey"]);
}

const BODIES: [&str; 4] = [
    "  a: b c\n  d:\n  - e: 1\n    f: [g, 'h', {i: 0x1}]\n  - \"j\\n k\"\n",
    "  a: |\n    b\n\n     c\n  d: >-\n    e\n    f\n  g:\n    - - h\n      - i\n",
    "  a: &x {b: 1}\n  c:\n    <<: *x\n    ? d\n    : !!str 2\n  &z e: [*z, f: g,\n   h]\n",
    "  a: b\n    c # d\n  'e': 'f\n\n   g'\n  h:\n  -\n    1_0.5\n",
];

const MARKS: [&str; 44] = [
    " ", "  ", "\n", "\n  ", "\n    ", "\t", "\r\n", "\r", "\u{85}", "\u{2028}", ":", ": ", "-",
    "- ", "? ", "?", ",", "[", "]", "{", "}", "#", " #", "'", "\"", "\\", "|", ">", "+", "1", "0",
    ".", "_", "e", "é", "&x ", "*x", "!", "!!str ", "<<: ", "~", "%", "k: ", "",
];

/// An object whose `spec` is one of the bodies with a few characters changed.
fn slipped_text(number: usize, random: &mut fastrand::Rng) -> String {
    let mut body = random.choice(BODIES).unwrap().to_owned();
    for _ in 0..random.usize(1..4) {
        let from = body.floor_char_boundary(random.usize(..body.len()));
        let to = body.floor_char_boundary(from + random.usize(..3));
        body.replace_range(from..to, random.choice(MARKS).unwrap());
    }
    format!("apiVersion: e.com/v1\nkind: W\nmetadata: {{name: n{number}}}\nspec:\n{body}")
}

#[test]
#[ignore = "needs kubectl"]
fn live_kubectl_reads_seeded_slips_alike() {
    let mut random = fastrand::Rng::with_seed(7);
    let texts: Vec<_> = (0..6000).map(|it| slipped_text(it, &mut random)).collect();
    let folder = tempfile::tempdir().unwrap();
    for (number, text) in texts.iter().enumerate() {
        fs::write(folder.path().join(format!("{number}.yaml")), text).unwrap();
    }
    let folder = folder.path().to_str().unwrap();
    let output = kubectl(&["label", "--local", "-f", folder, "-o", "json", "a=b"], "");
    let printed = Source::read("kubectl", &output.stdout[..]).unwrap();
    let by_name = |it: Value| (it["metadata"]["name"].to_string(), it["spec"].clone());
    let theirs: HashMap<_, _> = printed
        .objects()
        .unwrap()
        .into_iter()
        .map(by_name)
        .collect();
    assert!((1000..4500).contains(&theirs.len()), "{}", theirs.len());

    let mut differences = Vec::new();
    for (number, text) in texts.iter().enumerate() {
        let source = Source::new("in", text);
        let ours = source.documents().next().unwrap();
        let ours = ours.map(|document| document.value["spec"].clone());
        let theirs = theirs.get(&format!("\"n{number}\""));
        if ours.as_ref().ok() != theirs {
            differences.push(format!("{text:?}\n  ours {ours:?}\n  kubectl's {theirs:?}"));
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}
