//! What the tests of several kinds share.

use std::fmt::Debug;

use k8s_openapi::api::core::v1::Pod;
use kube_core::params::Patch;
use kusionstack_apps::{ActionError, Admission, Defaults, Progress, ProgressReport};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use testkit::{assert_same, edited, object};

pub(crate) const COLLA_SET: &str = include_str!("../fixtures/colla_set.yaml");
pub(crate) const DECORATION: &str = include_str!("../fixtures/pod_decoration.yaml");

/// A pod that the fixtures select, after these edits.
pub(crate) fn pod(edits: &str) -> Pod {
    let pod = "{apiVersion: v1, kind: Pod, metadata: {name: checkout-0, namespace: shop, labels: {app: checkout}}}";
    object(pod, edits)
}

/// Defaulting the fixture after `edits` makes exactly the edits `added`.
#[track_caller]
pub(crate) fn assert_defaults<K>(fixture: &str, edits: &str, added: &str)
where
    K: Defaults + DeserializeOwned + Serialize,
{
    let mut typed: K = object(fixture, edits);
    typed.apply_defaults();
    assert_same(
        &edited(fixture, &format!("{edits}; {added}")),
        &json!(typed),
        edits,
    );
}

/// Each finding as its rule and its path.
pub(crate) fn findings<K: Admission + DeserializeOwned>(fixture: &str, edits: &str) -> Vec<String> {
    let findings = object::<K>(fixture, edits).check();
    findings
        .iter()
        .map(|it| format!("{} {}", it.rule, it.path))
        .collect()
}

/// The progress of the fixture after these edits, with a status that has seen its generation.
pub(crate) fn progress<K: Progress + DeserializeOwned>(
    fixture: &str,
    edits: &str,
) -> ProgressReport {
    let edits = format!("metadata.generation=2; status.observedGeneration=2; {edits}");
    object::<K>(fixture, &edits).progress()
}

/// A merge patch or a JSON Patch, as it is sent.
#[track_caller]
pub(crate) fn body<T: Serialize + Debug>(patch: Result<Patch<T>, ActionError>) -> Value {
    match patch.unwrap() {
        Patch::Merge(merge) => json!(merge),
        Patch::Json(operations) => json!(operations),
        other => panic!("{other:?} is not for a custom resource"),
    }
}

/// Every triple of extreme counts.
pub(crate) fn extremes() -> impl Iterator<Item = [i32; 3]> {
    const COUNTS: [i32; 5] = [i32::MIN, -1, 0, 1, i32::MAX];
    let pairs = COUNTS.into_iter().flat_map(|a| COUNTS.map(|b| (a, b)));
    pairs.flat_map(|(a, b)| COUNTS.map(|c| [a, b, c]))
}
