//! From Kubernetes' own workloads to Kruise's kinds.

use k8s_openapi::api::apps::v1 as apps;
use kruise_apps::{Admission, Convert, Converted, v1alpha1, v1beta1};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use testkit::{assert_same, edited, object};

const WEB: &str = "
metadata: {name: web, namespace: shop, labels: {team: a}}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: 'web:1'}]}
";

/// After the edits `given` it becomes what the edits `expected` make, which Kruise admits.
#[track_caller]
fn assert_moves<From, To>(given: &str, expected: &str, lost: &[&str])
where
    From: Convert<To> + DeserializeOwned,
    To: Admission + Serialize,
{
    let converted = object::<From>(WEB, given).convert().unwrap();
    let (found, expected) = (json!(converted.object), edited(WEB, expected));
    for part in ["metadata", "spec", "status"] {
        assert_same(&expected[part], &found[part], given);
    }
    assert_eq!(
        converted.lost.iter().map(|it| &it.path).collect::<Vec<_>>(),
        lost
    );
    converted.object.check().into_result().unwrap();
}

#[test]
fn a_deployment_keeps_its_pace() {
    let moves = assert_moves::<apps::Deployment, v1alpha1::CloneSet>;
    let same = "spec.replicas=3; spec.minReadySeconds=5; spec.progressDeadlineSeconds=60; spec.revisionHistoryLimit=2";
    moves(
        &format!("{same}; spec.paused=true"),
        &format!(
            "{same}; spec.updateStrategy={{maxSurge: 25%, maxUnavailable: 25%, paused: true}}"
        ),
        &[],
    );
    moves(
        "spec.strategy.type=Recreate",
        "spec.updateStrategy={maxSurge: 0, maxUnavailable: 100%}",
        &["spec.strategy.type"],
    );
    moves(
        "spec.strategy.rollingUpdate.maxSurge=0",
        "spec.updateStrategy={maxSurge: 0, maxUnavailable: 25%}",
        &["spec.strategy.rollingUpdate.maxUnavailable"],
    );
}

#[test]
fn a_stateful_set_loses_what_kruise_would_refuse_or_ignore() {
    let moves = assert_moves::<apps::StatefulSet, v1beta1::StatefulSet>;
    let rolling = "spec.updateStrategy.rollingUpdate";
    let same = format!(
        "spec.serviceName=web; spec.podManagementPolicy=Parallel; {rolling}={{partition: 1, maxUnavailable: 2}}"
    );
    moves(
        &format!("{same}; spec.minReadySeconds=5"),
        &format!("{same}; {rolling}.minReadySeconds=5"),
        &[],
    );
    moves(
        &format!("spec.minReadySeconds=900; {rolling}.maxUnavailable=2; spec.ordinals.start=1"),
        &format!("{rolling}.minReadySeconds=300; spec.ordinals.start=1"),
        &[
            "spec.minReadySeconds",
            &format!("{rolling}.maxUnavailable"),
            "spec.ordinals.start",
        ],
    );
    let on_delete = "spec.updateStrategy.type=OnDelete";
    moves(
        &format!("{on_delete}; spec.minReadySeconds=5"),
        on_delete,
        &["spec.minReadySeconds"],
    );
}

#[test]
fn a_daemon_set_keeps_its_spec_and_sheds_its_past() {
    let given = "spec.updateStrategy.rollingUpdate.maxSurge=0; metadata.uid=a; \
        metadata.resourceVersion='7'; metadata.finalizers=[a.io/b]; status.numberReady=1; \
        metadata.annotations={deprecated.daemonset.template.generation: '1', note: kept}";
    let expected = "spec.updateStrategy.rollingUpdate={maxSurge: 0, maxUnavailable: 1}; \
        metadata.annotations.note=kept";
    assert_moves::<apps::DaemonSet, v1alpha1::DaemonSet>(given, expected, &["metadata.finalizers"]);
    assert_moves::<apps::DaemonSet, v1beta1::DaemonSet>(given, expected, &["metadata.finalizers"]);
}

#[test]
fn a_workload_without_a_spec_is_an_error() {
    let result: Result<Converted<v1alpha1::CloneSet>, _> = apps::Deployment::default().convert();
    assert!(result.unwrap_err().to_string().starts_with("spec: "));
}
