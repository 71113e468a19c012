//! What the tests of the four workloads share.

use k8s_openapi::jiff::Timestamp;
use kruise_apps::{
    ActionError, Defaults, History, OperatorConfig, Progress, Release, Restart, SetImage, Verdict,
};
use kube_core::params::Patch;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use testkit::{RuleSuite, assert_same, edited, object};

/// The edit that makes an object look as if it came from a server.
pub(crate) const READ: &str = "metadata.resourceVersion='7'";

pub(crate) const AS_V1ALPHA1: &str = "apiVersion=apps.kruise.io/v1alpha1";

/// Kubernetes' own Deployment, as a neighbour for the rules about two objects.
pub(crate) const DEPLOYMENT: &str = include_str!("../fixtures/deployment.yaml");

/// Kruise's ConfigMap in `namespace`, with one entry.
pub(crate) fn configuration(namespace: &str, key: &str, value: &str) -> String {
    let metadata = json!({ "name": "kruise-configuration", "namespace": namespace });
    json!({ "apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": { key: value } })
        .to_string()
}

/// The cases of the rules about `spec.targetRef`, for a `manifest` whose target is `workload`.
pub(crate) fn target_rules(suite: &mut RuleSuite, whitelist: &str, manifest: &str, workload: &str) {
    let other =
        |edits: &str| edited(manifest, &format!("metadata.name=second; {edits}")).to_string();
    let (id, same) = ("target-unique", other(""));
    for apart in ["spec.targetRef.name=cart", "metadata.namespace=lab"] {
        suite.rule_among(id, "spec.targetRef", "", &[&other(apart)], &[&same]);
    }
    let (id, at) = ("target-exists", "spec.targetRef.name");
    let elsewhere = edited(workload, "metadata.namespace=lab").to_string();
    suite.rule_among(id, at, "", &[workload], &[&elsewhere]);

    let (id, at) = ("target-allowed", "spec.targetRef.kind");
    let custom = "spec.targetRef={apiVersion: example.com/v1, kind: Ledger, name: a}";
    let list = r#"{"workloads": [{"Group": "example.com", "version": "v3", "kind": "Ledger"}]}"#;
    let listed = configuration("kruise-system", whitelist, list);
    suite.rule_among(id, at, custom, &[&listed], &[]);
    for bad in [
        configuration("lab", whitelist, list),
        configuration(
            "kruise-system",
            whitelist,
            &list.replace("Ledger", "Journal"),
        ),
        configuration("kruise-system", whitelist, "workloads: []"),
    ] {
        suite.rule_among(id, at, custom, &[&listed], &[&bad]);
    }
}

/// A name of 52 characters leaves room for what Kruise appends, and one of 53 does not.
pub(crate) fn name_leaves_room(suite: &mut RuleSuite, id: &str) {
    for (field, most) in [("name", 52), ("generateName", 47)] {
        let [good, bad] =
            [most, most + 1].map(|it| format!("metadata={{{field}: {}}}", "n".repeat(it)));
        suite.rule(id, "metadata.name", &good, &bad);
    }
}

/// The same manifest in v1alpha1.
pub(crate) fn as_v1alpha1(manifest: &str) -> String {
    edited(manifest, AS_V1ALPHA1).to_string()
}

/// The cases of the rules on metadata, on the selector's form and on `spec.template`'s lifetime.
pub(crate) fn common_rules(suite: &mut RuleSuite, kind: &str) {
    suite.table(
        "metadata | metadata.name | =a-1 | =A_1
         update-metadata | metadata.name | | metadata.labels.a=b | =other",
    );
    finalizers_need_domains(suite, kind != "daemonset");
    suite.table(
        "~ spec.selector.matchExpressions
         selector-valid | spec.selector | | spec.selector.matchLabels={}
         selector-valid | ~[0].values | ~=[{key: app, operator: Exists}] | ~=[{key: app, operator: In}]",
    );
    if kind != "daemonset" {
        suite.rule(
            "selector-required",
            "spec.selector",
            "",
            "spec.selector=null",
        );
        suite.field("replicas-nonnegative", "spec.replicas", "6", "-1");
    }
    if kind != "uniteddeployment" {
        suite.table(
            "restart-policy | spec.template.spec.restartPolicy | =Always | =Never
             no-active-deadline | spec.template.spec.activeDeadlineSeconds | =null | =60",
        );
    }
}

