//! What `--base` says of a change that other objects have a say in.

use serde_json::{Value, json};

use super::change::{COLLA_SET, DECORATION, DEPLOYMENT, GUARD, IMAGE, rules_together, stream};
use super::{CLONE_SET, edited, report_in};

const ROUTED: &str = "spec.strategy.canary.trafficRoutings=[{service: web, ingress: {name: web}}]";
const HELD: &str = "metadata.uid=a1; metadata.annotations[rollouts.kruise.io/in-progressing]='{}'";
const IN_STEPS: &str = "in the steps of the Rollout \"steps\"";

pub(super) fn rollout_of(workload: &str) -> String {
    let it: Value = edited(workload, "").parse().unwrap();
    let rollout = json!({
        "apiVersion": "rollouts.kruise.io/v1beta1", "kind": "Rollout",
        "metadata": { "name": "steps", "namespace": it["metadata"]["namespace"] },
        "spec": {
            "workloadRef": { "apiVersion": it["apiVersion"], "kind": it["kind"], "name": it["metadata"]["name"] },
            "strategy": { "canary": { "steps": [{ "replicas": 1 }, { "replicas": "100%" }] } },
        },
    });
    rollout.to_string()
}

/// The message of each `change.skips-rollout`, and that of each change.
fn said(report: &Value) -> [Vec<String>; 2] {
    let findings = report["findings"].as_array().unwrap().iter();
    let skips = findings.filter(|it| it["rule"] == "change.skips-rollout");
    let changes = report["summary"]["changes"].as_array().into_iter();
    let message = |it: &Value| it["message"].as_str().unwrap().to_owned();
    [
        skips.map(message).collect(),
        changes.flatten().map(message).collect(),
    ]
}

/// With `--together` and without, there is one warning with these words, or none.
#[track_caller]
fn assert_skips(old: &[&str], new: &[&str], words: Option<&str>) {
    let files = [("old.yaml", &*stream(old)), ("new.yaml", &*stream(new))];
    for together in ["", " --together"] {
        let report = report_in(&files, &format!("--base old.yaml new.yaml{together}"));
        let [skips, changes] = said(&report);
        match (words, &skips[..]) {
            (None, []) => {}
            (Some(words), [skip]) if skip.contains(words) => {
                assert!(
                    changes.iter().all(|it| !it.contains(IN_STEPS)),
                    "{changes:?}"
                );
            }
            _ => panic!("{old:?} to {new:?}{together} gives {skips:?}"),
        }
    }
}

#[test]
fn a_rollout_must_be_in_force_before_the_change_and_after_it() {
    for workload in [DEPLOYMENT, CLONE_SET] {
        let (rollout, changed) = (&*rollout_of(workload), &*edited(workload, IMAGE));
        let disabled = &*edited(rollout, "spec.disabled=true");
        let moved = &*edited(rollout, "spec.workloadRef.name=other");
        let scaled = &*edited(workload, "spec.replicas=9");
        let both = &[workload, rollout][..];
        for (old, new, words) in [
            (&[workload][..], &[changed, rollout][..], Some("before")),
            (&[workload, disabled], &[changed, rollout], Some("enables")),
            (&[workload, disabled], &[rollout, changed], Some("enables")),
            (both, &[changed], Some("removes")),
            (both, &[changed, disabled], Some("disables")),
            (both, &[disabled, changed], Some("disables")),
            (both, &[moved, changed], Some("another workload")),
            (both, &[changed, rollout], None),
            (both, &[scaled], None),
            (both, &[workload, disabled], None),
            (&[workload], &[rollout, changed], None),
            (&[workload], &[scaled, rollout], None),
            (&[workload], &[changed, disabled], None),
            (&[workload, disabled], &[changed], None),
        ] {
            assert_skips(old, new, words);
        }
    }
}

#[test]
fn the_operator_may_start_no_release() {
    let rollout = &*rollout_of(DEPLOYMENT);
    let same_id = &*edited(
        DEPLOYMENT,
        "metadata.annotations[rollouts.kruise.io/rollout-id]=a",
    );
    let new = [&*edited(same_id, IMAGE), rollout];
    assert_skips(&[same_id, rollout], &new, Some("rollout-id"));

    let weightless = "apiVersion=rollouts.kruise.io/v1alpha1; spec.workloadRef=null; \
        spec.objectRef.workloadRef={apiVersion: apps/v1, kind: Deployment, name: search}; \
        spec.strategy.canary.steps=[{replicas: 1, weight: 0}]";
    let stuck = &*edited(rollout, weightless);
    let new = [stuck, &*edited(DEPLOYMENT, IMAGE)];
    assert_skips(&[stuck, DEPLOYMENT], &new, Some("never takes up"));
}

