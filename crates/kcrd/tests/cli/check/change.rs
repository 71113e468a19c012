//! `--base`.

use serde_json::{Value, json};

use super::{CLONE_SET, SIDECAR_SET, brief, edited, report_in};

const RELABELLED: &str = "spec.selector.matchLabels.app=new; spec.template.metadata.labels.app=new";
const IMMUTABLE: &str = "new.json error cloneset.update-selector-immutable";
pub(super) const DEPLOYMENT: &str = include_str!("../../fixtures/repository/deploy/search.yaml");

fn update(old: &str, new: &str, options: &str) -> Value {
    let files = [("old.yaml", old), ("new.json", new)];
    report_in(&files, format!("--base old.yaml new.json {options}").trim())
}

#[test]
fn an_object_in_both_is_an_update_in_any_version() {
    let new = edited(CLONE_SET, RELABELLED);
    assert_eq!(brief(&update(CLONE_SET, &new, "")), [IMMUTABLE]);
    assert_eq!(brief(&update(CLONE_SET, &new, "--together")), [IMMUTABLE]);
    let other_version = crate::run::kcrd(&["convert", "--to=v1beta1", "-"], CLONE_SET).stdout;
    assert_eq!(brief(&update(&other_version, &new, "")), [IMMUTABLE]);
    for elsewhere in ["metadata.name=other", "metadata.namespace=other"] {
        assert!(brief(&update(&edited(CLONE_SET, elsewhere), &new, "")).is_empty());
    }
}

#[test]
fn a_namespace_may_come_from_the_command_line() {
    let new = edited(CLONE_SET, &format!("{RELABELLED}; metadata.namespace=null"));
    assert!(brief(&update(CLONE_SET, &new, "")).is_empty());
    assert_eq!(
        brief(&update(CLONE_SET, &new, "--namespace shop")),
        [IMMUTABLE]
    );
}

#[test]
fn an_overlay_is_compared_with_the_file_of_its_own_path() {
    let other = edited(CLONE_SET, RELABELLED);
    let files = [
        ("base/east/web.yaml", CLONE_SET),
        ("base/west/web.yaml", &other),
        ("east/web.yaml", CLONE_SET),
        ("west/web.yaml", &other),
    ];
    let report = report_in(&files, "--base base .");
    assert_eq!(
        (&report["findings"], &report["summary"]["checked"]),
        (&json!([]), &json!(2))
    );
}

#[test]
fn a_live_object_is_taken_as_it_was_last_applied() {
    let mut live: Value = edited(CLONE_SET, RELABELLED).parse().unwrap();
    let applied = edited(CLONE_SET, "");
    live["metadata"]["annotations"] =
        json!({"kubectl.kubernetes.io/last-applied-configuration": applied});
    assert!(brief(&update(&live.to_string(), &applied, "")).is_empty());
}

#[test]
fn a_live_object_keeps_its_status_beside_what_was_last_applied() {
    let applied = edited(
        "{apiVersion: rollouts.kruise.io/v1beta1, kind: Rollout, metadata: {name: web},
          spec: {workloadRef: {apiVersion: apps/v1, kind: Deployment, name: web},
                 strategy: {canary: {steps: [{replicas: 50%}]}}}}",
        "",
    );
    let new = edited(
        &applied,
        "spec.strategy.canary.enableExtraWorkloadForCanary=true",
    );
    let live = |phase: &str| {
        let mut live: Value = applied.parse().unwrap();
        live["metadata"]["annotations"] =
            json!({"kubectl.kubernetes.io/last-applied-configuration": applied});
        live["status"] = json!({"phase": phase});
        live.to_string()
    };
    let refused = ["new.json error rollout.update-style"];
    assert_eq!(brief(&update(&live("Progressing"), &new, "")), refused);
    assert!(brief(&update(&live("Healthy"), &new, "")).is_empty());
}

#[test]
fn the_summary_counts_the_updates() {
    let elsewhere = edited(CLONE_SET, "metadata.namespace=null");
    for (new, count) in [(CLONE_SET, 1), (&elsewhere, 0)] {
        assert_eq!(update(CLONE_SET, new, "")["summary"]["updates"], count);
    }
}

#[test]
fn a_value_that_does_not_change_is_not_judged_again() {
    let widget = |fields: &str| {
        format!(
            "{{apiVersion: example.com/v1, kind: Widget, metadata: {{name: w}}, spec: {{{fields}}}}}"
        )
    };
    let crds = format!(
        "--crds {}/tests/fixtures/check/crds",
        env!("CARGO_MANIFEST_DIR")
    );
    let rules = |new| brief(&update(&widget("size: 12"), &widget(new), &crds));
    assert!(rules("size: 12").is_empty());
    assert_eq!(rules("size: 13"), ["new.json error schema.range"]);
}

#[test]
fn a_change_says_what_becomes_of_running_pods() {
    let image = "spec.template.spec.containers[0].image=example.com/new:2";
    let in_place = edited(CLONE_SET, "spec.updateStrategy.type=InPlaceIfPossible");
    let on_delete = edited(
        DEPLOYMENT,
        "kind=StatefulSet; spec.updateStrategy.type=OnDelete",
    );
    for (old, edits, effect) in [
        (DEPLOYMENT, "", Value::Null),
        (DEPLOYMENT, "spec.replicas=5", json!("nothing")),
        (DEPLOYMENT, image, json!("recreate")),
        (
            DEPLOYMENT,
            "spec.template.spec.dnsPolicy=ClusterFirst",
            json!("nothing"),
        ),
        (&in_place, image, json!("inPlace")),
        (
            &in_place,
            "spec.template.spec.containers[0].args=[a]",
            json!("recreate"),
        ),
        (&in_place, RELABELLED, Value::Null),
        (
            SIDECAR_SET,
            "spec.containers[0].image=example.com/new",
            json!("inPlace"),
        ),
        (
            SIDECAR_SET,
            "spec.containers[0].args=[a]",
            json!("newPodsOnly"),
        ),
        (&on_delete, image, json!("newPodsOnly")),
    ] {
        let report = update(old, &edited(old, edits), "");
        assert_eq!(report["summary"]["changes"][0]["effect"], effect, "{edits}");
    }
}

#[test]
fn a_sidecar_that_running_pods_will_not_get_is_a_warning() {
    let report = update(
        SIDECAR_SET,
        &edited(SIDECAR_SET, "spec.containers[0].args=[a]"),
        "",
    );
    assert_eq!(
        brief(&report),
        ["new.json warning sidecarset.update-reaches-pods"]
    );
}

#[test]
fn kubernetes_own_kinds_have_immutable_fields_too() {
    let report = update(DEPLOYMENT, &edited(DEPLOYMENT, RELABELLED), "");
    assert_eq!(brief(&report), ["new.json error kubernetes.invalid"]);
    assert_eq!(report["summary"]["changes"], Value::Null);
}
