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
        (DEPLOYMENT, "spec.replicas=0", json!("delete")),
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

const STATEFUL_SET: &str = include_str!("../../../../kruise-apps/tests/fixtures/stateful_set.yaml");
pub(super) const COLLA_SET: &str =
    include_str!("../../../../kusionstack-apps/tests/fixtures/colla_set.yaml");
pub(super) const GUARD: &str =
    include_str!("../../../../kusionstack-apps/tests/fixtures/pod_transition_rule.yaml");
pub(super) const DECORATION: &str =
    include_str!("../../../../kusionstack-apps/tests/fixtures/pod_decoration.yaml");
pub(super) const IMAGE: &str = "spec.template.spec.containers[0].image=example.com/new:2";

pub(super) fn stream(objects: &[&str]) -> String {
    let documents = objects
        .iter()
        .map(|it| format!("---\n{}\n", edited(it, "")));
    documents.collect()
}

/// The rules of the findings, after an update of all these objects together.
pub(super) fn rules_together(old: &[&str], new: &[&str]) -> Vec<String> {
    let files = [("old.yaml", &*stream(old)), ("new.yaml", &*stream(new))];
    let report = report_in(&files, "--together --base old.yaml new.yaml");
    let findings = report["findings"].as_array().unwrap().iter();
    findings
        .map(|it| it["rule"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn each_effect_is_given_and_a_hazard_is_a_warning() {
    let reserved = edited(STATEFUL_SET, "spec.reserveOrdinals=[1]");
    let alpha = edited(
        STATEFUL_SET,
        &format!("apiVersion=apps.kruise.io/v1alpha1; {IMAGE}"),
    );
    let report = update(&reserved, &alpha, "");
    assert_eq!(brief(&report), ["new.json warning change.erases-field"]);
    let change = &report["summary"]["changes"][0];
    let effects = [change, &change["also"][0]].map(|it| json!([it["effect"], it["pods"]]));
    assert_eq!(effects, [json!(["delete", 1]), json!(["inPlace", 4])]);

    let added = "spec.volumeClaimTemplates[1]={metadata: {name: logs}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}";
    let report = update(STATEFUL_SET, &edited(STATEFUL_SET, added), "");
    assert_eq!(brief(&report), ["new.json warning change.cannot-finish"]);

    let deleting = edited(COLLA_SET, "spec.scaleStrategy=null");
    let resized = edited(
        &deleting,
        "spec.volumeClaimTemplates[0].spec.resources.requests.storage=2Gi",
    );
    assert_eq!(
        brief(&update(&deleting, &resized, "")),
        ["new.json warning change.deletes-data"]
    );
}

#[test]
fn a_write_through_v1alpha1_erases_in_a_kind_without_pods_too() {
    let plain = super::sequence::rollout_of(DEPLOYMENT);
    let alpha = crate::run::kcrd(&["convert", "--to=v1alpha1", "-"], &plain).stdout;
    let (alpha, erases) = (edited(&alpha, ""), ["new.json warning change.erases-field"]);
    let shared = edited(
        &plain,
        "spec.strategy.canary.disableGenerateCanaryService=true",
    );
    assert_eq!(brief(&update(&shared, &alpha, "")), erases);
    assert!(brief(&update(&plain, &alpha, "")).is_empty());

    let mut live: Value = edited(&shared, "metadata.uid=a1").parse().unwrap();
    live["metadata"]["annotations"] =
        json!({"kubectl.kubernetes.io/last-applied-configuration": alpha});
    let paused = edited(&alpha, "spec.strategy.paused=true");
    assert_eq!(brief(&update(&live.to_string(), &paused, "")), erases);

    let node = |version: &str, mode: &str| {
        format!(
            "{{apiVersion: apps.kruise.io/{version}, kind: NodeImage, metadata: {{name: a}},
              spec: {{images: {{web: {{tags: [], pullSecrets: [{{name: a{mode}}}]}}}}}}}}"
        )
    };
    let new = edited(&node("v1alpha1", ""), "");
    assert_eq!(
        brief(&update(&node("v1beta1", ", mode: Batch"), &new, "")),
        erases
    );
}

#[test]
fn a_manifest_without_replicas_does_not_scale_a_live_object() {
    let unscaled = edited(DEPLOYMENT, "spec.replicas=null");
    for (old, effect) in [
        ("spec.replicas=9; metadata.uid=a1", "nothing"),
        ("spec.replicas=9", "delete"),
    ] {
        let report = update(&edited(DEPLOYMENT, old), &unscaled, "");
        assert_eq!(report["summary"]["changes"][0]["effect"], effect, "{old}");
    }
}

#[test]
fn an_apply_meets_what_others_have_set_in_a_live_object() {
    let applied = edited(STATEFUL_SET, "apiVersion=apps.kruise.io/v1alpha1");
    let after = |edits: &str| {
        let live = edited(STATEFUL_SET, &format!("metadata.uid=a1; {edits}"));
        let mut live: Value = live.parse().unwrap();
        live["metadata"]["annotations"] =
            json!({"kubectl.kubernetes.io/last-applied-configuration": applied});
        let report = update(
            &live.to_string(),
            &edited(&applied, "metadata.labels.a=b"),
            "",
        );
        let change = &report["summary"]["changes"][0];
        json!([change["effect"], change["pods"], brief(&report)])
    };
    assert_eq!(after(""), json!(["nothing", 0, []]));
    assert_eq!(after("spec.replicas=7"), json!(["delete", 2, []]));
    assert_eq!(
        after("spec.reserveOrdinals=[1]"),
        json!(["delete", 1, ["new.json warning change.erases-field"]])
    );
}

#[test]
fn a_colla_set_that_nothing_guards_leaves_service_at_once() {
    let changed = edited(COLLA_SET, IMAGE);
    let alone = update(COLLA_SET, &changed, "");
    assert!(brief(&alone).is_empty());
    let message = alone["summary"]["changes"][0]["message"].as_str().unwrap();
    assert!(message.contains("all 5 leave service at once"), "{message}");

    let at_once = ["change.all-at-once"];
    assert_eq!(rules_together(&[COLLA_SET], &[&changed]), at_once);
    assert_eq!(
        rules_together(&[COLLA_SET], &[COLLA_SET, DECORATION]),
        at_once
    );
}

#[test]
fn a_rollout_overrides_the_settings_of_its_workload() {
    let said = |workload: &str, settings: &str, style: &str, options: &str| {
        let it: Value = edited(workload, "").parse().unwrap();
        let rollout = json!({
            "apiVersion": "rollouts.kruise.io/v1alpha1", "kind": "Rollout",
            "metadata": {
                "name": "steps", "namespace": it["metadata"]["namespace"],
                "annotations": { "rollouts.kruise.io/rolling-style": style },
            },
            "spec": {
                "objectRef": { "workloadRef": { "apiVersion": it["apiVersion"], "kind": it["kind"], "name": it["metadata"]["name"] } },
                "strategy": { "canary": { "steps": [{ "weight": 100 }] } },
            },
        });
        let old = edited(workload, settings);
        let [old, new] = [&old, &edited(&old, IMAGE)].map(|it| stream(&[&rollout.to_string(), it]));
        let files = [("old.yaml", &*old), ("new.yaml", &*new)];
        let arguments = format!("--together --base old.yaml new.yaml {options}");
        let report = report_in(&files, arguments.trim());
        let message = report["summary"]["changes"][0]["message"].as_str().unwrap();
        let skips = brief(&report)
            .iter()
            .any(|it| it.ends_with("change.skips-rollout"));
        (message.to_owned(), skips)
    };
    let recreate = "spec.strategy={type: Recreate}";
    let in_steps = |workload| said(workload, "", "partition", "");
    for (workload, settings) in [
        (DEPLOYMENT, "spec.paused=true"),
        (DEPLOYMENT, recreate),
        (CLONE_SET, "spec.updateStrategy.partition=100%"),
        (
            STATEFUL_SET,
            "spec.updateStrategy.rollingUpdate.paused=true",
        ),
    ] {
        assert_eq!(
            said(workload, settings, "partition", ""),
            in_steps(workload),
            "{settings}"
        );
    }
    assert!(
        said(DEPLOYMENT, recreate, "canary", "")
            .0
            .contains("all at once")
    );
    let same_id = "metadata.annotations[rollouts.kruise.io/rollout-id]=a";
    let skips_on_0_1 =
        |settings| said(DEPLOYMENT, settings, "canary", "--release rollouts-v0.1.1").1;
    assert_eq!([recreate, same_id].map(skips_on_0_1), [true, false]);
}

#[test]
fn a_scale_in_says_when_it_deletes_claims() {
    for (policy, deletes) in [("Delete", true), ("Retain", false)] {
        let old = edited(
            DEPLOYMENT,
            &format!(
                "kind=StatefulSet; spec.replicas=3; spec.persistentVolumeClaimRetentionPolicy.whenScaled={policy}; \
             spec.volumeClaimTemplates=[{{metadata: {{name: data}}, spec: {{accessModes: [ReadWriteOnce], resources: {{requests: {{storage: 1Gi}}}}}}}}]"
            ),
        );
        let report = update(&old, &edited(&old, "spec.replicas=1"), "");
        let message = report["summary"]["changes"][0]["message"].as_str().unwrap();
        assert_eq!(message.contains("their claims"), deletes, "{message}");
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
