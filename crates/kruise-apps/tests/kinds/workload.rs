//! What the tests of the four workloads share.

use crd_testkit::{RuleSuite, assert_same, edited, object};
use k8s_openapi::jiff::Timestamp;
use kruise_apps::{
    ActionError, Defaults, History, OperatorConfig, Progress, Release, Restart, SetImage, Verdict,
};
use kube_core::params::Patch;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// The edit that makes an object look as if it came from a server.
pub(crate) const READ: &str = "metadata.resourceVersion='7'";

pub(crate) const AS_V1ALPHA1: &str = "apiVersion=apps.kruise.io/v1alpha1";

/// The same manifest in v1alpha1.
pub(crate) fn as_v1alpha1(manifest: &str) -> String {
    edited(manifest, AS_V1ALPHA1).to_string()
}

/// The cases of the rules on metadata, on the selector's form and on `spec.template`'s lifetime.
pub(crate) fn common_rules(suite: &mut RuleSuite, kind: &str) {
    let id = |rule| format!("{kind}.{rule}");
    suite.rule(
        &id("metadata"),
        "metadata.name",
        "metadata.name=a-1",
        "metadata.name=A_1",
    );
    suite.update(
        &id("update-metadata"),
        "metadata.name",
        "",
        "metadata.labels.a=b",
        "metadata.name=other",
    );
    finalizers_need_domains(suite, kind, kind != "daemonset");
    suite.rule(
        &id("selector-valid"),
        "spec.selector",
        "",
        "spec.selector.matchLabels={}",
    );
    suite.rule(
        &id("selector-valid"),
        "spec.selector.matchExpressions[0].values",
        "spec.selector.matchExpressions=[{key: app, operator: Exists}]",
        "spec.selector.matchExpressions=[{key: app, operator: In}]",
    );
    if kind != "daemonset" {
        suite.rule(
            &id("selector-required"),
            "spec.selector",
            "",
            "spec.selector=null",
        );
        field(
            suite,
            &id("replicas-nonnegative"),
            "spec.replicas",
            "6",
            "-1",
        );
    }
    if kind != "uniteddeployment" {
        field(
            suite,
            &id("restart-policy"),
            "spec.template.spec.restartPolicy",
            "Always",
            "Never",
        );
        field(
            suite,
            &id("no-active-deadline"),
            "spec.template.spec.activeDeadlineSeconds",
            "null",
            "60",
        );
    }
}

/// Some kinds take a finalizer with no domain on a create, and refuse it on an update.
pub(crate) fn finalizers_need_domains(suite: &mut RuleSuite, kind: &str, on_create: bool) {
    let good = "metadata.finalizers=[example.com/sweep, kubernetes]";
    let (bad, at) = ("metadata.finalizers=[sweep]", "metadata.finalizers[0]");
    if on_create {
        suite.rule(&format!("{kind}.metadata"), at, good, bad);
    } else {
        suite.accepts(bad);
        suite.update(&format!("{kind}.update-metadata"), at, "", good, bad);
    }
}

/// A case in which one field decides, and is where the finding is.
pub(crate) fn field(suite: &mut RuleSuite, id: &str, path: &str, good: &str, bad: &str) {
    suite.rule(
        id,
        path,
        &format!("{path}={good}"),
        &format!("{path}={bad}"),
    );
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
