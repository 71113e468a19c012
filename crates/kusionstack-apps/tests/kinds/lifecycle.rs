use std::collections::BTreeSet;

use kusionstack_apps::lifecycle::{RULES, check_pod};

use crate::support::pod;

const CONTROLLED: &str = "metadata.labels[kusionstack.io/control]='true'";

fn label(word: &str, suffix: &str) -> String {
    format!("metadata.labels[{word}.podopslifecycle.kusionstack.io{suffix}]")
}

#[test]
fn every_rule_passes_and_fails() {
    let conditions = "metadata.annotations[pod.kusionstack.io/available-conditions]";
    let [operated, done] = ["operated", "done-operation-type"].map(|it| label(it, "/collaset"));
    let [checked, permission] = [
        label("pre-checked", "/collaset"),
        label("operation-permission", "/update"),
    ];
    let both = |one: &str, other: &str| format!("{one}=x; {other}=x");
    // The rule, good edits, and the key that is wrong when it is set alone.
    let cases = [
        (
            "available-conditions",
            format!("{conditions}='{{}}'"),
            conditions.to_owned(),
        ),
        (
            "label-format",
            label("operating", "/collaset") + "=x",
            label("operating", ""),
        ),
        (
            "label-format",
            String::new(),
            label("operation-type", "/a/b"),
        ),
        ("operated-pair", both(&operated, &done), operated.clone()),
        ("operated-pair", both(&operated, &done), done.clone()),
        (
            "permission-pair",
            both(&checked, &permission),
            checked.clone(),
        ),
        (
            "permission-pair",
            both(&checked, &permission),
            permission.clone(),
        ),
    ];
    let mut covered = BTreeSet::new();
    for (rule, good, path) in cases {
        let id = format!("lifecycle.{rule}");
        assert!(
            check_pod(&pod(&format!("{CONTROLLED}; {good}"))).is_empty(),
            "{good}"
        );
        assert!(
            check_pod(&pod(&format!("{path}=''"))).is_empty(),
            "not controlled: {path}"
        );
        let findings = check_pod(&pod(&format!("{CONTROLLED}; {path}=''")));
        let found: Vec<_> = findings.errors().map(|it| (it.rule, &it.path)).collect();
        assert_eq!(found, [(&*id, &path)]);
        covered.insert(id);
    }
    assert_eq!(covered, RULES.iter().map(|it| it.id().to_owned()).collect());
}

#[test]
fn a_pair_needs_the_same_id() {
    let edits = format!(
        "{CONTROLLED}; {}=x; {}=x",
        label("operated", "/a"),
        label("done-operation-type", "/b")
    );
    assert_eq!(check_pod(&pod(&edits)).errors().count(), 2);
}
