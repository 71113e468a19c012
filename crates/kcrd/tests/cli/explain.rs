//! `kcrd explain`.

use crate::run::kcrd;

fn explain(line: &str) -> crate::run::Run {
    kcrd(
        &Vec::from_iter(["explain"].into_iter().chain(line.split_whitespace())),
        "",
    )
}

#[test]
fn a_rule_or_a_field_is_explained() {
    for (topic, words) in [
        ("input.duplicate-key", "kubectl takes the last"),
        ("schema.required", "required"),
        ("cloneset.update-selector-immutable", "which --base finds"),
        ("lifecycle.label-format", "has exactly one `/`"),
        ("Rollout", "  spec: object"),
        (
            "clonesets.spec.updateStrategy.partition",
            "apps.kruise.io/v1alpha1 in",
        ),
        (
            "SidecarSet.spec.containers[0].podInjectPolicy",
            "AfterAppContainer",
        ),
        ("SidecarSet.spec.containers.image", "Container image name"),
        (
            "CloneSet.spec.template.spec.containers.resources.limits",
            "map of quantity",
        ),
        (
            "CloneSet.spec --release kruise-v1.7.3",
            "v1alpha1 in kruise-v1.7.3",
        ),
    ] {
        let run = explain(topic);
        assert!(
            run.code == 0 && run.stdout.contains(words),
            "{topic}: {run}"
        );
    }
}

#[test]
fn a_slip_gets_the_likely_name() {
    for (topic, words) in [
        ("schema.unknwon-field", "`schema.unknown-field`"),
        ("CloneSet.spec.replcas", "`replicas`"),
        ("Deployment.spec", "the kinds are"),
        ("CloneSet --api-version v2", "has no CloneSet v2"),
    ] {
        let run = explain(topic);
        assert!(
            run.code == 2 && run.stderr.contains(words),
            "{topic}: {run}"
        );
    }
}

/// A rule that is missing from the list could not be ignored in `kcrd.toml`.
#[test]
fn the_list_has_each_id_that_the_commands_report() {
    let list = explain("").stdout;
    let is_id = |text: &&str| {
        let (family, name) = text.split_once('.').unwrap_or_default();
        [
            "convert",
            "input",
            "kind",
            "kubernetes",
            "operator",
            "together",
        ]
        .contains(&family)
            && name.chars().all(|c| c.is_ascii_lowercase() || c == '-')
    };
    let mut count = 0;
    for file in ignore::Walk::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src")) {
        let source = std::fs::read_to_string(file.unwrap().path()).unwrap_or_default();
        for id in source.split('"').filter(is_id) {
            assert!(list.contains(&format!("{id}: ")), "{id}");
            count += 1;
        }
    }
    assert!(count > 20);
}