/// Some kinds take a finalizer with no domain on a create, and refuse it on an update.
pub(crate) fn finalizers_need_domains(suite: &mut RuleSuite, on_create: bool) {
    let good = "metadata.finalizers=[example.com/sweep, kubernetes]";
    let (bad, at) = ("metadata.finalizers=[sweep]", "metadata.finalizers[0]");
    if on_create {
        suite.rule("metadata", at, good, bad);
    } else {
        suite.accepts(bad);
        suite.update("update-metadata", at, "", good, bad);
    }
}

/// Defaulting the manifest after the edits `given` does what the edits `added` do.
#[track_caller]
pub(crate) fn assert_defaults<K: Defaults + Serialize + DeserializeOwned>(
    manifest: &str,
    config: &OperatorConfig,
    given: &str,
    added: &str,
) {
    let mut defaulted: K = object(manifest, given);
    defaulted.apply_defaults_with(config);
    let expected: K = object(manifest, &format!("{given}; {added}"));
    assert_same(&json!(expected), &json!(defaulted), given);
}

/// Each row is edits, the verdict, and how many are held back.
#[track_caller]
pub(crate) fn assert_progress<K: Progress + DeserializeOwned>(
    manifest: &str,
    rows: &[(String, Verdict, i32)],
) {
    for (edits, verdict, held) in rows {
        let report = object::<K>(manifest, edits).progress();
        assert_eq!((report.verdict, report.held), (*verdict, *held), "{edits}");
    }
}

pub(crate) fn progress_line<K: Progress + DeserializeOwned>(manifest: &str, edits: &str) -> String {
    object::<K>(manifest, edits).progress().to_string()
}

pub(crate) fn dropped<K: History + DeserializeOwned>(
    manifest: &str,
    edits: &str,
    release: Release,
) -> Vec<String> {
    let fields = object::<K>(manifest, edits).dropped_by(release).unwrap();
    fields.iter().map(ToString::to_string).collect()
}

/// Applying the patch to the object does what these edits do.
#[track_caller]
pub(crate) fn assert_patches(
    object: &impl Serialize,
    patch: Result<Patch<Value>, ActionError>,
    edits: &str,
) {
    let mut patched = json!(object);
    let expected = edited(&patched.to_string(), edits);
    match patch.unwrap() {
        Patch::Merge(patch) => json_patch::merge(&mut patched, &patch),
        Patch::Json(patch) => json_patch::patch(&mut patched, &patch).unwrap(),
        other => panic!("{other:?}"),
    }
    assert_same(&expected, &patched, edits);
}

#[track_caller]
pub(crate) fn assert_refuses(patch: Result<Patch<Value>, ActionError>, cause: &str) {
    let message = patch.unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

/// Both actions reach the one container of the pod template at `path`.
#[track_caller]
pub(crate) fn assert_template_actions<K: Restart + SetImage + Serialize>(
    object: &K,
    path: &str,
    name: &str,
) {
    let container = format!("{path}.spec.containers[0]");
    assert_patches(
        object,
        object.set_image(name, "next:2"),
        &format!("{container}.image=next:2"),
    );
    assert_refuses(object.set_image("nobody", "next:2"), name);
    let env = format!("{container}.env=[{{name: RESTARTED_AT, value: '1970-01-01T00:00:00Z'}}]");
    assert_patches(object, object.restart(Timestamp::UNIX_EPOCH), &env);
}

/// The cases of a kind's rule about Kruise's own keys, for the pod template `at` this path.
pub(crate) fn own_keys(suite: &mut RuleSuite, at: &str) {
    let [right, wrong] = ["annotations", "labels"]
        .map(|map| format!("{at}.metadata.{map}[apps.kruise.io/container-launch-priority]"));
    let (good, bad) = (format!("{right}=Ordered"), format!("{wrong}=Ordered"));
    suite.rule("key-ignored", &wrong, &good, &bad);
}