#[test]
fn a_routed_rollout_takes_no_pods_of_two_revisions() {
    let mixed = Some("more than one revision");
    for (workload, routing, state, updated, words) in [
        (DEPLOYMENT, ROUTED, "metadata.uid=a1", 1, mixed),
        (CLONE_SET, ROUTED, "metadata.uid=a1", 1, mixed),
        (CLONE_SET, ROUTED, "metadata.uid=a1", 0, mixed),
        (DEPLOYMENT, ROUTED, "metadata.uid=a1", 0, None),
        (DEPLOYMENT, ROUTED, "metadata.uid=a1", 3, None),
        (DEPLOYMENT, ROUTED, HELD, 1, None),
        (CLONE_SET, "", "metadata.uid=a1", 1, None),
    ] {
        let rollout = &*edited(&rollout_of(workload), routing);
        let status = format!("{state}; status={{replicas: 3, updatedReplicas: {updated}}}");
        let old = [&*edited(workload, &status), rollout];
        assert_skips(&old, &[&edited(workload, IMAGE), rollout], words);
    }
}

#[test]
fn a_release_under_way_can_be_cut_short() {
    let rollout = &*rollout_of(CLONE_SET);
    let disabled = &*edited(rollout, "spec.disabled=true");
    for (phase, words) in [("Progressing", Some("under way")), ("Healthy", None)] {
        let live = edited(rollout, &format!("metadata.uid=a2; status.phase={phase}"));
        assert_skips(&[&live], &[disabled], words);
    }

    let partition = |it| edited(CLONE_SET, &format!("spec.updateStrategy.partition={it}"));
    let (free, held) = (partition("75%"), edited(&partition("75%"), HELD));
    assert_skips(
        &[&held],
        &[&partition("0")],
        Some("overwrites the partition"),
    );
    assert_skips(&[&held], &[&partition("100%")], None);
    assert_skips(&[&free], &[&partition("0")], None);
}

#[test]
fn a_base_alone_shows_the_steps() {
    let workload = &*edited(CLONE_SET, "spec.updateStrategy.partition=1");
    let (rollout, changed) = (&*rollout_of(workload), &*edited(workload, IMAGE));
    let files = [
        ("base/east/web.json", workload),
        ("base/east/steps.json", rollout),
        ("base/west/web.json", workload),
        ("east/web.json", changed),
        ("east/steps.json", rollout),
        ("west/web.json", changed),
    ];
    let [skips, changes] = said(&report_in(&files, "--base base east west"));
    assert!(
        skips.is_empty() && changes[0].ends_with(IN_STEPS),
        "{changes:?}"
    );
    assert!(changes[1].contains("partition holds back 1"), "{changes:?}");

    let files = files.map(|(name, text)| (name, if name == "east/steps.json" { "" } else { text }));
    let [skips, changes] = said(&report_in(&files, "--together --base base east"));
    assert!(
        skips[0].contains("or never") && changes[0].contains("held for good"),
        "{changes:?}"
    );

    // One file does not show whether the others stay.
    let [skips, changes] = said(&report_in(&files, "--base base east/web.json"));
    assert!(
        skips.is_empty() && changes[0].contains("if that stays"),
        "{changes:?}"
    );
}

#[test]
fn a_guard_counts_only_once_it_is_applied() {
    let changed = &*edited(COLLA_SET, IMAGE);
    let lax = &*edited(
        GUARD,
        "spec.rules=[{name: all, availablePolicy: {maxUnavailableValue: 100%}}]",
    );
    for (old, new, warnings) in [
        (&[COLLA_SET][..], &[changed, GUARD][..], 1),
        (&[COLLA_SET, lax], &[changed, GUARD], 1),
        (&[COLLA_SET], &[COLLA_SET, DECORATION, GUARD], 1),
        (&[COLLA_SET, GUARD], &[changed], 1),
        (&[COLLA_SET], &[GUARD, changed, DECORATION], 0),
        (&[COLLA_SET, GUARD], &[changed, DECORATION, GUARD], 0),
    ] {
        let expected = vec!["change.all-at-once"; warnings];
        assert_eq!(rules_together(old, new), expected, "{old:?} {new:?}");
    }
}

#[test]
fn a_pause_holds_the_pods_until_the_rollout_is_in_force_and_no_longer() {
    let rollout = &*rollout_of(DEPLOYMENT);
    let paused = &*edited(DEPLOYMENT, &format!("{IMAGE}; spec.paused=true"));
    assert!(rules_together(&[DEPLOYMENT], &[paused, rollout]).is_empty());
    let [old, new] = [DEPLOYMENT, paused].map(|it| stream(&[it, rollout]));
    let files = [("old.yaml", &*old), ("new.yaml", &*new)];
    let report = report_in(&files, "--together --base old.yaml new.yaml");
    let change = &report["summary"]["changes"][0];
    let message = change["message"].as_str().unwrap();
    assert!(message.ends_with(IN_STEPS) && change["pods"].is_null());
}
