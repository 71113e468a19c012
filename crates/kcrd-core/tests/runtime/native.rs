//! Kubernetes' own workloads.

use k8s_openapi::api::apps::v1::{DaemonSet, Deployment, StatefulSet};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::Verdict::{AtPartition, Complete, Failed, Paused, Progressing, Stale};
use kcrd_core::{HasConditions, Lossless, Progress, SetPartition, Workload};
use kube_core::params::Patch;
use testkit::object;

use crate::yaml;

const WEB: &str = "
metadata: {name: web, generation: 2, resourceVersion: '7'}
spec:
  replicas: 4
  selector: {matchLabels: {app: web}}
  template: {spec: {containers: [{name: web, image: 'web:1'}]}}
status:
  {observedGeneration: 2, replicas: 4, updatedReplicas: 4, availableReplicas: 4,
   currentRevision: web-a, updateRevision: web-b, desiredNumberScheduled: 4,
   currentNumberScheduled: 4, updatedNumberScheduled: 4, numberAvailable: 4}
";

#[test]
fn a_deployment_is_complete_without_an_old_or_unavailable_pod() {
    let late = "status.updatedReplicas=1; \
        status.conditions=[{type: Progressing, status: 'False', reason: ProgressDeadlineExceeded}]";
    for (edits, verdict) in [
        ("", Complete),
        ("metadata.generation=3", Stale),
        ("status.replicas=5", Progressing),
        ("status.availableReplicas=3", Progressing),
        ("spec.paused=true; status.availableReplicas=3", Progressing),
        ("spec.paused=true; status.updatedReplicas=0", Paused),
        ("spec.paused=true; status={observedGeneration: 2}", Paused),
        (late, Failed),
    ] {
        let report = object::<Deployment>(WEB, edits).progress();
        assert_eq!((report.verdict, report.blocked), (verdict, None), "{edits}");
    }
}

#[test]
fn a_deployment_that_can_make_no_pod_is_blocked() {
    let deployment: Deployment = object(
        WEB,
        "status={observedGeneration: 2, conditions: [{type: ReplicaFailure, status: 'True', message: quota}]}",
    );
    assert!(
        deployment.is_condition_true("ReplicaFailure") && !deployment.is_condition_true("Gone")
    );
    let report = deployment.progress();
    assert_eq!(report.blocked.as_deref(), Some("ReplicaFailure: quota"));
    assert_eq!(
        report.to_string(),
        "progressing: 0 of 4 pods updated (ReplicaFailure: quota)"
    );
}

#[test]
fn a_stateful_set_is_at_its_partition_only_between_two_revisions() {
    for (edits, verdict) in [
        ("", Complete),
        ("status.updatedReplicas=1", AtPartition),
        ("status.updatedReplicas=0", Progressing),
        (
            "status.updatedReplicas=1; status.availableReplicas=3",
            Progressing,
        ),
        (
            "status.updatedReplicas=3; status.currentRevision=web-b",
            Progressing,
        ),
        (
            "status.updatedReplicas=1; spec.updateStrategy.type=OnDelete",
            Progressing,
        ),
    ] {
        let edits = format!("spec.updateStrategy.rollingUpdate.partition=3; {edits}");
        assert_eq!(
            object::<StatefulSet>(WEB, &edits).progress().verdict,
            verdict,
            "{edits}"
        );
    }
}

#[test]
fn a_daemon_set_is_complete_with_an_updated_pod_on_each_node_and_no_other() {
    for (edits, verdict) in [
        ("", Complete),
        ("status.updatedNumberScheduled=3", Progressing),
        ("status.numberAvailable=3", Progressing),
        ("status.numberMisscheduled=1", Progressing),
    ] {
        assert_eq!(
            object::<DaemonSet>(WEB, edits).progress().verdict,
            verdict,
            "{edits}"
        );
    }
}

#[test]
fn one_function_serves_them_all() {
    let all: [(&dyn Workload, _); 3] = [
        (&object::<Deployment>(WEB, ""), Some(4)),
        (&object::<Lossless<StatefulSet>>(WEB, ""), Some(4)),
        (&object::<DaemonSet>(WEB, ""), None),
    ];
    for (workload, replicas) in all {
        assert_eq!(workload.replicas(), replicas);
        assert_eq!(workload.selector(), Some(&yaml("matchLabels: {app: web}")));
        assert!(workload.set_image("web", "web:2").is_ok());
        let scaled = replicas.map(|_| Patch::Merge(yaml("spec: {replicas: 0}")));
        assert_eq!(workload.scale(0).ok(), scaled);
        assert!(workload.scale(-1).is_err());
    }
}

#[test]
fn a_percentage_becomes_a_count_that_leaves_a_canary() {
    let set: StatefulSet = object(WEB, "");
    let held = |text: &str| match set.set_partition(IntOrString::String(text.into())).ok()? {
        Patch::Merge(it) => it["spec"]["updateStrategy"]["rollingUpdate"]["partition"].as_i64(),
        other => panic!("{other:?}"),
    };
    assert_eq!(
        ["0%", "30%", "99%", "100%"].map(held),
        [0, 2, 3, 4].map(Some)
    );
    assert_eq!(["101%", "-1%", "3", "", "2.5%"].map(held), [None; 5]);
    assert!(set.set_partition(IntOrString::Int(-1)).is_err());
    assert!(
        object::<Deployment>(WEB, "")
            .set_partition(IntOrString::Int(1))
            .is_err()
    );
}
